"""A question in the reader's language: what it says, and how an answer is read, marked and shown.

An answer is stored as text that no language changes: a choice's place from 0, a number as a
fraction ("43/2"), or the pupil's own sentence.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from races.activities.amounts import read_amount
from races.figures import brief, decimal_mark
from races.misconceptions import MISCONCEPTIONS, Misconception

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LONGEST_SENTENCE = 280
_LARGEST = 10**9
EVEN = Fraction(1, 2)


class QuestionKind(models.TextChoices):
    CHOICE = "choice", gettext_lazy("A choice")
    NUMBER = "number", gettext_lazy("A number")
    LINE = "line", gettext_lazy("A place on a number line")
    LIKELIHOOD = "likelihood", gettext_lazy("How likely?")
    SENTENCE = "sentence", gettext_lazy("A sentence")


class AnswerChoice(NamedTuple):
    words: "StrOrPromise"
    # A key of `races.misconceptions.MISCONCEPTIONS`: what picking this one suggests.
    misconception: str = ""


class NumberLine(NamedTuple):
    low: int
    high: int
    step: Fraction = Fraction(1)
    # Results drawn above the line, as a dot plot.
    dots: tuple[int, ...] = ()
    label: "StrOrPromise" = ""
    # For a gap: what is the slower below 0, and what above. Places are then said with no sign.
    ends: tuple[str, ...] = ()

    @property
    def places(self) -> list[Fraction]:
        return [self.low + n * self.step for n in range((self.high - self.low) // self.step + 1)]


CHANCE_LINE = NumberLine(0, 1, Fraction(1, 10))
# A place on it for each of its five words.
LIKELIHOODS = ("0", "1/5", "1/2", "4/5", "1")


def likelihood(chance: Fraction) -> str:
    if chance in (0, 1):
        return _("Certain") if chance else _("Impossible")
    if abs(chance - EVEN) <= Fraction(1, 20):
        return _("Even chance")
    return _("Likely") if chance > EVEN else _("Unlikely")


@dataclass(frozen=True)
class LessonQuestion:
    kind: QuestionKind
    words: "StrOrPromise"
    choices: tuple[AnswerChoice, ...] = ()
    # A choice's place from 0, a number, or a chance from 0 to 1. None for a vote or a sentence.
    right: Fraction | int | None = None
    # How far off is still right. Without it, a likelihood is right if it has the right word.
    within: Fraction | int = 0
    # One line, shown with the right answer.
    why: "StrOrPromise" = ""
    # Only for the kind LINE.
    line: NumberLine = CHANCE_LINE
    starters: tuple["StrOrPromise", ...] = ()
    # Wrong numbers or places that point to a misconception, each with its slug.
    slips: tuple[tuple[Fraction | int, str], ...] = ()

    @property
    def is_sentence(self) -> bool:
        return self.kind == QuestionKind.SENTENCE

    @property
    def is_placed(self) -> bool:
        return self.kind in (QuestionKind.LINE, QuestionKind.LIKELIHOOD)

    @property
    def options(self) -> list[str]:
        """Every answer that can be tapped, as stored. Numbers and sentences are typed."""
        if self.is_placed:
            return [str(place) for place in self.line.places]
        return [str(place) for place in range(len(self.choices))]

    @property
    def misconceptions(self) -> list[Misconception]:
        """Those that its wrong answers point to."""
        slugs = [*(each.misconception for each in self.choices), *(slug for _, slug in self.slips)]
        return [MISCONCEPTIONS[slug] for slug in dict.fromkeys(slugs) if slug in MISCONCEPTIONS]

    def read(self, typed: str) -> str:
        """What a pupil sent, as it is stored. Raises ValidationError, in words for the pupil."""
        if self.is_sentence:
            return _read_sentence(typed, self.starters)
        if self.kind == QuestionKind.NUMBER:
            return str(read_number(typed))
        if typed not in self.options:
            raise ValidationError(_("Tap your answer first."))
        return typed

    def mark(self, answer: str) -> bool | None:
        """None when there is no right answer."""
        if self.right is None:
            return None
        if self.kind == QuestionKind.LIKELIHOOD and not self.within:
            return likelihood(Fraction(answer)) == likelihood(Fraction(self.right))
        return abs(Fraction(answer) - self.right) <= self.within

    def misconception(self, answer: str) -> str:
        """The slug of the one that this answer points to, if any."""
        if self.is_sentence or self.mark(answer):
            return ""
        if self.kind == QuestionKind.CHOICE:
            return self.choices[int(answer)].misconception
        return next((slug for slip, slug in self.slips if slip == Fraction(answer)), "")

    def show(self, answer: str) -> str:
        if self.is_sentence:
            return answer
        if self.kind == QuestionKind.CHOICE:
            return str(self.choices[int(answer)].words)
        if self.kind == QuestionKind.LIKELIHOOD:
            return likelihood(Fraction(answer))
        if self.line.ends:
            return _slower(self.line.ends, Fraction(answer))
        return _spelt(Fraction(answer), is_exact=self.kind == QuestionKind.NUMBER)

    @property
    def right_answer(self) -> str:
        """In words, or empty if there is none."""
        if self.right is not None and self.within and self.kind != QuestionKind.LIKELIHOOD:
            return brief(self.right)
        return "" if self.right is None else self.show(str(self.right))


def _slower(ends: tuple[str, ...], gap: Fraction) -> str:
    words = _("“%(name)s” is slower by %(turns)s") % {
        "name": ends[gap > 0],
        "turns": brief(abs(gap)),
    }
    return words if gap else _("Neither is slower")


def _spelt(number: Fraction, *, is_exact: bool) -> str:
    # A sixth shown as 0.167 would look like a wrong answer that was marked right.
    if is_exact and 1000 % number.denominator and 10**9 % number.denominator:
        return str(number)
    return brief(number, 9 if is_exact else 2)


def read_number(typed: str) -> Fraction:
    is_negative = typed.lstrip().startswith(("-", "−"))
    amount = read_amount(typed.lstrip().lstrip("-−"))
    if amount is None:
        raise ValidationError(_("Type one number, like 12 or 3.5 or 1/6."))
    # Before three digits, only the reader's own mark is surely a decimal one.
    if len(set(amount.readings)) > 1 and decimal_mark() not in typed:
        raise ValidationError(
            _("That could be two numbers. Type it with no comma, or use a dot.")
            if decimal_mark() == "."
            else _("That could be two numbers. Type it with no dot, or use a comma.")
        )
    number = amount.readings[0] / (100 if amount.is_percentage else 1)
    if number > _LARGEST:
        raise ValidationError(_("That number is too big."))
    return -number if is_negative else number


def _read_sentence(typed: str, starters: tuple["StrOrPromise", ...]) -> str:
    sentence = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", typed).split())
    if not sentence or sentence in (str(starter).rstrip(".… ") for starter in starters):
        raise ValidationError(_("Write your sentence first."))
    if len(sentence) > LONGEST_SENTENCE:
        raise ValidationError(
            _("That has %(length)d characters. There is room for %(most)d.")
            % {"length": len(sentence), "most": LONGEST_SENTENCE}
        )
    return sentence
