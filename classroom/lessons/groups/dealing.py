"""Putting tables and pupils into groups. Results never move with them."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from uuid import UUID

from classroom.lessons.changes import changing, tell_tablets
from classroom.lessons.groups.roster import Roster
from classroom.lessons.register import Line, Register
from classroom.models import Attendance, Lesson, Tablet


def is_split(lesson: Lesson) -> bool:
    return len(lesson.its_plan.groups) > 1


def settle(lesson: Lesson) -> None:
    """Store the deal as it is shown, so that no arrival or absence changes it. Under the lock."""
    if is_split(lesson):
        roster = Register(lesson).roster
        _keep(lesson, roster, roster.racing)


def side_for(tablet: Tablet, pupil_ids: Collection[UUID]) -> int | None:
    """The group of a table that is about to be these pupils. Under the lock.

    A table keeps its group, and so does one that changes tablet. A new one evens them up.
    """
    lesson = tablet.lesson
    if not is_split(lesson):
        return None
    register = Register(lesson)
    roster = register.roster
    # Those who have yet to join stay free, to even up whatever the tables leave.
    _keep(lesson, roster, register.joined)
    coming = [line for line in register.lines if line.pupil_id in pupil_ids]
    if any(line.tablet_id == tablet.pk for line in coming):
        return roster.group_of(tablet.pk).side
    begun = Counter(roster.group_of(line.pupil_id).side for line in coming if line.is_in)
    # Fewer than half may be one name that was tapped at the wrong table.
    if begun and 2 * begun.total() >= len(coming):
        return begun.most_common(1)[0][0]
    leaving = [line.pupil_id for line in register.lines if line.tablet_id == tablet.pk]
    return secrets.choice(roster.smaller(without=[*pupil_ids, *leaving]))


def move(lesson: Lesson, pupil_id: UUID, side: int) -> None:
    """The pupil, and any others at their tablet."""
    with changing(lesson):
        settle(lesson)
        lines = Register(lesson).lines
        tables = {line.pupil_id: line.tablet_id or line.pupil_id for line in lines}
        _store(lesson, {key: side for key in tables if tables[key] == tables.get(pupil_id)})
        tell_tablets(lesson)


def follow_result(lesson: Lesson, pupil_ids: Collection[UUID], side: int) -> None:
    """Pupils with no tablet are in the group that they last raced in. Under the lock."""
    lesson.attendance.filter(pupil__in=pupil_ids, tablet=None).update(group=side)


def _keep(lesson: Lesson, roster: Roster, lines: Iterable[Line]) -> None:
    dealt = (line.pupil_id for line in lines if line.side is None)
    _store(lesson, {key: roster.group_of(key).side for key in dealt})


def _store(lesson: Lesson, sides: Mapping[UUID, int]) -> None:
    Attendance.objects.bulk_create(
        [Attendance(lesson=lesson, pupil_id=key, group=side) for key, side in sides.items()],
        update_conflicts=True,
        unique_fields=["lesson", "pupil"],
        update_fields=["group"],
    )
