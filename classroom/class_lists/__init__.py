"""Class lists: reading them, matching them to a class, and changing who is in it."""
