"""Who understood: what pupils answered, read for their teacher. Never for the board."""
