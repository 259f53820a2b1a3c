"""Everything on one link: a race, or heats and their final, replayed from one line of text.

The text is the list of steps, in order, with spaces between:

    s34   the screen's dice showed 3 and 4
    +25   and then 2 and 5, in the same tap of "Whole round"
    r61   real dice showed 6 and 1
    s5    a start die showed 5
    >     on to the next scene

A race is a draw and then its rolls. With heats, the programme comes before each draw, and the
programme before the final holds any rolls for the last places in it. Undo drops the last tap.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from races.core.formats import qualifying, split_into_heats
from races.core.recent import Recent
from races.core.referee import Call, Due, Faces, Referee
from races.core.roll_off import RollOff
from races.core.rules import Rules

ONWARDS = ">"
_SAME_TAP = "+"


class Scene(StrEnum):
    PROGRAMME = "programme"
    DRAW = "draw"
    RACE = "race"


def spell_roll(faces: Faces, *, real: bool) -> str:
    return ("r" if real else "s") + "".join(map(str, faces))


def spell_round(rolls: Sequence[Faces]) -> list[str]:
    steps = [spell_roll(faces, real=False) for faces in rolls]
    return [*steps[:1], *(_SAME_TAP + step[1:] for step in steps[1:])]


def is_screen_roll(step: str) -> bool:
    return step.startswith(("s", _SAME_TAP))


def undone(steps: Sequence[str]) -> list[str]:
    """The steps as they were before the last tap."""
    last_tap = max(at for at, step in enumerate(steps) if not step.startswith(_SAME_TAP))
    return list(steps[:last_tap])


def _read_rolls(text: str) -> list[Faces]:
    return [tuple(map(int, step[1:])) for step in text.split()]


# A poll, a write and every later heat ask for the same replay. Nobody may play on with one.
_replays: Recent[Referee] = Recent(1000)


def _replay(rules: Rules, racers: int, text: str) -> Referee:
    referee = _replays.take((rules, racers, text))
    if referee is None:
        # Most often it is one roll on from a replay that nobody will ask for again.
        earlier, _, last = text.rpartition(" ")
        known = _replays.take((rules, racers, earlier))
        referee = known.copy() if known else Referee(rules, racers)
        for faces in _read_rolls(last if known else text):
            referee.play(faces)
    _replays.put((rules, racers, text), referee)
    return referee


@dataclass(frozen=True)
class Heat:
    """One race of a meet. `entrants` are in their order of play."""

    entrants: Sequence[int]
    referee: Referee
    is_final: bool = False


class Meet:
    """Entrants are numbered as drawn. A `final_draw`, one lot each, asks for heats."""

    def __init__(
        self, rules: Rules, entrants: int, steps: str, final_draw: Sequence[int] | None = None
    ) -> None:
        self.rules = rules
        self.has_heats = final_draw is not None
        scenes = list(Scene) if self.has_heats else [Scene.DRAW, Scene.RACE]
        parts = steps.split(ONWARDS)
        self.number, scene = divmod(len(parts) - 1, len(scenes))
        self.scene = scenes[scene]
        rolls = iter(parts[len(scenes) - 1 :: len(scenes)])

        def heat(field: Sequence[int], *, is_final: bool = False) -> Heat:
            return Heat(field, _replay(rules, len(field), next(rolls, "").strip()), is_final)

        self.heats = [heat(field) for field in split_into_heats(entrants, rules.most_racers)]
        self.final: Heat | None = None
        self.qualifying: RollOff | None = None
        self.last_roll_off: tuple[int, Faces] | None = None
        if final_draw is not None and self.number == len(self.heats):
            self.qualifying = self._ranking()
            for faces in _read_rolls(parts[self.number * len(scenes)]):
                self.last_roll_off = self.qualifying.waiting[0], faces
                self.qualifying.play(sum(faces))
            if not self.qualifying.level:
                lanes = sorted(self.qualifiers(), key=final_draw.__getitem__)
                self.final = heat(lanes, is_final=True)

    @property
    def races(self) -> list[Heat]:
        return [*self.heats, self.final] if self.final else self.heats

    @cached_property
    def heat(self) -> Heat:
        """The race in hand, or the last heat while the final's last places are open."""
        return self.races[min(self.number, len(self.races) - 1)]

    @cached_property
    def due(self) -> Due | None:
        """The roll that comes next, with its racer's number in the whole meet."""
        if self.scene is Scene.RACE and (due := self.heat.referee.due):
            return Due(due.call, self.heat.entrants[due.racer])
        if self.qualifying and self.qualifying.waiting:
            return Due(Call.PHOTO_FINISH, self.qualifying.waiting[0])
        return None

    @property
    def is_over(self) -> bool:
        last = self.final if self.has_heats else self.heat
        return last is not None and last.referee.is_over

    @property
    def can_go_on(self) -> bool:
        return self.due is None and not self.is_over

    def rest_of_round(self, throw: Callable[[int], Faces]) -> list[Faces]:
        """Roll for all who have yet to in this round, these start dice or this try at a tie."""
        referee = self.heat.referee
        if self.due and self.due.call is Call.PHOTO_FINISH:
            tie = self.qualifying if self.scene is Scene.PROGRAMME else referee.roll_off
            return [throw(2) for _ in tie.waiting] if tie else []
        # A copy, since replays are shared.
        trial = referee.copy()
        rolls = []
        while trial.due and referee.due and trial.rounds_done == referee.rounds_done:
            if trial.due.call is not referee.due.call:
                break
            rolls.append(throw(trial.due.dice))
            trial.play(rolls[-1])
        return rolls

    def qualifiers(self) -> list[int]:
        """The best so far. Until a tie for the last places is settled, it holds all of the tie."""
        best: list[int] = []
        for tier in (self.qualifying or self._ranking()).ranked:
            if len(best) < self.rules.most_racers:
                best += tier
        return best

    def results(self) -> dict[int, int]:
        """Each entrant's race length, once their race is over. A final adds none."""
        return {
            entrant: counter.turns
            for heat in self.heats
            if heat.referee.is_over
            for entrant, counter in zip(heat.entrants, heat.referee.counters, strict=True)
        }

    def _ranking(self) -> RollOff:
        done = [heat.referee for heat in self.heats if heat.referee.is_over]
        return qualifying(done, self.rules.most_racers)
