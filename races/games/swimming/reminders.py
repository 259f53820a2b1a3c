"""The swimming rules in force, each as a sentence and a picture."""

from collections.abc import Iterator
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.core.swimming import FALSE_START_FACE, FAST_START_FACE, SwimmingRules
from races.drawing import scenery
from races.drawing.palette import INK, PALE_POOL
from races.drawing.racers import huddled
from races.drawing.rule_pictures import dice, hop, missed_turn, no_hop, pawn, strip, then, tile
from races.drawing.shapes import DEEP_SHADE, at, box, line, words
from races.games.game import Reminder


def _water(*places: int) -> list[SafeString]:
    return [tile(place, fill=PALE_POOL) for place in places]


def _wall(x: int) -> SafeString:
    return box(x, 44, 16, 63, DEEP_SHADE, rx=3)


_START_DIE = strip(
    *(at(52 + 98 * look, 28, huddled(look, ""), scale=0.7) for look in range(3)),
    *(dice(29 + 98 * look, 82, face, side=46) for look, face in enumerate((4, 2, 5))),
)
_FAST_START = strip(
    dice(4, 55, FAST_START_FACE, side=54), then(80), *_water(1, 2), pawn(1), hop(1, 2, "+1")
)
_FALSE_START = strip(dice(4, 55, FALSE_START_FACE, side=54), then(92), missed_turn(128))
_STOP = strip(*_water(0, 1), _wall(197), pawn(0), hop(0, 1), no_hop(1, 2))
_PUSH_OFF = strip(*_water(0, 1, 2), _wall(2), pawn(0.1), hop(0.1, 1), hop(1, 2, "+1"))


@lru_cache(maxsize=64)
def _lengths(count: int) -> SafeString:
    there = "M32 {}h132m-11-9l11 9-11 9"
    arrows = there.format(55) if count == 1 else there.format(38) + "M164 74H32m11-9l-11 9 11 9"
    return strip(
        *(box(4, 12, 188, 88, DEEP_SHADE, rx=4), box(18, 12, 160, 88, PALE_POOL)),
        line(arrows, INK, 4.5),
        words(f"×{count}", 236, 55, 40),
        scenery.chequers(278, 15, 2, 8, 10),
    )


def reminders(rules: SwimmingRules) -> Iterator[Reminder]:
    if rules.uses_start_die:
        yield Reminder(_("Roll one start die each before the race."), _START_DIE)
    if rules.fast_start:
        yield Reminder(_("Fast start: a %d starts 1 square out.") % FAST_START_FACE, _FAST_START)
    if rules.false_start:
        said = _("False start: a %d misses round 1. That counts as a turn.")
        yield Reminder(said % FALSE_START_FACE, _FALSE_START)
    if rules.lengths > 1:
        yield Reminder(_("Stop at each wall. Spare squares are lost."), _STOP)
        yield Reminder(_("Push-off: your first roll after a wall moves 1 more."), _PUSH_OFF)
    said = ngettext(
        "Swim %(lengths)d length of %(pool)d squares to finish.",
        "Swim %(lengths)d lengths of %(pool)d squares to finish.",
        rules.lengths,
    )
    yield Reminder(said % {"lengths": rules.lengths, "pool": rules.pool}, _lengths(rules.lengths))
