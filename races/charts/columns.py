"""Sorts race lengths into columns that stay readable, however wide or wild the results are."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import median_low

from races.charts.frame import Axis, tick_step
from races.charts.sizes import Size
from races.drawing.shapes import ems

_FEWEST, _MOST = 9, 38


@dataclass(frozen=True)
class TurnsColumn:
    low: int
    high: int
    # Gathers results far from the rest, beyond a break in the axis.
    far: bool = False

    @property
    def label(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Columns:
    """Columns for `values` that also cover `cover`. Column i is centred on place i."""

    def __init__(self, values: Sequence[int], cover: Iterable[int] = ()) -> None:
        near = [*_near(values), *cover] or [1]
        spare = max(2, _FEWEST - (max(near) - min(near) + 1))
        low, high = max(1, min(near) - spare // 2), max(near) + (spare + 1) // 2
        self.width = int(tick_step(high - low + 1, _MOST))
        self._low = low - low % self.width
        starts = range(self._low, high + 1, self.width)
        self._columns = [TurnsColumn(max(start, 1), start + self.width - 1) for start in starts]
        below = [value for value in values if value < self._columns[0].low]
        above = [value for value in values if value > self._columns[-1].high]
        self._first = len(below[:1])
        if below:
            self._columns.insert(0, TurnsColumn(min(below), max(below), far=True))
        if above:
            self._columns.append(TurnsColumn(min(above), max(above), far=True))

    def __len__(self) -> int:
        return len(self._columns)

    def __iter__(self) -> Iterator[TurnsColumn]:
        return iter(self._columns)

    def __getitem__(self, index: int) -> TurnsColumn:
        return self._columns[index]

    def index_of(self, value: int) -> int:
        return min(max((value - self._low) // self.width + self._first, 0), len(self) - 1)

    def place(self, value: float | Fraction) -> float:
        """Where a value falls along the axis. One beyond a break sits on the far column."""
        exact = (float(value) - self._low + 0.5) / self.width - 0.5 + self._first
        first, last = self[0].far, self[-1].far
        return min(max(exact, 0 if first else -0.5), len(self) - (1 if last else 0.5))

    def counts(self, values: Iterable[int]) -> list[int]:
        counts = [0] * len(self)
        for value, times in Counter(values).items():
            counts[self.index_of(value)] += times
        return counts

    def axis(self, label: str, size: Size, spacing: float = 1) -> Axis:
        """An axis with as many labels as fit along a chart of this size."""

        def spell(place: float) -> str:
            column = self[round(place)]
            return f"{column.low}+" if column.far and column.low < column.high else column.label

        width, _height, font = size
        room = (width / font - 5.2) / len(self) / spacing
        near = [index for index, column in enumerate(self) if not column.far]
        far = [index for index, column in enumerate(self) if column.far]
        needed = (ems(spell(near[-1])) + 0.3) / room
        every = next(step for step in (1, 2, 5, 10, 20, 50) if step >= min(needed, 50))

        def is_clear(index: int) -> bool:
            return all(
                abs(index - other) * room >= ems(spell(index) + spell(other)) / 2 + 0.3
                for other in far
            )

        marks = [i for i in near if self[i].low // self.width % every == 0 and is_clear(i)]
        return Axis(label, -0.5, len(self) - 0.5, spell=spell, marks=(*marks, *far))


def _near(values: Sequence[int]) -> list[int]:
    """All but the far outliers, judged from the median so that they cannot hide each other."""
    if not values:
        return []
    centre = median_low(values)
    reach = max(24, 10 * median_low(abs(value - centre) for value in values))
    return [value for value in values if abs(value - centre) <= reach]
