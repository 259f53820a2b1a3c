"""The class's results against the exact distribution."""

from fractions import Fraction
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from classroom.exhibits.class_data import Cumulative, Dots, Guesses
from classroom.exhibits.exhibit import ChartTable
from classroom.models import Lesson
from races.charts.columns import Columns
from races.charts.dot_plot import DotPlot, Flag
from races.charts.frame import Frame
from races.charts.observed import SHOWN_TAIL, Observed
from races.core.odds import odds_for
from races.drawing import palette
from races.figures import brief, decimal, percent, rounded
from races.statistics import Summary


def expectation(count: float, is_older: bool) -> str:
    """Whole numbers for the younger. What is merely unlikely is never 0."""
    places = int(is_older and count < 9.95)
    if 0 < count < 0.5 / 10**places:
        return _("under %s") % decimal(Fraction(1, 10**places), places)
    return decimal(count, places if count else 0)


def averages(lesson: Lesson, summary: Summary, words: str) -> list[Flag]:
    exact = odds_for(lesson.rules).mean
    flags = [Flag(exact, _("Exact average %s") % decimal(exact, lesson.places), palette.EXACT)]
    if summary.count:
        flags.append(Flag(summary.mean, words % decimal(summary.mean, lesson.places), palette.OURS))
    return flags


class AgainstExact(Dots):
    @cached_property
    def observed(self) -> Observed:
        return Observed(odds_for(self.lesson.rules), self.register.turns)

    @cached_property
    def columns(self) -> Columns:
        return self.observed.columns


class Expected(AgainstExact):
    slug = "expected"
    label = gettext_lazy("Dots")
    title = gettext_lazy("Our races and the exact odds")

    @property
    def is_empty(self) -> bool:
        return False

    @cached_property
    def plot(self) -> DotPlot:
        flags = averages(self.lesson, self.register.summary, _("Our average %s"))
        if (guessed := self.register.guessed).count:
            words = _("Middle guess %s") % brief(guessed.median)
            flags.append(Flag(guessed.median, words, palette.PREDICTED))
        return self._plot(flags, headroom=2, expected=self._expected)

    def chart(self) -> SafeString:
        older = self.lesson.is_older
        least = 0.05 if older else 0.5
        words_above = [expectation(n, older) if n >= least else "" for n in self._expected]
        return self.plot.draw(self._description, self.plot.strip(_("On average"), words_above))

    def table(self) -> ChartTable:
        older, total = self.lesson.is_older, self.register.summary.count
        headings = [_("Turns"), _("Races"), _("On average")]
        rows = []
        chances = self.observed.chances
        for column, count, chance in zip(self.columns, self.counts, chances, strict=True):
            shares = [percent(Fraction(count, total or 1), 1), percent(chance, 1)]
            row = [column.label, count, expectation(chance * self._size, older)]
            if count or chance >= SHOWN_TAIL:
                rows.append(row + shares if older else row)
        return ChartTable(
            [*headings, pgettext("proportion of all", "Share"), _("Chance")] if older else headings,
            rows,
        )

    def key(self) -> str:
        return _("The red shape is the exact odds.")

    def caption(self) -> str:
        index = self.columns.index_of(self.observed.odds.mode)
        count = self._expected[index]
        if count < 0.5 or not self.register.counted:
            return ""
        words = ngettext(
            "On average, about %(expected)s in %(size)d race takes %(turns)s turns. "
            "We had %(count)d.",
            "On average, about %(expected)s in %(size)d races take %(turns)s turns. "
            "We had %(count)d.",
            self._size,
        )
        return words % {
            "size": self._size,
            "expected": expectation(count, is_older=False),
            "turns": self.columns[index].label,
            "count": self.counts[index],
        }

    @cached_property
    def _expected(self) -> list[float]:
        return self.observed.expected(self._size)

    @cached_property
    def _size(self) -> int:
        """Before any result is in, the shape is drawn for the class that is on its way."""
        return self.register.summary.count or self.register.due or 1


class GuessesJudged(Guesses):
    slug = "guesses-judged"
    label = gettext_lazy("Guesses")
    title = gettext_lazy("How close were our guesses?")
    when_empty = gettext_lazy("Nobody made a guess. Next time, try Predict before the race.")

    @cached_property
    def columns(self) -> Columns:
        exact = round(odds_for(self.lesson.rules).mean)
        return Columns(self.register.guessed.values, cover=[exact])

    def caption(self) -> str:
        """Pupils were asked to guess the class's average, so that is what they are judged by."""
        summary, guessed = self.register.summary, self.register.guessed
        if not summary.count:
            return ""
        # As the class sees it: 21 and 22 are equally close to what is shown as 21.5.
        average = rounded(summary.mean, self.lesson.places)
        miss = min(abs(guess - average) for guess in guessed.values)
        best = [guess for guess in guessed.values if abs(guess - average) == miss]
        words = _("%(count)d of us guessed %(best)s, the closest to our average!")
        return words % {"count": len(best), "best": _(" or ").join(map(str, sorted(set(best))))}

    def _flags(self) -> list[Flag]:
        return averages(self.lesson, self.register.summary, _("Our average %s"))


class ExactCumulative(AgainstExact, Cumulative):
    slug = "exact-cumulative"

    def table(self) -> ChartTable:
        ours = super().table()
        rows = zip(ours.rows, self.observed.at_most, strict=True)
        return ChartTable([*ours.headings, _("Chance")], [[*row, percent(p)] for row, p in rows])

    def key(self) -> str:
        return _("The blue bars are our races. The red line is the exact chance.")

    def _overlay(self, frame: Frame) -> SafeString:
        return frame.steps(self.observed.at_most, palette.EXACT)
