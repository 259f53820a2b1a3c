from django.db import models

from classroom.models.lessons import Lesson, Tablet


class RollList(models.Model):
    """The totals that one tablet, or the teacher, has rolled in a lesson. It names no pupil."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="roll_lists")
    # Made up by the tablet, which keeps it with its own copy of the list.
    token = models.CharField(max_length=32)
    tablet = models.ForeignKey(Tablet, models.SET_NULL, null=True, blank=True, related_name="+")
    # In order, one hexadecimal digit each.
    totals = models.TextField(blank=True)
    # How many taps made it, undos included, so that a late copy never replaces a newer one.
    taps = models.PositiveIntegerField(default=0)
    excluded = models.BooleanField(default=False)
    grew_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["lesson", "token"], name="one_list_a_token")]

    def __str__(self) -> str:
        return f"{len(self.totals)} rolls"

    @staticmethod
    def digit(total: int) -> str:
        return f"{total:x}"

    @property
    def rolled(self) -> list[int]:
        return [int(digit, 16) for digit in self.totals]
