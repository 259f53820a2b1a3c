"""The questions on a pupil's sheet, and everything that only the teacher's sheet may show."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.lengths import LengthChart
from races.core.averages import usual_averages
from races.core.dice import ROLLS, WAYS
from races.core.odds import odds_for
from races.core.rules import Rules
from races.drawing.shapes import line_art
from races.games import game_of

_CLASS_SIZES = (10, 20, 30)
# What one page holds in every language: tables of chances, and with that many, rows of the chart.
_MOST_TABLES, _MOST_ROWS = 3, 7


class PaperQuestion(NamedTuple):
    asked: str
    answer: str


def questions(rules: Rules) -> list[PaperQuestion]:
    likeliest = max(WAYS, key=WAYS.__getitem__)
    longest = rules.chart()[-1]
    ways = _("%(ways)d of the %(rolls)d ways")
    return [
        PaperQuestion(
            _("Which total do two dice make most often?"),
            f"{likeliest} ({ways % {'ways': WAYS[likeliest], 'rolls': len(ROLLS)}})",
        ),
        PaperQuestion(
            _("Two dice can land in 36 ways. How many give the longest move on the chart?"),
            str(longest.ways),
        ),
        PaperQuestion(
            _("With perfect luck, how few turns could this race take?"),
            str(odds_for(rules).fastest),
        ),
    ]


class Answers:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.odds = odds_for(rules)
        self.questions = questions(rules)
        self.tables = game_of(rules).tables(rules)

    def chart(self) -> SafeString:
        chart = LengthChart(self.odds, size=(1000, 230, 17))
        return line_art(chart.draw(_("The exact chance of each number of turns")))

    def class_averages(self) -> list[tuple[int, float, float]]:
        return [(size, *usual_averages(self._rules, size)) for size in _CLASS_SIZES]

    def within(self) -> list[tuple[int, float]]:
        """A few places along the distribution, with the chance of finishing by each."""
        # 0.09 picks 18 for the marathon, as printed versions do: its "10%" is just under 0.1.
        turns = sorted({self.odds.quantile(share) for share in (0.09, 0.35, 0.7, 0.95)})
        return [(n, self.odds.at_most(n)) for n in turns]


def answer_pages(rules: Rules) -> list[dict[str, Any]]:
    """The tables of chances move to a second page when the rules bring too many."""
    answers = Answers(rules)
    figures = {"answers": answers, "has_figures": True}
    tables = {"answers": answers, "has_tables": True}
    fits = (len(answers.tables), len(rules.chart())) <= (_MOST_TABLES, _MOST_ROWS)
    return [figures | tables] if fits else [figures, tables]
