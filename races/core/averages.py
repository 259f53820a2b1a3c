"""The sum of many race lengths, and so their average, by convolution."""

import math
from functools import lru_cache

import numpy as np

from races.core.distribution import Distribution, Floats
from races.core.odds import odds_for
from races.core.rules import Rules

# Standard deviations either side of the mean that hold all but a negligible chance.
_REACH = 9
_MANY, _WIDEST = 500, 2**16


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


@lru_cache(maxsize=2048)
def usual_averages(rules: Rules, count: int) -> tuple[float, float]:
    """Where 95% of the averages of `count` races lie. Judge a class by its sum, not by this."""
    odds = odds_for(rules)
    step = int(2 * _REACH * odds.sd * math.sqrt(count)) // _WIDEST
    if count < _MANY or step < 2:
        low, high = Sums(rules, count).usual
        return low / count, high / count
    # Loops spread so many races over millions of sums. Count in steps, sharing each length
    # between the steps either side so that the mean stays. The answer moves by under 0.01.
    below, beyond = np.divmod(np.arange(len(odds.chances)), step)
    shares = np.concatenate((odds.chances * (step - beyond), odds.chances * beyond)) / step
    coarse = np.bincount(np.concatenate((below, below + 1)), shares).astype(float)
    low, high = Distribution(*_add_up(coarse, count, 0, odds.sd / step), 0, None).usual
    return low * step / count, high * step / count
