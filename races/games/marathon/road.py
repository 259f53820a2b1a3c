"""The marathon road: its squares, and what is marked on them."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from races.core.marathon import MarathonRules
from races.drawing import scenery, svg
from races.drawing.palette import INK, PALE_GRASS, PALE_SUN, PAPER, SUN, TRACK
from races.drawing.shapes import BRICK, DEEP_SHADE, SHADE, at, line, path, sign, words
from races.games.marathon import marks
from races.games.marathon.route import Route
from races.games.marathon.trails import trails

KERB = 7
_FIFTH = "#ffe58f"


def road(
    rules: MarathonRules, route: Route, run_off: float, covered: Collection[int] = ()
) -> SafeString:
    """`run_off` is how far an unfinished road carries on. `covered` squares get no number."""
    surface, squares = _parts(rules, route, run_off, get_language())
    return SafeString(surface + "".join(drawn[square in covered] for square, drawn in squares))


@lru_cache(maxsize=64)
def _parts(
    rules: MarathonRules, route: Route, run_off: float, _language: str
) -> tuple[SafeString, list[tuple[int, list[SafeString]]]]:
    """The surface, and each square as it is when clear and when covered. The ends go on top."""
    surface = svg.element("g", *_coats(rules, route, run_off), stroke_linecap="butt")
    surface = svg.join([surface, trails(rules, route)])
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
    spot, hill = route.centre(square), square in rules.hills
    picture, drop, notice = _landing(rules, square)
    has_picture = bool(picture or hill)
    parts = [marks.PEAK if hill else "", picture]
    if not covered:
        bold = square % 5 == 0
        size = (42 if has_picture else 54 if bold else 44) * (0.8 if square > 99 else 1)
        looks: dict[str, Any] = {"font_weight": 1000 if bold else 700}
        if rules.jumps and not picture:
            # A trail may pass behind.
            looks |= {"stroke": PAPER, "stroke_width": 9, "paint_order": "stroke"}
        parts += [words(square, 0, drop if picture else 9 * hill, size, **looks), notice]
        parts.append(sign("−1", -28, -36, 19) if hill else "")
    # A square on a bend is a wedge, with less room for a picture.
    scale = route.zoom * (0.88 if spot.on_bend and has_picture else 1)
    if any(parts):
        yield at(spot.x, spot.y, *parts, scale=scale)


def _landing(rules: MarathonRules, square: int) -> tuple[str, int, str]:
    """What landing here does: its picture, how far down that holds a number, and its sign."""
    if square in rules.water:
        return marks.DROP, 9, sign("+1", 28, -36, 19)
    if square in rules.rests:
        return marks.BENCH, -4, at(14, -41, marks.SNORE, scale=0.9)
    end = rules.leads_to.get(square)
    if end is None:
        return "", 0, ""
    notice = at(0, 36, marks.pointer(str(end or _("START")), end > square))
    return marks.UP_ARROW if end > square else marks.OCTAGON, -2 if end > square else -6, notice


def _start(_rules: MarathonRules, route: Route, square: int, covered: bool) -> Iterator[SafeString]:
    spot = route.centre(square)
    yield line(across(route, route.ends(square)), INK, 8, stroke_linecap="butt")
    if not covered:
        yield at(spot.x, spot.y - 4, marks.START_ARROWS, scale=route.zoom)
    yield sign(_("START"), spot.x, spot.y + route.width / 2 + 4, 26, INK, route.step * 1.4)


def _finish(rules: MarathonRules, route: Route, square: int, covered: bool) -> Iterator[SafeString]:
    spot, tape = route.centre(square), route.spot(route.begins(square))
    half, side = route.width / 2, (route.width + 8) / 8
    yield scenery.chequers(tape.x - side * (1 - tape.dx), tape.y - half - 4, 2, 8, side)
    yield at(tape.x, tape.y - half, _tape(route.width))
    x = spot.x + spot.dx * side
    is_exact = rules.finish == "exact"
    if is_exact:
        yield at(x, spot.y - 4, marks.BULLSEYE, scale=route.zoom * 0.9)
    if not covered:
        # Where runners must get past the last square, the finish has no number.
        size = 58 if not is_exact else 44 if rules.length < 100 else 34
        number = words(rules.length, 0, 0, size, font_weight=1000)
        mark = number if rules.goal == rules.length else path(marks.CUP, SUN)
        yield at(x, spot.y - 4, mark, scale=route.zoom)
    name, room = (_("EXACT FINISH"), 1.55) if is_exact else (_("FINISH"), 1.2)
    yield sign(name, x, spot.y + half + 4, 26, SUN, route.step * room)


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
