"""One race, roll by roll: whose go it is, when a round ends, and who takes which place.

Racers are numbered from 0 in their order of play. A race is its list of rolls, and everything
here is worked out again from them.
"""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from races.core.roll_off import RollOff, Tier, tiers
from races.core.rules import Position, Rules, Turn

MEDALS = 3
# Two faces, or one for a start die.
Faces = tuple[int, ...]


class Call(StrEnum):
    """What a roll is for."""

    START_DIE = "start_die"
    TURN = "turn"
    PHOTO_FINISH = "photo_finish"


class Due(NamedTuple):
    call: Call
    racer: int

    @property
    def dice(self) -> int:
        return 1 if self.call is Call.START_DIE else 2


class Step(NamedTuple):
    """What one roll did."""

    call: Call
    racer: int
    faces: Faces
    before: Position
    after: Position
    events: tuple[str, ...]
    # The roll was replaced by a new one within the same turn.
    again: bool
    rounds_before: int
    # The counter's `furthest`, as it was before this roll.
    furthest_before: int = 0

    @property
    def total(self) -> int:
        return sum(self.faces)


@dataclass(slots=True)
class Counter:
    position: Position
    turns: int = 0
    last_total: int | None = None
    place: int | None = None
    # The highest square on which a turn has ended. Relays go by it, so no hand-over is taken back.
    furthest: int = 0


class Referee:
    def __init__(self, rules: Rules, racers: int, rolls: Iterable[Faces] = ()) -> None:
        self.rules = rules
        self.counters = [Counter(rules.start()) for _ in range(racers)]
        self.steps: list[Step] = []
        self.rounds_done = 0
        self.due: Due | None = Due(Call.START_DIE if rules.uses_start_die else Call.TURN, 0)
        # Those who finished in the last round in which anyone did. It stays once settled.
        self.roll_off: RollOff | None = None
        # What the latest roll brought about, besides its own move.
        self.sat_out: list[int] = []
        self.placed: list[Tier] = []
        self._goal = rules.goal
        self._ranked: list[Tier] = []
        self._home_this_round: list[int] = []
        for faces in rolls:
            self.play(faces)

    def copy(self) -> "Referee":
        """One that can be played on, leaving this as it is."""
        twin = copy(self)
        twin.counters = [
            Counter(c.position, c.turns, c.last_total, c.place, c.furthest) for c in self.counters
        ]
        twin.steps, twin._home_this_round = [*self.steps], [*self._home_this_round]
        if self.roll_off:
            twin.roll_off = self.roll_off.copy()
        return twin

    @property
    def is_over(self) -> bool:
        return self.due is None

    @property
    def winners(self) -> list[int]:
        return [racer for racer, counter in enumerate(self.counters) if counter.place == 1]

    def is_home(self, racer: int) -> bool:
        return self.counters[racer].position.square >= self._goal

    def score(self, racer: int) -> tuple[int, ...]:
        """How a finished race ranks before any roll-off. Higher is better."""
        counter = self.counters[racer]
        return -counter.turns, (counter.last_total or 0) if self.rules.last_total_decides else 0

    def play(self, faces: Faces) -> None:
        if self.due is None or len(faces) != self.due.dice:
            raise ValueError("No such roll is due.")
        call, racer = self.due
        counter, total = self.counters[racer], sum(faces)
        before, rounds, furthest = counter.position, self.rounds_done, counter.furthest
        turn = Turn(before)
        self.sat_out, self.placed = [], []
        if call is Call.START_DIE:
            self._start(racer, total)
        elif call is Call.TURN:
            turn = self._turn(racer, total)
        elif self.roll_off:
            self.roll_off.play(total)
            self._judge(self.roll_off)
        after = counter.position
        if after.square > furthest:
            counter.furthest = after.square
        self.steps.append(
            Step(call, racer, faces, before, after, turn.events, turn.again, rounds, furthest)
        )

    def _start(self, racer: int, die: int) -> None:
        self.counters[racer].position = self.rules.start(die)
        if racer + 1 < len(self.counters):
            self.due = Due(Call.START_DIE, racer + 1)
        else:
            self._call_on(0)

    def _turn(self, racer: int, total: int) -> Turn:
        counter = self.counters[racer]
        turn = self.rules.turn(counter.position, total)
        counter.position, counter.last_total = turn.position, total
        if not turn.again:
            counter.turns += 1
            if self.is_home(racer):
                self._home_this_round.append(racer)
            self._call_on(racer + 1)
        return turn

    def _call_on(self, first: int) -> None:
        """Find the next racer to roll, or else end the round."""
        for racer in range(first, len(self.counters)):
            counter = self.counters[racer]
            if counter.position.sits_out:
                counter.position = self.rules.turn(counter.position, 0).position
                counter.turns += 1
                self.sat_out.append(racer)
            elif not self.is_home(racer):
                self.due = Due(Call.TURN, racer)
                return
        self.rounds_done += 1
        if not self._home_this_round:
            self._call_on(0)
            return
        arrivals = tiers({racer: self.score(racer) for racer in self._home_this_round})
        self._home_this_round = []
        self.roll_off = RollOff([*self._ranked, *arrivals], self._needs_photo)
        self._judge(self.roll_off)

    def _needs_photo(self, first: int, last: int) -> bool:
        return first <= MEDALS and not self.rules.last_total_decides

    def _judge(self, roll_off: RollOff) -> None:
        """Give every place that is settled, and call the photo finish for the first that is not."""
        place, level = 1, roll_off.level
        for tier in roll_off.ranked:
            if tier == level:
                break
            if self.counters[tier[0]].place is None:
                self.placed.append(tier)
                for racer in tier:
                    self.counters[racer].place = place
            place += len(tier)
        self._ranked = roll_off.ranked
        if level:
            self.due = Due(Call.PHOTO_FINISH, roll_off.waiting[0])
        elif place > len(self.counters):
            self.due = None
        else:
            self._call_on(0)
