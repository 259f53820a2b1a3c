"""Chances over whole numbers: of one race's length, or of a sum of them."""

import math
import sys

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
# A walk in floats ends when the chance of still racing is too small to change a float near 1.
NEGLIGIBLE = 1e-18
USUAL_SHARE = 0.95
# Floats that differ by less than this stand for equal fractions.
ROUNDING = 1e-12


def uncertain(chance: float) -> float:
    """Keeps 0 and 1 for the impossible and the certain, however a float rounds."""
    return min(max(float(chance), sys.float_info.min), math.nextafter(1, 0))


class Distribution:
    """`chances[i]` is the chance of `first + i`; whatever lies outside them is negligible."""

    def __init__(self, first: int, chances: Floats, lowest: int, highest: int | None) -> None:
        self.first, self.chances = first, chances
        self._lowest = lowest
        self._highest = math.inf if highest is None else highest
        # Each tail is added up from its own end, so that a tiny one keeps its digits.
        self._below = np.concatenate(([0], np.cumsum(chances)))
        self._from = np.concatenate((np.cumsum(chances[::-1])[::-1], [0]))

    def possible(self, value: int) -> bool:
        return self._lowest <= value <= self._highest

    def chance(self, value: int) -> float:
        return self.between(value, value)

    def at_most(self, value: int) -> float:
        if not self._lowest <= value < self._highest:
            return float(value >= self._lowest)
        return uncertain(self._below[self._place(value + 1)])

    def at_least(self, value: int) -> float:
        if not self._lowest < value <= self._highest:
            return float(value <= self._lowest)
        return uncertain(self._from[self._place(value)])

    def between(self, low: int, high: int) -> float:
        """From `low` to `high`, with both included."""
        if low <= self._lowest and high >= self._highest:
            return 1.0
        if not any(map(self.possible, range(max(low, self._lowest), high + 1)[: self._gap])):
            return 0.0
        return uncertain(self.chances[self._place(low) : self._place(high + 1)].sum())

    def quantile(self, share: float) -> int:
        """The lowest value that is reached or undercut with at least this chance."""
        place = int(np.searchsorted(self._below[1:], share - ROUNDING))
        return max(self.first + min(place, len(self.chances) - 1), self._lowest)

    @property
    def usual(self) -> tuple[int, int]:
        """The middle 95%, from the 2.5% quantile to the 97.5%."""
        return self.quantile((1 - USUAL_SHARE) / 2), self.quantile((1 + USUAL_SHARE) / 2)

    @property
    def _gap(self) -> int:
        """No stretch of impossible values between two possible ones is this long."""
        return len(self.chances)

    def _place(self, value: int) -> int:
        return min(max(value - self.first, 0), len(self.chances))
