"""The sum of many race lengths, and so their average, by convolution."""

import math
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from races.core.distribution import Distribution, Floats
from races.core.odds import odds_for
from races.core.rules import Rules

# Standard deviations either side of the mean that hold all but a negligible chance.
_REACH = 9
_MANY, _WIDEST = 500, 2**16
# The edge is where 2.5% of sums go further out. Between these chances, a sum is close to it.
_CLOSE = 0.01, 0.05


class Sums(Distribution):
    """Chances are good to about 1e-12, the precision of the Fourier transform."""

    def __init__(self, rules: Rules, count: int) -> None:
        odds = odds_for(rules)
        first, chances = _add_up(odds.chances, count, odds.fastest, odds.sd)
        highest = odds.slowest and odds.slowest * count
        super().__init__(first, chances, odds.fastest * count, highest)


def _add_up(chances: Floats, count: int, lowest: int, sd: float) -> tuple[int, Floats]:
    """The first sum that matters, and the chances from there on."""
    longest = len(chances) - 1
    # One race's whole tail is allowed for too, as it matters when there are only a few.
    reach = math.ceil(_REACH * sd * math.sqrt(count)) + longest
    middle = round(float(chances @ np.arange(len(chances))) * count)
    first = max(middle - reach, lowest * count)
    last = min(middle + reach, longest * count)
    size = 1 << max(last - first, longest).bit_length()
    # The transform wraps sums round a circle of `size`, on which those that matter all fit.
    spectrum = np.fft.rfft(chances, size)
    spectrum /= spectrum[0]
    alive = np.abs(spectrum) > 1e-20 ** (1 / count)
    spectrum[alive] **= count
    spectrum[~alive] = 0
    circle = np.fft.irfft(spectrum, size)
    return first, np.roll(circle, -first)[: last - first + 1].clip(0)


@lru_cache(maxsize=8)
def sums_for(rules: Rules, count: int) -> Sums:
    """The sum of `count` race lengths, for a count of 1 or more."""
    return Sums(rules, count)


class UsualSums(NamedTuple):
    """95% of sums lie from `low` to `high`."""

    low: int
    high: int
    close: tuple[Container[int], ...]

    def is_close(self, total: int) -> bool:
        """To an edge, on either side of it."""
        return any(total in stretch for stretch in self.close)


@lru_cache(maxsize=2048)
def usual_sums(rules: Rules, count: int) -> UsualSums:
    sums, step = _in_steps(rules, count)
    (low, high), (outer, inner) = sums.usual, _CLOSE
    # With few races one turn is a big stride, so the last sum on each side is close too.
    beside = [
        total * step
        for total in (low - 1, low, high, high + 1)
        if 0 < min(sums.at_most(total), sums.at_least(total)) < 1 / 4
    ]
    fast = range(sums.quantile(outer) * step, sums.quantile(inner) * step)
    slow = range(sums.quantile(1 - inner) * step + 1, sums.quantile(1 - outer) * step + 1)
    return UsualSums(low * step, high * step, (fast, slow, beside))


def usual_averages(rules: Rules, count: int) -> tuple[float, float]:
    """Where 95% of the averages of `count` races lie. Judge a class by its sum, not by this."""
    usual = usual_sums(rules, count)
    return usual.low / count, usual.high / count


def _in_steps(rules: Rules, count: int) -> tuple[Distribution, int]:
    """The sum of `count` races, and how many turns each of its values stands for."""
    odds = odds_for(rules)
    step = int(2 * _REACH * odds.sd * math.sqrt(count)) // _WIDEST
    if count < _MANY or step < 2:
        return Sums(rules, count), 1
    # Loops spread so many races over millions of sums. Count in steps, sharing each length
    # between the steps either side so that the mean stays. The answer moves by about 0.01.
    below, beyond = np.divmod(np.arange(len(odds.chances)), step)
    shares = np.concatenate((odds.chances * (step - beyond), odds.chances * beyond)) / step
    coarse = np.bincount(np.concatenate((below, below + 1)), shares).astype(float)
    return Distribution(*_add_up(coarse, count, 0, odds.sd / step), 0, None), step
