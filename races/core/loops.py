"""What takes other means once a turn can lead backwards, and a race can go round and round."""

from functools import cached_property, lru_cache
from itertools import cycle, islice

import numpy as np

from races.core.chain import Chain
from races.core.distribution import NEGLIGIBLE, Floats
from races.core.rules import MOST_TURNS, Position

# The turns in one stride are 2 to this power. The chance of any one path through them fits a float.
_DOUBLINGS = 7
_MOST_POSITIONS = 840
# Smaller floats would soon be slow to multiply.
_VANISHED = 1e-100


def possible_turns(chain: Chain) -> int:
    """As `Chain.possible_turns`. Loops may leave gaps for ever; past `MOST_TURNS` none is kept."""
    index, steps = chain.index, chain.steps.values()
    arrows = [(place, index[after]) for place, step in enumerate(steps) for after in step.moves]
    arrows += [(place, place) for place, step in enumerate(steps) if step.stays]
    sources, ends = np.array(arrows).T.copy()
    can_finish = np.array([bool(step.finishes) for step in steps])
    here = np.array([position in chain.starts for position in index])
    seen: dict[bytes, int] = {}
    digits: list[str] = []
    # Where a racer may be after so many turns. Once that repeats, so does all that follows.
    while (key := np.packbits(here).tobytes()) not in seen and len(digits) < MOST_TURNS:
        seen[key] = len(digits)
        digits.append("1" if can_finish[here].any() else "0")
        reached, here = ends[here[sources]], np.zeros_like(here)
        here[reached] = True
    digits += islice(cycle(digits[seen.get(key, 0) :]), MOST_TURNS - len(digits))
    bits = int("".join(reversed(digits)), 2) << 1
    return bits | -1 << MOST_TURNS + 1 if here.any() else bits


class Laps:
    """The long tail of a race with loops, as a matrix."""

    def __init__(self, chain: Chain) -> None:
        self._chain = chain
        self._positions = list(chain.steps)
        if len(self._positions) > _MOST_POSITIONS:
            # Half of them are left out, and a walk waits until every spare roll has been used.
            self._positions = [position for position in chain.steps if not position.spare_roll]
        # They are the chain's last positions, from this one on.
        self.first = len(chain.steps) - len(self._positions)

    def _one_turn(self) -> tuple[Floats, Floats]:
        """The chances from each position to each, and to the finish with each rank."""
        chain, size = self._chain, len(self._positions)
        onward, home = np.zeros((size, size)), np.zeros((size, max(chain.ranks.values()) + 1))
        for row, position in enumerate(self._positions):
            out_of, stays, moves, finishes = chain.steps[position]
            for after, ways in {**moves, position: stays}.items():
                onward[row, chain.index[after] - self.first] = ways / out_of
            for total, ways in finishes.items():
                home[row, chain.ranks[total]] += ways / out_of
        return onward, home

    @cached_property
    def slowest(self) -> tuple[Position, float]:
        """The position that is the most turns from the finish on average, and about how many."""
        onward, _ = self._one_turn()
        # A tiny leak keeps the system solvable in floats, however deep a trap is.
        turns = np.linalg.solve(np.eye(len(onward)) * (1 + 1e-10) - onward, np.ones(len(onward)))
        return self._positions[int(turns.argmax())], float(turns.max())

    @cached_property
    def _stride(self) -> tuple[Floats, Floats]:
        onward, home = self._one_turn()
        for _ in range(_DOUBLINGS):
            onward, home = onward @ onward, np.hstack((home, onward @ home))
        return onward, home

    def finishes(self, racing: Floats) -> Floats:
        """`[turn, rank]`, from the next turn on, for these chances of being in each position."""
        onward, home = self._stride
        strides: list[Floats] = []
        while not strides or racing.sum() >= NEGLIGIBLE:
            racing = np.where(racing < _VANISHED, 0, racing)
            strides.append((racing @ home).reshape(2**_DOUBLINGS, -1))
            racing = racing @ onward
        return np.concatenate(strides)


laps_for = lru_cache(maxsize=4)(Laps)
