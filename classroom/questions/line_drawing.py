"""Where things go on a question's number line. `questions/line.html` draws them."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from classroom.questions.question import LessonQuestion, QuestionKind, likelihood
from races.figures import brief

_MOST_LABELS = 16
_WIDEST_DOT = 34


class LineDrawing:
    """Results pile up above the line. So do answers, unless results are there: then they hang."""

    left, right = 70, 730

    def __init__(
        self, question: LessonQuestion, counts: Mapping[str, int] | None, *, shows_right: bool
    ) -> None:
        self._question, self._line = question, question.line
        self._counts = {Fraction(answer): count for answer, count in (counts or {}).items()}
        self._hangs = bool(self._line.dots) and counts is not None
        self.y = 110 if counts is None and not self._line.dots else 180 if self._hangs else 250
        self.height = self.y + (200 if self._hangs else 130 if self._line.ends else 80)
        is_shown = shows_right and question.right is not None
        self.right_x = self._x(question.right or 0) if is_shown else None

    def _x(self, value: Fraction | int) -> int:
        along = Fraction(value - self._line.low, self._line.high - self._line.low)
        return round(self.left + along * (self.right - self.left))

    @property
    def places(self) -> list[tuple[str, int, str]]:
        """Each answer that can be tapped: as stored, where it is, and as it is read back."""
        show = self._question.show
        return [(each, self._x(Fraction(each)), show(each)) for each in self._question.options]

    @property
    def labels(self) -> list[tuple[int, str]]:
        low, high = self._line.low, self._line.high
        if self._question.kind == QuestionKind.LIKELIHOOD:
            return [(self._x(Fraction(n, 4)), likelihood(Fraction(n, 4))) for n in range(5)]
        gaps = (digit * 10**power for power in range(10) for digit in (1, 2, 5))
        gap = next(gap for gap in gaps if (high - low) // gap < _MOST_LABELS - len(str(high)) * 2)
        marked = range(-(-low // gap) * gap, high + 1, gap)
        return [(self._x(n), brief(abs(n) if self._line.ends else n)) for n in marked]

    @property
    def results(self) -> list[tuple[int, int, int]]:
        counts = Counter(map(Fraction, self._line.dots))
        return self._piles(counts, Fraction(1), self.y - 6, 30 - self.y)

    @property
    def answers(self) -> list[tuple[int, int, int]]:
        base, room = (self.y + 76, 120) if self._hangs else (self.y - 6, 20 - self.y)
        return self._piles(self._counts, self._line.step, base, room)

    def _piles(
        self, counts: Mapping[Fraction, int], step: Fraction, base: int, room: int
    ) -> list[tuple[int, int, int]]:
        """Each dot's centre and radius. A pile too tall for the room overlaps."""
        width = max(min(self._x(self._line.low + step) - self.left, _WIDEST_DOT), 12)
        rise = min(width, abs(room) / max(counts.values(), default=1))
        radius, way = round(max(rise, 12) / 2), 1 if room > 0 else -1
        return [
            (self._x(value), round(base + way * (radius + n * rise)), radius)
            for value, count in counts.items()
            if self._line.low <= value <= self._line.high
            for n in range(count)
        ]
