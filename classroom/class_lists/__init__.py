"""Reads a class list: bytes in, names out. It knows no model.

Other packages use `files.open_list`, `reading.read`, `names.Name`, `names.split_whole`,
`sheets.Unreadable` and `limits`. The rest is private.
"""
