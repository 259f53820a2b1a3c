"""What all of a lesson's tablets show alike. When the stage changes, thirty ask for it at once."""

from collections import defaultdict
from functools import lru_cache
from uuid import UUID

from django.utils.functional import cached_property
from django.utils.translation import get_language

from classroom.lessons.register import Register
from classroom.models import Lesson, Pupil, SentQuestion, Tablet
from classroom.questions.asking import open_questions
from classroom.tablets.entries import GUESS, Held
from classroom.tablets.mirror import Mirror
from races.charts import lettering


class Shared:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._register = lesson, Register(lesson)
        # It remembers who is in which group.
        self.plan = lesson.its_plan

    @cached_property
    def saved(self) -> dict[UUID | None, dict[int, Held]]:
        """Each pupil's turns by race number, with their guess as number 0."""
        saved: dict[UUID | None, dict[int, Held]] = defaultdict(dict)
        for pupil_id, guess in self._register.guesses:
            saved[pupil_id][GUESS] = Held(guess)
        rows = self._lesson.results.order_by().values_list("pupil", "number", "turns", "excluded")
        for pupil_id, number, turns, excluded in rows:
            saved[pupil_id][number] = Held(turns, excluded)
        return saved

    @cached_property
    def _seated(self) -> list[tuple[UUID, UUID, str]]:
        pupils = self._lesson.listed_pupils().filter(attendance__lesson=self._lesson)
        return list(pupils.values_list("attendance__tablet", "pk", "name"))

    def pupils_at(self, tablet: Tablet) -> list[Pupil]:
        """With their names and nothing else."""
        return [Pupil(pk=key, name=name) for seat, key, name in self._seated if seat == tablet.pk]

    @cached_property
    def questions(self) -> list[SentQuestion]:
        return list(open_questions(self._lesson))

    @property
    def has_results(self) -> bool:
        return any(number != GUESS for races in self.saved.values() for number in races)

    @cached_property
    def mirror(self) -> Mirror:
        return Mirror(self._register)


def shared(lesson: Lesson) -> Shared:
    """Every change raises the lesson's version, so what is kept for a version is never stale."""
    return _shared(lesson, lesson.version, get_language(), lettering.is_large())


@lru_cache(maxsize=128)
def _shared(lesson: Lesson, _version: int, _language: str, _is_large: bool) -> Shared:
    return Shared(lesson)
