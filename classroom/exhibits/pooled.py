"""One table, the class, then the school: more and more races against the same exact shape."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import chain
from typing import NamedTuple
from uuid import UUID

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classroom.exhibits.exact import averages, expectation
from classroom.exhibits.exhibit import ChartTable, Exhibit
from classroom.exhibits.rolls import Piles
from classroom.lessons.register import LoggedRace, Register
from races.charts.dot_plot import Dot, DotPlot
from races.charts.observed import Observed
from races.core.odds import odds_for
from races.statistics import Summary


class Rung(NamedTuple):
    """One size of data on the way from a table to the school."""

    slug: str
    label: str
    summary: Summary


def races_of_a_table(register: Register) -> list[LoggedRace]:
    """Of a table with the most races, if there are several. How fast they were plays no part."""
    seats = dict(register.lesson.attendance.exclude(tablet=None).values_list("pupil", "tablet"))
    tables = defaultdict(list)
    for result in register.counted:
        if result.pupil_id in seats:
            tables[seats[result.pupil_id]].append(result)
    races = tables[max(tables, key=lambda key: (len(tables[key]), key))] if tables else []
    return races if len(races) < len(register.counted) else []


class Pooled(Exhibit):
    slug = "pooled"
    label = gettext_lazy("Our school")
    title = gettext_lazy("Our school’s races with our rules")

    @property
    def is_empty(self) -> bool:
        return not (self._ours or self._others)

    def chart(self) -> SafeString:
        count = self._summary.count
        return self._plot.draw(
            ngettext("Dot plot of %d race", "Dot plot of %d races", count) % count
        )

    def stars(self) -> list[tuple[UUID | None, SafeString]]:
        whose = [result.pupil_id for result in self._ours]
        return list(zip(whose, self._plot.stars(len(whose)), strict=True))

    def table(self) -> ChartTable:
        observed, older = self._observed, self.lesson.is_older
        expected = (expectation(n, older) for n in observed.expected(self._summary.count))
        labels = (column.label for column in observed.columns)
        rows = list(zip(labels, observed.counts, expected, strict=True))
        return ChartTable([_("Turns"), _("Races"), _("On average")], rows)

    def key(self) -> str:
        return _("The red shape is the exact odds.")

    def caption(self) -> str:
        """It must hold whether or not someone has played these rules and kept them back."""
        if not (count := self._others.total()):
            return _("Only our class so far. More races with our rules will add up here.")
        words = ngettext(
            "Other lessons with our rules add %d race.",
            "Other lessons with our rules add %d races.",
            count,
        )
        return words % count

    def rungs(self) -> list[Rung]:
        """The averages so far, this chart's own last."""
        table = Summary(result.turns for result in self._at_table if result.turns)
        is_own = self.seated is not None
        rungs = [
            Rung("table", _("Our table’s average") if is_own else _("One table’s average"), table),
            Rung("class", _("Class average"), self.register.summary),
            Rung("school", _("School average"), self._summary if self._others else Summary(())),
        ]
        return [rung for rung in rungs if rung.summary.count]

    @property
    def _ours(self) -> list[LoggedRace]:
        return self.register.counted

    @property
    def _others(self) -> Counter[int]:
        return self.register.school.turns

    @cached_property
    def _at_table(self) -> list[LoggedRace]:
        """A tablet's own, or for the board one table's. What tablets share has none."""
        if self.seated is not None:
            return [result for result in self.register.counted if result.pupil_id in self.seated]
        return [] if self.is_nameless else races_of_a_table(self.register)

    @cached_property
    def _turns(self) -> list[int]:
        """Our own first. The rest come in order of size, which tells nothing of whose they are."""
        ours = (result.turns for result in self._ours if result.turns)
        return [*ours, *sorted(self._others.elements())]

    @cached_property
    def _summary(self) -> Summary:
        return Summary(self._turns)

    @cached_property
    def _observed(self) -> Observed:
        """All three charts have the school's columns, so that the red shape stays where it is."""
        odds = odds_for(self.lesson.rules)
        # Each length once is enough to place the columns, and there may be 100,000 races.
        lengths = chain(self.register.turns, self.register.school.turns)
        return Observed(odds, self._summary.values, Observed(odds, lengths).columns)

    @cached_property
    def _plot(self) -> DotPlot:
        summary, observed = self._summary, self._observed
        dots = {turns: Dot(turns) for turns in summary.frequencies}
        return DotPlot(
            [dots[turns] for turns in self._turns],
            observed.columns,
            across=_("Turns"),
            up=_("Races"),
            flags=averages(self.lesson, summary, self._flag),
            expected=observed.expected(summary.count),
            size=self.size,
        )

    @property
    def _flag(self) -> str:
        return _("School average %s") if self._others else _("Our average %s")


class ClassOnly(Pooled):
    slug = "pooled-class"
    label = gettext_lazy("Our class")
    title = gettext_lazy("Our class’s races")
    is_in_menu = False

    def caption(self) -> str:
        count = self._summary.count
        return ngettext("Our class ran %d race.", "Our class ran %d races.", count) % count

    @property
    def _others(self) -> Counter[int]:
        return Counter()


class TableOnly(ClassOnly):
    slug = "pooled-table"
    label = gettext_lazy("One table")
    title = gettext_lazy("Just one table’s races")
    when_empty = gettext_lazy("No table has races of its own here. Tap Next.")
    is_per_table = True

    def caption(self) -> str:
        count = self._summary.count
        words = ngettext(
            "Can you see it in just %d race?", "Can you see it in just %d races?", count
        )
        return words % count

    def rungs(self) -> list[Rung]:
        return [rung for rung in super().rungs() if rung.slug == "table"]

    @property
    def _ours(self) -> list[LoggedRace]:
        return self._at_table

    @property
    def _flag(self) -> str:
        return _("Table’s average %s")


class PooledPiles(Piles):
    slug = "pooled-rolls"
    label = gettext_lazy("Our school")
    title = gettext_lazy("Our school’s piles, and the 36 ways")

    @cached_property
    def piles(self) -> Counter[int]:
        return self.register.rolls.piles + self.register.school.totals

    @property
    def count(self) -> int:
        return self.piles.total()

    def caption(self) -> str:
        if not (count := self.register.school.totals.total()):
            return _("Only our class so far. More rolls will add up here.")
        return ngettext("Other lessons add %d roll.", "Other lessons add %d rolls.", count) % count
