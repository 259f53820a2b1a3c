"""Each pupil predicts which total of two dice will come up most."""

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.step import LessonStep


class CommonestStep(LessonStep):
    slug = "commonest"
    label = _("Predict")
    allows_results = False
