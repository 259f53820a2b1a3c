"""The lock that every write within a class takes, and how live pages hear of a change."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import F
from django.http import Http404

from classroom.models import Lesson, SchoolClass, Tablet

# The slugs of the exhibits that draw on the school's data all begin so.
_POOLED = "pooled"


class Vanished(Http404, ObjectDoesNotExist):
    """It was deleted while this write waited for it."""


def lock_class(*class_ids: UUID) -> None:
    """Until this transaction ends, nothing else writes to these classes, their pupils or lessons.

    Call it before any other write: with one lock, and that one first, there is no deadlock.
    """
    locked = SchoolClass.objects.select_for_update().filter(pk__in=class_ids).order_by("pk")
    if len(locked.values_list("pk")) < len(set(class_ids)):
        raise Vanished


@contextmanager
def changing(lesson: Lesson) -> Iterator[None]:
    """Under its class's lock, with the lesson as it now stands and its version raised."""
    version = lesson.version
    try:
        with transaction.atomic():
            lock_class(lesson.school_class_id)
            if not Lesson.objects.filter(pk=lesson.pk).update(version=F("version") + 1):
                raise Vanished
            lesson.refresh_from_db()
            was_ended = lesson.ended_at
            yield
            if was_ended or lesson.ended_at:
                pool_changed()
    except Exception:
        # The next write will be given the same number, and tablets' pages are cached by it.
        lesson.version = version
        raise


def tell_tablets(lesson: Lesson, pupil_ids: Iterable[UUID | None] | None = None) -> None:
    """Make the tablets of these pupils redraw, or else all of the lesson's."""
    tablets = Tablet.objects.filter(lesson=lesson)
    if pupil_ids is not None and not lesson.step.shares_results:
        tablets = tablets.filter(seats__lesson=lesson, seats__pupil__in=list(pupil_ids))
    tablets.update(version=F("version") + 1)


def controls_changed(lesson: Lesson) -> None:
    """While `changing`: make the teacher's pages redraw their buttons, which few changes do."""
    lesson.paced_version = lesson.version
    lesson.save(update_fields=["paced_version"])


def class_list_changed(school_class: SchoolClass) -> None:
    """Make the pages of a class's open lessons redraw."""
    lessons = school_class.lessons.open()
    lessons.update(version=F("version") + 1)
    Tablet.objects.filter(lesson__in=lessons).update(version=F("version") + 1)


def pool_changed() -> None:
    """Make every board and tablet that shows the school's data redraw.

    They are other classes', so it waits for the commit and then takes one lock at a time.
    """
    transaction.on_commit(_redraw_pools, robust=True)


def _redraw_pools() -> None:
    for lesson in Lesson.objects.open().filter(view__startswith=_POOLED):
        with suppress(Vanished), changing(lesson):
            tell_tablets(lesson)
