"""Two groups of results, with every figure that compares them."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property

from races.core import shuffling
from races.core.gaps import Sizes
from races.figures import decimal, rounded
from races.statistics import Summary

_MOST_PLACES = 6


def written(gap: Fraction, places: int = 2) -> str:
    """A gap's size, with enough places that a small one does not look like none."""
    enough = (n for n in range(places, _MOST_PLACES) if rounded(gap, n) or not gap)
    return decimal(abs(gap), next(enough, _MOST_PLACES))


class TwoGroups:
    """Results stay in the order given. All but `sizes` and `has_gap` need a result a side."""

    def __init__(
        self,
        names: tuple[str, str],
        first: Iterable[int],
        second: Iterable[int],
        seed: int = 0,
        places: int = 2,
    ) -> None:
        self.names, self.results, self.seed = names, (tuple(first), tuple(second)), seed
        self.places = places
        self.summaries = Summary(self.results[0]), Summary(self.results[1])
        self.sizes: Sizes = len(self.results[0]), len(self.results[1])
        self.has_gap = all(self.sizes)

    @property
    def gap(self) -> Fraction:
        """Above 0 if the second group was the slower, as with every signed gap."""
        return self.summaries[1].mean - self.summaries[0].mean

    @property
    def size_of_gap(self) -> Fraction:
        return abs(self.gap)

    @property
    def written_gap(self) -> str:
        return written(self.gap, self.places)

    @cached_property
    def mad(self) -> Fraction:
        """The larger of the two, so that the gap is never made to look bigger than it is."""
        return max(summary.mad for summary in self.summaries)

    @property
    def gap_in_mads(self) -> Fraction | None:
        return self.size_of_gap / self.mad if self.mad else None

    @property
    def luck(self) -> shuffling.ShuffledShare:
        return shuffling.shuffled_share(*self.results)

    def shuffled_gaps(self, count: int = shuffling.SHOWN[-1]) -> tuple[Fraction, ...]:
        """More shuffles begin with the same ones as fewer."""
        return shuffling.shuffled_gaps(*self.results, self.seed)[:count]

    def as_big(self, count: int) -> int:
        own = self.size_of_gap
        return sum(gap >= own for gap in self.shuffled_gaps(count))

    def rows_after(self, number: int) -> list[int]:
        """For each result, the first group's and then the second's: its row after that shuffle."""
        dealt_first = set(shuffling.deal(*self.results, number, self.seed))
        return [int(place not in dealt_first) for place in range(sum(self.sizes))]

    def shuffled(self, names: tuple[str, str], number: int) -> "TwoGroups":
        dealt = list(zip(self.results[0] + self.results[1], self.rows_after(number), strict=True))
        first, second = ([turns for turns, row in dealt if row == side] for side in (0, 1))
        return TwoGroups(names, first, second, places=self.places)
