"""The pool: water, walls, lane ropes, blocks, and the places where a swimmer can stop."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.core.swimming import METRES_A_SQUARE, SwimmingRules
from races.drawing import scenery, svg
from races.drawing.palette import INK, PAPER, SOFT_INK, SUN, TRACK
from races.drawing.shapes import DEEP_SHADE, box, line, path, words

WALL = 16
_WATER, _DEEPER = "#a9e1ff", "#8fd5fb"


@dataclass(frozen=True)
class Basin:
    """Some or all of a pool, laid out. Place 0 is at the starting wall."""

    places: range
    lanes: int
    left: int
    right: int
    top: int
    lane_height: int
    # From each end to the nearest place.
    inset: float

    @property
    def bottom(self) -> int:
        return self.top + self.lanes * self.lane_height

    @property
    def step(self) -> float:
        return (self.right - self.left - 2 * self.inset) / (len(self.places) - 1)

    def x(self, place: int) -> int:
        return round(self.left + self.inset + self.step * (place - self.places[0]))

    def y(self, lane: int) -> int:
        return self.top + lane * self.lane_height + self.lane_height // 2


def whereabouts(rules: SwimmingRules, square: int) -> tuple[int, int]:
    """The place that a count of squares comes to, and the way to swim from it (1 or -1)."""
    lengths, out = divmod(square, rules.pool)
    return (rules.pool - out, -1) if lengths % 2 else (out, 1)


def pool(rules: SwimmingRules, basin: Basin, ring: float) -> SafeString:
    """`ring` is the radius of the mark on each stopping place."""
    return svg.join(
        [*_water(basin, ring), *_ropes(basin), *_walls(rules, basin), *_metre_marks(basin)]
    )


def _water(basin: Basin, ring: float) -> Iterator[SafeString]:
    depth = basin.bottom - basin.top
    yield box(basin.left, basin.top, basin.right - basin.left, depth, _WATER)
    bands = "".join(f"M{basin.x(n)} {basin.top + 2}v{depth - 4}" for n in basin.places[1:-1:2])
    yield line(bands, _DEEPER, round(basin.step), stroke_linecap="butt")
    start, end = basin.x(basin.places[0]), basin.x(basin.places[-1])
    lanes = range(basin.lanes)
    yield line("".join(f"M{start} {basin.y(lane)}H{end}" for lane in lanes), SOFT_INK, 2)
    dots = "".join(f"M{basin.x(n)} {basin.y(lane)}h0" for lane in lanes for n in basin.places)
    yield line(dots, SOFT_INK, round(2 * ring))
    yield line(dots, PAPER, round(2 * ring) - 5)


def _ropes(basin: Basin) -> Iterator[SafeString]:
    heights = range(basin.top + basin.lane_height, basin.bottom, basin.lane_height)
    ropes = "".join(f"M{basin.left} {y}H{basin.right}" for y in heights)
    yield line(ropes, INK, 10, stroke_linecap="butt")
    yield line(ropes, PAPER, 6, stroke_linecap="butt", stroke_dasharray="12 2")
    yield line(ropes, TRACK, 6, stroke_linecap="butt", stroke_dasharray="12 2 12 30")


def _walls(rules: SwimmingRules, basin: Basin) -> Iterator[SafeString]:
    depth = basin.bottom - basin.top
    finish, _heading = whereabouts(rules, rules.goal)
    for place, x in ((0, basin.left - WALL), (rules.pool, basin.right)):
        if place not in basin.places:
            continue
        yield box(x, basin.top, WALL, depth, DEEP_SHADE)
        if place == finish:
            yield scenery.chequers(x, basin.top, 2, depth * 2 // WALL, WALL / 2)
    if 0 in basin.places:
        for lane in range(basin.lanes):
            x, y = basin.left - WALL - 34, basin.y(lane)
            yield path(f"M{x} {y - 19}l42-5v48l-42-5z", SUN)
            yield words(lane + 1, x + 21, y, 30)


def _metre_marks(basin: Basin) -> Iterator[SafeString]:
    crowded = basin.step < 85
    for place in basin.places:
        metres = place * METRES_A_SQUARE
        bare = crowded and place != basin.places[-1]
        yield path(f"M{basin.x(place)} {basin.top}v-7")
        if basin.step >= 50 or (basin.places[-1] - place) % 2 == 0:
            label = metres if bare else _("%d m") % metres
            yield words(label, basin.x(place), basin.top - 23, 25 if crowded else 32)
