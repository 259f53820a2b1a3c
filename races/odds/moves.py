"""What one roll can do: a game's chart, tied to the grid of the two dice."""

from fractions import Fraction
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.dice_grid import dice_grid
from races.core.dice import ROLLS, TOTALS, WAYS
from races.core.rules import Position, Rules
from races.drawing import palette
from races.drawing.scenery import LAWN
from races.figures import listed
from races.games import game_of
from races.games.game import Stretch

# A background and an ink for each distance, the same on every grid. Longer moves share the last.
_COLOURS = (
    (palette.SOFT_INK, palette.PAPER),
    (palette.PALE_POOL, palette.INK),
    (LAWN, palette.INK),
    (palette.SUN, palette.INK),
    (palette.TRACK, palette.PAPER),
    (palette.PLUM, palette.PAPER),
)


class MoveRow(NamedTuple):
    squares: int
    totals: list[int]
    words: str
    colour: str

    @property
    def ways(self) -> int:
        return sum(WAYS[total] for total in self.totals)

    @property
    def spelled_totals(self) -> str:
        return listed(self.totals)


class Moves(NamedTuple):
    title: str
    rows: list[MoveRow]
    grid: SafeString
    average: Fraction


def moves_for(rules: Rules) -> list[Moves]:
    return [_moves(stretch) for stretch in game_of(rules).stretches(rules)]


def _moves(stretch: Stretch) -> Moves:
    title, course, square = stretch
    moved = {n: course.turn(Position(square), n).position.square - square for n in TOTALS}
    rows = []
    for squares in sorted(set(moved.values())):
        totals = [total for total in TOTALS if moved[total] == squares]
        names = dict.fromkeys(pace.name for pace in course.chart() if {*pace.totals} & {*totals})
        words = " / ".join(str(game_of(course).pace_words[name]) for name in names)
        rows.append(MoveRow(squares, totals, words, _colours(squares)[0]))
    label = _("%s: the 36 ways that two dice can fall, coloured by squares moved") % title
    grid = dice_grid(label, lambda total: _colours(moved[total]))
    return Moves(title, rows, grid, Fraction(sum(moved[roll.total] for roll in ROLLS), len(ROLLS)))


def _colours(squares: int) -> tuple[str, str]:
    return _COLOURS[min(squares, len(_COLOURS) - 1)]
