"""Tablets join, and pupils tap their names. Every plan begins here."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.questions.how_long import one_roll
from classroom.questions.ready import ReadyQuestion


class JoinStep(LessonStep):
    slug = "join"
    label = _("Join")
    minutes = 5
    allows_results = False

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "join",
                _("Join the lesson"),
                do=_("Give each table two dice. Pupils type the code and tap every name."),
                ask=_("Which games do you play with dice? Can you be good at rolling them?"),
                listen=_("Talk of lucky numbers or lucky people. Do not correct it yet."),
            )
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return one_roll.commonest_total, one_roll.ways_to_make
