"""Every change to a lesson's rolls."""

from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.lessons.changes import changing, tell_tablets
from classroom.models import Lesson, RollList, Tablet

MOST_ROLLS = 1000
MOST_LISTS = 250
# A tablet's token is hexadecimal, so none can be this.
TEACHERS = "teacher"


class NoRoom(Exception):
    """Its words name the limit."""


def keep(lesson: Lesson, tablet: Tablet, token: str, totals: str, taps: int) -> None:
    """A tablet sends its whole list, so a repeat or an overtaken copy changes nothing."""
    with changing(lesson):
        held = _list(lesson, token)
        if taps > held.taps:
            # It is gone if the lesson ended while this waited for the lock.
            held.tablet = Tablet.objects.filter(pk=tablet.pk).first()
            _save(lesson, held, totals, taps)


def tap_in(lesson: Lesson, total: int) -> None:
    with changing(lesson):
        held = _list(lesson, TEACHERS)
        _save(lesson, held, held.totals + RollList.digit(total), held.taps + 1)


def undo(lesson: Lesson) -> None:
    with changing(lesson):
        if held := lesson.roll_lists.filter(token=TEACHERS).first():
            _save(lesson, held, held.totals[:-1], held.taps + 1)


def exclude(lesson: Lesson, list_id: int, *, excluded: bool) -> None:
    with changing(lesson):
        lesson.roll_lists.filter(pk=list_id).update(excluded=excluded)
        tell_tablets(lesson, [])


def _list(lesson: Lesson, token: str) -> RollList:
    if held := lesson.roll_lists.filter(token=token).first():
        return held
    if lesson.roll_lists.count() >= MOST_LISTS:
        raise NoRoom(_("Not saved: a lesson takes rolls from up to %d tablets.") % MOST_LISTS)
    return RollList(lesson=lesson, token=token)


def _save(lesson: Lesson, held: RollList, totals: str, taps: int) -> None:
    if len(totals) > MOST_ROLLS:
        raise NoRoom(_("Not saved: one screen can send up to %d rolls.") % MOST_ROLLS)
    held.grew_at = timezone.now() if len(totals) > len(held.totals) else None
    held.totals, held.taps = totals, taps
    held.save()
    # Only tablets that show the class's chart need to redraw.
    tell_tablets(lesson, [])
