"""The rules, and a few turns of a race."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.step import LessonStep
from classroom.questions.how_long import luck, one_roll
from classroom.questions.ready import ReadyQuestion


class DemoStep(LessonStep):
    slug = "demo"
    label = _("Demo")
    allows_results = False

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return (
            one_roll.read_the_chart,
            one_roll.standing_still,
            one_roll.biggest_move,
            luck.who_wins,
        )
