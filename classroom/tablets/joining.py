"""Letting a device into a lesson."""

from django.db import transaction

from classroom.lessons import codes
from classroom.lessons.changes import changing, lock_class
from classroom.models import Lesson, Tablet


def lesson_with_code(code: str) -> Lesson | None:
    return Lesson.objects.filter(code=code).first() if len(code) == codes.LENGTH else None


def admit(lesson: Lesson, current: Tablet | None) -> Tablet | None:
    """The device's tablet in this lesson, or None if the way in has expired or just closed."""
    if current is not None and current.lesson_id == lesson.pk:
        return current
    # No page shows a tablet that has no pupils yet, so the lesson's version stays.
    with transaction.atomic():
        lock_class(lesson.school_class_id)
        lessons = Lesson.objects.joinable()
        if not lessons.filter(pk=lesson.pk, join_token=lesson.join_token).exists():
            return None
        tablet = lesson.tablets.create()
    if current is not None:
        # The cookie is about to name the new tablet, so free the seats at the old one.
        with changing(current.lesson):
            current.delete()
    return tablet
