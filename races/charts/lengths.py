"""The exact chance of each race length, as bars."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races import figures
from races.charts.columns import Columns
from races.charts.frame import Axis, Frame
from races.charts.observed import Observed
from races.charts.sizes import Size
from races.core.odds import Odds
from races.drawing import palette, svg

# Lengths are drawn until less than this chance lies beyond them.
_TAIL = 0.0005


class LengthRow(NamedTuple):
    """One line of the chart's table."""

    label: str
    chance: float
    at_most: float
    # How many of the results fall here.
    races: int
    against: float


class LengthChart:
    """Make the marks that you want with its methods, then hand them to `draw`.

    The axes make room for `against`, for the `results` and for the turns in `cover`.
    """

    def __init__(
        self,
        odds: Odds,
        *,
        against: Odds | None = None,
        results: Iterable[int] = (),
        cover: Iterable[int] = (),
        at_most: bool = False,
        size: Size = (1000, 480, 24),
        headroom: float = 0,
    ) -> None:
        width, height, font = size
        ends = [each.quantile(p) for each in (odds, against or odds) for p in (_TAIL, 1 - _TAIL)]
        self.columns = Columns([], [*ends, *cover])
        self._observed = ours = Observed(odds, results, self.columns)
        others = Observed(against or odds, [], self.columns)
        self._odds, self._against = odds, others if against else None
        self._heights, behind = (o.at_most if at_most else o.chances for o in (ours, others))
        self._behind = behind if against else []
        self._shares = [count / len(ours.results) for count in ours.counts if ours.results]
        tallest = min(1.08 * max(*self._heights, *self._behind, *self._shares), 1)
        across = self.columns.axis(_("Turns"), size, spacing=7 / 6)
        self.frame = Frame(
            across,
            Axis(_("Chance"), 0, 100 * tallest, spell=lambda value: figures.percent(value / 100)),
            width,
            height,
            font,
            top=font * (0.7 + headroom),
        )

    def x(self, turns: float) -> float:
        return self.frame.x(self.columns.place(turns))

    def y(self, turns: int) -> float:
        """The top of the bar that holds this many turns."""
        return self.frame.y(100 * self._heights[self.columns.index_of(turns)])

    def flag(self, turns: float, words: str, colour: str) -> SafeString:
        """It needs 1.3 of `headroom`."""
        return self.frame.flag(self.columns.place(turns), words, colour)

    def draw(self, label: str, *marks: object, lit: range | None = None) -> SafeString:
        """Only the `lit` turns are in full colour, if any are given."""
        if self._shares:
            bars = [self._bars(self._shares, palette.SIMULATED)]
            bars.append(self._outline(self._heights, palette.EXACT))
        else:
            bars = [self._bars(self._heights, palette.EXACT if lit is None else palette.PALE_TRACK)]
            if lit:
                bars.append(self._bars(self._chances_within(lit), palette.EXACT))
            if self._behind:
                bars.append(self._outline(self._behind, palette.SOFT_INK))
        return self.frame.draw(label, *bars, *marks)

    def rows(self) -> list[LengthRow]:
        """A row for each bar that can happen, and one for each tail, so that they add up to 1."""
        before, after = self.columns[0].low - 1, self.columns[-1].high + 1
        rows = [
            self._row(_("%d or fewer") % before, 0, before),
            *(self._row(column.label, column.low, column.high) for column in self.columns),
            self._row(_("%d or more") % after, after, math.inf),
        ]
        return [row for row in rows if row.chance or row.against]

    def _row(self, label: str, low: int, high: float) -> LengthRow:
        ours = self._observed
        against = self._against.chance(low, high) if self._against else 0
        chance, at_most = ours.chance(low, high), ours.chance(0, high)
        return LengthRow(label, chance, at_most, ours.count(low, high), against)

    def _chances_within(self, lit: range) -> list[float]:
        return [self._odds.between(max(c.low, lit[0]), min(c.high, lit[-1])) for c in self.columns]

    def _bars(self, heights: Sequence[float], fill: str) -> SafeString:
        edge = palette.EXACT if fill == palette.PALE_TRACK else None
        bars = (
            self.frame.bar(index - 0.43, index + 0.43, 100 * height, rx=3)
            for index, height in enumerate(heights)
            if height
        )
        return svg.element("g", *bars, fill=fill, stroke=edge, class_="bars")

    def _outline(self, heights: Sequence[float], colour: str) -> SafeString:
        return self.frame.steps((100 * height for height in heights), colour)
