"""Who sits at which tablet, and who is absent."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import F

from classroom.lessons.changes import changing
from classroom.lessons.groups import dealing
from classroom.lessons.register import Register
from classroom.models import Attendance, Lesson, Pupil, Tablet


def sit(tablet: Tablet, pupils: Collection[Pupil], *, shown: Collection[Pupil] = ()) -> None:
    """These pupils, and no others, are now at this tablet, wherever they were before.

    Those `shown` as here already were not tapped, so one who has since gone is not fetched back.
    """
    lesson = tablet.lesson
    with changing(lesson):
        # The lesson may have ended, or moved on to another game, while we waited for it.
        if not lesson.tablets.filter(pk=tablet.pk).update(version=F("version") + 1):
            return
        side = dealing.side_for(tablet, {pupil.pk for pupil in pupils})
        tablet.seats.exclude(pupil__in=pupils).delete()
        tapped = [pupil.pk for pupil in pupils if pupil not in shown]
        _mark(lesson, tapped, tablet=tablet, absent=False)
        if side is not None:
            tablet.seats.update(group=side)


def mark_absent(lesson: Lesson, pupil: Pupil, absent: bool) -> None:
    with changing(lesson):
        if absent:
            _mark(lesson, [pupil.pk], tablet=None, absent=True)
        else:
            lesson.attendance.filter(pupil=pupil, absent=True).delete()


def mark_rest_absent(lesson: Lesson) -> None:
    # Looked up under the lock, so that a pupil who joins at this moment keeps their seat.
    with changing(lesson):
        rest = [line.pupil_id for line in Register(lesson).unheard_of]
        _mark(lesson, rest, tablet=None, absent=True)


def _mark(
    lesson: Lesson, pupil_ids: Collection[UUID], *, tablet: Tablet | None, absent: bool
) -> None:
    lesson.tablets.filter(seats__pupil__in=pupil_ids).update(version=F("version") + 1)
    Attendance.objects.bulk_create(
        [
            Attendance(lesson=lesson, pupil_id=key, tablet=tablet, absent=absent)
            for key in pupil_ids
        ],
        update_conflicts=True,
        unique_fields=["lesson", "pupil"],
        update_fields=["tablet", "absent"],
    )
