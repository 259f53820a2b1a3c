"""Giving passes and taking them back. Each raises the lesson's version, so open pages hear."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta

from django.db import transaction
from django.utils import timezone

from classroom.lessons import codes, lifecycle
from classroom.lessons.changes import changing, controls_changed
from classroom.models import Lesson, LessonPass, Pairing, PassKind, SchoolClass, Teacher

BOARD_LIFE = lifecycle.CODE_LIFE
PAIRING_LIFE = timedelta(minutes=10)
PAIRING_CODE_LENGTH = 6
# A board that is asleep must not wake up tomorrow as its teacher's account.
_TIME_TO_UNLOCK = timedelta(minutes=2)
# For so long an old cover link can still say which day it was for.
_KEPT_AFTER = timedelta(days=30)


class LessonOver(Exception):
    """An ended lesson has no boards."""


class CodeGone(Exception):
    """No computer is showing that code."""


def hand_over(lesson: Lesson, giver: Teacher) -> LessonPass:
    with _changing_passes(lesson):
        if not lesson.is_open:
            raise LessonOver
        expires_at = timezone.now() + BOARD_LIFE
        return lesson.passes.create(kind=PassKind.HANDED, giver=giver, expires_at=expires_at)


def take_back(held: LessonPass) -> None:
    """The browser becomes its giver's again, if it is there to hear."""
    with _changing_passes(held.lesson):
        handed = LessonPass.objects.current().filter(pk=held.pk, kind=PassKind.HANDED)
        handed.update(is_taken_back=True, expires_at=timezone.now() + _TIME_TO_UNLOCK)


def await_pairing() -> Pairing:
    Pairing.objects.filter(expires_at__lte=timezone.now()).delete()
    fields = {"expires_at": timezone.now() + PAIRING_LIFE}
    while True:
        code = codes.new_code(PAIRING_CODE_LENGTH)
        pairing, is_new = Pairing.objects.get_or_create(code=code, defaults=fields)
        if is_new:
            return pairing


def pair(code: str, lesson: Lesson, giver: Teacher, cover: LessonPass | None = None) -> LessonPass:
    """Starts the lesson if it is only prepared. A double tap gets the same pass."""
    with _changing_passes(lesson):
        paired = lesson.passes.current().filter(kind=PassKind.PAIRED, giver=giver, token=code)
        if earlier := paired.first():
            return earlier
        waiting = Pairing.objects.filter(code=code, expires_at__gt=timezone.now())
        key = waiting.values_list("pk", flat=True).first()
        # Of two teachers who race to use a code, only one deletes its row.
        if key is None or not waiting.delete()[0]:
            raise CodeGone
        if lesson.ended_at:
            raise LessonOver
        lifecycle.start_prepared(lesson)
        expires_at = timezone.now() + BOARD_LIFE
        return lesson.passes.create(
            pk=key,
            kind=PassKind.PAIRED,
            giver=giver,
            cover=cover,
            token=code,
            expires_at=min(expires_at, cover.expires_at) if cover else expires_at,
        )


def offer_cover(lesson: Lesson, giver: Teacher, day: date) -> LessonPass:
    """From midnight to midnight, by the site's clock. Asking twice gives the same link."""
    starts_at, expires_at = (
        timezone.make_aware(datetime.combine(each, time.min))
        for each in (day, day + timedelta(days=1))
    )
    with _changing_passes(lesson):
        return lesson.passes.get_or_create(
            kind=PassKind.COVER,
            giver=giver,
            starts_at=starts_at,
            defaults={"expires_at": expires_at},
        )[0]


def withdraw(held: LessonPass) -> None:
    """A cover link takes its boards with it, which may have gone on to another game."""
    with transaction.atomic():
        for lesson in Lesson.objects.filter(passes__cover=held).distinct():
            with _changing_passes(lesson):
                lesson.passes.filter(cover=held).delete()
        with _changing_passes(held.lesson):
            LessonPass.objects.filter(pk=held.pk).delete()


def withdraw_all(giver: Teacher, school_class: SchoolClass) -> None:
    """For one who loses a class. Getting it back then revives nothing."""
    for held in giver.passes.filter(lesson__school_class=school_class).select_related("lesson"):
        withdraw(held)


def forget_expired() -> None:
    Pairing.objects.filter(expires_at__lte=timezone.now()).delete()
    LessonPass.objects.boards().filter(expires_at__lte=timezone.now()).delete()
    LessonPass.objects.filter(expires_at__lte=timezone.now() - _KEPT_AFTER).delete()


@contextmanager
def _changing_passes(lesson: Lesson) -> Iterator[None]:
    """The control page lists the passes with its controls, which redraw only when paced."""
    with changing(lesson):
        yield
        controls_changed(lesson)
