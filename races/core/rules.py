"""What every game has: a frozen rules value, and one turn function that the rest is built on."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cache, cached_property, lru_cache
from types import SimpleNamespace
from typing import Annotated, Any, ClassVar, NamedTuple, Self, get_type_hints
from urllib.parse import urlencode

from races.core.dice import TOTALS, WAYS
from races.core.options import LONGEST_TEXT, Chart, Option
from races.core.refusals import Refusal

# The longest race that is played, asked about or stored.
MOST_TURNS = 9999


class Position(NamedTuple):
    """All that decides what a counter's next roll does."""

    square: int
    spare_roll: bool = False
    sits_out: bool = False


class Turn(NamedTuple):
    position: Position
    # What bent the chart's move. Only the game itself knows what each means.
    events: tuple[str, ...] = ()
    # The roll is replaced by a new one within the same turn.
    again: bool = False


@lru_cache(maxsize=8192)
def turn_to(square: int, spare_roll: bool, events: tuple[str, ...]) -> Turn:
    """Many rolls end alike, and making their tuples anew was most of the cost of a turn."""
    return Turn(Position(square, spare_roll), events)


class Pace(NamedTuple):
    """One row of a game's chart."""

    name: str
    totals: tuple[int, ...]
    squares: int
    ways: int


class Setback(NamedTuple):
    option: str
    # Of the refusal, which names the square where `event` happens most.
    code: str
    event: str
    # The rules without it, and without the setbacks listed before it.
    eased: "Rules"


@dataclass(frozen=True)
class Rules(ABC):
    """Equal values play equally, so they key caches and decide which results may pool.

    Each field is an option, annotated with its kind. Flags, forms, links and storage follow.
    """

    game: ClassVar[str]
    standard_pace: ClassVar[tuple[int, ...]]
    # By squares moved. The last name also serves every longer move.
    pace_names: ClassVar[tuple[str, ...]] = ("move",)
    most_racers: ClassVar[int] = 6
    # The option to lower when a race is too long.
    distance_option: ClassVar[str] = "length"
    # Racers who finish in one round are split by their last total, or else by a photo finish.
    last_total_decides: ClassVar[bool] = False
    # What a pacemaker moves each round, in a game that has one.
    pacemaker_squares: ClassVar[int] = 0

    pace: Annotated[tuple[int, ...], Chart(lambda rules: rules.standard_pace)]

    def __post_init__(self) -> None:
        self._read(self.options())

    @classmethod
    @cache
    def declared(cls) -> dict[str, Option]:
        """Every option by the name that people type, with the chart last."""
        hints = get_type_hints(cls, include_extras=True)
        pace, *own = (field.name for field in fields(cls))
        return {name.replace("_", "-"): hints[name].__metadata__[0] for name in (*own, pace)}

    @classmethod
    def from_options(cls, options: Mapping[str, str] | None = None) -> Self:
        """Read options as typed. One that is missing or blank takes its default."""
        for name, text in (options or {}).items():
            if name not in cls.declared():
                raise Refusal("unknown_option", name[:20], game=cls.game)
            if len(text) > LONGEST_TEXT:
                raise Refusal("too_long", name, most=LONGEST_TEXT)
        return cls(**cls._read(options or {}))

    @classmethod
    def _read(cls, typed: Mapping[str, str]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for name, option in cls.declared().items():
            so_far = SimpleNamespace(standard_pace=cls.standard_pace, **values)
            text = typed.get(name, "").strip().lower() or option.usual(so_far)
            try:
                values[name.replace("-", "_")] = option.read(text, so_far)
            except Refusal as refusal:
                raise Refusal(refusal.code, name, **refusal.values) from None
        return values

    def options(self) -> dict[str, str]:
        """Every option in its normal spelling."""
        return {
            name: option.spell(getattr(self, name.replace("-", "_")))
            for name, option in self.declared().items()
        }

    def changes(self) -> dict[str, str]:
        """The fewest options that give these rules."""
        return dict(self._changes)

    @property
    def query(self) -> str:
        """What a link needs to carry these rules: `game=marathon&length=21`."""
        return urlencode({"game": self.game, **self._changes}, safe=",:")

    @cached_property
    def _changes(self) -> dict[str, str]:
        usual = {name: option.usual(self) for name, option in self.declared().items()}
        return {name: text for name, text in self.options().items() if text != usual[name]}

    def chart(self) -> tuple[Pace, ...]:
        rows = []
        for squares in sorted(set(self.pace)):
            totals = tuple(total for total in TOTALS if self.pace[total - 2] == squares)
            name = self.pace_names[min(squares, len(self.pace_names) - 1)]
            rows.append(Pace(name, totals, squares, sum(WAYS[total] for total in totals)))
        return tuple(rows)

    def pace_of(self, total: int) -> Pace:
        return self._paces[total]

    @cached_property
    def _paces(self) -> dict[int, Pace]:
        return {total: pace for pace in self.chart() for total in pace.totals}

    @property
    def pacemaker_turns(self) -> int:
        return math.ceil(self.goal / self.pacemaker_squares)

    def stuck_on(self, position: Position) -> Refusal:
        """What to say, and which option to blame, if no roll moves a racer on from here."""
        return Refusal("stuck", "pace", square=position.square)

    def setbacks(self) -> Iterator[Setback]:
        """What may be to blame for a slow race, besides its length and its chart."""
        return iter(())

    def landing(self, before: Position, total: int) -> int:
        """The square on which a roll's own move ends, before that square takes it further."""
        return self.turn(before, total).position.square

    @property
    def can_go_back(self) -> bool:
        """Whether a turn may end behind where it began."""
        return False

    @property
    def can_miss_a_turn(self) -> bool:
        return False

    @property
    def uses_start_die(self) -> bool:
        return False

    @property
    @abstractmethod
    def goal(self) -> int:
        """The square on which a racer has finished. No turn goes beyond it."""

    def start(self, die: int | None = None) -> Position:
        """Where a racer begins, given their start die if the rules use one."""
        return Position(0)

    @abstractmethod
    def turn(self, position: Position, total: int) -> Turn:
        """Play one roll. A racer who sits out needs none, and `total` is ignored."""
