"""The marathon road for a table top, with squares that take a coin."""

from collections.abc import Iterator

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.core.marathon import MarathonRules
from races.drawing import scenery
from races.drawing.shapes import SHEET_HEIGHT, SHEET_WIDTH, inked, share_squares, sign
from races.games.marathon.road import road
from races.games.marathon.roadside import verges
from races.games.marathon.route import Route

_MOST_A_SHEET, _MOST_IN_LARGE_PRINT = 44, 23
# The most squares that a layout takes, its rows, and the road's width.
_LAYOUTS = ((11, 3, 170), (_MOST_IN_LARGE_PRINT, 4, 160), (33, 5, 144), (_MOST_A_SHEET, 6, 126))
_HEADROOM = 100


def routes(rules: MarathonRules, large: bool = False) -> Iterator[Route]:
    for squares in share_squares(rules.goal + 1, _MOST_IN_LARGE_PRINT if large else _MOST_A_SHEET):
        rows, width = next(layout for most, *layout in _LAYOUTS if len(squares) <= most)
        side, top, bottom = width / 2 + 10, _HEADROOM + width / 2, SHEET_HEIGHT - width / 2 - 26
        yield Route(squares, rules.goal, rows, width, side, SHEET_WIDTH - side, top, bottom)


def paper_road(rules: MarathonRules, large: bool = False) -> Iterator[SafeString]:
    for sheet, route in enumerate(routes(rules, large), 1):
        yield inked(
            scenery.bunting(2, -35, SHEET_WIDTH),
            verges(rules, route, _HEADROOM - 42),
            road(rules, route, run_off=0),
            *_signposts(route, sheet, 32 if large else 22),
        )


def _signposts(route: Route, sheet: int, size: int) -> Iterator[SafeString]:
    first, last = route.squares[0], route.squares[-1]
    for square, is_end, words in (
        (first, first == 0, _("From sheet %d") % (sheet - 1)),
        (last, last == route.goal, _("On to sheet %d") % (sheet + 1)),
    ):
        if not is_end:
            spot = route.centre(square)
            x = min(max(spot.x, 4.6 * size), SHEET_WIDTH - 4.6 * size)
            yield sign(words, x, spot.y + route.width / 2 + 6, size, room=7.7 * size)
