"""Each pupil guesses the class average."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Guesses
from classroom.exhibits.exhibit import Exhibit
from classroom.lessons.steps.step import LessonStep


class PredictStep(LessonStep):
    slug = "predict"
    label = _("Predict")

    @property
    def asks_for_guesses(self) -> bool:
        return not self.lesson.revealed

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (Guesses,)
