"""Reads a class list: bytes in, names out. It knows no model.

`files.open_list` turns a file or a paste into sheets of cells. `reading.Reading` takes the steps
from there to the names.
"""
