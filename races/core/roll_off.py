"""Settling a tie: each rolls two dice, highest first, and any still level roll again."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from math import comb

from races.core.dice import ROLLS, WAYS

Tier = tuple[int, ...]


def tiers(scores: Mapping[int, tuple[int, ...]]) -> list[Tier]:
    """Racers from the highest score down, those who are level together."""
    return [
        tuple(racer for racer in scores if scores[racer] == score)
        for score in sorted(set(scores.values()), reverse=True)
    ]


class RollOff:
    """`matters(first, last)` says whether a tie over those places has to be broken."""

    def __init__(self, ranked: Iterable[Tier], matters: Callable[[int, int], bool]) -> None:
        self.ranked = list(ranked)
        self._matters = matters
        # The totals of those who are rolling now, and each racer's totals in all their tries.
        self.totals: dict[int, int] = {}
        self.tries: dict[int, list[int]] = {}

    def copy(self) -> "RollOff":
        twin = RollOff(self.ranked, self._matters)
        twin.totals = dict(self.totals)
        twin.tries = {racer: [*totals] for racer, totals in self.tries.items()}
        return twin

    @property
    def level(self) -> Tier:
        """The racers whose tie is being settled. Empty once nothing is left to settle."""
        ahead = 0
        for tier in self.ranked:
            if len(tier) > 1 and self._matters(ahead + 1, ahead + len(tier)):
                return tier
            ahead += len(tier)
        return ()

    @property
    def waiting(self) -> Tier:
        """Those of them who have yet to roll in this try, in order."""
        return self.level[len(self.totals) :]

    def rolled_by(self, racer: int) -> list[int | None]:
        """Their totals so far, then None if they are still to roll in this try."""
        return [*self.tries.get(racer, []), *([None] if racer in self.waiting else [])]

    def play(self, total: int) -> None:
        level = self.level
        racer = level[len(self.totals)]
        self.totals[racer] = total
        self.tries.setdefault(racer, []).append(total)
        if len(self.totals) == len(level):
            at = self.ranked.index(level)
            self.ranked[at : at + 1] = tiers({racer: (self.totals[racer],) for racer in level})
            self.totals = {}

    def chances(self) -> dict[int, Fraction]:
        """Each level racer's chance to come out on top. Rolling again favours nobody."""
        waiting = self.waiting
        best = max(self.totals.values(), default=0)
        leaders = [racer for racer, total in self.totals.items() if total == best]
        equal = Fraction(WAYS.get(best, 0), len(ROLLS))
        lower = Fraction(sum(ways for total, ways in WAYS.items() if total < best), len(ROLLS))
        chances = dict.fromkeys(self.level, Fraction(0))
        for racer in leaders:
            for tied in range(len(waiting) + 1):
                chance = comb(len(waiting), tied) * equal**tied * lower ** (len(waiting) - tied)
                chances[racer] += chance / (len(leaders) + tied)
        left = 1 - sum(chances.values(), Fraction(0))
        return chances | {racer: left / len(waiting) for racer in waiting}
