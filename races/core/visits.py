"""How many turns a racer starts in each position, on average and exactly, with or without loops.

What flows into a position flows out again. Taken in order, that settles every position in one
pass, but for what flows backwards. With k positions that it flows back to, those k amounts are
the unknowns of a k-by-k system.
"""

from collections.abc import Mapping
from itertools import groupby
from math import gcd, lcm, prod
from typing import NamedTuple

from races.core.rules import Position


class Transition(NamedTuple):
    """One whole turn from a position, as ways in `out_of`."""

    out_of: int
    stays: int
    # To other positions, and to the finish by the total that gets there.
    moves: dict[Position, int]
    finishes: dict[int, int]


class Visits(NamedTuple):
    """Fractions over one denominator, since reducing each would cost more than finding it."""

    turns: dict[Position, int]
    out_of: int


def count_visits(steps: Mapping[Position, Transition], starts: Mapping[Position, int]) -> Visits:
    inflow, out_of = dict(starts), sum(starts.values())
    turns: dict[Position, int] = {}
    # A spare roll never comes back, so there are two small systems and not one large one.
    for _, group in groupby(steps, lambda position: position.spare_roll):
        stage = {position: steps[position] for position in group}
        each_way, scale = _Stage(stage).solve([inflow.get(position, 0) for position in stage])
        out_of *= scale
        turns = {position: count * scale for position, count in turns.items()}
        inflow = {place: flow * scale for place, flow in inflow.items() if place not in stage}
        for (position, step), share in zip(stage.items(), each_way, strict=True):
            turns[position] = share * step.out_of
            for after, ways in step.moves.items():
                if after not in stage:
                    inflow[after] = inflow.get(after, 0) + share * ways
    return Visits(turns, out_of)


class _Stage:
    """Positions that a racer may go round and round, but never returns to after leaving."""

    def __init__(self, steps: Mapping[Position, Transition]) -> None:
        index = {position: place for place, position in enumerate(steps)}
        self._units: list[int] = []
        self._leaving: list[int] = []
        self._arrows: list[list[tuple[int, int]]] = []
        for out_of, stays, moves, _ in steps.values():
            within = {index[after]: ways for after, ways in moves.items() if after in index}
            # Counting in the largest unit that will do halves the digits, after a second wind.
            unit = gcd(out_of - stays, *within.values())
            self._units.append(unit)
            self._leaving.append((out_of - stays) // unit)
            self._arrows.append([(after, ways // unit) for after, ways in within.items()])
        self._returns = sorted(
            {after for place, row in enumerate(self._arrows) for after, _ in row if after < place}
        )

    def solve(self, inflow: list[int]) -> tuple[list[int], int]:
        """What flows along each one way out of each position, and what that is to be divided by."""
        # Every division in a pass is by one of these factors, so whole numbers suffice.
        scale = prod(self._leaving)
        returning: dict[int, int] = {}
        if self._returns:
            scale, returning = self._solve_returns(inflow, scale)
        scaled = [flow * scale + returning.get(place, 0) for place, flow in enumerate(inflow)]
        shares, _ = self._pass(scaled)
        whole = lcm(*self._units)
        pairs = zip(shares, self._units, strict=True)
        return [share * (whole // unit) for share, unit in pairs], scale * whole

    def _pass(self, inflow: list[int]) -> tuple[list[int], list[int]]:
        """From the start to the finish once: each position's share, and what is sent back."""
        shares = []
        for place, arrows in enumerate(self._arrows):
            share, inflow[place] = inflow[place] // self._leaving[place], 0
            shares.append(share)
            if share:
                for after, ways in arrows:
                    inflow[after] += share * ways
        return shares, [inflow[place] for place in self._returns]

    def _solve_returns(self, inflow: list[int], one: int) -> tuple[int, dict[int, int]]:
        columns = []
        for unknown, source in enumerate(self._returns):
            _, back = self._pass([one if place == source else 0 for place in range(len(inflow))])
            columns.append([one * (row == unknown) - flow for row, flow in enumerate(back)])
        columns.append(self._pass([flow * one for flow in inflow])[1])
        determinant, amounts = _eliminate([list(row) for row in zip(*columns, strict=True)], one)
        return determinant, dict(zip(self._returns, amounts, strict=True))


def _eliminate(rows: list[list[int]], pivot: int) -> tuple[int, list[int]]:
    """Bareiss's elimination, taken up after a `pivot`: the determinant, and it times each unknown.

    Every division is exact, and no pivot is 0 while every position has a way to the finish.
    """
    done = []
    while rows:
        before, (pivot, *top) = pivot, rows[0]
        done.append((pivot, top))
        rows = [
            [(cell * pivot - first * above) // before for cell, above in zip(row, top, strict=True)]
            for first, *row in rows[1:]
        ]
    amounts: list[int] = []
    for own, (*others, total) in reversed(done):
        known = sum(cell * amount for cell, amount in zip(others, amounts, strict=True))
        amounts.insert(0, (total * pivot - known) // own)
    return pivot, amounts
