"""Finds the tables in a sheet: each row of headings, and the rows under it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from classroom.class_lists.headings import Header, Holds, read_header
from classroom.class_lists.sheets import Row

_TOP_ROWS = 40
_NEARBY_ROWS = 8
# Looking for other headings further down is slow, so it stops after this many tries.
_MOST_TRIES = 500
_MOST_HEADERS = 20


@dataclass
class Block:
    header: Header
    headings: Row
    rows: list[Row]
    # The rows between the table before, if any, and these headings.
    above: Sequence[Row] = ()


def find_tables(rows: Sequence[Row]) -> list[Block]:
    start = _first_headings(rows)
    if start is None:
        return [Block(read_header(()), Row(0, ()), list(rows))]
    # Other headings share a word with the first ones, or follow a blank line or a title.
    words = set(rows[start].cells) - {""}
    likely = (
        at
        for at, row in enumerate(rows)
        if row.cells[1:] and (row.is_apart or words & set(row.cells) or not rows[at - 1].cells[1:])
    )
    tried = ((rows[at].cells, _header_at(rows, at)) for at in islice(likely, _MOST_TRIES))
    headers = {cells: header for cells, header in tried if _is_sure(header)}
    headers = dict(islice(headers.items(), _MOST_HEADERS))
    headers[rows[start].cells] = _header_at(rows, start)
    tables = [Block(headers[rows[start].cells], rows[start], [], rows[:start])]
    for row in rows[start + 1 :]:
        last = tables[-1].rows
        if row.cells in headers:
            has_title = last and last[-1].is_apart and len(last[-1].cells) == 1 < len(row.cells)
            tables.append(Block(headers[row.cells], row, [], [last.pop()] if has_title else []))
        else:
            last.append(row)
    return tables


def _first_headings(rows: Sequence[Row]) -> int | None:
    top = [_header_at(rows, index) for index in range(min(len(rows), _TOP_ROWS))]
    named = [at for at, each in enumerate(top) if _is_sure(each) or _heads_names(rows, at, each)]
    if named:
        # A title such as "Students" or "Name: Otters" may come just before the real headings.
        nearby = [at for at in named if at <= named[0] + _NEARBY_ROWS]
        return max(nearby, key=lambda at: (len(top[at].names), len(top[at].holds)))
    # Headings that are known but for the names' own, as in "Who, Class, Email".
    at = max(range(len(top)), key=lambda at: len(rows[at].cells))
    return at if not top[at].names and 2 * len(top[at].holds) >= len(rows[at].cells) else None


def _header_at(rows: Sequence[Row], index: int) -> Header:
    row = rows[index]
    spanned = read_header(row.cells, rows[index - 1].cells if index and not row.is_apart else ())
    return spanned if spanned.names or not spanned.holds else read_header(row.cells)


def _is_sure(header: Header) -> bool:
    """A row with "student" or "left" in it may be a pupil's, and Nome or Last may be a name."""
    doubtful = header.columns(Holds.PUPIL, Holds.ENABLED, Holds.LEFT)
    return bool(header.names) and len(header.holds) - len(doubtful) > 1


def _heads_names(rows: Sequence[Row], index: int, header: Header) -> bool:
    """A lone heading is near the top, unlike its neighbours, and under no row as full as itself."""
    if not header.names or index >= _NEARBY_ROWS:
        return False
    words = [row.cell(header.names[0]).lower() for row in rows[max(index - 2, 0) : index + 3]]
    width = len(rows[index].cells)
    is_first = width == 1 or all(len(row.cells) < width for row in rows[:index])
    return is_first and words.count(rows[index].cell(header.names[0]).lower()) == 1
