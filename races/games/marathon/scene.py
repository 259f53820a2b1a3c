"""A marathon on screen: the park, the road and the runners."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from races.core.marathon import MarathonRules
from races.drawing import scenery, svg
from races.drawing.palette import PALE_PLUM, PLUM
from races.drawing.racers import Piece
from races.drawing.shapes import BLEED, HEIGHT, WIDTH, inked, line, sign
from races.games.marathon.overview import overview, stretch
from races.games.marathon.road import KERB, across, road
from races.games.marathon.roadside import park, verges
from races.games.marathon.route import Route
from races.games.marathon.runners import runners

MOST_AT_ONCE = 61
# The most squares that a layout takes, its rows, the road's width, and where its top row runs.
_LAYOUTS = ((12, 2, 170, 290), (30, 3, 132, 200), (48, 4, 102, 156), (MOST_AT_ONCE, 5, 86, 136))
_UNDER_THE_STRIP = (4, 94, 212)
_SQUARES_A_ROW, _ROW_TO_ROW = 11, 172


def lay_out(rules: MarathonRules, racers: Sequence[Piece]) -> Route:
    if rules.goal > MOST_AT_ONCE:
        squares, (rows, width, top) = stretch(rules, racers), _UNDER_THE_STRIP
    else:
        squares = range(rules.goal + 1)
        rows, width, top = next(layout for most, *layout in _LAYOUTS if rules.goal <= most)
    return _route(squares, rules.goal, rows, width, top)


@lru_cache(maxsize=64)
def _route(squares: range, goal: int, rows: int, width: int, top: int) -> Route:
    side, bottom = width / 2 + 22, HEIGHT - width / 2 - (60 if rows == 2 else 26)
    return Route(squares, goal, rows, width, side, WIDTH - side, top, bottom)


def fun_run(rules: MarathonRules, racers: Sequence[Piece], handovers: Sequence[int]) -> SafeString:
    route = lay_out(rules, racers)
    return inked(
        _backdrop(rules, route, get_language()),
        overview(rules, route.squares, racers) if rules.goal > MOST_AT_ONCE else "",
        road(rules, route, BLEED, {racer.square for racer in racers}),
        *_change_overs(route, handovers),
        runners(route, racers),
    )


def whole_course(rules: MarathonRules) -> tuple[SafeString, Route]:
    """Every square in one drawing, which grows taller for a long road, and where each lies."""
    if rules.goal <= MOST_AT_ONCE:
        route, height = lay_out(rules, ()), HEIGHT
        backdrop = _backdrop(rules, route, get_language())
    else:
        (_most, _rows, width, top), rows = _LAYOUTS[2], -(-rules.goal // _SQUARES_A_ROW)
        side, bottom = width / 2 + 22, top + (rows - 1) * _ROW_TO_ROW
        route = Route(
            range(rules.goal + 1), rules.goal, rows, width, side, WIDTH - side, top, bottom
        )
        height, horizon = bottom + width // 2 + 26, top - width // 2 - KERB
        backdrop = svg.join([park(horizon - 14, height), verges(rules, route, horizon - 30)])
    label = _("A winding road of %d squares.") % rules.length
    drawing = inked(backdrop, road(rules, route, BLEED))
    return svg.picture(WIDTH, height, label, drawing, class_="course"), route


@lru_cache(maxsize=64)
def _backdrop(rules: MarathonRules, route: Route, _language: str) -> SafeString:
    """Most of the drawing, and the same after every roll."""
    horizon = round(route.top - route.width / 2 - KERB)
    if rules.goal > MOST_AT_ONCE:
        return svg.join([park(horizon - 14), verges(rules, route, horizon - 102)])
    return svg.join([park(horizon - 14), scenery.bunting(-2), verges(rules, route, horizon - 30)])


def _change_overs(route: Route, handovers: Sequence[int]) -> Iterator[SafeString]:
    for leg, square in enumerate(handovers, 2):
        if square in route.squares:
            spot = route.spot(route.begins(square))
            yield line(across(route, route.begins(square)), PLUM, 10, stroke_linecap="butt")
            x, y = spot.aside((route.width / 2 + 8) * (1 if spot.dx > 0 else -1))
            yield sign(_("Runner %d") % leg, min(max(x, 70), WIDTH - 70), y, 22, PALE_PLUM, 120)
