"""Try it: simulated races beside the exact odds. A seed and a count are all the state there is."""

import secrets
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, partial
from random import Random

from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts import lengths, running
from races.charts.sizes import HALF, in_both_sizes
from races.core.odds import Odds
from races.core.rules import Rules
from races.core.sampling import sample
from races.drawing import palette

COUNTS = (1, 30, 1000, 10_000)
_SEEDS = 10**9
# Each frame of a trial has this many times the races of the one before.
_GROWTH = 2.5


@lru_cache(maxsize=32)
def _races(rules: Rules, seed: int) -> list[int]:
    """Always the full run, so that a longer trial begins with the races of a shorter one."""
    return sample(rules, COUNTS[-1], Random(seed))


class Trial(forms.Form):
    """Goes from the races `shown` to the `races` wanted: at once, or one step with `frames`."""

    races = forms.IntegerField(min_value=1, max_value=COUNTS[-1], required=False)
    seed = forms.IntegerField(min_value=0, max_value=_SEEDS - 1)
    shown = forms.IntegerField(min_value=0)
    frames = forms.BooleanField(required=False)

    counts = COUNTS

    def __init__(self, odds: Odds, query: Mapping[str, str]) -> None:
        super().__init__(query)
        self.odds = odds
        self.problem = _("Choose from 1 to 10,000 races.") if "races" in self.errors else ""
        self.wanted: int = self.cleaned_data.get("races") or 0
        seed, shown = self.cleaned_data.get("seed"), self.cleaned_data.get("shown", 0)
        # Asking for no more races than are on show starts afresh.
        if seed is None or shown >= self.wanted:
            seed, shown = secrets.randbelow(_SEEDS), 0
        self.dealt = seed
        count = int(shown * _GROWTH) + 2 if self.cleaned_data["frames"] else self.wanted
        self.results = _races(odds.rules, seed)[: min(count, self.wanted)] if self.wanted else []

    @property
    def count(self) -> int:
        return len(self.results)

    @property
    def is_finished(self) -> bool:
        return self.count == self.wanted

    @property
    def has_room(self) -> bool:
        return self.count < COUNTS[-1]

    @property
    def average(self) -> Fraction:
        return Fraction(sum(self.results), self.count)

    def bars(self) -> SafeString:
        label = _("Simulated races as bars, under the outline of the exact chances")
        chart = partial(lengths.LengthChart, self.odds, results=self.results)
        return in_both_sizes(lambda size: chart(size=size).draw(label), HALF)

    def bar_rows(self) -> list[tuple[lengths.LengthRow, Fraction]]:
        rows = lengths.LengthChart(self.odds, results=self.results).rows()
        return [(row, Fraction(row.races, self.count)) for row in rows]

    def funnel(self) -> SafeString:
        chart = partial(running.running_chart, self.odds.rules, self.results)
        return in_both_sizes(lambda size: chart(colour=palette.SIMULATED, size=size), HALF)

    def funnel_rows(self) -> list[running.RunningRow]:
        return running.running_rows(self.odds.rules, self.results)
