"""Each racer's chance of winning, from any moment of a race."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from races.core.chain import chain_through, finish_ranks
from races.core.distribution import NEGLIGIBLE, Floats, uncertain
from races.core.rules import Position, Rules
from races.core.walk import finishes


class Standing(NamedTuple):
    # Whatever the turn function last gave, even in mid-turn. None until a start die is rolled.
    position: Position | None
    # Turns completed, a missed round among them.
    turns: int = 0
    # The total that finished the race, for a racer who is home.
    last_total: int | None = None


class _Outlook(NamedTuple):
    """The chance of each mark, best first. A mark is a finishing round and a rank within it."""

    first: int
    chances: Floats
    best: int
    worst: float


def win_chances(rules: Rules, racers: Sequence[Standing]) -> list[float]:
    """They add up to 1: a dead heat splits the win, and so does a photo finish yet to be rolled."""
    # With loops an outlook can be too long to keep by the thousand.
    outlook_of = _outlook if rules.can_go_back else _kept_outlook
    outlooks = [outlook_of(rules, racer) for racer in racers]
    cut_off = min(outlook.worst for outlook in outlooks)
    hopeful = [outlook.best <= cut_off for outlook in outlooks]
    if sum(hopeful) == 1:
        return [float(can_win) for can_win in hopeful]

    on = np.zeros((len(racers), max(each.first + len(each.chances) for each in outlooks)))
    for row, outlook in zip(on, outlooks, strict=True):
        row[outlook.first : outlook.first + len(outlook.chances)] = outlook.chances
    behind = np.cumsum(on[:, ::-1], axis=1)[:, ::-1] - on
    if rules.can_go_back:
        # Most of a long tail comes after somebody has all but surely won.
        marks = np.count_nonzero((behind + on).prod(axis=0) >= NEGLIGIBLE)
        on, behind = on[:, :marks], behind[:, :marks]
    # Splitting a tie evenly is the same as giving everyone a lot from 0 to 1, highest wins.
    # The chance is then a polynomial in one's own lot, which these few points integrate exactly.
    lots, weights = _lots(len(racers))
    beaten = behind + lots * on
    is_self = np.eye(len(racers), dtype=bool)[:, :, None]
    others_beaten = np.where(is_self, 1, beaten[:, None]).prod(axis=2)
    wins = (weights @ (others_beaten * on).sum(axis=2)).tolist()
    return [uncertain(win) if can_win else 0.0 for win, can_win in zip(wins, hopeful, strict=True)]


@cache
def _lots(racers: int) -> tuple[Floats, Floats]:
    points, weights = np.polynomial.legendre.leggauss(racers // 2 + 1)
    return (points[:, None, None] + 1) / 2, weights / 2


def _outlook(rules: Rules, racer: Standing) -> _Outlook:
    ranks = finish_ranks(rules)
    first = racer.turns * len(set(ranks.values()))
    if racer.position and racer.position.square >= rules.goal:
        mark = first + (ranks[racer.last_total] if racer.last_total else 0)
        return _Outlook(mark, np.ones(1), mark, mark)
    chances = finishes(rules, racer.position).ravel()
    marks = first + np.flatnonzero(chances)
    endless = chain_through(rules, racer.position).is_endless(racer.position)
    return _Outlook(first, chances, int(marks[0]), math.inf if endless else int(marks[-1]))


_kept_outlook = lru_cache(maxsize=1024)(_outlook)
