"""Writing results."""

from collections.abc import Mapping
from itertools import count

from classroom.lessons.changes import changing, tell_tablets
from classroom.lessons.groups.group import RaceGroup, raced_in
from classroom.models import Lesson, Pupil, Result, Source


def add(
    lesson: Lesson,
    turns: Mapping[Pupil, int | None],
    source: Source,
    group: RaceGroup | None = None,
) -> list[Result]:
    """While `changing`: record each pupil's next race. Whether they owe one is the caller's job."""
    taken = set(lesson.results.filter(pupil__in=turns).values_list("pupil", "number"))
    tell_tablets(lesson, [pupil.pk for pupil in turns])
    return Result.objects.bulk_create(
        Result(
            lesson=lesson,
            pupil=pupil,
            number=next(number for number in count(1) if (pupil.pk, number) not in taken),
            turns=turns[pupil],
            source=source,
            **raced_in(group or lesson.its_plan.group_of(pupil)),
        )
        for pupil in turns
    )


def set_excluded(result: Result, excluded: bool) -> None:
    with changing(result.lesson):
        result.excluded = excluded
        Result.objects.filter(pk=result.pk).update(excluded=excluded)
        tell_tablets(result.lesson, [result.pupil_id])
