"""Is a lesson's live page up to date? Each costs one query, and needs no session or middleware."""

from uuid import UUID

from django.http import HttpRequest

from classroom import access
from classroom.poll_keys import keyed_version
from races import live

_BOARD = "SELECT version FROM classroom_lesson WHERE id = %s AND version = %s"
_TABLET = "SELECT version FROM classroom_tablet WHERE id = %s AND lesson_id = %s"
# A race's screen shows the sum of two versions: the race's, and its board's or its tablet's.
_RACE = """SELECT race.version + ({}) FROM races_race race
    JOIN classroom_lessonrace own ON own.race_ptr_id = race.id
    WHERE race.id = %s AND own.lesson_id = %s"""


def board_is_current(request: HttpRequest, lesson_id: UUID) -> bool:
    keyed = keyed_version(request, lesson_id)
    return keyed is not None and live.is_current(request, _BOARD, lesson_id, keyed)


def tablet_is_current(request: HttpRequest, lesson_id: UUID) -> bool:
    tablet = access.tablet_id(request)
    return tablet is not None and live.is_current(request, _TABLET, tablet, lesson_id)


def race_is_current(request: HttpRequest, lesson_id: UUID, race_id: UUID) -> bool:
    """A teacher's page holds a poll key, and a tablet's a cookie."""
    race = race_id, lesson_id
    if "key" in request.GET:
        keyed, query = keyed_version(request, lesson_id), _RACE.format(_BOARD)
        return keyed is not None and live.is_current(request, query, lesson_id, keyed, *race)
    tablet = access.tablet_id(request)
    return live.is_current(request, _RACE.format(_TABLET), tablet, lesson_id, *race)
