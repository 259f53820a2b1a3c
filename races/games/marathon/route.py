"""Where a winding road goes: straight rows joined by half circles, climbing from bottom left."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

# The start and the finish are this many squares long, to hold the whole field.
_END_SQUARES = 2
# With so few, every square is long enough already.
_FEW = 9


class Spot(NamedTuple):
    x: float
    y: float
    # The way the road is heading, as a unit vector.
    dx: float
    dy: float
    row: int

    @property
    def on_bend(self) -> bool:
        return abs(self.dy) > 0.3

    def aside(self, distance: float) -> tuple[float, float]:
        return self.x - self.dy * distance, self.y + self.dx * distance


@dataclass(frozen=True)
class Route:
    """A stretch of a course, laid out. The four sides bound the road's middle line."""

    squares: range
    goal: int
    rows: int
    width: int
    left: float
    right: float
    top: float
    bottom: float

    @property
    def radius(self) -> float:
        return (self.bottom - self.top) / (self.rows - 1) / 2

    @property
    def _straight(self) -> float:
        return self.right - self.left - 2 * self.radius

    @property
    def _overhang(self) -> float:
        """The first and last rows have a bend at one end only, and use its room at the other."""
        return self.radius + self.width / 2

    @property
    def length(self) -> float:
        bends = (self.rows - 1) * pi * self.radius
        return self.rows * self._straight + bends + 2 * self._overhang

    def _share(self, square: int) -> float:
        return _END_SQUARES if square in (0, self.goal) and len(self.squares) > _FEW else 1

    @cached_property
    def step(self) -> float:
        """How long one square is."""
        return self.length / sum(map(self._share, self.squares))

    @property
    def zoom(self) -> float:
        """What is drawn on a square is drawn for one that is 100 across."""
        return min(self.width, self.step) / 100

    def begins(self, square: int) -> float:
        first = self.squares[0]
        return self.step * (square - first + (self._share(first) - 1) * (square > first))

    def ends(self, square: int) -> float:
        return self.begins(square) + self.step * self._share(square)

    def middle(self, square: int) -> float:
        return (self.begins(square) + self.ends(square)) / 2

    def centre(self, square: int) -> Spot:
        return self.spot(self.middle(square))

    def row_y(self, row: int) -> float:
        return self.bottom - 2 * self.radius * row

    def spot(self, distance: float) -> Spot:
        """The point this far along. Before the start and after the end, the road runs straight."""
        lap = self._straight + pi * self.radius
        row = min(max(int((distance - self._overhang) // lap), 0), self.rows - 1)
        along = distance - self._overhang - row * lap
        heading = -1 if row % 2 else 1
        x, y = self.right - self.radius if row % 2 else self.left + self.radius, self.row_y(row)
        if along <= self._straight or row == self.rows - 1:
            return Spot(x + heading * along, y, heading, 0, row)
        angle = (along - self._straight) / self.radius
        x += heading * (self._straight + self.radius * sin(angle))
        y -= self.radius * (1 - cos(angle))
        return Spot(x, y, heading * cos(angle), -sin(angle), row + (angle > pi / 2))

    def outline(self, start: float, end: float) -> str:
        """The middle line between two distances, as an SVG path."""
        lap = self._straight + pi * self.radius
        joints = [
            self._overhang + row * lap + part
            for row in range(self.rows - 1)
            for part in (self._straight, self._straight + pi * self.radius / 2, lap)
        ]
        stops = [start, *(joint for joint in joints if start + 1 < joint < end - 1), end]
        first = self.spot(start)
        pieces = [f"M{first.x:.1f} {first.y:.1f}"]
        for before, after in pairwise(stops):
            half_way, to = self.spot((before + after) / 2), self.spot(after)
            clockwise = int(half_way.x < (self.left + self.right) / 2)
            arc = f"A{self.radius:.1f} {self.radius:.1f} 0 0 {clockwise} "
            pieces.append(f"{arc if half_way.dy else 'L'}{to.x:.1f} {to.y:.1f}")
        return "".join(pieces)
