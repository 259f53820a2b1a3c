"""The park that the road winds through. Each piece in it has its feet at the origin."""

from collections.abc import Callable, Iterator

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.core.marathon import MarathonRules
from races.drawing import scenery, svg
from races.drawing.palette import INK, PAPER, SUN
from races.drawing.scenery import DARK_LEAF, FESTIVE, LAWN, LEAF, SKY, WATER, WOOD
from races.drawing.shapes import BLEED, HEIGHT, WIDTH, at, box, disc, line, path, sign, tube
from races.games.marathon.marks import bricks
from races.games.marathon.road import KERB
from races.games.marathon.route import Route, Spot
from races.games.marathon.trails import in_sight, way

_TALLEST = 60
# What fills a verge, in turn. None leaves a gap, so that the road stays the main thing.
_FILLERS: tuple[Callable[[int], SafeString] | None, ...] = (
    lambda _seat: tree(),
    lambda _seat: fir(),
    None,
    lambda seat: scenery.crowd(-19, 19, 0, seat),
    lambda seat: scenery.crowd(-19, 19, 0, seat + 2),
    None,
    lambda _seat: _flowers(),
    lambda _seat: tree(),
    None,
    lambda seat: scenery.crowd(-19, 19, 0, seat),
    None,
)


def park(horizon: float, height: float = HEIGHT) -> SafeString:
    """Sky, far hills and grass, with woods on both sides for a wide screen."""
    across = WIDTH + 2 * BLEED
    downs = f"M{-BLEED} {horizon:.0f}" + "q110-70 240-18 120-44 240 18" * (across // 480)
    woods = (
        at(x, y, fir() if (row + column) % 3 == 1 else tree(), scale=1.5)
        for row, y in enumerate(range(round(horizon) + 80, HEIGHT + 40, 135))
        for column, out in enumerate((48 + row % 2 * 30, 160 + row % 2 * 36))
        for x in (-out, WIDTH + out)
    )
    return svg.join(
        [
            box(-BLEED, -BLEED, across, BLEED + horizon, SKY, stroke="none"),
            *_weather(min(horizon - 90, 90)),
            path(downs, "#93d98f", stroke_width=2),
            box(-BLEED, horizon, across, height + BLEED, LAWN, stroke="none"),
            *woods,
        ]
    )


def _weather(y: float) -> Iterator[SafeString]:
    """A low sky is left to the bunting, and these show only on a tall screen."""
    y = y if y > 60 else -130
    yield disc(WIDTH - 110, y, 36, SUN)
    for x in (-90, 170, 560, 900):
        yield at(x, y + 20 + x % 7 * 3, scenery.cloud(), scale=1.2)


def verges(rules: MarathonRules, route: Route, headroom: float) -> SafeString:
    """What stands above each row of the road. `headroom` is the space over the top one."""
    between = 2 * route.radius - route.width - 2 * KERB
    rooms = [between] * (route.rows - 1) + [headroom]
    return svg.join(
        piece
        for row, room in enumerate(rooms)
        for piece in _verge(rules, route, row, min(room / _TALLEST, 1.5))
    )


def _verge_of(route: Route, spot: Spot) -> int:
    """A square on a bend belongs to the verge that the bend goes round."""
    return spot.row - (spot.y > route.row_y(spot.row) + route.radius / 3)


def _verge(rules: MarathonRules, route: Route, row: int, scale: float) -> Iterator[SafeString]:
    y = route.row_y(row) - route.width / 2 - KERB
    left, right = route.left + route.radius + 20, route.right - route.radius - 20
    taken: list[tuple[float, float]] = []

    def claim(x: float, half: float) -> bool:
        free = all(abs(x - other) >= (half + reach) * scale for other, reach in taken)
        if free:
            taken.append((x, half))
        return free

    spots = {n: spot for n in route.squares if _verge_of(route, spot := route.centre(n)) == row}
    if rules.goal in spots:
        claim(route.spot(route.begins(rules.goal)).x + 10, 20)
        x = route.spot(route.length - 36).x
        claim(x, 26)
        yield at(x, y, _balloons(), scale=scale * 0.85)
    if rules.wall is not None and rules.wall in spots:
        x = min(max(spots[rules.wall].x, left + 60 * scale), right - 60 * scale)
        notice = sign(_("WALL AT %d") % rules.wall, 0, -27, 22, room=136)
        taken.append((x, 84))
        yield at(x, y, bricks(168), notice, scale=scale)
    for square, spot in spots.items():
        x = min(max(spot.x, left), right)
        if square in rules.water and (spot.on_bend or abs(x - spot.x) < 50) and claim(x, 38):
            yield at(x, y, _water_stall(), scale=scale)
    for square, spot in spots.items():
        if square in rules.hills and left < spot.x < right and claim(spot.x, 40):
            yield at(spot.x, y, _hill(), scale=scale)
    # Nobody stands where a trail crosses the grass.
    crossing = (point for jump in in_sight(rules, route) for point in way(route, *jump)[::3])
    taken += [(x, 8) for x, level in crossing if y - _TALLEST * scale < level < y]
    is_last_straight = row == route.rows - 1 and rules.goal in route.squares
    for slot, x in enumerate(range(round(left + 10), round(right), round(77 * scale))):
        turn = 3 if is_last_straight else slot + row * 4 + route.squares[0] // 10
        filler = _FILLERS[turn % len(_FILLERS)]
        if filler and claim(x, 36):
            yield at(x, y, filler(slot * 2 + row * 5), scale=scale)


def tree() -> SafeString:
    crown = "M-14-16a13 13 0 0 1-5-24 19 17 0 0 1 38 0 13 13 0 0 1-5 24z"
    apples = line("M-11-30h0M5-42h0M13-27h0", FESTIVE[0], 6)
    return svg.join([box(-4, -18, 8, 18, WOOD), path(crown, LEAF), apples])


def fir() -> SafeString:
    boughs = path("M0-56 14-35H8l12 16h-7l9 10h-44l9-10h-7l12-16h-6z", DARK_LEAF)
    return svg.join([box(-4, -10, 8, 10, WOOD), boughs])


def _flowers() -> SafeString:
    heads = "M-14-20h0M2-27h0M17-17h0"
    stalks = line("M-12-5l-2-14M2-5v-20M14-5l3-11", INK, 2)
    return svg.join([stalks, tube(heads, PAPER, 10), line(heads, FESTIVE[0], 5)])


def _water_stall() -> SafeString:
    return svg.join(
        [
            path("M-30-18v-22M30-18v-22"),
            path("M-22-18l-2-11h11l-2 11zM-4-18l-2-11H5L3-18zM15-18l-2-11h11l-2 11z", WATER),
            box(-34, -18, 68, 18, PAPER),
            line("M-26-9q6-6 13 0t13 0 13 0 13 0", FESTIVE[2], 4),
            path("M-38-39l8-15h60l8 15z", PAPER),
            path("M-38-39l8-15h12l-5 15zM-8-39l2-15H6l2 15zM23-39l-5-15h12l8 15z", FESTIVE[2]),
        ]
    )


def _hill() -> SafeString:
    slope = path("M-62 0C-34-8-26-52 0-52S34-8 62 0z", LEAF)
    return svg.join([slope, path("M-14-22l3 6 3-6M8-32l3 6 3-6M16-13l3 6 3-6", stroke_width=2)])


def _balloons() -> SafeString:
    floating = ((-15, -46), (15, -48), (0, -62))
    strings = path("".join(f"M0 0L{x} {y}" for x, y in floating), stroke_width=1.5)
    bunch = (disc(x, y, 13, FESTIVE[n], stroke_width=2.5) for n, (x, y) in enumerate(floating))
    return svg.join([strings, *bunch])
