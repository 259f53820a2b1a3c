"""Race lengths that were observed, column by column beside what the exact odds expect."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from races.charts.columns import Columns
from races.core.odds import Odds

# The columns run until less than this chance lies beyond them.
SHOWN_TAIL = 0.002


class Observed:
    """Unless given its `columns`, it makes room for every result."""

    def __init__(self, odds: Odds, results: Iterable[int], columns: Columns | None = None) -> None:
        self.odds, self.results = odds, sorted(results)
        tails = odds.quantile(SHOWN_TAIL), odds.quantile(1 - SHOWN_TAIL)
        self.columns = columns or Columns(self.results, cover=tails)
        self.counts = [self.count(column.low, column.high) for column in self.columns]
        self.chances = [self.chance(column.low, column.high) for column in self.columns]
        self.at_most = [odds.at_most(column.high) for column in self.columns]

    def count(self, low: int, high: float) -> int:
        return bisect_right(self.results, high) - bisect_left(self.results, low)

    def chance(self, low: int, high: float) -> float:
        return self.odds.at_least(low) if high == math.inf else self.odds.between(low, int(high))

    def expected(self, races: int) -> list[float]:
        return [chance * races for chance in self.chances]
