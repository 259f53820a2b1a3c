"""The gap between two rule sets' averages, and a class's chances of seeing it."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from races.core.averages import Sums
from races.core.distribution import USUAL_SHARE, uncertain
from races.core.odds import odds_for
from races.core.rules import Rules
from races.core.shuffling import RARE

# How many results each group has.
Sizes = tuple[int, int]

SIMULATED_CLASSES = 2000
_BATCH, _DEALS = 250, 500


class GapChances(NamedTuple):
    """What the averages of two groups will say about the group with the slower rules."""

    right_way: float
    tie: float
    wrong_way: float


def exact_gap(first: Rules, second: Rules) -> Fraction:
    """Above 0 if the second rules are the slower."""
    return odds_for(second).mean - odds_for(first).mean


@lru_cache(maxsize=1024)
def gap_chances(first: Rules, second: Rules, sizes: Sizes) -> GapChances:
    """Both sizes are 1 or more. Of rules with equal averages, the second counts as the slower."""
    if exact_gap(first, second) < 0:
        return gap_chances(second, first, (sizes[1], sizes[0]))
    fast, slow = Sums(first, sizes[0]), Sums(second, sizes[1])
    # Each sum times the other group's size, so that averages compare as whole numbers.
    fast_sums = (fast.first + np.arange(len(fast.chances))) * sizes[1]
    slow_sums = (slow.first + np.arange(len(slow.chances))) * sizes[0]
    below = np.concatenate(([0], np.cumsum(fast.chances)))
    under = below[np.searchsorted(fast_sums, slow_sums, "left")]
    up_to = below[np.searchsorted(fast_sums, slow_sums, "right")]
    chances = [float(slow.chances @ share) for share in (under, up_to - under, below[-1] - up_to)]

    quick, late = odds_for(first), odds_for(second)
    most_ahead = (late.slowest or math.inf) - quick.fastest
    least_ahead = late.fastest - (quick.slowest or math.inf)
    possible = [most_ahead > 0, least_ahead <= 0 <= most_ahead, least_ahead < 0]
    if sum(possible) == 1:
        return GapChances(*map(float, possible))
    return GapChances(*(uncertain(c) * can for c, can in zip(chances, possible, strict=True)))


def races_needed(
    first: Rules, second: Rules, pupils: Sizes, most: int, already: Sizes = (0, 0)
) -> int | None:
    """The fewest races each that show the gap 95 times in 100, or None if `most` do not.

    A group that is an earlier lesson has no pupils, and its results `already`.
    """
    if not exact_gap(first, second):
        return None
    for races in range(1, most + 1):
        sizes = already[0] + pupils[0] * races, already[1] + pupils[1] * races
        if all(sizes) and gap_chances(first, second, sizes).right_way >= USUAL_SHARE:
            return races
    return None


@lru_cache(maxsize=128)
def cannot_tell(first: Rules, second: Rules, sizes: Sizes) -> Fraction:
    """The share of `SIMULATED_CLASSES` whose gap is one that shuffling often gives."""
    dice, count, unsure = np.random.default_rng(0), sum(sizes), 0
    chances = [odds_for(rules).chances for rules in (first, second)]
    # Weighed like this, a class's results add up to its gap times both sizes.
    own = np.repeat([-float(sizes[1]), float(sizes[0])], sizes)
    deals = dice.permuted(np.broadcast_to(own, (_DEALS, count)), axis=1)
    deals[0] = own
    for _ in range(SIMULATED_CLASSES // _BATCH):
        groups = zip(chances, sizes, strict=True)
        results = np.hstack([dice.choice(len(p), (_BATCH, n), p=p / p.sum()) for p, n in groups])
        gaps = np.abs(results.astype(float) @ deals.T)
        as_big = (gaps >= gaps[:, :1]).sum(axis=1)
        unsure += int((as_big > int(RARE * _DEALS)).sum())
    return Fraction(unsure, SIMULATED_CLASSES)
