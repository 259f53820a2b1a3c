"""What a class answered to one question, on tablets and by a show of hands."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from string import ascii_uppercase
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from classroom.models import PupilAnswer, SentQuestion
from classroom.questions.asking import MOST_PICKED
from classroom.questions.line_drawing import LineDrawing
from classroom.questions.question import QuestionKind
from races.misconceptions import Misconception

_MOST_NUMBERS = 6


class AnswerBar(NamedTuple):
    letter: str
    words: str
    pupils: int
    is_right: bool


class AnswerTally:
    def __init__(self, sent: SentQuestion, answers: Iterable[PupilAnswer]) -> None:
        self.sent, self.question, self.answers = sent, sent.question, list(answers)
        self.counts = Counter(answer.final for answer in self.answers) + Counter(sent.hands)
        self.total = self.counts.total()

    @classmethod
    def in_time(cls, sent: SentQuestion) -> Self:
        """What the class foresaw. An answer that came after the reveal is no prediction."""
        return cls(sent, sent.answers.filter(is_late=False))

    @property
    def place(self) -> int:
        return self.sent.number - self.sent.batch + 1

    @property
    def can_be_revealed(self) -> bool:
        return self.question.right is not None or bool(self.question.why)

    @property
    def right(self) -> int:
        return sum(count for answer, count in self.counts.items() if self.question.mark(answer))

    @property
    def commonest_misconception(self) -> Misconception | None:
        """Of those that the question can show. Its first, if no answer points to any."""
        held: Counter[str] = Counter()
        for answer, count in self.counts.items():
            held[self.question.misconception(answer)] += count
        return max(self.question.misconceptions, key=lambda each: held[each.slug], default=None)

    @property
    def bars(self) -> list[AnswerBar]:
        if self.question.kind == QuestionKind.CHOICE:
            return list(map(self._bar, self.question.options, ascii_uppercase))
        commonest = [answer for answer, _count in self.counts.most_common(_MOST_NUMBERS)]
        bars = [self._bar(answer) for answer in sorted(commonest, key=Fraction)]
        if others := self.total - sum(bar.pupils for bar in bars):
            bars.append(AnswerBar("", _("Others"), others, is_right=False))
        return bars

    def _bar(self, answer: str, letter: str = "") -> AnswerBar:
        is_right = bool(self.question.mark(answer))
        return AnswerBar(letter, self.question.show(answer), self.counts[answer], is_right)

    @property
    def drawing(self) -> LineDrawing:
        return LineDrawing(self.question, self.counts, shows_right=self.sent.revealed)

    @property
    def picked(self) -> list[str]:
        """In an order that says nothing of who wrote them."""
        return sorted(answer.picked for answer in self.answers if answer.picked)

    @property
    def can_pick(self) -> bool:
        return len(self.picked) < MOST_PICKED
