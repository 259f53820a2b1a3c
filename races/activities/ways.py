"""Counting the ways on the 6x6 grid."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.activities.answers import Choice, Estimate, Number
from races.activities.sheet import Question, Setting, Sheet
from races.charts.dice_grid import dice_grid
from races.core.dice import ROLLS, TOTALS, WAYS
from races.core.marathon import WALL_STOPS_UP_TO, MarathonRules
from races.core.rules import Pace, Position, Rules
from races.core.swimming import SwimmingRules
from races.figures import listed
from races.games import game_of

_ALL = len(ROLLS)


def the_wall(setting: Setting) -> Sheet:
    rules = setting.rules_of(MarathonRules)
    # Only the wall is being counted: no hills, and one to imagine if the rules have none.
    flat = replace(rules, hills=frozenset(), wall=rules.wall or 1)
    before, after = _go_nowhere(flat, 0), _go_nowhere(flat, flat.wall or 1)
    facts = {"low": WALL_STOPS_UP_TO, "wall": rules.wall, "ways": _ways(after)}
    intro = _("From square %(wall)d on, a total of %(low)d or less moves nothing. That’s the wall!")
    imagine = _(
        "Your race has no wall. Imagine one, where a total of %(low)d or less moves nothing."
    )
    quarter = Fraction(_ways(after), _ALL) - Fraction(1, 4)
    questions = [
        Question(
            _("Two dice can fall in 36 ways. How many of them make a total of %(low)d?") % facts,
            _in_36(WAYS[WALL_STOPS_UP_TO]),
            _("Red 1 with yellow 4 is one way. Red 4 with yellow 1 is another."),
            _("The ways are %s.")
            % ", ".join(f"{a} + {b}" for a, b in ROLLS if a + b == WALL_STOPS_UP_TO)
            + " "
            + _("That is %d in 36.") % WAYS[WALL_STOPS_UP_TO],
        ),
        Question(
            _("Before the wall, on flat road, how many of the 36 rolls move you nowhere?"),
            _in_36(_ways(before)),
            _("Look in the chart for 0 squares. Then find those totals on the grid."),
            _counted(before) if before else _("Every total in this chart moves. That is 0 in 36."),
        ),
        Question(
            _("Now you have hit the wall. How many of the 36 rolls move you nowhere?"),
            _in_36(_ways(after)),
            _("Shade every total that goes nowhere: %s. Then count.") % _totals(after),
            _counted(after),
        ),
        Question(
            _("Sam says, “After the wall, 1 roll in 4 goes nowhere.” Is Sam right?"),
            Choice(
                [_("Yes, exactly"), _("No, it is more"), _("No, it is less")],
                0 if quarter == 0 else 1 if quarter > 0 else 2,
            ),
            _("What is a quarter of 36? Compare that with your count."),
            _("A quarter of 36 is 9. After the wall, %(ways)d rolls in 36 go nowhere.") % facts,
        ),
    ]
    return Sheet((intro if rules.wall else imagine) % facts, questions, rules, _exhibit(rules))


def strokes(setting: Setting) -> Sheet:
    rules = setting.rules_of(SwimmingRules)
    intro = _("Some strokes come up more often than others. Find out why.")
    if len(rules.chart()) < 2:
        rules = SwimmingRules.from_options()
        intro = _("Your chart has only one stroke, so this uses the usual chart.")
    compared = rules.chart()[-2:]
    rare, common = sorted(compared, key=lambda pace: pace.ways)
    facts = {
        "rare": _name(rules, rare),
        "common": _name(rules, common),
        "few": rare.ways,
        "many": common.ways,
        "twice": 2 * rare.ways,
    }
    if rare.ways == common.ways:
        why = _("Why is “%(rare)s” just as likely as “%(common)s”?")
        reason = _("The same number of rolls make each")
    else:
        why, reason = _("Why is “%(rare)s” rarer than “%(common)s”?"), _("Fewer rolls make it")
    questions = [
        Question(
            _("How many of the 36 rolls give “%s”?") % _name(rules, pace),
            _in_36(pace.ways),
            _("Shade these totals on the grid, then count: %s.") % _totals(pace.totals),
            _counted(pace.totals),
        )
        for pace in compared
    ]
    questions += [
        Question(
            why % facts,
            Choice([_("A 6 is hard to roll"), reason, _("It is just luck")], 1),
            _("Every square of the grid is as likely as any other. Look at your two counts."),
            _(
                "Each of the 36 rolls is equally likely. “%(rare)s” has %(few)d of them and "
                "“%(common)s” has %(many)d."
            )
            % facts,
        ),
        Question(
            _("You roll 72 times. About how many times would you expect “%(rare)s”?") % facts,
            Estimate(2 * rare.ways, _("times"), out_of=2 * _ALL, mistake=rare.ways),
            _("72 rolls is two lots of 36."),
            _("%(few)d × 2 = %(twice)d. Real dice will give a few more or a few less.") % facts,
        ),
    ]
    return Sheet(intro, questions, rules, _exhibit(rules))


def find_the_mistake(setting: Setting) -> Sheet:
    rules = setting.rules
    chart = rules.chart()
    # The second row is the jog, which the marathon's rules in print really do get wrong.
    wrong = next(row for row in (*range(1, len(chart)), 0) if chart[row].ways > 1)
    printed = [pace.ways - (row == wrong) for row, pace in enumerate(chart)]
    facts = {
        "sum": " + ".join(map(str, printed)),
        "row": _name(rules, chart[wrong]),
        "printed": printed[wrong],
    }
    questions = [
        Question(
            _("Add up the last column of the chart. What does it come to?"),
            Number(sum(printed), out_of=_ALL),
            _("Work out %(sum)s.") % facts,
            f"{facts['sum']} = {sum(printed)}.",
        ),
        Question(
            _("What should it come to?"),
            Number(_ALL, out_of=_ALL),
            _("Every roll belongs in one row. How many squares has the grid?"),
            _("Two dice can fall in 6 × 6 = 36 ways. So one way has gone missing."),
        ),
        Question(
            _("Which row is wrong?"),
            Choice([_name(rules, pace) for pace in chart], wrong),
            _("Take one row at a time. Count its totals on the grid."),
            _("“%(row)s” says %(printed)d, but the grid has one more.") % facts,
        ),
        Question(
            _("What should that row say?"),
            Number(chart[wrong].ways, _("ways"), out_of=_ALL),
            _("Shade these totals on the grid, then count: %s.") % _totals(chart[wrong].totals),
            _counted(chart[wrong].totals),
        ),
    ]
    intro = _("This chart was printed with a mistake in it. Can you track it down?")
    return Sheet(intro, questions, rules, _exhibit(rules, printed))


def _go_nowhere(rules: Rules, square: int) -> list[int]:
    return [t for t in TOTALS if rules.turn(Position(square), t).position.square == square]


def _ways(totals: Collection[int]) -> int:
    return sum(WAYS[total] for total in totals)


def _in_36(ways: int) -> Number:
    return Number(ways, _("in 36"), out_of=_ALL)


def _totals(totals: Collection[int]) -> str:
    return ", ".join(map(str, totals))


def _counted(totals: Collection[int]) -> str:
    facts = {"totals": _totals(totals), "ways": _ways(totals)}
    if len(totals) == 1:
        return _("Only a total of %(totals)s will do. That is %(ways)d in 36.") % facts
    facts["sum"] = " + ".join(str(WAYS[total]) for total in totals)
    return _("The totals are %(totals)s. Their ways are %(sum)s. That is %(ways)d in 36.") % facts


def _name(rules: Rules, pace: Pace) -> str:
    """A chart of the class's own can give several rows one name."""
    words = str(game_of(rules).pace_words[pace.name])
    is_shared = sum(row.name == pace.name for row in rules.chart()) > 1
    return f"{words} ({listed(pace.totals)})" if is_shared else words


def _exhibit(rules: Rules, printed: Sequence[int] = ()) -> SafeString:
    game = game_of(rules)
    rows = [
        (listed(pace.totals), game.pace_words[pace.name], ways)
        for pace, ways in zip(rules.chart(), printed, strict=False)
    ]
    grid = dice_grid(_("The 36 ways that a red die and a yellow die can fall, with their totals"))
    context = {"rules": rules, "misprinted": rows, "grid": grid}
    return render_to_string("races/activities/exhibits.html#grid", context)
