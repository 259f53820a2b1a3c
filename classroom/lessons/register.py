"""Where a lesson stands: who is in, and what has come in. Three queries, for any size of class."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import FilteredRelation, Q
from django.utils import timezone
from django.utils.functional import cached_property

from classroom.lessons.groups.roster import Roster
from classroom.lessons.rolls.counts import ClassRolls
from classroom.models import Lesson
from classroom.school_data.pool import SchoolPool
from races.statistics import Summary

_NEW_FOR = timedelta(seconds=1.5)


class LoggedRace(NamedTuple):
    """What the live pages need of a result. Thousands of whole models would slow every redraw."""

    pupil_id: UUID | None
    number: int
    turns: int | None
    excluded: bool
    corrected_from: int | None
    group: int | None
    is_new: bool


@dataclass(frozen=True)
class Line:
    """One pupil's line in the register."""

    pupil_id: UUID
    name: str
    # Not waited for. The races of a pupil who left early still count.
    is_absent: bool
    tablet_id: UUID | None
    results: list[LoggedRace]
    races_each: int
    group: int | None

    @property
    def has_tablet(self) -> bool:
        return self.tablet_id is not None

    @property
    def side(self) -> int | None:
        """The group that they were put in, or else the one that they last raced in."""
        return self.results[-1].group if self.group is None and self.results else self.group

    @property
    def is_in(self) -> bool:
        """Taking part, on a tablet or on paper."""
        return self.has_tablet or bool(self.results)

    @property
    def races_left(self) -> int:
        return 0 if self.is_absent else max(self.races_each - len(self.results), 0)

    @property
    def is_done(self) -> bool:
        """Has run all their races, in a lesson that asks for some."""
        return 0 < self.races_each <= len(self.results)


class Register:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    @cached_property
    def results(self) -> list[LoggedRace]:
        is_new = Q(created_at__gt=timezone.now() - _NEW_FOR)
        rows = self.lesson.results.annotate(is_new=is_new).values_list(*LoggedRace._fields)
        return list(map(LoggedRace._make, rows))

    @cached_property
    def counted(self) -> list[LoggedRace]:
        """The results that count, in the order in which they came in."""
        return [result for result in self.results if result.turns and not result.excluded]

    @cached_property
    def turns(self) -> list[int]:
        return [result.turns for result in self.counted if result.turns]

    @cached_property
    def summary(self) -> Summary:
        return Summary(self.turns)

    @cached_property
    def rolls(self) -> ClassRolls:
        return ClassRolls(self.lesson)

    @cached_property
    def school(self) -> SchoolPool:
        return SchoolPool(self.lesson)

    @cached_property
    def guesses(self) -> list[tuple[UUID | None, int]]:
        return list(self.lesson.predictions.order_by("pk").values_list("pupil", "turns"))

    @cached_property
    def guessed(self) -> Summary:
        return Summary(turns for _, turns in self.guesses)

    @cached_property
    def lines(self) -> list[Line]:
        pupils = self.lesson.listed_pupils()
        seat = FilteredRelation("attendance", condition=Q(attendance__lesson=self.lesson))
        fields = "pk", "name", "seat__absent", "seat__tablet", "seat__group"
        rows = pupils.annotate(seat=seat).values_list(*fields)
        results = defaultdict(list)
        for result in sorted(self.results, key=lambda result: result.number):
            results[result.pupil_id].append(result)
        each = self.lesson.races_each if self.lesson.its_plan.takes_results else 0
        return [
            Line(key, name, bool(absent), tablet, results[key], each, group)
            for key, name, absent, tablet, group in rows
        ]

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.lesson.its_plan.groups, self.lines, self.lesson.pk)

    @property
    def lines_and_guesses(self) -> list[tuple[Line, int | None]]:
        guesses = dict(self.guesses)
        return [(line, guesses.get(line.pupil_id)) for line in self.lines]

    @property
    def expected(self) -> list[Line]:
        return [line for line in self.lines if not line.is_absent]

    @property
    def joined(self) -> list[Line]:
        return [line for line in self.expected if line.has_tablet]

    @property
    def not_joined(self) -> list[Line]:
        return [line for line in self.expected if not line.has_tablet]

    @property
    def unheard_of(self) -> list[Line]:
        guessers = dict(self.guesses)
        return [line for line in self.expected if not (line.is_in or line.pupil_id in guessers)]

    @property
    def guesses_due(self) -> int:
        """How many guesses there will be when all are in, with those of pupils who have left."""
        guessers = dict(self.guesses)
        return len(self.guesses) + sum(line.pupil_id not in guessers for line in self.expected)

    @property
    def missing(self) -> int:
        return sum(line.races_left for line in self.lines)

    @property
    def due(self) -> int:
        """How many results there will be when all are in."""
        return len(self.results) + self.missing

    @property
    def unfinished(self) -> int:
        return sum(result.turns is None and not result.excluded for result in self.results)

    @property
    def excluded(self) -> int:
        return sum(result.excluded for result in self.results)
