"""Each pupil's results in some of a class's lessons."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from classroom.lessons.groups.group import RaceGroup
from classroom.models import Lesson, Pupil, Result, SchoolClass


class Mark(NamedTuple):
    turns: int | None
    excluded: bool
    group: RaceGroup | None = None


class PupilRow(NamedTuple):
    # None gathers the results of erased pupils.
    pupil: Pupil | None
    by_lesson: list[list[Mark]]


def pupil_rows(school_class: SchoolClass, lessons: Sequence[Lesson]) -> list[PupilRow]:
    marks: dict[UUID | None, dict[UUID, list[Mark]]] = defaultdict(lambda: defaultdict(list))
    results = Result.objects.filter(lesson__in=lessons).order_by("number", "created_at")
    found = results.values_list("pupil", "lesson", "turns", "excluded", "group")
    plans = {lesson.pk: lesson.its_plan for lesson in lessons}
    for pupil_id, lesson_id, turns, excluded, side in found:
        marks[pupil_id][lesson_id].append(Mark(turns, excluded, plans[lesson_id].group_at(side)))

    def row(pupil: Pupil | None) -> PupilRow:
        own = marks[pupil.pk if pupil else None]
        return PupilRow(pupil, [own[lesson.pk] for lesson in lessons])

    raced = Q(pk__in=[key for key in marks if key])
    pupils = school_class.recorded_pupils().filter(Q(listed=True) | raced)
    rows = [row(pupil) for pupil in pupils]
    return [*rows, row(None)] if None in marks else rows
