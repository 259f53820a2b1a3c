"""Two six-sided dice."""

from collections import Counter
from typing import NamedTuple

FACES = range(1, 7)
TOTALS = range(2, 13)


class Roll(NamedTuple):
    first: int
    second: int

    @property
    def total(self) -> int:
        return self.first + self.second


ROLLS = tuple(Roll(first, second) for first in FACES for second in FACES)
WAYS = dict(Counter(roll.total for roll in ROLLS))
LIKELIEST = max(WAYS, key=WAYS.__getitem__)
