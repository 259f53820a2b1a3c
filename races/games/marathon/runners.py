"""Runners on the road. Those who share a square huddle, and its number moves to their feet."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString

from races.drawing import svg
from races.drawing.counters import counter
from races.drawing.medals import MEDALS, medal_shape
from races.drawing.palette import PALE_SUN, PAPER, SUN
from races.drawing.racers import LOOKS, RADIUS, Piece, cheering, dozing, huddled, runner
from races.drawing.shapes import WIDTH, Point, at, disc, fitted, path, sign
from races.games.marathon import marks, trails
from races.games.marathon.route import Route, Spot

# By how many share the square: their size, and where each stands on a square 100 across.
_HUDDLES: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (1.15, ((0, -26),)),
    2: (0.88, ((-25, -32), (25, -14))),
    3: (0.8, ((0, -52), (-27, -8), (27, -8))),
    4: (0.8, ((-25, -53), (25, -53), (-25, -3), (25, -3))),
    5: (0.7, ((-22, -46), (22, -46), (-42, -1), (0, -1), (42, -1))),
    6: (0.68, ((-42, -45), (0, -45), (42, -45), (-42, 0), (0, 0), (42, 0))),
    7: (0.66, ((-21, -58), (21, -58), (-41, -20), (0, -20), (41, -20), (-40, 22), (40, 22))),
}
_MOST_WITH_LIMBS = 3
_STEEP = 0.72
_GLIDE_POINTS_A_SQUARE = 3
_PAUSE, _JUMP_POINTS = 5, 18
# A white rim keeps a runner apart from the scenery, and from the runner behind.
_RIMS = [path(look.outline, stroke=PAPER, stroke_width=13) for look in LOOKS]
_HALO = disc(0, 2, 43, PALE_SUN, stroke=SUN, stroke_width=6)


def _huddle(count: int, roomy: bool) -> tuple[float, Sequence[Point]]:
    """The start and the finish are long enough for two ranks at a good size."""
    if not roomy or count == 1:
        return _HUDDLES[count]
    back = count // 2 if count > 3 else 0
    ranks = ((back, -44), (count - back, 10 if back else -16))
    size, gap = (0.75, 47) if count > 6 else (0.88, 60) if count > 2 else (1, 72)
    return size, tuple((gap * (n - (many - 1) / 2), y) for many, y in ranks for n in range(many))


class _Stance(NamedTuple):
    """How those on one square are drawn. Places are from the middle of the square."""

    size: float
    places: list[Point]
    number: Point
    has_limbs: bool


class _Layer(NamedTuple):
    """Sorted, they are in the order of painting."""

    tier: int
    depth: float
    drawn: SafeString


@lru_cache(maxsize=2048)
def _stance(route: Route, square: int, count: int, has_neighbours: bool) -> _Stance:
    spot, zoom = route.centre(square), _zoom(route)
    size, places = _huddle(count, square in (0, route.goal))
    # Squares on a bend are closer together, so neighbours there breathe in.
    is_squeezed = spot.on_bend and has_neighbours and count <= _MOST_WITH_LIMBS
    shrink = 0.8 if is_squeezed else 1
    drop, number = 8 * is_squeezed, (0.0, 38 * zoom)
    if abs(spot.dy) > _STEEP:
        # Where the road climbs, the square below is too close: the number goes inside the bend.
        reach = (max(x for x, _ in places) + RADIUS * size) * shrink
        level = min(max(_hub(route, spot)[1] - spot.y, -10), 22)
        drop, number = 22, (_inwards(spot) * (reach + 26) * zoom, level)
    places = [(x * shrink * zoom, (y * shrink + drop) * zoom) for x, y in places]
    has_limbs = count <= _MOST_WITH_LIMBS and not is_squeezed
    return _Stance(size * shrink * zoom, places, number, has_limbs)


def _zoom(route: Route) -> float:
    return min(route.zoom, 1.45)


def runners(route: Route, racers: Sequence[Piece]) -> SafeString:
    squares = {racer.square for racer in racers if racer.square in route.squares}
    counters: list[_Layer] = []
    for square in squares:
        here = tuple(racer for racer in racers if racer.square == square)
        counters += _on_square(route, here, bool(squares & {square - 1, square + 1}))
    return svg.join(layer.drawn for layer in sorted(counters))


@lru_cache(maxsize=4096)
def _on_square(route: Route, here: tuple[Piece, ...], has_neighbours: bool) -> list[_Layer]:
    """A roll changes few squares."""
    square, layers = here[0].square, []
    stance, spot = _stance(route, square, len(here), has_neighbours), route.centre(square)
    for racer, place in zip(here, stance.places, strict=True):
        way = [(x + place[0], y + place[1]) for x, y in _way(route, racer)]
        halo = _HALO if racer.active and len(here) == 1 else ""
        figure = at(0, 0, halo, *_figure(route, racer, stance.has_limbs), scale=stance.size)
        flag = _flag(route, racer, way[-1]) if racer.active else ""
        # The active runner is drawn first, so that their name's string passes behind the rest.
        layers.append(_Layer(int(not racer.active), way[-1][1], counter(racer, way, flag, figure)))
    if 0 < square < route.goal:
        dx, dy = stance.number
        number = sign(str(square), spot.x + dx, spot.y + dy, 28 * _zoom(route))
        layers.append(_Layer(2, square, number))
    return layers


def _inwards(spot: Spot) -> int:
    return 1 if spot.x < WIDTH / 2 else -1


def _hub(route: Route, spot: Spot) -> Point:
    """The point that a spot's bend goes round."""
    x = route.left + route.radius if _inwards(spot) > 0 else route.right - route.radius
    row = route.row_y(spot.row)
    return x, row + route.radius * (1 if spot.y > row else -1)


