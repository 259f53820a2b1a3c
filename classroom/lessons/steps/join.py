"""Tablets join, and pupils tap their names. Every plan begins here."""

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.step import LessonStep


class JoinStep(LessonStep):
    slug = "join"
    label = _("Join")
    allows_results = False
