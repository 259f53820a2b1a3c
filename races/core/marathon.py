"""Dice Marathon: one square a kilometre."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from races.core.dice import TOTALS
from races.core.options import Number, OneOf, Square, Squares, Switch
from races.core.rules import Position, Rules, Turn, turn_to

SHORTEST, LONGEST = 5, 420
WALL_STOPS_UP_TO = 5
SECOND_WIND_TOTAL = 2


class RoadEvent(StrEnum):
    SECOND_WIND = "second_wind"
    WALL = "wall"
    HILL = "hill"
    WATER = "water"


@dataclass(frozen=True)
class MarathonRules(Rules):
    game = "marathon"
    standard_pace = (0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4)
    pace_names = ("cramp", "jog", "steady", "fast", "surge")
    pacemaker_squares = 2

    length: Annotated[int, Number(42, SHORTEST, LONGEST)]
    finish: Annotated[str, OneOf("reach", ("reach", "pass"))]
    water: Annotated[frozenset[int], Squares(lambda rules: range(10, rules.length, 10))]
    wall: Annotated[int | None, Square(lambda rules: rules.length * 16 // 21)]
    hills: Annotated[frozenset[int], Squares(())]
    second_wind: Annotated[bool, Switch()]

    @cached_property
    def goal(self) -> int:
        return self.length + (self.finish == "pass")

    def start(self, die: int | None = None) -> Position:
        return Position(0, spare_roll=self.second_wind)

    def turn(self, position: Position, total: int) -> Turn:
        square, spare_roll, _ = position
        if spare_roll and total == SECOND_WIND_TOTAL:
            return Turn(Position(square), (RoadEvent.SECOND_WIND,), again=True)
        move = self.pace[total - 2]
        events: tuple[RoadEvent, ...] = ()
        if move and total <= WALL_STOPS_UP_TO and self.wall is not None and square >= self.wall:
            move, events = 0, (RoadEvent.WALL,)
        if move and square in self.hills:
            move, events = move - 1, (RoadEvent.HILL,)
        if move and square + move in self.water:
            move, events = move + 1, (*events, RoadEvent.WATER)
        return turn_to(min(square + move, self.goal), spare_roll, events)

    def stopped_by(self, position: Position) -> str:
        events = {event for total in TOTALS for event in self.turn(position, total).events}
        return (
            "hills" if RoadEvent.HILL in events else "wall" if RoadEvent.WALL in events else "pace"
        )
