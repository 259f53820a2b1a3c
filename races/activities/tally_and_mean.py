"""The tally chart and the mean of a set of races."""

from collections import Counter

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from races.activities.address import MOST_RACES
from races.activities.answer_kinds import ONE_PLACE, Exact, TallyCounts
from races.activities.sheet import Question, Setting, Worksheet
from races.charts.tally import tally_chart
from races.core.odds import odds_for
from races.core.rules import Rules
from races.core.sampling import sample
from races.figures import brief, decimal
from races.statistics import Summary

MADE_UP_RACES = 12
# As many as fit on one worksheet.
MOST_ROWS = 16


def averages(setting: Setting[Rules]) -> Worksheet:
    rules = setting.rules
    if setting.results is None:
        races, again = sample(rules, MADE_UP_RACES, setting.source()), _("New numbers")
        intro = _("The computer rolled some races. Each number is the turns that one race took.")
    else:
        races, again = list(setting.results[:MOST_RACES]), _("Newest results")
        intro = _("These are your class’s own races. Each number is the turns that one race took.")
        if len(setting.results) > MOST_RACES:
            intro += " " + _("Here are the first %d.") % MOST_RACES
    if len(races) < 2:
        intro = _("This uses your class’s own results. Come back when two or more races are in.")
        return Worksheet(intro, [], rules, again=again)

    summary = Summary(races)
    tally = TallyCounts(tally_rows(summary))
    facts = {"total": summary.total, "count": summary.count, "mean": brief(summary.mean, 1)}
    if (summary.mean * 10).denominator == 1:
        mean = _("%(total)d ÷ %(count)d = %(mean)s turns.") % facts
    else:
        mean = _("%(total)d ÷ %(count)d is about %(mean)s turns.") % facts
    if setting.shows_odds:
        exact = decimal(odds_for(rules).mean, 1)
        mean += " " + _("Over very many races, the average settles near %s.") % exact
    products = " + ".join(
        f"({turns} × {times})" if times > 1 else str(turns)
        for turns, times in summary.frequencies.items()
    )
    questions = [
        Question(
            _("Make a tally chart: one mark for each race."),
            tally,
            "",
            _("The finished chart holds %(count)d races.") % facts,
            working_picture=tally_chart(tally.rows, _("Turns and races. %s") % tally.solution()),
        ),
        Question(
            _("Add up all the races. How many turns is that altogether?"),
            Exact(summary.total, _("turns")),
            _("Cross off each race as you add it. Three races of 20 turns make 20 × 3."),
            f"{products} = {summary.total}.",
        ),
        Question(
            _("What is the average? Give it to 1 decimal place."),
            Exact(summary.mean, _("turns"), ONE_PLACE),
            _("Share the turns out equally: divide your total by the %(count)d races.") % facts,
            mean,
        ),
    ]
    exhibit = render_to_string("races/activities/exhibits.html#races", {"races": races})
    return Worksheet(intro, questions, rules, exhibit, again)


def tally_rows(summary: Summary) -> list[tuple[str, int]]:
    """Every length in the range; failing that, those that came up; failing that, equal groups."""
    if summary.range < MOST_ROWS:
        lengths = range(summary.lowest, summary.highest + 1)
        return [(str(turns), summary.frequencies[turns]) for turns in lengths]
    if len(summary.frequencies) <= MOST_ROWS:
        return [(str(turns), times) for turns, times in summary.frequencies.items()]
    for width in (step * 10**power for power in range(4) for step in (2, 5, 10)):
        groups = Counter(turns // width * width for turns in summary.values)
        if len(groups) <= MOST_ROWS:
            break
    return [(f"{low}–{low + width - 1}", times) for low, times in groups.items()]
