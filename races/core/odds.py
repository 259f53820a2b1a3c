"""The odds of one racer's race length, and of close finishes in a field of racers."""

import math
from functools import lru_cache

import numpy as np

from races.core.chain import chain_for
from races.core.distribution import ROUNDING, Distribution, Floats, uncertain
from races.core.loops import possible_turns
from races.core.playable import check_playable
from races.core.rules import Rules
from races.core.walk import finishes

__all__ = ["Odds", "check_playable", "odds_for"]


class Odds(Distribution):
    def __init__(self, rules: Rules) -> None:
        chain = chain_for(rules)
        self.rules = rules
        self.mean = chain.mean
        self._possible = bits = possible_turns(chain) if chain.has_loops else chain.possible_turns()
        self.fastest = (bits & -bits).bit_length() - 1
        # None if a race can go on for any number of turns.
        self.slowest = bits.bit_length() - 1 if bits > 0 else None
        self._finishes = finishes(rules)
        chances = self._finishes.sum(axis=1)
        super().__init__(0, chances, self.fastest, self.slowest)
        self.sd = math.sqrt(chances @ (np.arange(len(chances)) - float(self.mean)) ** 2)
        self.mode = int(np.argmax(chances >= chances.max() - ROUNDING))
        self.median = self.quantile(0.5)

    def possible(self, value: int) -> bool:
        return value >= 0 and bool(self._possible >> value & 1)

    @property
    def fields(self) -> range:
        """Every number of racers that makes a race."""
        return range(2, self.rules.most_racers + 1)

    def same_round(self, racers: int) -> float:
        """The chance that two or more of the field finish in the winning round."""
        return 1.0 if self.fastest == self.slowest else _shared_best(self.chances, racers)

    def dead_heat(self, racers: int) -> float:
        """The chance that two or more also share the best last total, where that decides."""
        return _shared_best(self._finishes.ravel(), racers)


def _shared_best(best_first: Floats, racers: int) -> float:
    worse = np.cumsum(best_first[::-1])[::-1] - best_first
    return uncertain(1 - racers * float(best_first @ worse ** (racers - 1)))


@lru_cache(maxsize=128)
def odds_for(rules: Rules) -> Odds:
    check_playable(rules)
    return Odds(rules)
