"""The ready questions of "How long is a race?". Only `odds.py` may speak of the exact figures."""
