"""The rules, and a few turns of a race."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.step import LessonStep
from classroom.questions.how_long import luck, rolls
from classroom.questions.ready import ReadyQuestion


class DemoStep(LessonStep):
    slug = "demo"
    label = _("Demo")
    allows_results = False

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return rolls.read_the_chart, rolls.standing_still, rolls.biggest_move, luck.who_wins
