"""Pupils race and log their turns, and the dots land on the board."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Dots
from classroom.exhibits.exhibit import Exhibit
from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.questions.how_long import luck, one_roll
from classroom.questions.ready import ReadyQuestion


class RaceStep(LessonStep):
    slug = "race"
    label = _("Race")
    minutes = 15

    @property
    def asks_for_results(self) -> bool:
        return True

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (Dots,)

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "race",
                _("Start racing"),
                do=_("Everyone finishes, not just the winner. Wait for every result."),
                ask=_("The first dots are in. Where will the last ones land?"),
                listen=_("Further right: short races end first. Is every roll being counted?"),
            )
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return one_roll.after_low_rolls, luck.first_results, luck.why_different
