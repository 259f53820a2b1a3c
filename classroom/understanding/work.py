"""A pupil's work on a question, in one shape for the teacher's questions and the activities'."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from races.misconceptions import Misconception


class Try(NamedTuple):
    words: str
    # None where no answer is the right one: a prediction, a vote or a sentence.
    is_right: bool | None
    misconception: Misconception | None = None


@dataclass(frozen=True, eq=False)
class Posed:
    """A question as the record shows it."""

    lesson_id: UUID
    # Its place among the lesson's questions, or in its activity.
    number: int
    prompt: str
    solution: str = ""
    # What its wrong answers can point to.
    probes: frozenset[Misconception] = frozenset()
    is_exit: bool = False
    # The title of the activity that asked it, if one did.
    activity: str = ""
    # Answers given by a show of hands, which are nobody's, each with its count.
    hands: tuple[tuple[Try, int], ...] = ()


class Work(NamedTuple):
    pupil_id: UUID
    question: Posed
    first: Try
    final: Try
    at: datetime
    # It came after the right answer was shown, from a tablet that had been offline.
    is_late: bool = False

    @property
    def tries(self) -> tuple[Try, ...]:
        return (self.first, self.final) if self.first != self.final else (self.final,)


class Score(NamedTuple):
    marked: int
    right_first: int
    right: int

    @classmethod
    def of(cls, work: Iterable[Work]) -> "Score":
        marked = [each for each in work if each.final.is_right is not None]
        first = sum(bool(each.first.is_right) for each in marked)
        return cls(len(marked), first, sum(bool(each.final.is_right) for each in marked))
