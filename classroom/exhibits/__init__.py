"""What the board can show: each a chart, the same figures as a table, and a sentence."""
