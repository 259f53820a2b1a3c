"""Makes pasted text into a table with one pupil a row, whichever way it was laid out."""

import re
from collections import Counter
from itertools import pairwise

from django.utils.translation import gettext as _

from classroom.class_lists.text import csv_rows
from classroom.lessons.grid import cells
from classroom.lessons.grid.paste import prose
from classroom.lessons.grid.paste.headings import names_a_race
from classroom.lessons.grid.paste.reading import Cells, Target, Unclear
from races.names import tidy

MOST_LETTERS = 50_000
MOST_LINES = 1000
MOST_COLUMNS = 250
# Word puts a tab after a list's number or bullet, and that makes no table.
_LIST_TAB = re.compile(r"(?m)^(\d+[.)]|[•·\uf0b7])\t(?=[^\t\n]+$)")


def table(text: str, target: Target) -> list[Cells]:
    """Rows of one length. A blank line stays, as it may stand for a pupil."""
    if len(text) > MOST_LETTERS or len(text.rstrip().splitlines()) > MOST_LINES:
        words = _("That is too much to paste: the most is %(lines)d lines or %(letters)d letters.")
        raise Unclear(words % {"lines": MOST_LINES, "letters": MOST_LETTERS})
    lines = [line for line in text.splitlines() if not line.startswith("```")]
    text = _LIST_TAB.sub(r"\1 ", "\n".join(lines))
    rows = _delimited(text, target)
    rows = _upright(_padded(rows), target) if rows else _padded(prose.rows(text, target))
    while rows and not any(rows[-1]):
        rows.pop()
    return _unfolded(_padded(_one_line(rows, target)), target)


def _delimited(text: str, target: Target) -> list[Cells] | None:
    """The cells of a spreadsheet, a Word table, a CSV file or a table drawn with bars."""
    delimiter = next((mark for mark in "\t|;," if mark in text), None)
    if delimiter is None or (delimiter == "," and prose.has_decimal_comma(text, target)):
        return None
    if delimiter == "|":
        text = re.sub(r"(?m)^[ |:+-]*--[ |:+-]*\n|^ *\||\| *$", "", text)
    rows = [list(map(tidy, row)) for _number, row in csv_rows(text.splitlines(), delimiter)]
    filled = [row[:MOST_COLUMNS] for row in rows if any(row)]
    is_loose = 2 * sum(_is_loose(row, target) for row in filled) >= len(filled)
    if delimiter != "\t":
        parts = (_run_together(cell, target) for row in filled for cell in row)
        is_loose = is_loose or any(target.is_pupil(cell) for part in parts for cell in part)
    return None if is_loose else rows


def _is_loose(row: Cells, target: Target) -> bool:
    if any(map(cells.is_value, row)):
        return bool(_run_together(row[0], target))
    split = (prose.pieces(cell, target) for cell in row)
    return any(len(parts) > 1 and any(map(cells.is_value, parts)) for parts in split)


def _run_together(cell: str, target: Target) -> Cells:
    """The parts of a cell that ends in a result but holds more, as in "Nia 21, Ben 18"."""
    parts = prose.pieces(cell, target)
    return parts if len(parts) > 1 and cells.is_value(parts[-1]) else []


def _padded(rows: list[Cells]) -> list[Cells]:
    width = max(map(len, rows), default=0)
    if width > MOST_COLUMNS:
        raise Unclear(_("That is too wide to paste: the most is %d columns.") % MOST_COLUMNS)
    return [row + [""] * (width - len(row)) for row in rows]


def _upright(rows: list[Cells], target: Target) -> list[Cells]:
    """A table with the names along the top, or the races down the side, is turned on its side."""
    found = [(y, x) for y, row in enumerate(rows) for x in _pupils_in(row, target)]
    if not found:
        is_by_race = len(rows[0]) > 1 and all(names_a_race(row[0]) for row in rows if any(row))
        return _turned(rows) if is_by_race else rows
    top, across = Counter(y for y, _x in found).most_common(1)[0]
    down = max(Counter(x for _y, x in found).values())
    if across <= down or any(map(cells.result, rows[top])):
        return rows
    return _turned(rows[top:])


def _turned(rows: list[Cells]) -> list[Cells]:
    return [list(column) for column in zip(*filter(any, rows), strict=True)]


def _pupils_in(row: Cells, target: Target) -> list[int]:
    return [x for x, cell in enumerate(row) if target.is_pupil(cell)]


def _one_line(rows: list[Cells], target: Target) -> list[Cells]:
    """One line of results is a pupil's row, or with one race each runs down the class."""
    if not rows or any(any(map(cells.result, row)) for row in rows[:-1]):
        return rows
    *above, line = rows
    while not line[-1]:
        line = line[:-1]
    is_headed = any(sum(map(bool, row)) > 1 for row in above)
    if is_headed or len(line) <= target.room or any(map(cells.is_text, line)):
        return rows
    if target.races > 1:
        question = _(
            "This line has %(count)d results, but %(name)s’s row has room for %(room)d from the "
            "box that you pasted in. Is it one result for each pupil?"
        ) % {"count": len(line), "name": target.names[target.row], "room": target.room}
        target.ask("line", question, {"down": _("Yes, go down the class")})
    return [*above, *([cell or "-"] for cell in line)]


def _unfolded(rows: list[Cells], target: Target) -> list[Cells]:
    """Lists side by side, as on a page that saves paper, go one below the other."""
    named = sorted({x for row in rows for x in _pupils_in(row, target)})
    starts = [
        right - named[0]
        for left, right in pairwise(named)
        if any(cells.result(cell) for row in rows for cell in row[left:right])
    ]
    edges = [0, *starts, None]
    return _padded([row[start:end] for start, end in pairwise(edges) for row in rows])
