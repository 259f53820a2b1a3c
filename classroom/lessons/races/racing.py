"""Starting a class's races: who is drawn, and which race is a table's."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from classroom.lessons.changes import lock_class
from classroom.lessons.groups.group import RaceGroup
from classroom.lessons.register import Line, Register
from classroom.models import Lesson, Pupil, Tablet
from classroom.models.racing import Entry, LessonRace
from races.models.races import Format
from races.play import writes


def present(lesson: Lesson) -> list[Pupil]:
    absent = lesson.attendance.filter(absent=True).values("pupil")
    return list(lesson.listed_pupils().exclude(pk__in=absent))


def next_group(lesson: Lesson, asked: str) -> RaceGroup | None:
    """For a race on the board: the one whose side is `asked`, or else the one that owes most."""
    if not lesson.its_plan.groups:
        return None

    def claim(member: tuple[RaceGroup, list[Line]]) -> tuple[bool, int]:
        group, lines = member
        return str(group.side) == asked, sum(line.races_left for line in lines)

    return max(Register(lesson).roster.members, key=claim)[0]


def owing(lesson: Lesson) -> set[UUID]:
    """The pupils who are here, and have fewer results than the teacher asked for."""
    return {line.pupil_id for line in Register(lesson).lines if line.races_left}


def in_drawing_order(lesson: Lesson, pupils: Sequence[Pupil], *, counts: bool) -> list[Pupil]:
    """At random, but first those who owe a result, have had fewest goes, and have joined."""
    owed = owing(lesson) if counts else set()
    joined = set(lesson.attendance.exclude(tablet=None).values_list("pupil", flat=True))
    goes = Counter(lesson.results.values_list("pupil", flat=True))
    unrecorded = Entry.objects.filter(racer__race__lessonrace__lesson=lesson, result=None)
    goes.update(unrecorded.exclude(racer__race__steps="").values_list("pupil", flat=True))
    shuffled = [pupils[lot] for lot in writes.shuffled(len(pupils))]
    return sorted(
        shuffled, key=lambda one: (one.pk not in owed, goes[one.pk], one.pk not in joined)
    )


@transaction.atomic
def start(
    race: LessonRace,
    pupils: Sequence[Pupil],
    strokes: Sequence[str] = (),
    extras: Sequence[str] = (),
) -> LessonRace:
    """It replaces a draw on the same screen that nobody began, as a double tap leaves.

    `extras` name racers who are no pupils, to make up the field.
    """
    lock_class(race.lesson.school_class_id)
    race.counts = race.counts and race.format != Format.RELAY
    race.lesson.races.filter(at_table=race.at_table, tablet=race.tablet, steps="").delete()
    racers = writes.start(race, [*[""] * len(pupils), *extras], strokes)[: len(pupils)]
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
    again.pacemaker, again.counts, again.group = last.pacemaker, last.counts, last.group
    return start(again, pupils, [entry.racer.stroke for entry in entries])


@transaction.atomic
def table_race(tablet: Tablet, *, for_fun: bool = False) -> LessonRace | None:
    """Resume the race of the pupils at this tablet, even one begun on another, or start one.

    It is for those who still owe a result. When nobody does, they all race for fun.
    They may also ask to: their results may still be waiting on the tablet.
    """
    lesson = tablet.lesson
    # Two taps take turns, so the second finds the race that the first began.
    lock_class(lesson.school_class_id)
    seats = tablet.seats.filter(lesson=lesson, absent=False)
    seated = list(lesson.listed_pupils().filter(pk__in=seats.values("pupil")))
    if not seated:
        return None
    owed = set() if for_fun else owing(lesson)
    to_race = [pupil for pupil in seated if pupil.pk in owed]
    if begun := _begun_by(tablet, seated, to_race, for_fun=for_fun):
        if begun.tablet_id != tablet.pk:
            LessonRace.objects.filter(pk=begun.pk).update(tablet=tablet)
            writes.redraw(begun)
        return begun
    plan = lesson.its_plan
    counts, rules, group = bool(to_race), plan.rules_for(tablet), plan.group_of(tablet)
    side = group.side if group else None
    racers = to_race or seated
    if len(racers) > rules.most_racers:
        racers = in_drawing_order(lesson, racers, counts=counts)[: rules.most_racers]
    drawn = lesson.races.filter(tablet=tablet, steps="", counts=counts, group=side).first()
    if drawn and _pupils_in(drawn) == set(racers):
        return drawn
    race = LessonRace(lesson=lesson, rules=rules, counts=counts, at_table=True, tablet=tablet)
    race.group = side
    return start(race, sorted(racers, key=seated.index))


def _pupils_in(race: LessonRace) -> set[Pupil]:
    return set(Pupil.objects.filter(entries__racer__race=race))


def _begun_by(
    tablet: Tablet, seated: Sequence[Pupil], to_race: Sequence[Pupil], *, for_fun: bool
) -> LessonRace | None:
    """A half-run race goes where most of its racers are. One who leaves never takes it away."""
    begun = tablet.lesson.races.filter(at_table=True, is_over=False).exclude(steps="")
    if to_race or for_fun:
        begun = begun.filter(counts=not for_fun)
    for race in begun.filter(racers__entry__pupil__in=to_race or seated).distinct():
        racers = _pupils_in(race)
        here = len(racers.intersection(seated))
        there = race.tablet.seats.filter(pupil__in=racers).count() if race.tablet else 0
        if race.tablet_id == tablet.pk or here > there or here == there == len(seated):
            return race
    return None
