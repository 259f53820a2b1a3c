from uuid import uuid4

from django.db import models

from classroom.models.classes import SchoolClass
from classroom.models.teachers import Teacher
from races.fields import RulesField


class ClassShare(models.Model):
    """Makes a colleague a co-teacher. The class's own `teacher`, its owner, has no such row."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="shares")
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="shares")

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "teacher"], name="one_share_each")
        ]

    def __str__(self) -> str:
        return f"{self.school_class_id} with {self.teacher_id}"


class LessonOffer(models.Model):
    """A copy of a prepared lesson, which waits until the colleague picks a class for it."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    sender = models.ForeignKey(Teacher, models.SET_NULL, null=True, blank=True, related_name="+")
    recipient = models.ForeignKey(Teacher, models.CASCADE, related_name="offers")
    rules = RulesField()
    # The fields of a `LessonSetup`, and the lesson's `attached`. Nothing names a class or a pupil.
    setup = models.JSONField()
    attached = models.JSONField(default=list, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return f"lesson for {self.recipient_id}"
