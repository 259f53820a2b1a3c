"""The class looks at its own results, and the teacher uncovers one statistic at a time."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Cumulative, Dots, Tally
from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.statistics import Statistic, order
from classroom.lessons.steps.step import LessonStep


class LookStep(LessonStep):
    slug = "look"
    label = _("Our data")
    shares_results = True
    uncovers_statistics = True

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return Dots, Tally, Cumulative

    @property
    def uncovered(self) -> int:
        return min(self.lesson.uncovered, len(order(self.lesson)))

    @property
    def to_uncover(self) -> Statistic | None:
        return next(iter(order(self.lesson)[self.uncovered :]), None)
