"""What a class's race is to whoever is looking at it: their buttons, and what is at stake."""

import time
from contextlib import AbstractContextManager
from functools import partial
from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from classroom import access
from classroom.lessons.races import recording
from classroom.models import Tablet
from classroom.models.racing import LessonRace
from classroom.poll_keys import POLL_KEY_LIFE, poll_key
from races.core.meet import is_screen_roll
from races.play import progress
from races.play.venue import Venue

# Besides the race, a venue changes with its lesson, its tablet, a sign-out and a new password.
# A co-teacher's new password, like any change of who teaches, raises the lesson's version.
# A tablet's version covers all the pupils at it, so other tables' results spare their own race.
_STAMP = """, session.expire_date, teacher.password, tablet.version,
    CASE WHEN session.expire_date IS NOT NULL OR EXISTS (
        SELECT 1 FROM races_racer racer
        JOIN classroom_entry entry ON entry.racer_id = racer.id
        LEFT JOIN classroom_attendance seat ON seat.lesson_id = lesson.id
            AND seat.pupil_id = entry.pupil_id AND seat.tablet_id = tablet.id
        WHERE racer.race_id = race.id AND seat.id IS NULL
    ) OR tablet.id IS NULL THEN lesson.version END
    FROM races_race race
    JOIN classroom_lessonrace own ON own.race_ptr_id = race.id
    JOIN classroom_lesson lesson ON lesson.id = own.lesson_id
    JOIN classroom_schoolclass class ON class.id = lesson.school_class_id
    JOIN classroom_teacher teacher ON teacher.id = class.teacher_id
    LEFT JOIN django_session session ON session.session_key = %s
    LEFT JOIN classroom_tablet tablet ON tablet.lesson_id = lesson.id AND tablet.id = %s
    WHERE race.id = %s AND lesson.id = %s"""


def visit(
    request: HttpRequest, lesson_id: UUID, race_id: UUID, *, afresh: bool = False
) -> AbstractContextManager[Venue]:
    """For moves and polls, which are many. A page load reads `afresh`, and leaves it for them."""
    tablet, session = access.tablet_id(request), request.session.session_key
    # PostgreSQL refuses some characters, and no real key has them.
    session = session if session and session.isalnum() else None
    # Sessions and poll keys run out, so a teacher's venue is kept no longer than a key lasts.
    minute = session and time.time() // POLL_KEY_LIFE.seconds
    return progress.venue_at(
        progress.read(_STAMP, session, tablet, race_id, lesson_id),
        (race_id, tablet, session, minute),
        lambda: venue_of(*access.visited_race(request, lesson_id, race_id)),
        afresh=afresh,
    )


def venue_of(race: LessonRace, tablet: Tablet | None) -> Venue:
    lesson = race.lesson
    only_watching = ""
    if not lesson.is_open:
        only_watching = _("This lesson has ended.")
    elif tablet and tablet.pk != race.tablet_id:
        only_watching = _("You are watching this race.")
    home = (
        (reverse("tablet"), _("Our table")) if tablet else (lesson.get_absolute_url(), _("Lesson"))
    )
    back, back_words = lesson.its_plan.way_back_from_race(tablet) or home
    return Venue(
        race=race,
        write=partial(recording.move, race),
        route="lesson_race",
        route_args=(lesson.pk,),
        back=back,
        back_words=back_words,
        # A pause, a reveal and a new name raise both. Other tables' results spare a tablet's.
        news=(tablet or lesson).version,
        poll_query={} if tablet else {"key": poll_key(lesson)},
        poll_every="3s" if tablet else "500ms",
        stakes=recording.stakes(race),
        only_watching=only_watching,
        no_undo=partial(_why_no_undo, race) if tablet else str,
        is_paused=tablet is not None and lesson.paused,
        shows_odds=lesson.shows_race_odds,
        # A table that is only passing the time is told nothing that the class has yet to learn.
        shows_chances=race.counts or not race.at_table or lesson.shows_race_odds,
        follows=not race.at_table,
        discard_url="" if tablet else reverse("discard_race", args=[lesson.pk, race.pk]),
        hand_over_url="" if tablet or only_watching else reverse("hand_over", args=[lesson.pk]),
    )


def _why_no_undo(race: LessonRace) -> str:
    """A table may mend a slip with real dice. Anything that picks and chooses is the teacher's."""
    if not race.counts:
        return ""
    if is_screen_roll(race.steps.rpartition(" ")[2]):
        return _("This race counts, so only your teacher can undo a roll.")
    if race.is_over and (race.lesson.step.shares_results or race.lesson.revealed):
        return _("The class is using these results, so only your teacher can undo.")
    return ""
