"""Two groups of results, or two rule sets, and what to say about the gap between them."""
