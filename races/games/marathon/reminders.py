"""The marathon's rules in force, each as a sentence and a picture."""

from collections.abc import Iterator
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from races.core.marathon import SECOND_WIND_TOTAL, WALL_STOPS_UP_TO, MarathonRules
from races.drawing import rule_pictures as pictures
from races.drawing.palette import INK, SUN
from races.drawing.racers import dozing
from races.drawing.rule_pictures import GROUND, hop, middle, no_hop, pawn, strip, tile
from races.drawing.shapes import SHADE, at, facing, line, path, words
from races.figures import listed
from races.games.game import Reminder
from races.games.marathon import marks
from races.games.marathon.trails import evenly, trail, wiggly

_WATER = strip(tile(0), tile(1, mark=marks.DROP), tile(2), pawn(0), hop(0, 1), hop(1, 2, "+1"))
_HILL = strip(
    *(tile(0, mark=marks.PEAK), tile(1), tile(2), pawn(0), hop(0, 1), no_hop(1, 2)),
    words("−1", 274, 22, 30),
)
_SHORT_CUT = strip(
    *(tile(0, mark=marks.UP_ARROW), tile(2), pawn(0)),
    *trail(evenly([(84, 70), (120, 40), (160, 30), (205, 38), (246, 72)]), True),
)
_WRONG_TURN = strip(
    *(tile(0), tile(2, mark=marks.OCTAGON), at(300, 0, facing(-1, pawn(0)))),
    *trail(wiggly(evenly([(216, 70), (180, 40), (140, 32), (95, 40), (54, 74)]), 8), False),
)
_REST = strip(
    at(50, 62, marks.BENCH),
    at(50, 52, dozing(0, ""), scale=0.85),
    at(92, 18, marks.SNORE),
    pictures.missed_turn(128),
)
_SECOND_WIND = strip(
    pictures.dice(4, 55, 1, 1, side=46),
    line("M166 38a26 26 0 1 0 6 22m-4-40l-1 19-18-3", INK, 5),
    words("1×", 147, 98, 24),
    pictures.dice(198, 55, 3, 4, side=46),
)
_NO_CHAINS = strip(
    *(tile(0, mark=marks.UP_ARROW), tile(1, mark=marks.OCTAGON), tile(2)),
    *(hop(0, 0.8), pawn(1.1), no_hop(1, 2)),
)


@lru_cache(maxsize=64)
def _wall(square: int) -> SafeString:
    return strip(
        *(tile(0, f"{square}…", SHADE), pawn(0), no_hop(0, 1)),
        at(250, 50, marks.bricks(112), scale=0.8),
        pictures.dice(112, GROUND, 1, 3),
        words(f"2–{WALL_STOPS_UP_TO}", 246, GROUND, 38),
    )


@lru_cache(maxsize=64)
def _past(square: int) -> SafeString:
    cup = path(marks.CUP, SUN)
    return strip(tile(0), tile(1, square), pictures.finish_tile(2, mark=cup), pawn(0), hop(0, 2))


@lru_cache(maxsize=64)
def _exactly(square: int) -> SafeString:
    too_far = line("M64 30Q160-22 250 52m-15-3l15 3-2-15", INK, 4.5)
    return strip(
        *(tile(0), pictures.finish_tile(1, square), pawn(0), hop(0, 1), too_far),
        pictures.cross(middle(2) + 6, GROUND, 17),
    )


def _any_of(squares: frozenset[int]) -> str:
    return str(get_text_list([*listed(squares).split(", ")]))


def ways(rules: MarathonRules, *, forwards: bool) -> list[str]:
    return [
        (_("%(start)d to %(end)d") if end else _("%(start)d to the start"))
        % {"start": start, "end": end}
        for start, end in rules.jumps
        if (end > start) == forwards
    ]


def reminders(rules: MarathonRules) -> list[Reminder]:
    return [*_on_landing(rules), *_on_starting(rules), _to_finish(rules)]


def _on_landing(rules: MarathonRules) -> Iterator[Reminder]:
    if rules.water:
        yield Reminder(_("Water: land on %s and move 1 more.") % _any_of(rules.water), _WATER)
    if short_cuts := ways(rules, forwards=True):
        said = _("Short cuts: land on the first square and jump ahead: %s.")
        yield Reminder(said % ", ".join(short_cuts), _SHORT_CUT)
    if wrong_turns := ways(rules, forwards=False):
        said = _("Wrong turns: land on the first square and go back: %s.")
        yield Reminder(said % ", ".join(wrong_turns), _WRONG_TURN)
    if rules.rests:
        said = _("Rests: land on %s and miss a turn. Count it as a turn.")
        yield Reminder(said % _any_of(rules.rests), _REST)
    carried_to = {*rules.leads_to.values(), *(station + 1 for station in rules.water)}
    if not carried_to.isdisjoint({*rules.water, *rules.rests, *rules.leads_to}):
        said = _("If water or a jump takes you to a square, that square does nothing.")
        yield Reminder(said, _NO_CHAINS)


def _on_starting(rules: MarathonRules) -> Iterator[Reminder]:
    if rules.hills:
        said = _("Hills: start a turn on %s and move 1 less.")
        yield Reminder(said % _any_of(rules.hills), _HILL)
    if rules.wall:
        said = _("The wall: from square %(wall)d on, a total of %(total)d or less moves nothing.")
        yield Reminder(said % {"wall": rules.wall, "total": WALL_STOPS_UP_TO}, _wall(rules.wall))
    if rules.second_wind:
        said = _("Second wind: the first time you roll %d, roll again. It is the same turn.")
        yield Reminder(said % SECOND_WIND_TOTAL, _SECOND_WIND)


def _to_finish(rules: MarathonRules) -> Reminder:
    last = rules.length
    if rules.finish == "exact":
        said = _("Land exactly on square %d to finish. If a move is too far, stay put.")
        return Reminder(said % last, _exactly(last))
    if rules.goal > last:
        return Reminder(_("Get past square %d to finish.") % last, _past(last))
    return Reminder(_("Reach square %d to finish.") % last, pictures.reach(last))
