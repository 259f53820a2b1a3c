"""More data than one class has: made-up classes like it."""

from functools import cached_property
from random import Random

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.exhibits.exhibit import ChartTable, Exhibit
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
