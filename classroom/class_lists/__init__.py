"""Reads a class list: bytes in, names out. It knows no model.

`files.open_list` turns a file or a paste into sheets of cells. `reading.read` lists the steps from
there to the names.
"""
