"""Invented lessons. Each plan says what its pupils did, and the rest is the same for all."""

from collections.abc import Callable
from datetime import timedelta
from random import Random
from typing import NamedTuple

from django.utils import timezone

from classroom.demo.answers import invent_answers
from classroom.demo.designs import invent_designs
from classroom.lessons import lifecycle, preparing
from classroom.lessons.groups.group import RaceGroup, raced_in
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.steps.gap.before import GapGuessStep
from classroom.models import (
    Attendance,
    Lesson,
    OwnQuestion,
    Prediction,
    Pupil,
    PupilAnswer,
    Result,
    RollList,
    SchoolClass,
    Source,
)
from classroom.questions import asking, gap
from races.core.dice import WAYS
from races.core.odds import odds_for
from races.core.rules import Rules
from races.core.sampling import sample


def _rolls(lesson: Lesson, pupils: list[Pupil], source: Random) -> None:
    for table in range(len(pupils) // 3):
        totals = source.choices(list(WAYS), list(WAYS.values()), k=source.randint(35, 50))
        digits = "".join(map(RollList.digit, totals))
        lesson.roll_lists.create(token=f"{table:x}", totals=digits, taps=len(totals))


def _guesses_and_races(lesson: Lesson, pupils: list[Pupil], source: Random) -> None:
    mean = float(odds_for(lesson.rules).mean)
    Prediction.objects.bulk_create(
        Prediction(lesson=lesson, pupil=pupil, turns=round(mean * source.triangular(0.6, 1.6, 1)))
        for pupil in pupils
    )
    _races(lesson, pupils, source)


def _races(
    lesson: Lesson, pupils: list[Pupil], source: Random, group: RaceGroup | None = None
) -> None:
    races = [(pupil, number) for number in range(1, lesson.races_each + 1) for pupil in pupils]
    lengths = sample(group.rules if group else lesson.rules, len(races), source)
    Result.objects.bulk_create(
        Result(
            lesson=lesson,
            pupil=pupil,
            number=number,
            turns=lengths[index],
            source=Source.SIMULATED,
            created_at=lesson.created_at + timedelta(minutes=15, seconds=5 * index),
            **raced_in(group),
        )
        for index, (pupil, number) in enumerate(races)
    )


def _group_races(lesson: Lesson, pupils: list[Pupil], source: Random) -> None:
    groups = lesson.its_plan.groups
    for group in groups:
        own = pupils[group.side :: len(groups)]
        lesson.attendance.filter(pupil__in=own).update(group=group.side)
        _races(lesson, own, source, group)
    lesson.stage = GapGuessStep.slug
    lesson.save()
    [sent] = asking.send(lesson, gap.which_is_slower)
    guesses = {pupil: str(round(source.triangular(-2, 5, 2))) for pupil in pupils}
    PupilAnswer.objects.bulk_create(
        PupilAnswer(sent=sent, pupil=pupil, first=guess, final=guess, created_at=lesson.created_at)
        for pupil, guess in guesses.items()
    )


class InventedWork(NamedTuple):
    gather: Callable[[Lesson, list[Pupil], Random], None]
    # The step that a finished lesson's board opens on.
    best_step: str


WORK = {
    "two-dice": InventedWork(_rolls, "paces"),
    "how-long": InventedWork(_guesses_and_races, "compare"),
    "does-it-matter": InventedWork(_group_races, "exact-gap"),
    "design": InventedWork(invent_designs, "gallery"),
}


def begin(
    school_class: SchoolClass, rules: Rules, setup: LessonSetup, age: timedelta, source: Random
) -> Lesson:
    """An open lesson with the whole class's work in."""
    lesson = lifecycle.start(school_class, rules, setup)
    lesson.simulated, lesson.created_at = True, timezone.now() - age
    lesson.save()
    pupils = list(school_class.pupils.all())
    Attendance.objects.bulk_create(Attendance(lesson=lesson, pupil=pupil) for pupil in pupils)
    WORK[lesson.plan].gather(lesson, pupils, source)
    return lesson


def finish(lesson: Lesson, source: Random) -> None:
    lesson.revealed = True
    invent_answers(lesson, source)
    lesson.stage = WORK[lesson.plan].best_step
    lesson.save()
    lifecycle.end(lesson)


def prepare(
    school_class: SchoolClass, rules: Rules, setup: LessonSetup, *questions: OwnQuestion
) -> None:
    lesson = preparing.prepare(school_class, rules, setup, questions)
    lesson.simulated = True
    lesson.save()
