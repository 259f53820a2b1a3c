"""Dice Marathon: one square a kilometre."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from races.core.dice import TOTALS
from races.core.options import Jumps, Number, OneOf, Square, Squares, Switch
from races.core.refusals import Refusal
from races.core.rules import Position, Rules, Setback, Turn, turn_to

SHORTEST, LONGEST = 5, 420
WALL_STOPS_UP_TO = 5
SECOND_WIND_TOTAL = 2


class RoadEvent(StrEnum):
    SECOND_WIND = "second_wind"
    WALL = "wall"
    HILL = "hill"
    WATER = "water"
    SHORT_CUT = "short_cut"
    WRONG_TURN = "wrong_turn"
    # Landing on a rest, and the round that is then missed.
    REST = "rest"
    RESTING = "resting"
    TOO_FAR = "too_far"


_CARRIED_ON = frozenset({RoadEvent.WATER, RoadEvent.SHORT_CUT, RoadEvent.WRONG_TURN})
# What can hold a runner up for ever, and its option, with the likeliest cause first.
_BLAME = {
    RoadEvent.WRONG_TURN: "jumps",
    RoadEvent.TOO_FAR: "finish",
    RoadEvent.HILL: "hills",
    RoadEvent.WALL: "wall",
}


@dataclass(frozen=True)
class MarathonRules(Rules):
    game = "marathon"
    standard_pace = (0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4)
    pace_names = ("cramp", "jog", "steady", "fast", "surge")
    pacemaker_squares = 2

    length: Annotated[int, Number(42, SHORTEST, LONGEST)]
    finish: Annotated[str, OneOf("reach", ("reach", "pass", "exact"))]
    water: Annotated[frozenset[int], Squares(lambda rules: range(10, rules.length, 10))]
    wall: Annotated[int | None, Square(lambda rules: rules.length * 16 // 21)]
    hills: Annotated[frozenset[int], Squares(())]
    second_wind: Annotated[bool, Switch()]
    jumps: Annotated[tuple[tuple[int, int], ...], Jumps(())] = ()
    rests: Annotated[frozenset[int], Squares(())] = frozenset()

    def __post_init__(self) -> None:
        super().__post_init__()
        for code, option, shared in (
            ("jump_on_water", "jumps", self.water & self.leads_to.keys()),
            ("rest_on_water", "rests", self.water & self.rests),
            ("rest_on_jump", "rests", self.rests & self.leads_to.keys()),
        ):
            if shared:
                raise Refusal(code, option, square=min(shared))

    @cached_property
    def leads_to(self) -> dict[int, int]:
        """Where each jump ends, by the square that it starts on."""
        return dict(self.jumps)

    @cached_property
    def has_wrong_turn(self) -> bool:
        return any(end < start for start, end in self.jumps)

    @property
    def can_go_back(self) -> bool:
        return self.has_wrong_turn

    @property
    def can_miss_a_turn(self) -> bool:
        return bool(self.rests)

    @cached_property
    def _marked(self) -> frozenset[int]:
        """The squares that do something to a runner who lands there."""
        return self.water.union(self.rests, self.leads_to)

    @cached_property
    def goal(self) -> int:
        return self.length + (self.finish == "pass")

    def start(self, die: int | None = None) -> Position:
        return Position(0, spare_roll=self.second_wind)

    def turn(self, position: Position, total: int) -> Turn:
        square, spare_roll, sits_out = position
        if sits_out:
            return turn_to(square, spare_roll, (RoadEvent.RESTING,))
        if spare_roll and total == SECOND_WIND_TOTAL:
            return Turn(Position(square), (RoadEvent.SECOND_WIND,), again=True)
        move = self.pace[total - 2]
        events: tuple[RoadEvent, ...] = ()
        if move and total <= WALL_STOPS_UP_TO and self.wall is not None and square >= self.wall:
            move, events = 0, (RoadEvent.WALL,)
        if move and square in self.hills:
            move, events = move - 1, (RoadEvent.HILL,)
        end = square + move
        if end > self.length:
            if self.finish == "exact":
                return turn_to(square, spare_roll, (*events, RoadEvent.TOO_FAR))
            end = self.goal
        elif move and end in self._marked:
            return self._land(end, spare_roll, events)
        return turn_to(end, spare_roll, events)

    def _land(self, square: int, spare_roll: bool, events: tuple[RoadEvent, ...]) -> Turn:
        if square in self.water:
            return turn_to(square + 1, spare_roll, (*events, RoadEvent.WATER))
        if square in self.rests:
            return Turn(Position(square, spare_roll, sits_out=True), (*events, RoadEvent.REST))
        end = self.leads_to[square]
        jump = RoadEvent.SHORT_CUT if end > square else RoadEvent.WRONG_TURN
        return turn_to(end, spare_roll, (*events, jump))

    def landing(self, before: Position, total: int) -> int:
        after, events, _ = self.turn(before, total)
        if _CARRIED_ON.isdisjoint(events):
            return after.square
        return before.square + self.pace[total - 2] - (RoadEvent.HILL in events)

    def stuck_on(self, position: Position) -> Refusal:
        events = {event for total in TOTALS for event in self.turn(position, total).events}
        option = next((option for event, option in _BLAME.items() if event in events), "pace")
        code = "no_exact_finish" if option == "finish" else "stuck"
        return Refusal(code, option, square=position.square)

    def setbacks(self) -> Iterator[Setback]:
        eased = replace(self, jumps=tuple(jump for jump in self.jumps if jump[0] < jump[1]))
        if self.has_wrong_turn:
            yield Setback("jumps", "too_many_laps", RoadEvent.WRONG_TURN, eased)
        if self.rests:
            eased = replace(eased, rests=frozenset())
            yield Setback("rests", "too_many_rests", RoadEvent.REST, eased)
        if self.finish == "exact":
            eased = replace(eased, finish="reach")
            yield Setback("finish", "slow_exact_finish", RoadEvent.TOO_FAR, eased)
