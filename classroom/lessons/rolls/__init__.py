"""Totals of two dice: how tablets and the teacher send them, and what they come to."""
