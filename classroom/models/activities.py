from django.db import models
from django.utils import timezone

from classroom.models.classes import Pupil
from classroom.models.lessons import Lesson


class ActivityAnswer(models.Model):
    """A pupil's work on one question of an activity, in words: its numbers were theirs alone."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="activity_answers")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="activity_answers")
    # A key of `races.activities.catalogue.ACTIVITIES`.
    activity = models.CharField(max_length=40)
    # Tells one deal of its numbers from another.
    sheet = models.PositiveBigIntegerField()
    number = models.PositiveSmallIntegerField()
    prompt = models.TextField()
    # The slug of the misconception that a wrong answer can point to, if there is one.
    pitfall = models.CharField(max_length=40, blank=True)
    first = models.TextField()
    first_is_right = models.BooleanField()
    first_is_in_pitfall = models.BooleanField(default=False)
    final = models.TextField()
    is_right = models.BooleanField()
    is_in_pitfall = models.BooleanField(default=False)
    # The working has been shown, so a later answer could be copied from it.
    is_closed = models.BooleanField()
    # `prompt`, `first` and `final` are in English. These are the same three, by other language.
    translations = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["lesson", "pupil", "activity", "sheet", "number"],
                name="one_activity_answer_each",
            )
        ]

    def __str__(self) -> str:
        return f"{self.activity} {self.number}"

    def worded(self, language: str) -> dict[str, str]:
        english = {"prompt": self.prompt, "first": self.first, "final": self.final}
        return {**english, **self.translations.get(language, {})}
