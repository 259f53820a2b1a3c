"""A class's races: who is drawn, and how a finish becomes their results."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from classroom.lessons import results
from classroom.lessons.changes import changing, lock_class, tell_tablets
from classroom.models import Lesson, Pupil, Source, Tablet
from classroom.models.racing import Entry, LessonRace
from races.core.referee import Faces
from races.models.races import Format
from races.play import writes


def present(lesson: Lesson) -> list[Pupil]:
    absent = lesson.attendance.filter(absent=True).values("pupil")
    return list(lesson.school_class.listed_pupils().exclude(pk__in=absent))


def in_drawing_order(lesson: Lesson, pupils: Sequence[Pupil]) -> list[Pupil]:
    """At random, but those who have joined come first, and of them those with fewest goes."""
    joined = set(lesson.attendance.exclude(tablet=None).values_list("pupil", flat=True))
    goes = Counter(lesson.results.values_list("pupil", flat=True))
    unrecorded = Entry.objects.filter(racer__race__lessonrace__lesson=lesson, result=None)
    goes.update(unrecorded.exclude(racer__race__steps="").values_list("pupil", flat=True))
    shuffled = [pupils[lot] for lot in writes.shuffled(len(pupils))]
    return sorted(shuffled, key=lambda pupil: (pupil.pk not in joined, goes[pupil.pk]))


@transaction.atomic
def start(race: LessonRace, pupils: Sequence[Pupil], strokes: Sequence[str] = ()) -> LessonRace:
    """It replaces a draw on the same screen that nobody began, as a double tap leaves."""
    lock_class(race.lesson.school_class_id)
    race.counts = race.counts and race.format != Format.RELAY
    race.lesson.races.filter(at_table=race.at_table, tablet=race.tablet, steps="").delete()
    racers = writes.start(race, [""] * len(pupils), strokes)
    Entry.objects.bulk_create(
        Entry(racer=racer, pupil=pupil) for racer, pupil in zip(racers, pupils, strict=True)
    )
    return race


def start_again(last: LessonRace, new_id: UUID) -> LessonRace | None:
    """The same pupils, if they are all still here."""
    entries = Entry.objects.filter(racer__race=last).select_related("racer", "pupil")
    entries = entries.order_by("racer__listed")
    here = present(last.lesson)
    pupils = [entry.pupil for entry in entries if entry.pupil and entry.pupil in here]
    if len(pupils) < len(entries):
        return None
    again = LessonRace(id=new_id, lesson=last.lesson, rules=last.rules, format=last.format)
    again.pacemaker, again.counts = last.pacemaker, last.counts
    return start(again, pupils, [entry.racer.stroke for entry in entries])


@transaction.atomic
def table_race(tablet: Tablet) -> LessonRace | None:
    """Resume the race of the pupils at this tablet, even one begun on another, or start one.

    It is for those who still owe a result. When nobody does, they all race for fun.
    """
    lesson = tablet.lesson
    # Two taps take turns, so the second finds the race that the first began.
    lock_class(lesson.school_class_id)
    seats = tablet.seats.filter(lesson=lesson, absent=False)
    seated = list(lesson.school_class.listed_pupils().filter(pk__in=seats.values("pupil")))
    if not seated:
        return None
    if begun := _begun_by(lesson, seated):
        if begun.tablet_id != tablet.pk:
            LessonRace.objects.filter(pk=begun.pk).update(tablet=tablet)
            writes.redraw(begun)
        return begun
    owing = _owing(lesson, seated)
    racers = in_drawing_order(lesson, owing or seated)[: lesson.rules.most_racers]
    drawn = lesson.races.filter(tablet=tablet, steps="", counts=bool(owing)).first()
    if drawn and _pupils_in(drawn) == set(racers):
        return drawn
    race = LessonRace(
        lesson=lesson, rules=lesson.rules, counts=bool(owing), at_table=True, tablet=tablet
    )
    return start(race, sorted(racers, key=seated.index))


def _owing(lesson: Lesson, pupils: Sequence[Pupil]) -> list[Pupil]:
    done = Counter(lesson.results.filter(pupil__in=pupils).values_list("pupil", flat=True))
    return [pupil for pupil in pupils if done[pupil.pk] < lesson.races_each]


def _pupils_in(race: LessonRace) -> set[Pupil]:
    return set(Pupil.objects.filter(entries__racer__race=race))


def _begun_by(lesson: Lesson, seated: Sequence[Pupil]) -> LessonRace | None:
    others = Entry.objects.filter(racer__race__lessonrace__lesson=lesson).exclude(pupil__in=seated)
    begun = lesson.races.filter(at_table=True, is_over=False).exclude(steps="")
    return begun.exclude(pk__in=others.values("racer__race")).first()


@transaction.atomic
def move(race: LessonRace, seen: int, what: writes.Move, faces: Faces = ()) -> None:
    """A finish records its pupils' turns, and undoing it takes them back."""
    lock_class(race.lesson.school_class_id)
    moved = writes.move(race, seen, what, faces)
    if moved is None or not race.counts:
        return
    before, after = (meet.results() for meet in moved)
    if before == after:
        return
    entries = Entry.objects.filter(
        racer__race=race, racer__drawn__in=before.keys() ^ after.keys()
    ).order_by("racer__drawn")
    with changing(race.lesson):
        for entry in entries.select_related("racer", "pupil", "result"):
            if entry.racer.drawn in before:
                _take_back(race, entry, before[entry.racer.drawn])
            else:
                _record(race, entry, after[entry.racer.drawn])


def _record(race: LessonRace, entry: Entry, turns: int) -> None:
    # A table may have typed its turns in, or raced on another tablet, since this race began.
    if (
        entry.pupil
        and not entry.result
        and (not race.at_table or _owing(race.lesson, [entry.pupil]))
    ):
        entry.result = results.add(race.lesson, entry.pupil, turns, Source.RACE)
        entry.save(update_fields=["result"])


def _take_back(race: LessonRace, entry: Entry, turns: int) -> None:
    """A result that someone has since changed or left out is no longer the race's to remove."""
    if entry.result and entry.result.turns == turns and not entry.result.excluded:
        entry.result.delete()
        tell_tablets(race.lesson, [entry.pupil_id])
