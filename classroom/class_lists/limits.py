"""How much a class list may hold. No models here, so that the reader runs without a site."""

MEGABYTE = 1024 * 1024
MOST_BYTES = 5 * MEGABYTE
MOST_UNPACKED_BYTES = 50 * MEGABYTE
MOST_ROWS = 10_000
MOST_PUPILS = 200
LONGEST_NAME = 60
