"""The Dice Swimming Race in words."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from races.core.dice import Roll
from races.core.odds import odds_for
from races.core.referee import Call, Step
from races.core.swimming import (
    FALSE_START_FACE,
    FAST_START_FACE,
    LONGEST_POOL,
    METRES_A_SQUARE,
    MOST_LENGTHS,
    SHORTEST_POOL,
    PoolEvent,
    SwimmingRules,
)
from races.drawing import palette
from races.games.game import Chances, Example, Game, Reminder, Stretch, Variation, Wording
from races.games.swimming.activities import ACTIVITIES
from races.games.swimming.art import SwimmingArt
from races.games.swimming.matchups import MATCHUPS
from races.games.swimming.reminders import reminders
from races.games.swimming.swimmers import STROKES


class Swimming(Game[SwimmingRules]):
    rules_type = SwimmingRules
    activities = ACTIVITIES
    matchups = MATCHUPS
    picture = "swimming.svg"
    art = SwimmingArt()
    title = gettext_lazy("Dice Swimming Race")
    tagline = gettext_lazy("Push off the wall and touch first.")
    pace_heading = gettext_lazy("Stroke")
    pace_words = {
        "swallow_water": gettext_lazy("Swallow water"),
        "steady": gettext_lazy("Steady"),
        "strong": gettext_lazy("Strong"),
        "racing": gettext_lazy("Racing"),
    }
    event_words = {PoolEvent.PUSH_OFF: gettext_lazy("Push-off! 1 more.")}
    metres_a_square = METRES_A_SQUARE
    team_size = 4
    strokes = STROKES
    draw_heading = gettext_lazy("The lanes")
    draw_words = gettext_lazy("Pick your strokes. They do not change the odds.")
    lane_words = gettext_lazy("Lane %d")
    qualifying_words = gettext_lazy(
        "The best %d reach the final: fewest turns, then the highest touching roll."
    )
    progress_heading = gettext_lazy("Metres so far")
    start_rule = gettext_lazy("Draw names for the lanes. Put your counters on 0. Take your marks!")
    tie_rule = gettext_lazy(
        "Touched in the same round? The highest total on that last roll goes first. "
        "Equal totals are a dead heat, and share the place."
    )
    variations = (
        Variation(
            "standard", gettext_lazy("100 m"), gettext_lazy("The standard four lengths."), {}
        ),
        Variation("200-m", gettext_lazy("200 m"), gettext_lazy("Eight lengths."), {"lengths": "8"}),
        Variation(
            "long-course",
            gettext_lazy("Long course"),
            gettext_lazy("Two lengths of a 50 m pool."),
            {"pool": "10", "lengths": "2"},
        ),
        Variation(
            "fast-start",
            gettext_lazy("Fast start"),
            gettext_lazy("A lucky dive starts ahead."),
            {"fast-start": "1"},
        ),
        Variation(
            "false-start",
            gettext_lazy("False start"),
            gettext_lazy("Jump early, miss a round."),
            {"false-start": "1"},
        ),
        Variation(
            "both-starts",
            gettext_lazy("Both starts"),
            gettext_lazy("One die, good luck or bad."),
            {"fast-start": "1", "false-start": "1"},
        ),
    )
    examples = {
        "move": Example(1, Roll(5, 3), range(6)),
        "wall": Example(4, Roll(6, 5), range(6)),
        "push_off": Example(10, Roll(2, 3), range(10, 16)),
    }

    def wordings(self) -> dict[str, Wording]:
        sizes = {"low": SHORTEST_POOL, "high": LONGEST_POOL, "metres": METRES_A_SQUARE}
        return {
            "pool": Wording(
                _("Squares in one length"),
                _("From %(low)d to %(high)d. A square is %(metres)d m.") % sizes,
            ),
            "lengths": Wording(_("Lengths to swim"), _("From 1 to %d.") % MOST_LENGTHS),
            "fast-start": Wording(
                _("Fast start"), _("A %d on the start die starts 1 square out.") % FAST_START_FACE
            ),
            "false-start": Wording(
                _("False start"), _("A %d on the start die misses round 1.") % FALSE_START_FACE
            ),
        }

    def summary(self, rules: SwimmingRules) -> str:
        words = {
            "pool": ngettext("%d length", "%d lengths", rules.lengths) % rules.lengths,
            "fast-start": _("fast start"),
            "false-start": _("false start"),
            "pace": _("own chart"),
        }
        changed = [words[name] for name in rules.changes() if name in words]
        return ", ".join([_("%d m") % rules.metres, *changed])

    def pictured_rules(self, rules: SwimmingRules) -> list[Reminder]:
        return list(reminders(rules))

    def distance(self, rules: SwimmingRules, square: int) -> str:
        return _("%d m") % (square * METRES_A_SQUARE)

    def why_no_relay(self, rules: SwimmingRules) -> str | None:
        if rules.lengths % self.team_size == 0:
            return None
        return _(
            "A relay shares the lengths between %(team)d swimmers, and %(lengths)d does not divide "
            "by %(team)d. Change the number of lengths."
        ) % {"team": self.team_size, "lengths": rules.lengths}

    def remarks(self, rules: SwimmingRules, step: Step) -> list[str]:
        if step.call is Call.START_DIE:
            if rules.start(step.total).sits_out:
                return [_("False start!")]
            return [_("Fast start! 1 square out.") if step.after.square else _("A clean start.")]
        remarks = super().remarks(rules, step)
        if step.after.square == rules.goal:
            remarks.append(_("Touch! Finished!"))
        elif PoolEvent.TOUCH in step.events:
            left = rules.lengths - step.after.square // rules.pool
            words = ngettext(
                "Stops at the wall. %d length to go.", "Stops at the wall. %d lengths to go.", left
            )
            remarks.append(words % left)
        return remarks

    def stretches(self, rules: SwimmingRules) -> list[Stretch]:
        # So long that no roll reaches the far wall.
        pool = replace(rules, pool=LONGEST_POOL, lengths=2)
        stretches = [Stretch(_("In the water"), pool, 0)]
        if rules.lengths > 1:
            stretches.append(Stretch(_("Pushing off a wall"), pool, LONGEST_POOL))
        return stretches

    def tables(self, rules: SwimmingRules) -> list[Chances]:
        odds = odds_for(rules)
        return [
            Chances(
                _("Close finishes"),
                _("How often do two or more touch in the winning round?"),
                _("Swimmers"),
                [(size, odds.same_round(size)) for size in odds.fields],
            ),
            Chances(
                _("Dead heats"),
                _("How often is the gold medal shared?"),
                _("Swimmers"),
                [(size, odds.dead_heat(size)) for size in odds.fields],
            ),
        ]

    def figures(self, rules: SwimmingRules) -> dict[str, object]:
        odds = odds_for(rules)
        return {"dead_heat": {size: odds.dead_heat(size) for size in odds.fields}}

    def paint(self, rules: SwimmingRules, square: int) -> tuple[str, str]:
        out = square % rules.pool
        return (
            (str(out), palette.PALE_POOL)
            if out
            else (pgettext("end of a pool", "Wall"), palette.PALE_SUN)
        )

    def corrections(self) -> list[tuple[str, str]]:
        pool = _(
            "A length is %(pool)d moves from wall to wall, so a lane needs %(places)d stopping "
            "places, counting both walls."
        )
        return [
            (_("The odds."), _("The printed figures that we know of agree with ours.")),
            (_("The pool."), pool % {"pool": self.standard.pool, "places": self.standard.pool + 1}),
        ]
