"""Averages of counted results, set against the exact odds."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Sum
from django.utils.translation import gettext as _

from classroom import access
from classroom.models import Lesson, Result, Teacher
from classroom.models.results import RACED_UNDER, ResultQuerySet
from races.core.averages import UsualSums, usual_sums
from races.core.odds import odds_for
from races.core.rules import Rules
from races.figures import decimal


@dataclass(frozen=True)
class Average:
    """Of one or more results under one rule set."""

    rules: Rules
    results: int
    total: int
    places: int = 2

    @property
    def mean(self) -> Fraction:
        return Fraction(self.total, self.results)

    @property
    def exact(self) -> Fraction:
        return odds_for(self.rules).mean

    @cached_property
    def _usual(self) -> UsualSums:
        return usual_sums(self.rules, self.results)

    @property
    def low(self) -> Fraction:
        return Fraction(self._usual.low, self.results)

    @property
    def high(self) -> Fraction:
        return Fraction(self._usual.high, self.results)

    @property
    def is_usual(self) -> bool:
        return self._usual.low <= self.total <= self._usual.high

    @property
    def is_close(self) -> bool:
        return self._usual.is_close(self.total)

    @cached_property
    def written(self) -> dict[str, str]:
        """`mean`, `low` and `high`, with enough places to tell an unusual mean from the edge."""
        places = self.places
        edge = self.low if self.mean < self.low else self.high
        while not self.is_usual and decimal(self.mean, places) == decimal(edge, places):
            places += 1
        return {name: decimal(getattr(self, name), places) for name in ("mean", "low", "high")}

    @property
    def side(self) -> str:
        """The verdict without its hedge, as exports have it."""
        if self.is_usual:
            return _("Nothing unusual")
        return _("Unusually fast") if self.mean < self.low else _("Unusually slow")

    @property
    def verdict(self) -> str:
        """What every page says. It is judged on the sum, however the average is rounded."""
        return _("%s, but close to the edge") % self.side if self.is_close else self.side


class Outcome(NamedTuple):
    lesson: Lesson
    # None while no result counts.
    average: Average | None
    # In a lesson with groups.
    side: int | None = None

    @property
    def is_under_way(self) -> bool:
        """The board has yet to show the class what its results come to."""
        return self.lesson.is_open and not self.lesson.revealed


def totals(results: ResultQuerySet, by: str) -> dict[UUID, tuple[int, int]]:
    """How many results count, and their sum, for each value of the field `by`."""
    rows = results.counted().order_by().values_list(by).annotate(Count("turns"), Sum("turns"))
    return {key: (count, total) for key, count, total in rows}


def outcomes(lessons: Iterable[Lesson]) -> list[Outcome]:
    """One for each group or rule set that has results in a lesson, or one with no average."""
    lessons = list(lessons)
    results = Result.objects.counted().filter(lesson__in=lessons).order_by("group", RACED_UNDER)
    rows = results.values_list("lesson", "group", RACED_UNDER).annotate(
        Count("turns"), Sum("turns")
    )
    found: dict[UUID, list[tuple[Average | None, int | None]]] = defaultdict(list)
    for key, side, *sums in rows:
        found[key].append((Average(*sums), side))
    return [Outcome(each, *own) for each in lessons for own in found.get(each.pk, [(None, None)])]


def secret_rules(teacher: Teacher) -> set[Rules]:
    """The rules whose exact average a class in the room may be waiting to see.

    Any earlier lesson under the same rules would give it away. A lesson that was never ended
    stops counting here when its code expires.
    """
    waiting = access.lessons_of(teacher).joinable().filter(revealed=False)
    return {rules for lesson in waiting for rules in lesson.its_plan.rules_to_reveal}
