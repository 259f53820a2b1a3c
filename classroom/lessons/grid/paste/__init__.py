"""Pasted text in, results for pupils out. It knows no model."""
