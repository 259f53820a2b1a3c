"""What luck alone does to a gap: two groups' results, dealt again into groups of the same sizes."""

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Results = tuple[int, ...]

# Every deal is counted for up to this many results, unless they are spread so widely that the
# table of counts would take more than about a tenth of a second. Otherwise deals are sampled.
MOST_COUNTED = 200
_MOST_WORK = 5 * 10**9
SAMPLED_DEALS = 10_000
# How many shuffles a class watches, one tap after another.
SHOWN = (1, 10, 1000)
# A gap is more than luck when no more than this share of shuffles match it.
RARE = Fraction(1, 20)


class ShuffledShare(NamedTuple):
    """Of `deals`, `as_big` have a gap at least as big as the groups' own, either way round."""

    as_big: int
    deals: int
    is_sampled: bool

    @property
    def share(self) -> Fraction:
        return Fraction(self.as_big, self.deals)

    @property
    def is_rare(self) -> bool:
        return self.share <= RARE


@lru_cache(maxsize=64)
def shuffled_share(first: Results, second: Results) -> ShuffledShare:
    """Each group needs a result. The answer does not depend on the order of either."""
    lowest = min(first + second)
    values = sorted(value - lowest for value in first + second)
    count, total = len(values), sum(values)
    smaller = min(first, second, key=len)
    size = len(smaller)

    def apart(dealt: int) -> int:
        """The gap times both groups' sizes, if the smaller group's results add up to `dealt`."""
        return abs(dealt * count - total * size)

    own = apart(sum(smaller) - lowest * size)
    is_sampled = count > MOST_COUNTED or count**2 * size * sum(values[-size:]) > _MOST_WORK
    if is_sampled:
        sums = Counter(_sampled_sums(values, size))
        # The groups' own deal is one of the sample, so that the share is never 0.
        sums[sum(smaller) - lowest * size] += 1
    else:
        sums = _counted_sums(values, size)
    as_big = sum(ways for dealt, ways in sums.items() if apart(dealt) >= own)
    return ShuffledShare(as_big, sums.total(), is_sampled)


def _counted_sums(values: list[int], size: int) -> Counter[int]:
    """The ways to pick `size` of the values, by their sum. `size` is at most half of them."""
    # One long number holds a whole row of counts, `width` bytes each, so a shift adds a value.
    width = math.comb(len(values), size).bit_length() // 8 + 1
    rows = [1] + [0] * size
    for seen, value in enumerate(values, 1):
        too_few = max(size - (len(values) - seen) - 1, 0)
        for picked in range(min(seen, size), too_few, -1):
            rows[picked] += rows[picked - 1] << (8 * width * value)
    sums = range(sum(values[-size:]) + 1)
    row = rows[size].to_bytes(width * len(sums), "little")
    return Counter({s: int.from_bytes(row[s * width : (s + 1) * width], "little") for s in sums})


def _sampled_sums(values: list[int], size: int) -> list[int]:
    """Deals out each value's copies at once, so more results take no longer."""
    dice = np.random.default_rng(0)
    sums, places = np.zeros(SAMPLED_DEALS - 1, np.int64), np.full(SAMPLED_DEALS - 1, size)
    others = len(values)
    for value, copies in Counter(values).items():
        others -= copies
        dealt = dice.hypergeometric(copies, others, places)
        sums += dealt * value
        places -= dealt
    return list(sums.tolist())


def _orders(count: int, seed: int) -> Iterator[NDArray[np.int64]]:
    dice = np.random.default_rng(seed)
    while True:
        yield dice.permutation(count)


def deal(first: Results, second: Results, number: int, seed: int = 0) -> list[int]:
    """Shuffle `number`, from 1: the places in `first + second` of the new first group's results."""
    order = next(islice(_orders(len(first + second), seed), number - 1, None))
    return sorted(order[: len(first)].tolist())


@lru_cache(maxsize=16)
def shuffled_gaps(first: Results, second: Results, seed: int = 0) -> tuple[Fraction, ...]:
    """The size of the gap in each of the shuffles that `deal` gives, as far as `SHOWN` goes."""
    values, size = np.array(first + second), len(first)
    count, total = len(values), sum(first + second)
    sums = (int(values[order[:size]].sum()) for order in islice(_orders(count, seed), SHOWN[-1]))
    return tuple(Fraction(abs(dealt * count - total * size), size * len(second)) for dealt in sums)
