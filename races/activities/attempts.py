"""One go at one question: a hint after the first wrong answer, the working after the second."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from zlib import crc32

from races.activities.amounts import LONGEST_ANSWER
from races.activities.answer_kinds import AnswerBox, NotAnAnswer, readings
from races.activities.sheet import Question


class Feedback(StrEnum):
    UNREADABLE = "unreadable"
    HINT = "hint"
    WORKING = "working"
    RIGHT = "right"


@dataclass(frozen=True)
class Attempt:
    question: Question
    typed: Sequence[str] = field(default_factory=list)
    # Stands for the answer that got the hint, once one has.
    hinted: str | None = None
    # None until the question is answered.
    outcome: Feedback | None = None
    words: str = ""
    # Which box could not be read.
    unreadable: int | None = None

    def boxes(self) -> list[tuple[AnswerBox, str]]:
        boxes = self.question.answer.boxes()
        return list(zip(boxes, [*self.typed, *[""] * len(boxes)], strict=False))

    @property
    def shows_working(self) -> bool:
        return self.outcome in (Feedback.WORKING, Feedback.RIGHT)

    @property
    def is_in_pitfall(self) -> bool:
        pitfall = self.question.pitfall
        if pitfall is None or self.outcome not in (Feedback.HINT, Feedback.WORKING):
            return False
        return all(map(pitfall.catches, readings(self.typed[0])))

    @property
    def working_picture(self) -> str:
        return self.question.working_picture if self.shows_working else ""


def attempt(question: Question, sent: Sequence[str], hinted: str | None = None) -> Attempt:
    # One character too many is kept, so that an answer cut short is still refused.
    typed = [text[: LONGEST_ANSWER + 1] for _box, text in Attempt(question, sent).boxes()]
    try:
        mark = question.answer.mark(typed)
    except NotAnAnswer as unreadable:
        box = typed.index(unreadable.typed)
        return Attempt(question, typed, hinted, Feedback.UNREADABLE, str(unreadable), box)
    # The same answer again, as a double tap sends, is not a second try.
    stamp = f"x{crc32(repr([text.strip() for text in typed]).encode()):x}"
    if not mark.is_right and hinted in (None, stamp):
        return Attempt(question, typed, stamp, Feedback.HINT, mark.hint or question.hint)
    outcome = Feedback.RIGHT if mark.is_right else Feedback.WORKING
    return Attempt(question, typed, hinted, outcome, mark.working or question.working)
