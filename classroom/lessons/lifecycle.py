"""Starting, ending and reopening lessons."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone

from classroom.lessons import codes
from classroom.lessons.changes import changing, lock_class
from classroom.models import Attendance, Lesson, LessonPass, Level, Receipt, SchoolClass, Tablet
from classroom.models.lessons import FIRST_PLAN
from races.core.rules import Rules

CODE_LIFE = timedelta(hours=12)
_CODE_TRIES = 10
_NOT_WORK = (Tablet, Attendance, LessonPass, Receipt)


class ClassArchived(Exception):
    """An archived class has no open lessons."""


class MovedOn(Exception):
    """The class is under way in a later game than the one that the teacher's screen showed."""


class LessonSetup(NamedTuple):
    """What a teacher chooses for a lesson besides its rules. Each is a field of `Lesson`."""

    plan: str = FIRST_PLAN
    level: str = Level.YOUNGER
    races_each: int = 1
    title: str = ""
    settings: Mapping[str, Any] = {}

    @classmethod
    def of(cls, lesson: Lesson) -> "LessonSetup":
        return cls._make(getattr(lesson, name) for name in cls._fields)


_USUAL = LessonSetup()


@transaction.atomic
def start(school_class: SchoolClass, rules: Rules, setup: LessonSetup = _USUAL) -> Lesson:
    lock_class(school_class.pk)
    lesson = Lesson.objects.create(school_class=school_class, rules=rules, **setup._asdict())
    _give_code(lesson)
    return lesson


def start_prepared(lesson: Lesson) -> None:
    """It gets its code and today's date. Asked again, nothing changes."""
    with changing(lesson):
        if lesson.is_prepared:
            _refuse_if_archived(lesson)
            lesson.is_prepared, lesson.created_at = False, timezone.now()
            lesson.settings = lesson.its_plan.settings_at_start
            _give_code(lesson)


def replace_code(lesson: Lesson) -> None:
    """The old code and QR stop working. Tablets that have joined stay in."""
    with changing(lesson):
        if lesson.is_open:
            _give_code(lesson)


def end(lesson: Lesson) -> None:
    with changing(lesson):
        if lesson.is_open:
            _close(lesson)
            lesson.tablets.all().delete()
            lesson.passes.boards().delete()


def reopen(lesson: Lesson) -> None:
    with changing(lesson):
        if lesson.ended_at:
            _refuse_if_archived(lesson)
            lesson.ended_at, lesson.followed_by, lesson.paced_version = None, None, lesson.version
            _give_code(lesson)


def latest(lesson: Lesson) -> Lesson:
    """The game that "Play another game" has taken this one's class on to, or else this one."""
    while lesson.followed_by:
        lesson = lesson.followed_by
    return lesson


def play_another(lesson: Lesson, rules: Rules, setup: LessonSetup = _USUAL) -> Lesson:
    """End the lesson and start the next with the same code, boards, tablets and seats.

    Asked again, as after Back, the last choice stands, unless pupils have begun on the first.
    """
    with changing(lesson):
        _refuse_if_archived(lesson)
        last = latest(lesson)
        if last != lesson:
            if (last.rules, LessonSetup.of(last)) == (rules, setup) and last.is_open:
                return last
            if _has_work(last):
                raise MovedOn
        following = _follow(last, rules, setup)
        # A choice that was changed at once is no lesson, and stays out of the class's record.
        earlier = Lesson.objects.filter(followed_by=last)
        if not last.has_moved_on and not _has_work(last) and earlier.update(followed_by=following):
            last.delete()
        return following


def _has_work(lesson: Lesson) -> bool:
    """Any row that belongs to the lesson, beyond those that only keep track of devices."""
    links = (link for link in lesson._meta.related_objects if link.related_model not in _NOT_WORK)
    return any(
        link.field.model._default_manager.filter(**{link.field.name: lesson}).exists()
        for link in links
    )


def _refuse_if_archived(lesson: Lesson) -> None:
    if SchoolClass.objects.filter(pk=lesson.school_class_id).exclude(archived_at=None).exists():
        raise ClassArchived


def _follow(lesson: Lesson, rules: Rules, setup: LessonSetup) -> Lesson:
    with changing(lesson):
        following = start(lesson.school_class, rules, setup)
        following.sitting = lesson.sitting
        if lesson.can_be_joined:
            following.code, following.join_token = lesson.code, lesson.join_token
        seats = list(lesson.attendance.all())
        for seat in seats:
            seat.pk, seat.lesson, seat.group = None, following, None
        following.attendance.bulk_create(seats)
        lesson.attendance.update(tablet=None)
        lesson.tablets.update(lesson=following, version=F("version") + 1)
        lesson.passes.boards().update(lesson=following)
        lesson.followed_by = following
        _close(lesson)
        following.save()
        return following


def _close(lesson: Lesson) -> None:
    lesson.ended_at = lesson.ended_at or timezone.now()
    lesson.paused, lesson.paced_version = False, lesson.version
    lesson.code, lesson.join_token, lesson.code_expires_at = "", "", None
    lesson.save()


def _give_code(lesson: Lesson) -> None:
    lesson.join_token = secrets.token_urlsafe(16)
    lesson.code_expires_at = timezone.now() + CODE_LIFE
    for tries_left in reversed(range(_CODE_TRIES)):
        lesson.code = codes.new_code()
        try:
            with transaction.atomic():
                lesson.save()
        except IntegrityError:
            if not tries_left:
                raise
        else:
            return
