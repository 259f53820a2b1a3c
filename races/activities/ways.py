"""Counting the ways on the 6x6 grid."""

from collections.abc import Collection, Sequence
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.activities.answer_kinds import Choice, Exact
from races.activities.sheet import Question, Setting, Worksheet
from races.charts.dice_grid import dice_grid
from races.core.dice import ROLLS, WAYS
from races.core.rules import Pace, Rules
from races.figures import listed

ALL = len(ROLLS)


def find_the_mistake(setting: Setting[Rules]) -> Worksheet:
    rules = setting.rules
    chart = rules.chart()
    # The second row is the jog, which the marathon's rules in print really do get wrong.
    wrong = next(row for row in (*range(1, len(chart)), 0) if chart[row].ways > 1)
    printed = [pace.ways - (row == wrong) for row, pace in enumerate(chart)]
    facts = {
        "sum": " + ".join(map(str, printed)),
        "row": pace_name(setting, chart[wrong]),
        "printed": printed[wrong],
    }
    questions = [
        Question(
            _("Add up the last column of the chart. What does it come to?"),
            Exact(sum(printed), out_of=ALL),
            _("Work out %(sum)s.") % facts,
            f"{facts['sum']} = {sum(printed)}.",
        ),
        Question(
            _("What must it come to?"),
            Exact(ALL, out_of=ALL),
            _("Every roll belongs in one row. How many squares has the grid?"),
            _("Two dice can fall in 6 × 6 = 36 ways. So one way has gone missing."),
        ),
        Question(
            _("Which row is wrong?"),
            Choice([pace_name(setting, pace) for pace in chart], wrong),
            _("Take one row at a time. Count its totals on the grid."),
            _("“%(row)s” says %(printed)d, but the grid has one more.") % facts,
        ),
        Question(
            _("What should that row say?"),
            Exact(chart[wrong].ways, _("ways"), out_of=ALL),
            _("Shade these totals on the grid, then count: %s.") % spelled(chart[wrong].totals),
            counted(chart[wrong].totals),
        ),
    ]
    intro = _("This chart was printed with a mistake in it. Can you track it down?")
    return Worksheet(intro, questions, rules, grid_and_chart(setting, printed))


def ways_of(totals: Collection[int]) -> int:
    return sum(WAYS[total] for total in totals)


def in_36(ways: int) -> Exact:
    return Exact(ways, _("in 36"), out_of=ALL)


def spelled(totals: Collection[int]) -> str:
    return ", ".join(map(str, totals))


def counted(totals: Collection[int]) -> str:
    facts = {"totals": spelled(totals), "ways": ways_of(totals)}
    if len(totals) == 1:
        return _("Only a total of %(totals)s will do. That is %(ways)d in 36.") % facts
    facts["sum"] = " + ".join(str(WAYS[total]) for total in totals)
    return _("The totals are %(totals)s. Their ways are %(sum)s. That is %(ways)d in 36.") % facts


def pace_name(setting: Setting[Any], pace: Pace) -> str:
    """A chart of the class's own can give several rows one name."""
    words = str(setting.game.pace_words[pace.name])
    is_shared = sum(row.name == pace.name for row in setting.rules.chart()) > 1
    return f"{words} ({listed(pace.totals)})" if is_shared else words


def grid_and_chart(setting: Setting[Any], printed: Sequence[int] = ()) -> SafeString:
    game, rules = setting.game, setting.rules
    rows = [
        (listed(pace.totals), game.pace_words[pace.name], ways)
        for pace, ways in zip(rules.chart(), printed, strict=False)
    ]
    grid = dice_grid(_("The 36 ways that a red die and a yellow die can fall, with their totals"))
    context = {"rules": rules, "misprinted": rows, "grid": grid}
    return render_to_string("races/activities/exhibits.html#grid", context)
