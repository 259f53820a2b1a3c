from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from classroom.models.classes import Pupil
from classroom.models.lessons import Lesson, Tablet
from races.fields import RulesField
from races.names import LONGEST_DESIGN_NAME

FIRST_TESTS = 6
LONGEST_REASON = 200


class TableDesign(models.Model):
    """One table's course in "Design a race", from its first tap to its reveal."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="designs")
    # From 1. The class knows it by this until the teacher allows its name.
    number = models.PositiveSmallIntegerField()
    at_board = models.BooleanField(default=False)
    # Where it was last worked on. It belongs to its makers, and this only settles a tie.
    tablet = models.ForeignKey(Tablet, models.SET_NULL, null=True, blank=True, related_name="+")
    # A link's query, with no name. Unlike rules, it may be unplayable.
    options = models.TextField()
    # Rises when the course or its name changes, so that a stale screen overwrites nothing.
    version = models.PositiveIntegerField(default=0)
    tests_allowed = models.PositiveSmallIntegerField(default=FIRST_TESTS)

    name = models.CharField(max_length=LONGEST_DESIGN_NAME, blank=True)
    is_name_allowed = models.BooleanField(default=False)
    reason = models.CharField(max_length=LONGEST_REASON, blank=True)
    is_reason_picked = models.BooleanField(default=False)
    # Like `figure`, in the brief's unit: turns, or races in 100.
    prediction = models.FloatField(null=True, blank=True)

    # Both are set while it is handed in, so that no redraw works out any odds.
    rules = RulesField(null=True, blank=True)
    figure = models.FloatField(null=True, blank=True)
    # The class has seen its figure, so it can never be taken back.
    is_revealed = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["lesson", "number"], name="one_design_a_number")
        ]

    def __str__(self) -> str:
        return _("Course %d") % self.number

    def get_absolute_url(self) -> str:
        return reverse("workshop", args=[self.lesson_id, self.number])

    @property
    def is_handed_in(self) -> bool:
        return self.figure is not None

    @property
    def public_name(self) -> str:
        return self.name if self.name and self.is_name_allowed else str(self)


class Maker(models.Model):
    """A pupil who has worked on a design. Merging two pupils may leave a harmless repeat."""

    design = models.ForeignKey(TableDesign, models.CASCADE, related_name="makers")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    # They went on with a copy. The row stays, as they may have written this one's words.
    has_left = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.pupil_id} on design {self.design_id}"


class CourseTest(models.Model):
    """One batch of simulated races. They are never results."""

    design = models.ForeignKey(TableDesign, models.CASCADE, related_name="tests")
    number = models.PositiveSmallIntegerField()
    rules = RulesField()
    # For each race: its turns, or 1 and 0 for whether what the brief asks for happened.
    outcomes = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["design", "number"], name="one_test_a_number")
        ]

    def __str__(self) -> str:
        return f"test {self.number} of design {self.design_id}"
