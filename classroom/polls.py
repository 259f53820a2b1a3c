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


def race_progress(
    lesson_id: UUID, race_id: UUID, tablet: UUID | None, session: str | None = None
) -> Progress | None:
    """Its stamp ends with the lesson's version, then that of the lesson's tablet that asks.

    It also changes when the session is signed out, or the teacher has a new password.
    """
    return progress.read(
        """, (SELECT expire_date FROM django_session WHERE session_key = %s), teacher.password,
        lesson.version, tablet.version FROM races_race race
        JOIN classroom_lessonrace own ON own.race_ptr_id = race.id
        JOIN classroom_lesson lesson ON lesson.id = own.lesson_id
        JOIN classroom_schoolclass class ON class.id = lesson.school_class_id
        JOIN classroom_teacher teacher ON teacher.id = class.teacher_id
        LEFT JOIN classroom_tablet tablet ON tablet.lesson_id = lesson.id AND tablet.id = %s
        WHERE race.id = %s AND lesson.id = %s""",
        [session, tablet.hex if tablet else None, race_id.hex, lesson_id.hex],
    )


def race_is_current(request: HttpRequest, lesson_id: UUID, race_id: UUID) -> bool:
    """A teacher's page holds a poll key, and a tablet's a cookie."""
    is_teachers = "key" in request.GET
    if is_teachers and not access.holds_poll_key(request, lesson_id):
        return False
    now = race_progress(lesson_id, race_id, access.tablet_id(request))
    news = now.stamp[-2 if is_teachers else -1] if now else None
    return now is not None and news == live.seen_version(request) - now.version
