"""Dice Marathon in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from races.core.dice import Roll
from races.core.formats import share_out
from races.core.marathon import (
    LONGEST,
    SECOND_WIND_TOTAL,
    SHORTEST,
    MarathonRules,
    RoadEvent,
)
from races.core.referee import Step
from races.drawing import palette
from races.figures import listed
from races.games.game import Example, Game, Reminder, Variation, Wording
from races.games.marathon import chances
from races.games.marathon.activities import ACTIVITIES
from races.games.marathon.art import MarathonArt
from races.games.marathon.matchups import MATCHUPS
from races.games.marathon.reminders import reminders, ways
from races.games.marathon.toolbox import TOOLBOX


def _listed(squares: frozenset[int]) -> str:
    """Short enough for a label. Whatever a race is played from names every square."""
    return _shortened(listed(squares).split(", "))


def _shortened(parts: list[str]) -> str:
    return ", ".join([*parts[:3], "…", parts[-1]] if len(parts) > 6 else parts)


def _jumps_in_brief(rules: MarathonRules) -> str:
    parts = []
    if found := ways(rules, forwards=True):
        parts.append(ngettext("short cut %s", "short cuts %s", len(found)) % _shortened(found))
    if found := ways(rules, forwards=False):
        parts.append(ngettext("wrong turn %s", "wrong turns %s", len(found)) % _shortened(found))
    return ", ".join(parts)


def _jump_words(start: int, end: int) -> str:
    ends = {"start": start, "end": end}
    if end > start:
        return _("Short cut! From %(start)d up to %(end)d.") % ends
    if end:
        return _("Wrong turn! From %(start)d back to %(end)d.") % ends
    return _("Wrong turn! From %(start)d back to the start.") % ends


class Marathon(Game[MarathonRules]):
    rules_type = MarathonRules
    activities = ACTIVITIES
    matchups = MATCHUPS
    picture = "marathon.svg"
    art = MarathonArt()
    toolbox = TOOLBOX
    title = gettext_lazy("Dice Marathon")
    tagline = gettext_lazy("Grab the water and get past the wall.")
    pace_words = {
        "cramp": gettext_lazy("Cramp"),
        "jog": gettext_lazy("Jog"),
        "steady": gettext_lazy("Steady"),
        "fast": gettext_lazy("Fast"),
        "surge": gettext_lazy("Surge"),
    }
    event_words = {
        RoadEvent.SECOND_WIND: gettext_lazy("Second wind! Roll again."),
        RoadEvent.WALL: gettext_lazy("The wall! No move."),
        RoadEvent.HILL: gettext_lazy("Uphill! 1 less."),
        RoadEvent.WATER: gettext_lazy("Water! 1 more."),
        RoadEvent.REST: gettext_lazy("A rest! Miss a turn."),
        RoadEvent.TOO_FAR: gettext_lazy("Too far! No move."),
    }
    sitting_out_words = gettext_lazy("Resting")
    again_words = gettext_lazy("Second wind! Roll again: it is the same turn.")
    variations = (
        Variation("standard", gettext_lazy("Marathon"), gettext_lazy("The standard race."), {}),
        Variation(
            "half",
            gettext_lazy("Half marathon"),
            gettext_lazy("21 km, for a quick race."),
            {"length": "21"},
        ),
        Variation(
            "hills",
            gettext_lazy("Hills"),
            gettext_lazy("Two climbs slow you down."),
            {"hills": "14-16,24-26"},
        ),
        Variation(
            "half-hills",
            gettext_lazy("Hilly half"),
            gettext_lazy("21 km with two climbs."),
            {"length": "21", "hills": "7-8,12-13"},
        ),
        Variation(
            "second-wind",
            gettext_lazy("Second wind"),
            gettext_lazy("Roll your first cramp again."),
            {"second-wind": "1"},
        ),
        Variation(
            "past-the-line",
            gettext_lazy("Past the line"),
            gettext_lazy("Get beyond the last square."),
            {"finish": "pass"},
        ),
    )
    examples = {
        "move": Example(3, Roll(4, 6), range(2, 8)),
        "water": Example(8, Roll(3, 4), range(7, 13)),
        "wall": Example(32, Roll(1, 3), range(30, 36)),
    }
    stretches = staticmethod(chances.stretches)
    tables = staticmethod(chances.tables)
    figures = staticmethod(chances.figures)

    def wordings(self) -> dict[str, Wording]:
        return {
            "length": Wording(
                _("Length in km"),
                _("From %(low)d to %(high)d squares.") % {"low": SHORTEST, "high": LONGEST},
            ),
            "finish": Wording(
                _("To finish"),
                choices=[
                    ("reach", _("Reach the last square")),
                    ("pass", _("Get past it")),
                    ("exact", _("Land on it exactly")),
                ],
            ),
            "water": Wording(
                _("Water stations"), _("Squares, like 5,15 or none."), _("Every 10th square")
            ),
            "wall": Wording(
                _("The wall"), _("The square it starts on, or none."), _("About ¾ of the way")
            ),
            "hills": Wording(_("Hills"), _("Squares, like 14-16,24."), _("No hills")),
            "second-wind": Wording(
                _("Second wind"), _("Your first total of %d is rolled again.") % SECOND_WIND_TOTAL
            ),
            "jumps": Wording(
                _("Short cuts and wrong turns"), _("From and to, like 5:13,27:14."), _("No jumps")
            ),
            "rests": Wording(
                _("Rests"), _("Squares where you miss a turn, like 13,22."), _("No rests")
            ),
        }

    def summary(self, rules: MarathonRules) -> str:
        words = {
            "finish": _("exact finish") if rules.finish == "exact" else _("finish past the line"),
            "water": _("water on %s") % _listed(rules.water) if rules.water else _("no water"),
            "wall": _("wall at %d") % rules.wall if rules.wall else _("no wall"),
            "hills": _("hills on %s") % _listed(rules.hills),
            "second-wind": _("second wind"),
            "jumps": _jumps_in_brief(rules),
            "rests": _("rests on %s") % _listed(rules.rests),
            "pace": _("own chart"),
        }
        changed = [words[name] for name in rules.changes() if name in words]
        return ", ".join([_("%d km") % rules.length, *changed])

    def pictured_rules(self, rules: MarathonRules) -> list[Reminder]:
        return reminders(rules)

    def distance(self, rules: MarathonRules, square: int) -> str:
        return _("%d km") % min(square, rules.length)

    def handovers(self, rules: MarathonRules) -> tuple[int, ...]:
        return share_out(rules.length, self.team_size)

    def remarks(self, rules: MarathonRules, step: Step) -> list[str]:
        remarks = super().remarks(rules, step)
        if jump := self.jump(rules, step):
            remarks.append(_jump_words(*jump))
        if RoadEvent.TOO_FAR in step.events:
            left = rules.length - step.after.square
            remarks.append(ngettext("%d square to go.", "%d squares to go.", left) % left)
        if step.after.square == rules.goal:
            remarks.append(_("Over the line!"))
        elif step.after.square == rules.length:
            remarks.append(_("On the line, but not past it."))
        return remarks

    def jump(self, rules: MarathonRules, step: Step) -> tuple[int, int] | None:
        if RoadEvent.SHORT_CUT in step.events or RoadEvent.WRONG_TURN in step.events:
            return rules.landing(step.before, step.total), step.after.square
        return None

    def missed_round(self, racers: int) -> str:
        return ngettext("{who} rests in round {round}.", "{who} rest in round {round}.", racers)

    def paint(self, rules: MarathonRules, square: int) -> tuple[str, str]:
        if square in rules.water:
            return str(square), palette.PALE_POOL
        is_tired = rules.wall is not None and square >= rules.wall
        return str(square), palette.PALE_TRACK if is_tired else palette.PAPER

    def corrections(self) -> list[tuple[str, str]]:
        return chances.corrections(self.standard)
