"""Is a lesson's live page up to date? Each costs one query, and needs no session or middleware."""

from uuid import UUID

from django.http import HttpRequest

from classroom import access
from classroom.models import Lesson, Tablet
from races import live
from races.play import progress
from races.play.progress import Progress


def board_is_current(request: HttpRequest, lesson_id: UUID) -> bool:
    if not access.holds_poll_key(request, lesson_id):
        return False
    return live.is_current(request, Lesson, id=lesson_id)


def tablet_is_current(request: HttpRequest, lesson_id: UUID) -> bool:
    key = access.tablet_id(request)
    return key is not None and live.is_current(request, Tablet, id=key, lesson_id=lesson_id)


def race_progress(tablet: UUID | None, lesson_id: UUID, race_id: UUID) -> Progress | None:
    """Its stamp ends with the lesson's version, then that of the lesson's tablet that asks."""
    return progress.read(
        """, lesson.version, tablet.version FROM races_race race
        JOIN classroom_lessonrace own ON own.race_ptr_id = race.id
        JOIN classroom_lesson lesson ON lesson.id = own.lesson_id
        LEFT JOIN classroom_tablet tablet ON tablet.lesson_id = lesson.id AND tablet.id = %s
        WHERE race.id = %s AND lesson.id = %s""",
        [tablet.hex if tablet else None, race_id.hex, lesson_id.hex],
    )


def race_is_current(request: HttpRequest, lesson_id: UUID, race_id: UUID) -> bool:
    """A teacher's page holds a poll key, and a tablet's a cookie."""
    is_teachers = "key" in request.GET
    if is_teachers and not access.holds_poll_key(request, lesson_id):
        return False
    now = race_progress(access.tablet_id(request), lesson_id, race_id)
    news = now.stamp[-2 if is_teachers else -1] if now else None
    return now is not None and news == live.seen_version(request) - now.version
