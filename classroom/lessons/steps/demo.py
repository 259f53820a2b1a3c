"""The rules, and a few turns of a race."""

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.step import LessonStep


class DemoStep(LessonStep):
    slug = "demo"
    label = _("Demo")
    allows_results = False
