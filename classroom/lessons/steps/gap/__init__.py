"""The steps of "Does it matter?"."""
