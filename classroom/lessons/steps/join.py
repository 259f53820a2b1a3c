"""Tablets join, and pupils tap their names. Every plan begins here."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.step import LessonStep
from classroom.questions.how_long import one_roll
from classroom.questions.ready import ReadyQuestion


class JoinStep(LessonStep):
    slug = "join"
    label = _("Join")
    allows_results = False

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return one_roll.commonest_total, one_roll.ways_to_make
