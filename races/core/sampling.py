"""Made-up races, played roll by roll with the game's own turn function."""

from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from races.core.chain import chain_for
from races.core.dice import FACES, ROLLS, TOTALS
from races.core.rules import Rules


@lru_cache(maxsize=8)
def _played(rules: Rules) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each roll played once from each position: where it leads (-1: home), and the turns taken."""
    index = chain_for(rules).index
    turns = [[rules.turn(position, total) for total in TOTALS] for position in index]
    columns = [TOTALS.index(roll.total) for roll in ROLLS]
    leads_to = np.array([[index.get(turn.position, -1) for turn in row] for row in turns])
    takes = np.array([[int(not turn.again) for turn in row] for row in turns])
    # A missed round needs no dice, so it goes with the roll that led to it.
    misses = np.array([*(position.sits_out for position in index), False])[leads_to]
    leads_to, takes = np.where(misses, leads_to[leads_to, 0], leads_to), takes + misses
    return leads_to[:, columns].ravel(), takes[:, columns].ravel()


def sample(rules: Rules, count: int, source: Random) -> list[int]:
    """The lengths of `count` races, all run side by side."""
    index = chain_for(rules).index
    leads_to, takes = _played(rules)
    dice = np.random.default_rng(source.getrandbits(128))
    here = dice.choice([index[rules.start(die)] for die in FACES], count)
    racing, turns = np.arange(count), np.zeros(count, dtype=np.intp)
    so_far = turns.copy()
    while racing.size:
        cells = here * len(ROLLS) + dice.integers(len(ROLLS), size=racing.size)
        so_far += takes.take(cells)
        here = leads_to.take(cells)
        if here.min() < 0:
            home = here < 0
            turns[racing[home]] = so_far[home]
            racing, here, so_far = racing[~home], here[~home], so_far[~home]
    return list(turns.tolist())