def _way(route: Route, racer: Piece) -> list[Point]:
    """Along the road to each jump, a pause there, along its trail, and on."""
    here = racer.square if racer.came_from is None else racer.came_from
    points: list[Point] = []
    for start, end in racer.jumps:
        points += _along(route, here, start)
        points += points[-1:] * _PAUSE
        if start in route.squares and end in route.squares:
            trail = trails.way(route, start, end)
            points += [trail[n * len(trail) // _JUMP_POINTS] for n in range(_JUMP_POINTS)]
        else:
            points += _along(route, start, end)[::_GLIDE_POINTS_A_SQUARE]
        here = end
    return points + _along(route, here, racer.square)


@lru_cache(maxsize=2048)
def _along(route: Route, start: int, square: int) -> list[Point]:
    start, square = (min(max(end, route.squares[0]), route.squares[-1]) for end in (start, square))
    steps = abs(square - start) * _GLIDE_POINTS_A_SQUARE
    here, there = route.middle(square), route.middle(start)
    along = (here + (there - here) * left / max(steps, 1) for left in range(steps, -1, -1))
    return [(spot.x, spot.y) for spot in map(route.spot, along)]


def _figure(route: Route, racer: Piece, has_limbs: bool) -> Iterator[SafeString]:
    yield _RIMS[racer.look]
    if racer.sits_out:
        yield dozing(racer.look, racer.name)
        yield at(38, -30, marks.SNORE, class_="snore")
    elif not has_limbs:
        yield huddled(racer.look, racer.name)
    elif racer.square < route.goal:
        yield runner(racer.look, racer.name, -1 if route.centre(racer.square).dx < 0 else 1)
    else:
        yield cheering(racer.look, racer.name)
    if racer.square == route.goal and racer.place in MEDALS:
        yield at(25, 27, medal_shape(racer.place), scale=0.45)


def _flag(route: Route, racer: Piece, place: Point) -> SafeString:
    """The runner's name, on the grass: over a straight, or inside a bend."""
    spot = route.centre(racer.square)
    half = fitted(racer.name, 240, 30)[2] / 2 + 16
    x, y = spot.x, spot.y - 72 * _zoom(route) - 24
    if spot.on_bend:
        x, y = _hub(route, spot)
        x += _inwards(spot) * (half + 24)
    x, y = min(max(x, half), WIDTH - half) - place[0], max(y, 24) - place[1]
    string = path(f"M0 0L{x:.0f} {y:.0f}")
    return svg.join([string, sign(racer.name, x, y, 30, LOOKS[racer.look].pale)])
