"""Each pupil guesses the class average."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Guesses
from classroom.exhibits.exhibit import Exhibit
from classroom.lessons.steps.step import LessonStep
from classroom.questions.how_long import luck, one_roll
from classroom.questions.ready import ReadyQuestion


class PredictStep(LessonStep):
    slug = "predict"
    label = _("Predict")

    @property
    def asks_for_guesses(self) -> bool:
        return not self.lesson.revealed

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (Guesses,)

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return luck.why_that_guess, one_roll.commonest_move, luck.same_turns
