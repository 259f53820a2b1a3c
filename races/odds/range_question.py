"""The chart of race lengths, and a question to ask of it: the chance of 19 to 22 turns."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from races import figures
from races.charts.lengths import LengthChart, LengthRow
from races.charts.sizes import WIDE, Size, in_both_sizes
from races.core.odds import Odds, odds_for
from races.core.rules import MOST_TURNS
from races.core.walk import exact_finishes
from races.drawing import palette
from races.figures import grouped
from races.games import game_of

# Beyond this the exact fraction runs to hundreds of digits.
_MOST_TURNS_AS_FRACTION = 60
# A race this many times longer or shorter would squash the standard one into a few bars.
_MOST_TIMES_APART = 3


def _turns_field() -> forms.IntegerField:
    words = gettext_lazy("Type whole numbers of turns, from 1 to 9999.")
    messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), words)
    return forms.IntegerField(min_value=1, max_value=MOST_TURNS, error_messages=messages)


class ChanceForm(forms.Form):
    low = _turns_field()
    high = _turns_field()
    view = forms.CharField(required=False)

    def __init__(self, odds: Odds, query: Mapping[str, str]) -> None:
        super().__init__({"low": odds.quantile(0.2), "high": odds.quantile(0.7), **query})
        self.odds = odds
        self.shows_at_most = self["view"].data == "at-most"
        self.standard = odds_for(game_of(odds.rules).standard)

    @cached_property
    def asked(self) -> range | None:
        if not self.is_valid():
            return None
        low, high = sorted(self.cleaned_data[end] for end in ("low", "high"))
        return range(low, high + 1)

    def problem(self) -> str:
        return next((str(errors[0]) for errors in self.errors.values()), "")

    @cached_property
    def chance(self) -> float:
        return self.odds.between(self.asked[0], self.asked[-1]) if self.asked else 0

    def percentage(self) -> str:
        return figures.percent(self.chance, 0 if self.chance in (0, 1) else 1)

    def in_words(self) -> str:
        """The chance as so many races, which a child can picture."""
        if self.chance in (0, 1):
            return _("Every race does that.") if self.chance else _("That cannot happen.")
        if self.chance >= 0.995:
            return _("Nearly every race does that.")
        if self.chance >= 0.02:
            return _("About %s races in every 100.") % figures.decimal(100 * self.chance, 0)
        if self.chance < 1e-9:
            return _("It can happen, but not once in a billion races.")
        one_in = int(float(f"{1 / self.chance:.2g}"))
        return _("About 1 race in %s.") % grouped(one_in)

    def fraction(self) -> Fraction | None:
        if not self.asked or self.asked[-1] > _MOST_TURNS_AS_FRACTION or self.chance in (0, 1):
            return None
        chances = exact_finishes(self.odds.rules, self.asked[-1]).chances
        return sum((p for (turns, _rank), p in chances.items() if turns in self.asked), Fraction())

    @property
    def extra(self) -> Fraction:
        """Turns added to the standard mean, as a pupil gets by subtracting the two on show."""
        return Fraction(figures.rounded(self.odds.mean) - figures.rounded(self.standard.mean))

    @property
    def gap(self) -> Fraction:
        return abs(self.extra)

    @property
    def against(self) -> Odds | None:
        """The standard game, to draw behind other rules."""
        shorter, longer = sorted((self.odds.mean, self.standard.mean))
        differs = self.odds.rules != self.standard.rules
        return self.standard if differs and longer < shorter * _MOST_TIMES_APART else None

    def chart(self) -> SafeString:
        return in_both_sizes(self._draw, WIDE)

    def rows(self) -> list[LengthRow]:
        return LengthChart(self.odds, against=self.against).rows()

    def _draw(self, size: Size) -> SafeString:
        at_most = self.shows_at_most
        chart = LengthChart(
            self.odds, against=self.against, at_most=at_most, size=size, headroom=1.3
        )
        if at_most:
            median = chart.flag(self.odds.median, _("Median: %d") % self.odds.median, palette.INK)
            return chart.draw(_("The chance of finishing in at most so many turns"), median)
        words = _("Exact average %s") % figures.decimal(self.odds.mean)
        mean = chart.flag(float(self.odds.mean), words, palette.INK)
        return chart.draw(_("The chance of each number of turns"), mean, lit=self.asked)
