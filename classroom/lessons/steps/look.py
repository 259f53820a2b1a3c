"""The class looks at its own results, and the teacher uncovers one statistic at a time."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Cumulative, Dots, Tally
from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.statistics import Statistic, order
from classroom.lessons.steps.step import LessonStep
from classroom.questions import asking
from classroom.questions.how_long import our_data
from classroom.questions.ready import ReadyQuestion

# By the statistic that answers each.
_WHILE_COVERED = {
    "mean": our_data.place_the_mean,
    "mode": our_data.our_mode,
    "range": our_data.our_range,
}
_MOST_QUESTIONS = 4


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

    @property
    def wants_mean_placed(self) -> bool:
        """The mean is next, and the class has yet to be asked where it is."""
        lesson, question = self.lesson, our_data.place_the_mean
        if not (lesson.is_open and self.to_uncover and self.to_uncover.slug == "mean"):
            return False
        return not asking.latest(lesson, question) and bool(self.sensible([question]))

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        covered = [question for slug, question in _WHILE_COVERED.items() if self._is_covered(slug)]
        offered = [*covered, our_data.our_slowest, our_data.what_we_notice]
        return self.sensible(offered)[:_MOST_QUESTIONS]

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        if settings.get("act") == "place-mean" and self.wants_mean_placed:
            asking.send(self.lesson, our_data.place_the_mean)
        if "uncovered" in settings:
            for slug, question in _WHILE_COVERED.items():
                if not self._is_covered(slug):
                    asking.settle(self.lesson, question)

    def _is_covered(self, slug: str) -> bool:
        return any(each.slug == slug for each in order(self.lesson)[self.uncovered :])
