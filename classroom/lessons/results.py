"""Writing results."""

from itertools import count

from classroom.lessons.changes import changing, tell_tablets
from classroom.lessons.groups.group import RaceGroup, raced_in
from classroom.models import Lesson, Pupil, Result, Source


def add(
    lesson: Lesson, pupil: Pupil, turns: int | None, source: Source, group: RaceGroup | None = None
) -> Result:
    """Record the pupil's next race. Whether they owe one is for the caller to ask."""
    with changing(lesson):
        taken = set(lesson.results.filter(pupil=pupil).values_list("number", flat=True))
        number = next(number for number in count(1) if number not in taken)
        tell_tablets(lesson, [pupil.pk])
        raced = raced_in(group or lesson.its_plan.group_of(pupil))
        return lesson.results.create(
            pupil=pupil, number=number, turns=turns, source=source, **raced
        )


def set_excluded(result: Result, excluded: bool) -> None:
    with changing(result.lesson):
        result.excluded = excluded
        Result.objects.filter(pk=result.pk).update(excluded=excluded)
        tell_tablets(result.lesson, [result.pupil_id])
