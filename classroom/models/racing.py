from django.db import models
from django.urls import reverse

from classroom.models.classes import Pupil
from classroom.models.lessons import Lesson, Tablet
from classroom.models.results import Result
from races.models.races import Race, Racer


class LessonRace(Race):
    """Inherits, so that deleting a lesson deletes the race itself and not only a link to it."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="races")
    # Whether its pupils' turns become their results.
    counts = models.BooleanField()
    # In a lesson with groups: the one whose rules it has, and which gets its results.
    group = models.PositiveSmallIntegerField(null=True, blank=True)
    at_table = models.BooleanField(default=False)
    # The one tablet that may roll a table's race.
    tablet = models.ForeignKey(Tablet, models.SET_NULL, null=True, blank=True, related_name="races")

    def get_absolute_url(self) -> str:
        return reverse("lesson_race", args=[self.lesson_id, self.pk])


class Entry(models.Model):
    """Which pupil a racer is, and the result that their race gave them."""

    racer = models.OneToOneField(Racer, models.CASCADE, primary_key=True, related_name="entry")
    pupil = models.ForeignKey(Pupil, models.SET_NULL, null=True, blank=True, related_name="entries")
    result = models.OneToOneField(Result, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.pupil_id} as racer {self.racer_id}"
