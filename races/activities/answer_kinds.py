"""The kinds of answer: what boxes each one shows, and how what is put in them is marked."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from races.activities.amounts import read_amount

# An answer rounded to one decimal place is at most this far out.
ONE_PLACE = Fraction(1, 20)


class AnswerBox(NamedTuple):
    label: str = ""
    unit: str = ""
    is_number: bool = True


class Marking(NamedTuple):
    is_right: bool
    # Each stands in for the question's own, when it depends on what was typed.
    hint: str = ""
    working: str = ""


class NotAnAnswer(Exception):
    """Not an answer at all, so not a wrong one. The message says what to put."""

    def __init__(self, message: str, typed: str) -> None:
        super().__init__(message)
        self.typed = typed


class Answer(ABC):
    layout = "boxes"

    @abstractmethod
    def boxes(self) -> Sequence[AnswerBox]: ...

    @abstractmethod
    def mark(self, typed: Sequence[str]) -> Marking:
        """`typed` has one text for each box."""

    def solution(self) -> str:
        """For the teacher's answers, where the working does not already spell it out."""
        return ""

    def in_words(self, typed: Sequence[str]) -> str:
        """An answer that could be marked, as its teacher reads it away from the boxes."""
        return ", ".join(
            f"{box.label}: {text.strip()}" if box.label else text.strip()
            for box, text in zip(self.boxes(), typed, strict=True)
            if text.strip()
        )


def readings(typed: str, metres: Fraction | None = None, out_of: int = 0) -> list[Fraction]:
    """What the text could mean, in a unit `metres` long or as a count `out_of` so many."""
    amount = read_amount(typed)
    if amount is None:
        raise NotAnAnswer(_("Type one number in the box, with digits."), typed)
    if metres and amount.metres:
        return [value * amount.metres / metres for value in amount.readings]
    if out_of and amount.is_percentage:
        # 10 in 36 is 27.7...%, so whatever rounds to the count will do.
        counts = (value * out_of / 100 for value in amount.readings)
        return [Fraction(round(n)) if abs(n - round(n)) <= out_of / 200 else n for n in counts]
    if out_of and amount.is_fraction:
        return [value * out_of for value in amount.readings]
    return list(amount.readings)


@dataclass(frozen=True)
class Exact(Answer):
    value: Fraction | int
    unit: str = ""
    within: Fraction = Fraction(0)
    metres: Fraction | None = None
    out_of: int = 0

    def boxes(self) -> Sequence[AnswerBox]:
        return [AnswerBox(unit=self.unit)]

    def mark(self, typed: Sequence[str]) -> Marking:
        meant = readings(typed[0], self.metres, self.out_of)
        return Marking(any(abs(value - self.value) <= self.within for value in meant))


@dataclass(frozen=True)
class Estimate(Exact):
    """For "about how many": within a tenth or within 1, or sensibly rounded to a 5 or a 10."""

    # What a known mistake gives. An answer must be nearer to the truth than to that.
    mistake: Fraction | int | None = None

    def mark(self, typed: Sequence[str]) -> Marking:
        return Marking(any(map(self._is_fair, readings(typed[0], self.metres, self.out_of))))

    def _is_fair(self, guess: Fraction) -> bool:
        miss = abs(guess - self.value)
        if not (guess and self.value) or guess > (self.out_of or guess):
            return not miss
        if self.mistake not in (None, self.value) and abs(guess - (self.mistake or 0)) <= miss:
            return False
        is_rounding = any(guess % step == 0 and 2 * miss <= step for step in (5, 10))
        return miss <= max(self.value / (5 if is_rounding else 10), 1)


@dataclass(frozen=True)
class Choice(Answer):
    layout = "choice"

    options: Sequence[str]
    right: int

    def boxes(self) -> Sequence[AnswerBox]:
        return [AnswerBox(is_number=False)]

    def mark(self, typed: Sequence[str]) -> Marking:
        if typed[0] not in map(str, range(len(self.options))):
            raise NotAnAnswer(_("Tap one of the answers."), typed[0])
        return Marking(int(typed[0]) == self.right)

    def solution(self) -> str:
        return self.options[self.right]

    def in_words(self, typed: Sequence[str]) -> str:
        return str(self.options[int(typed[0])])


@dataclass(frozen=True)
class TallyCounts(Answer):
    layout = "tally"

    rows: Sequence[tuple[str, int]]

    def boxes(self) -> Sequence[AnswerBox]:
        return [AnswerBox(turns) for turns, _count in self.rows]

    def mark(self, typed: Sequence[str]) -> Marking:
        if not any(map(str.strip, typed)):
            raise NotAnAnswer(_("Tap a row once for each race, or type how many."), typed[0])
        wrong = [
            turns
            for (turns, count), text in zip(self.rows, typed, strict=True)
            if count not in readings(text if text.strip() else "0")
        ]
        return Marking(not wrong, _("Count again for: %s.") % ", ".join(wrong))

    def solution(self) -> str:
        return ", ".join(f"{turns}: {count}" for turns, count in self.rows)
