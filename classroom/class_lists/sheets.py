"""The grid of text that every kind of file is first turned into."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

import ftfy
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from classroom.class_lists.limits import LONGEST_CELL, MOST_ROWS, WIDEST_ROW

Grid = Iterable[tuple[int, list[str]]]


class Unreadable(Exception):
    """Its text names the cause and what to do, for a teacher."""


class WrongKind(Unreadable):
    def __str__(self) -> str:
        advice = _("Save the list as .xlsx or .csv, or paste the names.")
        return f"{self.args[0]} {advice}"


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    hidden: bool = False
    # A blank line comes before it.
    is_apart: bool = False

    @property
    def is_lone(self) -> bool:
        return not any(self.cells[:-1])

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    title: str = ""
    # Split at ", ", so that two columns are likely to be "Surname, Given".
    comma_spaced: bool = False
    # The encoding that was assumed or chosen, for a file that does not say.
    encoding: str = ""


def filled_rows(grid: Grid, hidden: Container[str] = (), most: int = MOST_ROWS) -> list[Row]:
    written = list(islice((row for row in grid if "".join(row[1]).strip()), most + 1))
    if len(written) > most:
        message = _("This list has more than %(most)s rows. Export or paste just one class.")
        raise Unreadable(message % {"most": number_format(MOST_ROWS, force_grouping=True)})
    # "MÃ³nica" is mended with all the other cells, since one word is often too little to go by.
    accented = sorted({cell for _number, cells in written for cell in cells if not cell.isascii()})
    mended = dict(zip(accented, ftfy.fix_encoding("\0".join(accented)).split("\0"), strict=False))
    rows = list[Row]()
    for number, raw in written:
        cells = [mended.get(cell, cell).strip()[:LONGEST_CELL] for cell in raw[:WIDEST_ROW]]
        while cells and not cells[-1]:
            cells.pop()
        is_apart = bool(rows) and number > rows[-1].number + 1
        rows.append(Row(number, tuple(cells), str(number) in hidden, is_apart))
    return [row for row in rows if row.cells]
