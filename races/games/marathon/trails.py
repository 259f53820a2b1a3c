"""Where jumps lead: a short cut is a ladder, and a wrong turn a wiggly track."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import atan2, degrees, dist, pi, sin

from django.utils.safestring import SafeString

from races.core.marathon import MarathonRules
from races.drawing import svg
from races.drawing.palette import INK, PAPER, TRACK
from races.drawing.shapes import Point, line, path
from races.games.marathon.marks import MINT
from races.games.marathon.route import Route

# How far a trail may bow to either side, in widths of the road. The first that is clear wins.
_BOWS = (0, 0.5, -0.5, 1.05, -1.05, 1.3, -1.3, 1.9, -1.9)
_STRIDE, _WAVE, _HEAD = 9, 72, 26
# With more than so many in sight, trails are drawn thinner.
_FEW = 6


def in_sight(rules: MarathonRules, route: Route) -> list[tuple[int, int]]:
    """The jumps with both ends on this stretch. The rest have only the sign on their square."""
    return [jump for jump in rules.jumps if all(end in route.squares for end in jump)]


def trails(rules: MarathonRules, route: Route) -> SafeString:
    shown = in_sight(rules, route)
    size = min(route.zoom, 1.3) * max(0.55, min(1, (_FEW / max(len(shown), 1)) ** 0.5))
    marked = {*rules.leads_to, *rules.water, *rules.rests, *rules.hills, rules.goal}
    drawn = []
    # The longest go underneath, and each has a white edge, so that one can be followed through.
    for start, end in sorted(shown, key=lambda jump: -len(way(route, *jump))):
        points = way(route, start, end)
        clear = route.zoom * (46 if end in marked else 33)
        points = [point for point in points if dist(point, points[-1]) > clear]
        points = [point for point in points if dist(point, points[0]) > 24 * route.zoom] or points
        drawn.append(trail(points, end > start, size))
    return svg.join([*(shaft for shaft, _head in drawn), *(head for _shaft, head in drawn)])


def trail(points: Sequence[Point], is_forwards: bool, size: float = 1) -> tuple[str, str]:
    """Its shaft, and the arrowhead that has its tip on the last point."""
    tip = points[-1]
    shaft = [point for point in points if dist(point, tip) > _HEAD * size * 0.8] or [points[0]]
    outline = "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in shaft)
    heading = degrees(atan2(tip[1] - shaft[-1][1], tip[0] - shaft[-1][0]))
    place = f"translate({tip[0]:.0f} {tip[1]:.0f}) rotate({heading:.0f}) scale({size:.2f})"
    head = f"M0 0l-{_HEAD + 4}-20v40z"
    if is_forwards:
        rungs = f"{3 * size:.1f} {11 * size:.1f}"
        coats = [line(outline, INK, 24 * size), line(outline, MINT, 17 * size)]
        coats.append(line(outline, INK, 18 * size, stroke_dasharray=rungs, stroke_linecap="butt"))
    else:
        coats = [line(outline, INK, 18 * size), line(outline, TRACK, 12 * size)]
        coats.append(line(outline, PAPER, 4 * size, stroke_dasharray=f"1 {11 * size:.0f}"))
    edge = line(outline, PAPER, (31 if is_forwards else 25) * size)
    rim = path(head, PAPER, stroke=PAPER, stroke_width=10, transform=place)
    return (
        svg.element("g", edge, rim, *coats, class_="short-cut" if is_forwards else "wrong-turn"),
        path(head, MINT if is_forwards else TRACK, transform=place),
    )


@lru_cache(maxsize=512)
def way(route: Route, start: int, end: int) -> list[Point]:
    """From the middle of one square to the middle of the other, round as many numbers as it can.

    It depends on no other jump, so a design does not shift about as it grows.
    """
    ends = route.centre(start)[:2], route.centre(end)[:2]
    bows = (_bowed(*ends, bow * route.width) for bow in _BOWS)
    # A trail between neighbours needs room to be seen at all.
    long_enough = (curve for curve in bows if _lengths(curve)[-1] > 175 * route.zoom)
    curve = min(long_enough, key=lambda each: _clutter(route, each, {start, end}))
    return evenly(curve) if end > start else wiggly(evenly(curve), 9 * route.zoom)


def _bowed(start: Point, end: Point, bow: float) -> list[Point]:
    a, d = complex(*start), complex(*end)
    aside = (d - a) / abs(d - a) * -1j * bow
    b, c = a + (d - a) * 0.08 + aside, d - (d - a) * 0.08 + aside
    curve = (
        (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
        for t in (n / 24 for n in range(25))
    )
    return [(point.real, point.imag) for point in curve]


def _clutter(route: Route, curve: Sequence[Point], ends: set[int]) -> float:
    """Worst is leaving the picture, then crossing a number, then a long way round."""
    edge = route.width / 2
    outside = sum(
        not (route.left - edge < x < route.right + edge and y < route.bottom + edge)
        or y < route.top - 2 * edge
        for x, y in curve
    )
    near = 46 * route.zoom
    obstacles, crossed = _obstacles(route), dict[int, float]()
    for x, y in curve:
        level = obstacles[bisect(obstacles, (y - near,)) : bisect(obstacles, (y + near,))]
        for other_y, other_x, square in level:
            if square not in ends:
                overlap = near - dist((x, y), (other_x, other_y))
                crossed[square] = max(crossed.get(square, 0), overlap)
    return 1000 * outside + 8 * sum(crossed.values()) + _lengths(curve)[-1]


@lru_cache(maxsize=16)
def _obstacles(route: Route) -> list[tuple[float, float, int]]:
    """Each number, and the finishing tape, from the top of the picture down."""
    found = [(spot.y, spot.x, n) for n in route.squares if (spot := route.centre(n))]
    if route.goal in route.squares:
        tape = route.spot(route.begins(route.goal) + 12)
        found += [(tape.y + n * route.width / 3, tape.x, n - 2) for n in (-1, 0, 1)]
    return sorted(found)


def _lengths(points: Sequence[Point]) -> list[float]:
    return [0, *accumulate(dist(*pair) for pair in pairwise(points))]


def evenly(points: Sequence[Point]) -> list[Point]:
    """The same line, in steps of one length."""
    lengths = _lengths(points)
    count = round(lengths[-1] / _STRIDE)

    def along() -> Iterator[Point]:
        leg = 0
        for n in range(count):
            reached = lengths[-1] * n / count
            while lengths[leg + 1] <= reached:
                leg += 1
            share = (reached - lengths[leg]) / (lengths[leg + 1] - lengths[leg])
            (x, y), (next_x, next_y) = points[leg : leg + 2]
            yield x + (next_x - x) * share, y + (next_y - y) * share

    return [*along(), points[-1]]


def wiggly(points: Sequence[Point], swing: float) -> list[Point]:
    """It straightens at the end, so that its arrow points true."""
    waved = []
    for n, (point, ahead) in enumerate(pairwise(points)):
        here, heading = complex(*point), complex(*ahead) - complex(*point)
        calm = min(1, max(0, len(points) - n - 7) / 4)
        here += heading / _STRIDE * 1j * swing * calm * sin(2 * pi * n * _STRIDE / _WAVE)
        waved.append((here.real, here.imag))
    return [*waved, points[-1]]
