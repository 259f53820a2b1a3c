"""Where a race is shown: on a public link, or in a lesson. The pages know no more than this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.urls import reverse

from races.core.referee import Faces
from races.models.races import Race, Racer
from races.play.writes import Move


class Known(NamedTuple):
    """What a lesson knows of a racer."""

    name: str
    # Whether this race gave them a result, and what that result says now.
    has_result: bool = False
    turns: int | None = None
    # If it gave them none, the words that say so: before their finish, and after it.
    will_not_save: str = ""
    did_not_save: str = ""


class Stakes(NamedTuple):
    """What a race means to its lesson."""

    # By racer id. A class's race stores no names.
    known: Mapping[int, Known] = {}
    tag: str = ""
    # In place of the game's, such as the group whose rules it has.
    title: str = ""


@dataclass(frozen=True, kw_only=True)
class Venue:
    """Nothing in it but the race's progress changes with a move, so it can be kept for the next."""

    race: Race
    # Makes a move from the version that a screen showed, and says whether it could.
    write: Callable[[Sequence[Racer], int, Move, Faces], bool]
    # The name of the race's route. Its others add `_live`, `_move`, `_review` and `_again`.
    route: str
    # Those that come before the race's id.
    route_args: tuple[object, ...] = ()
    back: str
    back_words: str
    # Rises with anything that the page shows besides the race.
    news: int = 0
    poll_query: Mapping[str, str] = field(default_factory=dict)
    poll_every: str = "500ms"
    stakes: Stakes = field(default_factory=Stakes)
    # Why this visitor may only watch. Empty for one who may roll.
    only_watching: str = ""
    # Why one who may roll may not undo the last tap.
    no_undo: Callable[[], str] = str
    is_paused: bool = False
    shows_odds: bool = True
    shows_chances: bool = True
    # Whether "Race again" on another screen takes this one along.
    follows: bool = True
    discard_url: str = ""
    hand_over_url: str = ""

    @property
    def version(self) -> int:
        return self.race.version + self.news

    @cached_property
    def racers(self) -> list[Racer]:
        return list(self.race.racers.all())

    @property
    def can_move(self) -> bool:
        return not (self.only_watching or self.is_paused)

    @cached_property
    def urls(self) -> dict[str, str]:
        args, others = (*self.route_args, self.race.pk), ("live", "move", "review", "again")
        urls = {name: reverse(f"{self.route}_{name}", args=args) for name in others}
        return urls | {"page": self.page_of(self.race.pk)}

    def page_of(self, race_id: UUID) -> str:
        return reverse(self.route, args=(*self.route_args, race_id))
