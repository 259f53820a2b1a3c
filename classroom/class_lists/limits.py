"""How much a class list may hold."""

MEGABYTE = 1024 * 1024
MOST_BYTES = 5 * MEGABYTE
MOST_UNPACKED_BYTES = 50 * MEGABYTE
MOST_ROWS = 10_000
MOST_PUPILS = 200
LONGEST_NAME = 60
# Cutting here, far past any name or name column, bounds all later work.
WIDEST_ROW = 256
LONGEST_CELL = 300
# How many rows are looked at to tell how a list is laid out.
SAMPLE_ROWS = 60
