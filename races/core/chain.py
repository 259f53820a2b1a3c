"""A game's turn function laid out as a table: from each position, the ways to each next one."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from math import lcm, prod
from operator import or_

from races.core.dice import FACES, ROLLS, TOTALS, WAYS
from races.core.refusals import Refusal
from races.core.rules import Position, Rules
from races.core.visits import Transition, Visits, count_visits

_ANY_TOTAL = {TOTALS[0]: len(ROLLS)}


class Chain:
    """Every position that a racer can be in, in order: only a loop leads to an earlier one."""

    def __init__(self, rules: Rules, start: Position | None = None) -> None:
        self.rules = rules
        # The ways, out of one die's six, to start in each position.
        self.starts = Counter(start or rules.start(die) for die in FACES)
        self._found: dict[Position, Transition] = {}
        self.has_loops = rules.can_go_back
        waiting = list(self.starts)
        while waiting:
            if (position := waiting.pop()) not in self._found:
                self._explore(position, waiting)
        self.steps = {
            position: self._found[position] for position in sorted(self._found, key=_order)
        }
        self._check_for_dead_ends()

    def _check_for_dead_ends(self) -> None:
        if still := [
            position for position, step in self.steps.items() if step.stays == step.out_of
        ]:
            raise self.rules.stuck_on(min(still))
        if self.has_loops:
            has_way = self._grow(
                lambda step, found: bool(step.finishes) or not found.isdisjoint(step.moves)
            )
            if trapped := self.steps.keys() - has_way:
                # The furthest that a trapped racer gets, and so just short of what sends them back.
                furthest = max(position for position in trapped if not position.sits_out)
                raise Refusal(
                    "trapped", self.rules.stuck_on(furthest).option, square=furthest.square
                )

    def _grow(self, belongs: Callable[[Transition, set[Position]], bool]) -> set[Position]:
        """The least set of positions that has each one that `belongs`, given those found so far."""
        found: set[Position] = set()
        size = -1
        while size < len(found):
            size = len(found)
            for position, step in reversed(self.steps.items()):
                if position not in found and belongs(step, found):
                    found.add(position)
        return found

    @cached_property
    def ranks(self) -> dict[int, int]:
        return finish_ranks(self.rules)

    @cached_property
    def visits(self) -> Visits:
        return count_visits(self.steps, self.starts)

    @cached_property
    def index(self) -> dict[Position, int]:
        return {position: place for place, position in enumerate(self.steps)}

    @cached_property
    def out_of(self) -> int:
        """A number of ways that every turn can be counted in."""
        return lcm(*{step.out_of for step in self.steps.values()})

    @cached_property
    def mean(self) -> Fraction:
        """Worked back from the finish: E = (1 + sum of p x E(next)) / (1 - p of staying)."""
        if self.has_loops:
            return Fraction(sum(self.visits.turns.values()), self.visits.out_of)
        # Every division on the way is by one of these factors, so whole numbers suffice.
        one = prod(step.out_of - step.stays for step in self.steps.values())
        left: dict[Position, int] = {}
        for position, (out_of, stays, moves, _) in reversed(self.steps.items()):
            onward = out_of * one
            for after, ways in moves.items():
                onward += ways * left[after]
            left[position] = onward // (out_of - stays)
        total = sum(ways * left[start] for start, ways in self.starts.items())
        return Fraction(total, one * len(FACES))

    def is_endless(self, start: Position | None = None) -> bool:
        """Whether a race from there can go on for any number of turns."""
        return not self._bounded.issuperset([start] if start else self.starts)

    @cached_property
    def _bounded(self) -> set[Position]:
        return self._grow(lambda step, found: not step.stays and found.issuperset(step.moves))

    def possible_turns(self) -> int:
        """With no loops: bit t is on if a race can take t turns. Negative if endless."""
        possible: dict[Position, int] = {}
        for position, step in reversed(self.steps.items()):
            bits = int(bool(step.finishes))
            for after in step.moves:
                bits |= possible[after]
            if step.stays:
                bits |= -bits  # The lowest bit, and every one above it.
            possible[position] = bits << 1
        return reduce(or_, (possible[start] for start in self.starts))

    def _explore(self, position: Position, waiting: list[Position]) -> Transition:
        play, goal = self.rules.turn, self.rules.goal
        moves: dict[Position, int] = {}
        finishes: dict[int, int] = {}
        rolled_again = []
        for total, ways in ways_from(position).items():
            after, _, again = play(position, total)
            if again:
                rolled_again.append((after, ways))
            elif after.square == goal:
                finishes[total] = ways
            else:
                moves[after] = moves.get(after, 0) + ways
        out_of = len(ROLLS)
        if rolled_again:
            out_of = self._add_second_rolls(rolled_again, moves, finishes, waiting)
        stays = moves.pop(position, 0)
        waiting += moves
        step = self._found[position] = Transition(out_of, stays, moves, finishes)
        return step

    def _add_second_rolls(
        self,
        rolled_again: list[tuple[Position, int]],
        moves: dict[Position, int],
        finishes: dict[int, int],
        waiting: list[Position],
    ) -> int:
        """Fold in the turns that go on with a new roll. Returns what the ways are now out of."""
        seconds = [
            (between, ways, self._found.get(between) or self._explore(between, waiting))
            for between, ways in rolled_again
        ]
        scale = lcm(*(second.out_of for _, _, second in seconds))
        moves.update({after: ways * scale for after, ways in moves.items()})
        finishes.update({total: ways * scale for total, ways in finishes.items()})
        for between, first_ways, second in seconds:
            share = first_ways * scale // second.out_of
            for after, ways in {**second.moves, between: second.stays}.items():
                if ways:
                    moves[after] = moves.get(after, 0) + share * ways
            for total, ways in second.finishes.items():
                finishes[total] = finishes.get(total, 0) + share * ways
        return len(ROLLS) * scale


def ways_from(position: Position) -> dict[int, int]:
    """The ways to each total that is worth playing. One stands for all in a missed round."""
    return _ANY_TOTAL if position.sits_out else WAYS


def _order(position: Position) -> tuple[bool, int, bool]:
    # A spare roll can only be used up, and so can a missed round on one square.
    return not position.spare_roll, position.square, not position.sits_out


def finish_ranks(rules: Rules) -> dict[int, int]:
    """How each finishing total ranks within a round, best (0) first."""
    return {total: TOTALS[-1] - total if rules.last_total_decides else 0 for total in TOTALS}


@lru_cache(maxsize=32)
def chain_for(rules: Rules) -> Chain:
    return Chain(rules)


def chain_through(rules: Rules, position: Position | None) -> Chain:
    """A chain that has this position, even if no race stops there, as on a water station."""
    chain = chain_for(rules)
    return chain if position is None or position in chain.steps else _chain_from(rules, position)


_chain_from = lru_cache(maxsize=8)(Chain)
