"""The Dice Swimming Race. A position counts all the squares swum, over every length."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from races.core.options import Number, Switch
from races.core.rules import Position, Rules, Turn, turn_to

METRES_A_SQUARE = 5
SHORTEST_POOL, LONGEST_POOL = 2, 20
MOST_LENGTHS = 60
FAST_START_FACE, FALSE_START_FACE = 6, 1


class PoolEvent(StrEnum):
    PUSH_OFF = "push_off"
    TOUCH = "touch"
    SITS_OUT = "sits_out"


@dataclass(frozen=True)
class SwimmingRules(Rules):
    game = "swimming"
    most_racers = 8
    distance_option = "lengths"
    standard_pace = (0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3)
    pace_names = ("swallow_water", "steady", "strong", "racing")
    last_total_decides = True

    pool: Annotated[int, Number(5, SHORTEST_POOL, LONGEST_POOL)]
    lengths: Annotated[int, Number(4, 1, MOST_LENGTHS)]
    fast_start: Annotated[bool, Switch()]
    false_start: Annotated[bool, Switch()]

    @property
    def metres(self) -> int:
        return self.goal * METRES_A_SQUARE

    @property
    def goal(self) -> int:
        return self.pool * self.lengths

    @property
    def uses_start_die(self) -> bool:
        return self.fast_start or self.false_start

    @property
    def can_miss_a_turn(self) -> bool:
        return self.false_start

    def start(self, die: int | None = None) -> Position:
        return Position(
            square=int(self.fast_start and die == FAST_START_FACE),
            sits_out=self.false_start and die == FALSE_START_FACE,
        )

    def turn(self, position: Position, total: int) -> Turn:
        square = position.square
        if position.sits_out:
            return Turn(Position(square), (PoolEvent.SITS_OUT,))
        move = self.pace[total - 2]
        events: tuple[PoolEvent, ...] = ()
        out = square % self.pool
        # A push-off always leaves the wall, so being at one means that it is still due.
        if square and not out:
            move, events = move + 1, (PoolEvent.PUSH_OFF,)
        if out + move >= self.pool:
            move, events = self.pool - out, (*events, PoolEvent.TOUCH)
        return turn_to(square + move, False, events)
