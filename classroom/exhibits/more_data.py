"""More data than one class has: made-up classes, and the teacher's other lessons."""

from collections import Counter
from functools import cached_property
from random import Random
from uuid import UUID

from django.db.models import Count
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classroom import access
from classroom.exhibits.exact import averages, expectation
from classroom.exhibits.exhibit import ChartTable, Exhibit
from classroom.models import Lesson
from classroom.models.results import Result, ResultQuerySet
from races.charts.dot_plot import Dot, DotPlot
from races.charts.observed import Observed
from races.charts.side_by_side import Panel, side_by_side
from races.core.odds import odds_for
from races.core.sampling import sample
from races.drawing import palette
from races.statistics import Summary

_SIMULATED_CLASSES = 5


class Simulated(Exhibit):
    slug = "simulated"
    label = gettext_lazy("Simulate")
    title = gettext_lazy("Classes like ours, simulated")

    def chart(self) -> SafeString:
        everyone = [turns for _name, summary in self._classes for turns in summary.values]
        observed = Observed(odds_for(self.lesson.rules), everyone)
        panels = [
            Panel(
                _("%(name)s: %(mean)s") % {"name": name, "mean": self.written(summary.mean)},
                observed.columns.counts(summary.values),
                palette.SIMULATED if index else palette.OURS,
            )
            for index, (name, summary) in enumerate(self._classes)
        ]
        expected = observed.expected(self.register.summary.count)
        return side_by_side(panels, observed.columns, expected, str(self.title), self.size[0])

    def table(self) -> ChartTable:
        rows = [(name, self.written(s.mean), s.lowest, s.highest) for name, s in self._classes]
        return ChartTable([_("Class"), _("Average"), _("Fastest"), _("Slowest")], rows)

    def key(self) -> str:
        return _("Each class is lumpy in its own way.")

    def caption(self) -> str:
        return _("The computer played five with fair dice and our rules. Do we stand out?")

    @cached_property
    def _classes(self) -> list[tuple[str, Summary]]:
        # Seeded, so that every screen and every redraw shows the same classes.
        source = Random(f"{self.lesson.pk}:{self.lesson.simulation}")
        ours = self.register.summary
        made_up = sample(self.lesson.rules, ours.count * _SIMULATED_CLASSES, source)
        return [(_("Our class"), ours)] + [
            (_("Simulated %d") % (index + 1), Summary(made_up[index::_SIMULATED_CLASSES]))
            for index in range(_SIMULATED_CLASSES)
        ]


class Pooled(Exhibit):
    slug = "pooled"
    label = gettext_lazy("All lessons")
    title = gettext_lazy("Every lesson with our rules")

    @property
    def is_empty(self) -> bool:
        return not self._summary.count

    def chart(self) -> SafeString:
        return self._plot.draw(self.caption())

    def stars(self) -> list[tuple[UUID | None, SafeString]]:
        whose = [result.pupil_id for result in self.register.counted]
        return list(zip(whose, self._plot.stars(), strict=False))

    @cached_property
    def _plot(self) -> DotPlot:
        """Our own races come first."""
        summary, observed, ours = self._summary, self._observed, self.register.turns
        others = Counter(summary.values) - Counter(ours)
        return DotPlot(
            [Dot(turns) for turns in (*ours, *others.elements())],
            observed.columns,
            across=_("Turns"),
            up=_("Races"),
            flags=averages(self.lesson, summary, _("Average of all %s")),
            expected=observed.expected(summary.count),
            size=self.size,
        )

    def table(self) -> ChartTable:
        observed, older = self._observed, self.lesson.is_older
        expected = (expectation(n, older) for n in observed.expected(self._summary.count))
        labels = (column.label for column in observed.columns)
        rows = list(zip(labels, observed.counts, expected, strict=True))
        return ChartTable([_("Turns"), _("Races"), _("On average")], rows)

    def caption(self) -> str:
        lessons = self._results.values("lesson").distinct().count()
        if self._summary.count == self.register.summary.count:
            return _("No other finished lesson has these rules. Play again, and they add up here.")
        words = ngettext(
            "%(races)d races from %(lessons)d lesson with exactly our rules average %(mean)s.",
            "%(races)d races from %(lessons)d lessons with exactly our rules average %(mean)s.",
            lessons,
        )
        mean = self.written(self._summary.mean)
        return words % {"races": self._summary.count, "lessons": lessons, "mean": mean}

    @property
    def _results(self) -> ResultQuerySet:
        lesson = self.lesson
        alike = (Lesson.objects.settled() | Lesson.objects.filter(pk=lesson.pk)).filter(
            school_class__in=access.classes_beside(lesson.school_class), simulated=lesson.simulated
        )
        return Result.objects.counted().under(lesson.rules).filter(lesson__in=alike).order_by()

    @cached_property
    def _summary(self) -> Summary:
        frequencies = dict(self._results.values_list("turns").annotate(Count("pk")))
        return Summary(Counter(frequencies).elements())

    @property
    def _observed(self) -> Observed:
        return Observed(odds_for(self.lesson.rules), self._summary.values)
