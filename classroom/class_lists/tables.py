"""Finds the tables in a sheet: each row of headings, and the rows under it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from classroom.class_lists.headers import Header, Holds, read_header
from classroom.class_lists.sheets import Row
from races.names import plain_words

_TOP_ROWS = 40
_NEARBY_ROWS = 8
# Looking for other headings further down is slow, so it stops after this many tries or finds.
_MOST_TRIES = 500
_MOST_HEADERS = 20


@dataclass
class Table:
    header: Header | None = None
    headings: Row | None = None
    rows: list[Row] = field(default_factory=list)
    # The rows between the table before, if any, and these headings.
    above: Sequence[Row] = ()


def find_tables(rows: Sequence[Row]) -> list[Table]:
    start = _first_headings(rows)
    if start is None:
        return [Table(rows=list(rows))]
    tables = [Table(_header_at(rows, start), rows[start], above=rows[:start])]
    headers = {rows[start].cells: tables[0].header}
    marks, tries = set(rows[start].cells) - {""}, 0
    for index in range(start + 1, len(rows)):
        row, before = rows[index], rows[index - 1]
        after_gap = row.number > before.number + 1 or len(before.cells) == 1
        might_be_headings = len(row.cells) > 1 and (after_gap or not marks.isdisjoint(row.cells))
        if might_be_headings and tries < _MOST_TRIES and len(headers) < _MOST_HEADERS:
            tries += 1
            header = _header_at(rows, index)
            if header and header.has_names and _is_sure(header):
                headers.setdefault(row.cells, header)
        if row.cells in headers:
            # A lone cell, set apart from the table before, is this one's title.
            is_titled = (
                len(before.cells) == 1 < len(row.cells)
                and before.number > rows[index - 2].number + 1
            )
            above = [tables[-1].rows.pop()] if is_titled and tables[-1].rows else []
            tables.append(Table(headers[row.cells], row, above=above))
        else:
            tables[-1].rows.append(row)
    return tables


def _first_headings(rows: Sequence[Row]) -> int | None:
    found = {
        index: header
        for index in range(min(len(rows), _TOP_ROWS))
        if (header := _header_at(rows, index))
    }
    named = [
        index
        for index, header in found.items()
        if header.has_names and (_is_sure(header) or _heads_its_column(rows, index, header))
    ]
    if named:
        # A title such as "Students" or "Name: Otters" may come just before the real headings.
        nearby = [index for index in named if index <= named[0] + _NEARBY_ROWS]
        return max(nearby, key=lambda index: (len(found[index].names), found[index].known))
    # Headings that are known but for the names' own, as in "Who, Class, Email".
    widest = max(len(row.cells) for row in rows[:_TOP_ROWS])
    for index, header in found.items():
        cells = rows[index].cells
        is_top = all(len(row.cells) < widest for row in rows[:index])
        if is_top and len(cells) == widest and not header.has_names and 2 * header.known >= widest:
            return index
    return None


def _header_at(rows: Sequence[Row], index: int) -> Header | None:
    row = rows[index]
    header = read_header(row.cells)
    if header and index and rows[index - 1].number == row.number - 1:
        spanned = read_header(row.cells, rows[index - 1].cells)
        if spanned and spanned.has_names:
            return spanned
    return header


def _is_sure(header: Header) -> bool:
    """A row with "student" in it may be a pupil's, and Nome or Last may be a pupil's name."""
    kinds = [holds for holds in header.holds if holds not in (None, Holds.PUPIL, Holds.ENABLED)]
    return len(kinds) > 1


def _heads_its_column(rows: Sequence[Row], index: int, header: Header) -> bool:
    column = header.names[0]
    word = plain_words(rows[index].cell(column))
    around = [*rows[max(index - 2, 0) : index], *rows[index + 1 : index + 3]]
    if any(plain_words(row.cell(column)) == word for row in around):
        return False
    # Under rows as full as itself it is one of them, unless it is all there is in its row.
    width = len(rows[index].cells)
    return index < _NEARBY_ROWS and (
        width == 1 or all(len(row.cells) < width for row in rows[:index])
    )
