"""Where a lesson stands: who is in, and what has come in. Three queries, for any size of class."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import FilteredRelation, Q
from django.utils.functional import cached_property

from classroom.models import Lesson, Pupil, Result
from races.statistics import Summary


@dataclass(frozen=True)
class Line:
    """One pupil's line in the register."""

    pupil_id: UUID
    name: str
    # None until they join or the teacher marks them.
    marked_absent: bool | None
    results: list[Result]
    races_each: int

    @property
    def is_absent(self) -> bool:
        return bool(self.marked_absent) and not self.results

    @property
    def is_in(self) -> bool:
        return bool(self.results) or self.marked_absent is False

    @property
    def races_left(self) -> int:
        return 0 if self.is_absent else max(self.races_each - len(self.results), 0)


class Register:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    @cached_property
    def results(self) -> list[Result]:
        return list(self.lesson.results.all())

    @cached_property
    def counted(self) -> list[Result]:
        """The results that count, in the order in which they came in."""
        return [result for result in self.results if result.counts]

    @cached_property
    def turns(self) -> list[int]:
        return [result.turns for result in self.counted if result.turns]

    @cached_property
    def summary(self) -> Summary:
        return Summary(self.turns)

    @cached_property
    def guesses(self) -> list[tuple[UUID | None, int]]:
        return list(self.lesson.predictions.order_by("pk").values_list("pupil", "turns"))

    @cached_property
    def guessed(self) -> Summary:
        return Summary(turns for _, turns in self.guesses)

    @cached_property
    def lines(self) -> list[Line]:
        pupils = Pupil.objects.filter(school_class=self.lesson.school_class_id, listed=True)
        seat = FilteredRelation("attendance", condition=Q(attendance__lesson=self.lesson))
        rows = pupils.annotate(seat=seat).values_list("pk", "name", "seat__absent")
        results = defaultdict(list)
        for result in sorted(self.results, key=lambda result: result.number):
            results[result.pupil_id].append(result)
        each = self.lesson.races_each
        return [Line(key, name, absent, results[key], each) for key, name, absent in rows]

    @property
    def lines_and_guesses(self) -> list[tuple[Line, int | None]]:
        guesses = dict(self.guesses)
        return [(line, guesses.get(line.pupil_id)) for line in self.lines]

    @property
    def expected(self) -> list[Line]:
        return [line for line in self.lines if not line.is_absent]

    @property
    def joined(self) -> list[Line]:
        return [line for line in self.lines if line.is_in]

    @property
    def not_joined(self) -> list[Line]:
        return [line for line in self.expected if not line.is_in]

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
