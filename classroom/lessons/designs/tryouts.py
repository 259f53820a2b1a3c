"""A design's tests as dots. Each belongs to the course as it was when it was tested."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from classroom.lessons.designs.briefs import Brief
from classroom.models import CourseTest, TableDesign
from races.charts.columns import Columns
from races.charts.dot_plot import Dot, DotPlot, Flag
from races.charts.sizes import Size, in_both_sizes
from races.core.rules import Rules
from races.drawing import palette

_STRIP = (760, 290, 20)


@dataclass(frozen=True)
class Tryout:
    """All the tests of one version of a course."""

    brief: Brief
    rules: Rules
    tests: Sequence[CourseTest]

    @property
    def outcomes(self) -> list[int]:
        return [outcome for test in self.tests for outcome in test.outcomes]

    @property
    def hits(self) -> int:
        return sum(self.outcomes)

    @property
    def estimate(self) -> str:
        return self.brief.written(self.brief.estimate(self.outcomes))

    def rows(self) -> list[tuple[CourseTest, int, str]]:
        brief = self.brief
        return [
            (test, sum(test.outcomes), brief.written(brief.estimate(test.outcomes)))
            for test in self.tests
        ]

    def chart(self) -> SafeString:
        return in_both_sizes(self._draw, _STRIP)

    def _draw(self, size: Size) -> SafeString:
        brief, turns = self.brief, self.outcomes
        dots = [Dot(one, test == self.tests[-1]) for test in self.tests for one in test.outcomes]
        flags = [
            Flag(brief.estimate(turns), _("Our average %s") % self.estimate, palette.OURS),
            Flag(brief.target, _("Target %s") % brief.said_target, palette.INK),
        ]
        columns = Columns(turns, [int(brief.target)])
        plot = DotPlot(dots, columns, across=_("Turns"), up=_("Races"), flags=flags, size=size)
        return plot.draw(_("One dot for each test race"))


def tryouts(design: TableDesign, brief: Brief) -> list[Tryout]:
    """The most lately tested first."""
    by_rules: dict[Rules, list[CourseTest]] = defaultdict(list)
    for test in design.tests.all():
        by_rules[test.rules].append(test)
    found = (Tryout(brief, rules, tests) for rules, tests in by_rules.items())
    return sorted(found, key=lambda each: -each.tests[-1].number)
