"""The pool for a table top: every lane has a name line, and a box to tick for each length."""

from collections.abc import Iterator

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from races.core.swimming import METRES_A_SQUARE, SwimmingRules
from races.drawing.palette import INK, PAPER, SOFT_INK
from races.drawing.shapes import (
    SHEET_HEIGHT,
    SHEET_WIDTH,
    box,
    inked,
    path,
    share_squares,
    words,
)
from races.games.swimming.pool import WALL, Basin, pool, whereabouts

_MOST_A_SHEET = 6
_TOP, _FOOT = 48, 34
_CARD = 168
_RING = 51
# The most lengths that a layout of tally boxes takes, boxes to a row, and their side.
_TALLIES = ((4, 4, 38), (10, 5, 28), (24, 8, 19), (60, 12, 13))


def basins(rules: SwimmingRules) -> Iterator[Basin]:
    lanes, right = rules.most_racers, SHEET_WIDTH - WALL - 2
    height = (SHEET_HEIGHT - _TOP - _FOOT) // lanes
    for places in share_squares(rules.pool + 1, _MOST_A_SHEET):
        left = 44 if places[0] else _CARD + 58
        yield Basin(places, lanes, left, right, _TOP, height, (right - left) / len(places) / 2)


def paper_pool(rules: SwimmingRules, large: bool = False) -> Iterator[SafeString]:
    size, ink = (48, INK) if large else (26, SOFT_INK)
    for sheet, basin in enumerate(basins(rules), 1):
        parts = [pool(rules, basin, _RING), *_ends(rules, basin, sheet, 32 if large else 22)]
        for lane in range(basin.lanes):
            y = basin.y(lane)
            parts += (
                words(place * METRES_A_SQUARE, basin.x(place), y, size, ink, font_weight=700)
                for place in basin.places
            )
            parts += [words(lane + 1, 20, y, 30)] if basin.places[0] else _lane_card(rules, y)
        yield inked(*parts)


def _ends(rules: SwimmingRules, basin: Basin, sheet: int, size: int) -> Iterator[SafeString]:
    """What is at the left and the right: a wall, or another sheet."""
    finishes_at_start = whereabouts(rules, rules.goal)[0] == 0
    left = _("Start and finish") if finishes_at_start else pgettext("end of a pool", "Start")
    right = pgettext("at the wall of a pool", "Turn") if finishes_at_start else _("Finish")
    if not finishes_at_start and rules.lengths > 1:
        right = _("Turn and finish")
    if 0 not in basin.places:
        left = _("Joins sheet %d") % (sheet - 1)
    if rules.pool not in basin.places:
        right = _("Joins sheet %d") % (sheet + 1)
    yield words(left, basin.left - WALL, basin.bottom + 20, size, text_anchor="start")
    yield words(right, basin.right + WALL, basin.bottom + 20, size, text_anchor="end")


def _lane_card(rules: SwimmingRules, y: int) -> list[SafeString]:
    across, side = next(layout for most, *layout in _TALLIES if rules.lengths <= most)
    boxes = "".join(
        f"M{8 + length % across * side} {y - 10 + length // across * side}h{side}v{side}h-{side}z"
        for length in range(rules.lengths)
    )
    small = {"text_anchor": "start", "font_weight": 700}
    return [
        box(2, y - 63, _CARD, 126, PAPER, rx=10, stroke_width=2),
        words(_("Name"), 8, y - 42, 14, INK, **small),
        path(f"M50 {y - 34}H{_CARD - 6}{boxes}", stroke_width=1.5),
        words(_("Tick each length"), 8, y - 21, 14, INK, **small),
    ]
