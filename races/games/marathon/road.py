"""The marathon road: its squares, and what is marked on them."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from races.core.marathon import MarathonRules
from races.drawing import scenery, svg
from races.drawing.palette import INK, PALE_GRASS, PALE_SUN, PAPER, SUN, TRACK
from races.drawing.shapes import BRICK, DEEP_SHADE, SHADE, at, line, path, sign, words
from races.games.marathon.route import Route

KERB = 7
_FIFTH = "#ffe58f"
_DROP = "M0-47C10-32 35-16 35 8a35 33 0 0 1-70 0C-35-16-10-32 0-47z"
_ARROWS = "M-38-20l20 20-20 20M-10-20 10 0-10 20M18-20 38 0 18 20"
_CUP = (
    "M-20-30h40v18q0 18-15 22v10h11v9h-32v-9h11V10q-15-4-15-22z"
    "M20-24h12q0 20-14 22 9-8 8-16h-6zM-20-24h-12q0 20 14 22-9-8-8-16h6z"
)
_PEAK = "M-42 32-12-36q6-10 12 0l7 11 6-7q4-5 7 1L42 32z"


def road(
    rules: MarathonRules, route: Route, run_off: float, covered: Collection[int] = ()
) -> SafeString:
    """`run_off` is how far an unfinished road carries on. `covered` squares get no number."""
    surface, squares = _parts(rules, route, run_off, get_language())
    return SafeString(surface + "".join(marks[square in covered] for square, marks in squares))


@lru_cache(maxsize=64)
def _parts(
    rules: MarathonRules, route: Route, run_off: float, _language: str
) -> tuple[SafeString, list[tuple[int, list[SafeString]]]]:
    """The surface, and each square as it is when clear and when covered. The ends go on top."""
    surface = svg.element("g", *_coats(rules, route, run_off), stroke_linecap="butt")
    ends: dict[int, Callable[..., Iterator[SafeString]]] = {0: _start, rules.goal: _finish}
    squares = []
    for square in sorted(route.squares, key=ends.__contains__):
        draw = ends.get(square, _marks)
        squares.append((square, [svg.join(draw(rules, route, square, on)) for on in (False, True)]))
    return surface, squares


def _coats(rules: MarathonRules, route: Route, run_off: float) -> Iterator[SafeString]:
    first, last, width = route.squares[0], route.squares[-1], route.width
    start = -run_off if first else 0
    end = route.length + (run_off if last < rules.goal else 0)
    whole = route.outline(start, end)
    yield line(route.outline(start - 3, end + 3), INK, width + 2 * KERB)
    yield line(whole, PAPER, width + 2 * KERB - 6)
    wall = rules.wall or rules.goal + 1
    if wall <= last:
        shaded = route.outline(route.begins(wall) if wall >= first else start, end)
        yield line(shaded, BRICK, width + 2 * KERB - 6)
        yield line(shaded, SHADE, width - 4)
    for square in route.squares:
        if square in (0, rules.goal):
            fill = PALE_SUN if square else PALE_GRASS
        elif square % 5 == 0:
            fill = DEEP_SHADE if square >= wall else _FIFTH
        else:
            continue
        inside = width - 4 if wall <= square < rules.goal else width + 2 * KERB - 6
        yield line(route.outline(route.begins(square), route.ends(square)), fill, inside)
    borders = [*map(route.begins, route.squares), route.length]
    yield line("".join(across(route, distance) for distance in borders), INK, 3)
    if wall in route.squares:
        yield line(across(route, route.begins(wall)), INK, 16)
        yield line(across(route, route.begins(wall)), BRICK, 10, stroke_dasharray="17 3")


def across(route: Route, distance: float) -> str:
    spot, half = route.spot(distance), route.width / 2 + KERB - 1
    return "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*spot.aside(-half), *spot.aside(half))


def _marks(rules: MarathonRules, route: Route, square: int, covered: bool) -> Iterator[SafeString]:
    spot = route.centre(square)
    water, hill = square in rules.water, square in rules.hills
    marks = []
    if hill:
        marks.append(path(_PEAK, "#9be08f", stroke_width=2.5))
    if water:
        marks.append(path(_DROP, scenery.WATER, stroke_width=2.5))
    if not covered:
        bold = square % 5 == 0
        size = (42 if water or hill else 54 if bold else 44) * (0.8 if square > 99 else 1)
        marks.append(words(square, 0, 9 * (water or hill), size, font_weight=1000 if bold else 700))
    if water and not covered:
        marks.append(sign("+1", 28, -36, 19))
    if hill and not covered:
        marks.append(sign("−1", -28, -36, 19))
    # A square on a bend is a wedge, with less room for a picture.
    scale = route.zoom * (0.88 if spot.on_bend and (water or hill) else 1)
    if marks:
        yield at(spot.x, spot.y, *marks, scale=scale)


def _start(_rules: MarathonRules, route: Route, square: int, covered: bool) -> Iterator[SafeString]:
    spot = route.centre(square)
    yield line(across(route, route.ends(square)), INK, 8, stroke_linecap="butt")
    if not covered:
        yield at(spot.x, spot.y - 4, line(_ARROWS, INK, 6), scale=route.zoom)
    yield sign(_("START"), spot.x, spot.y + route.width / 2 + 4, 26, INK, route.step * 1.4)


def _finish(rules: MarathonRules, route: Route, square: int, covered: bool) -> Iterator[SafeString]:
    spot, tape = route.centre(square), route.spot(route.begins(square))
    half, side = route.width / 2, (route.width + 8) / 8
    yield scenery.chequers(tape.x - side * (1 - tape.dx), tape.y - half - 4, 2, 8, side)
    yield at(tape.x, tape.y - half, _tape(route.width))
    x = spot.x + spot.dx * side
    if not covered:
        # Where runners must get past the last square, the finish has no number.
        number = words(rules.length, 0, 0, 58, font_weight=1000)
        mark = number if rules.goal == rules.length else path(_CUP, SUN)
        yield at(x, spot.y - 4, mark, scale=route.zoom)
    yield sign(_("FINISH"), x, spot.y + half + 4, 26, SUN, route.step * 1.2)


def _tape(width: int) -> SafeString:
    ribbon = f"M0-34q-16 {width // 2} 0 {width + 6}"
    posts = f"M0-4v-34M0 {width + 6}v-34"
    return svg.join(
        [
            line(ribbon, INK, 11),
            line(ribbon, TRACK, 7),
            line(posts, INK, 9),
            line(posts, PAPER, 4),
            path("M0-38v-30l30 10-30 11", TRACK),
        ]
    )
