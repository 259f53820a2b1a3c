"""The grid of text that every kind of file is first turned into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.class_lists.limits import MOST_ROWS

# Far past any name or name column. Cutting here bounds all later work.
WIDEST_ROW = 256
_LONGEST_CELL = 300


class Unreadable(Exception):
    """Its text names the cause and what to do, for a teacher."""


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """Blank rows are left out, and show as gaps in the rows' numbers."""

    rows: Sequence[Row]
    title: str = ""
    # Split at ", ", so that two columns are likely to be "Surname, Given".
    comma_spaced: bool = False


def too_many_rows() -> Unreadable:
    message = _("This list has more than %(most)s rows. Export or paste just one class.")
    return Unreadable(message % {"most": f"{MOST_ROWS:,}"})


def filled_rows(
    grid: Iterable[tuple[int, Sequence[str]]],
    *,
    hidden: frozenset[int] = frozenset(),
) -> list[Row]:
    rows: list[Row] = []
    for number, written in grid:
        if not any(written):
            continue
        cells = [cell.strip()[:_LONGEST_CELL] for cell in written[:WIDEST_ROW]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells), number in hidden))
        if len(rows) > MOST_ROWS:
            raise too_many_rows()
    return rows
