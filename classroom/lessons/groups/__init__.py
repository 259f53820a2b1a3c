"""A class in two groups, each with its own rules."""
