"""Follows a racer's chances turn by turn. One walk serves both exact fractions and floats."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from races.core.chain import Chain, chain_for, chain_through
from races.core.dice import FACES
from races.core.distribution import NEGLIGIBLE, Floats
from races.core.loops import laps_for
from races.core.playable import check_traps
from races.core.rules import Position, Rules

# With loops, a walk of more turns than this goes on in strides.
_SHORT_WALK = 128


class _Walk:
    """One turn as array arithmetic. Its places are the positions, then each rank of finish.

    An exact walk counts ways in whole numbers, out of `chain.out_of` times as many each turn.
    """

    def __init__(self, chain: Chain, *, exact: bool) -> None:
        self._starts, self._index = chain.starts, chain.index
        self._type = object if exact else np.float64
        ranks, home = chain.ranks, len(chain.steps)
        # The (place, ways) pairs that lead into each place.
        into: list[list[tuple[int, int]]] = [[] for _ in range(home + max(ranks.values()) + 1)]
        for place, (out_of, stays, moves, finishes) in enumerate(chain.steps.values()):
            scale = chain.out_of // out_of
            into[place].append((place, stays * scale))
            for after, ways in moves.items():
                into[self._index[after]].append((place, ways * scale))
            for total, ways in finishes.items():
                into[home + ranks[total]].append((place, ways * scale))
        into = [arrows or [(0, 0)] for arrows in into]
        arrows = [arrow for arrows in into for arrow in arrows]

        # Long numbers are slow to multiply, so each product is made once, and none by 1.
        products = [arrow for arrow in dict.fromkeys(arrows) if arrow[1] != 1]
        slots = {arrow: slot for slot, arrow in enumerate(products, len(into))}
        self._sources = np.array([place for place, _ in products])
        self._ways = np.array([ways for _, ways in products], self._type)
        self._terms = np.array([slots.get(arrow, arrow[0]) for arrow in arrows])
        self._firsts = np.array([0, *accumulate(map(len, into[:-1]))])
        self._share = None if exact else 1 / chain.out_of

    def turns(self, start: Position | None = None) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
        """After each turn, those still racing and those just home, out of a start die's six."""
        here, home = np.zeros(len(self._firsts), self._type), len(self._index)
        for position, ways in ({start: len(FACES)} if start else self._starts).items():
            here[self._index[position]] = ways
        while True:
            terms = np.concatenate((here, self._ways * here[self._sources]))
            here = np.add.reduceat(terms[self._terms], self._firsts)
            if self._share:
                here *= self._share
            yield here[:home], here[home:]


class ExactFinishes(NamedTuple):
    # By (turns, rank), leaving out what cannot happen.
    chances: dict[tuple[int, int], Fraction]
    unfinished: Fraction


def exact_finishes(rules: Rules, turns: int) -> ExactFinishes:
    """Each way to finish within `turns`, and the tail beyond: together, exactly 1."""
    chain = chain_for(rules)
    chances, out_of = {}, len(FACES)
    racing = np.array([out_of], object)
    for turn, after in enumerate(islice(_Walk(chain, exact=True).turns(), turns), 1):
        racing, home = after
        out_of *= chain.out_of
        for rank, ways in enumerate(home.tolist()):
            if ways:
                chances[turn, rank] = Fraction(ways, out_of)
    return ExactFinishes(chances, Fraction(racing.sum(), out_of))


@lru_cache(maxsize=16)
def _float_walk(chain: Chain) -> _Walk:
    return _Walk(chain, exact=False)


@lru_cache(maxsize=128)
def finishes(rules: Rules, start: Position | None = None) -> Floats:
    """`[turns, rank]`: the chance of finishing that many turns from `start`, with that rank."""
    chain = chain_through(rules, start)
    check_traps(chain)
    laps = laps_for(chain) if chain.has_loops else None
    rows, tail = [], []
    for racing, home in _float_walk(chain).turns(start):
        rows.append(home / len(FACES))
        if racing.sum() < NEGLIGIBLE:
            break
        if laps and len(rows) % _SHORT_WALK == 0 and racing[: laps.first].sum() < NEGLIGIBLE:
            tail.append(laps.finishes(racing[laps.first :] / len(FACES)))
            break
    return np.concatenate([np.array([np.zeros_like(rows[0]), *rows]), *tail])
