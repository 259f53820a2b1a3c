"""Short ways to make a class list and to read one."""

from io import BytesIO
from pathlib import Path

from openpyxl import Workbook

from classroom.class_lists.files import open_list
from classroom.class_lists.reading import Choices, read

SAMPLES = Path(__file__).parent / "samples"
THREE = ["Amara Okafor", "Clémentine Roux", "Seán O'Neill"]


def reading(source, encoding="", **choices):
    return read(open_list(source, encoding), Choices(**choices))


def names(source, **choices):
    found = reading(source, **choices)
    assert found.problem == ""
    return [str(name) for name in found.names]


def listing(top, row, bottom=""):
    """Three pupils, each written like `row`: {g}iven, {f}amily, {F}AMILY, {n}umber, {adult}."""
    adults = ["Grace Hill", "Peter Lane", "Maria Stone"]
    rows = [
        row.format(g=given, f=family, F=family.upper(), n=n, adult=adults[n - 1])
        for n, (given, family) in enumerate(map(str.split, THREE), start=1)
    ]
    return "\n".join(part for part in (top, *rows, bottom) if part) + "\n"


def workbook(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()
