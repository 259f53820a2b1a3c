from collections.abc import Mapping
from fractions import Fraction
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from classroom.models.classes import Pupil
from classroom.models.lessons import Lesson
from classroom.questions.question import (
    CHANCE_LINE,
    LONGEST_SENTENCE,
    AnswerChoice,
    LessonQuestion,
    NumberLine,
    QuestionKind,
)
from classroom.questions.ready import READY


class OwnQuestion(models.Model):
    """One that a teacher wrote. Sending copies it, so deleting it changes no lesson."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="questions")
    # `kind` and `words`, and any of `choices`, `right`, `within`, `line`, `starters` and `why`.
    written = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return str(self.written["words"])

    @property
    def question(self) -> LessonQuestion:
        return _as_written(self.written)


class SentQuestion(models.Model):
    """A question as it was asked in a lesson."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="questions")
    # The slug of the step that it was asked at, which is the only one that shows it.
    step = models.CharField(max_length=20)
    # From 1, through the lesson. Questions sent as a set share their first one's as `batch`.
    number = models.PositiveIntegerField()
    batch = models.PositiveIntegerField()
    # A ready question's slug and the data it was made from, or no slug and what a teacher wrote.
    slug = models.CharField(max_length=40, blank=True)
    data = models.JSONField(default=dict)
    # On the board and the tablets. Once revealed, tablets offer no more tries.
    is_open = models.BooleanField(default=True)
    revealed = models.BooleanField(default=False)
    # Of a set, the one whose answers the board shows.
    on_board = models.BooleanField(default=False)
    # A show of hands: how many gave each answer.
    hands = models.JSONField(default=dict, blank=True)
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["lesson", "number"], name="one_question_a_number")
        ]

    def __str__(self) -> str:
        return f"question {self.number} in {self.lesson_id}"

    @cached_property
    def question(self) -> LessonQuestion:
        """In the language of the first to ask, so share no instance between languages."""
        if not self.slug:
            return _as_written(self.data)
        import classroom.lessons.plans  # noqa: F401  Steps declare the ready questions.

        question = READY[self.slug].build(self.lesson.rules, self.data)
        assert question is not None
        return question


class PupilAnswer(models.Model):
    """Answers are stored as `LessonQuestion.read` gives them. Erasing the pupil deletes them."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    sent = models.ForeignKey(SentQuestion, models.CASCADE, related_name="answers")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="answers")
    first = models.CharField(max_length=LONGEST_SENTENCE)
    final = models.CharField(max_length=LONGEST_SENTENCE)
    # The final answer came after the reveal, from a tablet that had been offline.
    is_late = models.BooleanField(default=False)
    # The sentence as the teacher picked it for the board. No later edit changes it.
    picked = models.CharField(max_length=LONGEST_SENTENCE, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [models.UniqueConstraint(fields=["sent", "pupil"], name="one_answer_each")]

    def __str__(self) -> str:
        return f"answer to {self.sent_id}"


def _as_written(written: Mapping[str, Any]) -> LessonQuestion:
    right, line = written.get("right"), written.get("line")
    return LessonQuestion(
        QuestionKind(written["kind"]),
        written["words"],
        choices=tuple(map(AnswerChoice, written.get("choices", ()))),
        right=None if right is None else Fraction(right),
        within=Fraction(written.get("within", 0)),
        why=written.get("why", ""),
        line=NumberLine(line[0], line[1], Fraction(line[2])) if line else CHANCE_LINE,
        starters=tuple(written.get("starters", ())),
    )
