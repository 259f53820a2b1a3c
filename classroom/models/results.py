from uuid import uuid4

from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import Pupil
from classroom.models.lessons import Lesson
from races.core.rules import MOST_TURNS, Rules
from races.fields import RulesField

# A result's rules: what `Lesson.rules_for` says of it, for the database.
RACED_UNDER = Coalesce("own_rules", "lesson__rules")


class Source(models.TextChoices):
    KEYPAD = "keypad", _("keypad")
    COUNTER = "counter", _("turn counter")
    RACE = "race", _("race on screen")
    TEACHER = "teacher", _("teacher")
    SIMULATED = "simulated", _("simulated")


class ResultQuerySet(models.QuerySet["Result"]):
    def counted(self) -> "ResultQuerySet":
        """The results that every figure and chart is made of."""
        return self.filter(excluded=False, turns__isnull=False)

    def under(self, rules: Rules) -> "ResultQuerySet":
        """Those that were raced under exactly these rules. Nothing else may be pooled."""
        return self.alias(raced_under=RACED_UNDER).filter(raced_under=rules)


class Result(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="results")
    # An erased pupil's results stay, nameless, so that past averages do not move.
    pupil = models.ForeignKey(Pupil, models.SET_NULL, null=True, blank=True, related_name="results")
    # Which of the pupil's races in this lesson, from 1.
    number = models.PositiveSmallIntegerField(default=1)
    # Empty for a race that was not finished.
    turns = models.PositiveSmallIntegerField(null=True, blank=True)
    # In a lesson with groups: the one that it was raced in, 0 or 1, and that group's rules.
    group = models.PositiveSmallIntegerField(null=True, blank=True)
    own_rules = RulesField(null=True, blank=True)
    source = models.CharField(max_length=10, choices=Source)
    excluded = models.BooleanField(default=False)
    # What it said before its pupil first corrected it.
    corrected_from = models.PositiveSmallIntegerField(null=True, blank=True)
    # Its pupil's guess, once erasing or merging has taken the name off that.
    nameless_guess = models.ForeignKey(
        "Prediction", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)

    objects = ResultQuerySet.as_manager()

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["lesson", "pupil", "number"], name="one_result_a_race"),
            models.CheckConstraint(
                condition=models.Q(turns__range=(1, MOST_TURNS)), name="turns_range"
            ),
        ]
        # All that the school's data reads, so that it never visits the rows themselves.
        indexes = [
            models.Index(fields=["lesson", "own_rules", "excluded", "turns"], name="school_data")
        ]

    def __str__(self) -> str:
        return f"{self.turns} turns"


class Prediction(models.Model):
    """A pupil's guess at the class average, in whole turns."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="predictions")
    pupil = models.ForeignKey(
        Pupil, models.SET_NULL, null=True, blank=True, related_name="predictions"
    )
    turns = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lesson", "pupil"], name="one_guess_each")]

    def __str__(self) -> str:
        return f"{self.turns} turns"


class Receipt(models.Model):
    """The key of a tablet's entry once applied, so that a late retry undoes no later change."""

    id = models.UUIDField(primary_key=True)
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="receipts")

    def __str__(self) -> str:
        return str(self.pk)
