"""A design: options and a name. Unlike a rules value, it may be unplayable and still be kept."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain
from types import SimpleNamespace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils.translation import pgettext

from races.core.odds import check_playable
from races.core.options import LONGEST_TEXT, Chart, Jumps, Option, Square, Squares
from races.core.refusals import Refusal
from races.core.rules import Rules
from races.games.game import Game, Variation
from races.games.toolbox import SquareTool
from races.names import design_name, named_query
from races.refusals import reason


class Placed(NamedTuple):
    """One thing on the course. Only a jump has an `end`."""

    tool: SquareTool
    square: int
    end: int | None = None

    def __str__(self) -> str:
        return str(self.tool.thing) % {"square": self.square, "end": self.end}


class Design:
    """Reads a link's query. What cannot be read is left out, and `unread` says why."""

    def __init__(self, game: Game[Any], sent: Mapping[str, Any]) -> None:
        self.game = game
        self.name = design_name(str(sent.get("name", "")))
        self.kinds = game.rules_type.declared()
        self.tools: Sequence[SquareTool] = game.toolbox.tools if game.toolbox else ()
        self.unread: list[str] = []
        self.values: dict[str, Any] = {}
        # Only the options that have been set. The rest follow, as the wall follows the length.
        self.texts: dict[str, str] = {}
        for name, kind in self.kinds.items():
            text = self._readable(name, str(sent.get(name, "")).strip().lower())
            usual = kind.usual(self._so_far())
            self.values[name] = self.read(name, text or usual)
            spelled = kind.spell(self.values[name])
            follows = callable(kind.default) and not isinstance(kind, Chart)
            if text and (follows or spelled != usual):
                self.texts[name] = spelled

    @property
    def query(self) -> str:
        """For a link: `game=marathon&rests=7&name=Sleepy+Hollow`."""
        options = urlencode({"game": self.game.slug, **self.texts}, safe=",:")
        return named_query(options, self.name)

    @cached_property
    def refusal(self) -> Refusal | None:
        """Why it cannot be raced."""
        try:
            check_playable(self.game.rules(self.texts))
        except Refusal as refusal:
            return refusal
        return None

    @property
    def rules(self) -> Rules | None:
        return None if self.refusal else self.as_drawn

    @cached_property
    def as_drawn(self) -> Rules:
        """Its rules, playable or not. Of two things on one square, they have only one."""
        design = self
        while True:
            try:
                return self.game.rules(design.texts)
            except Refusal as clash:
                blamed = (clash.option, clash.values.get("square"))
                kept = [one for one in design.placed if (one.tool.option, one.square) != blamed]
                if kept == design.placed:
                    return self.game.standard  # type: ignore[no-any-return]
                design = design.holding(kept)

    @cached_property
    def placed(self) -> list[Placed]:
        return sorted(
            (one for tool in self.tools for one in self._placed_by(tool)),
            key=lambda one: one.square,
        )

    def cure(self) -> Placed | None:
        """One thing to rub out that would mend a refused design. Only the likeliest is tried."""
        square = self.refusal.values.get("square") if self.refusal else None
        if square is None:
            return None
        here = (one for one in self.placed if one.square == square)
        lone = (one for one in self.placed if isinstance(self.kinds[one.tool.option], Square))
        suspect = next(chain(here, lone), None)
        without = self.holding(one for one in self.placed if one != suspect)
        return suspect if suspect and not without.refusal else None

    def read(self, name: str, text: str) -> Any:
        if len(text) > LONGEST_TEXT:
            raise Refusal("too_long", most=LONGEST_TEXT)
        return self.kinds[name].read(text, self._so_far())

    def label(self, name: str) -> str:
        wording = self.game.wordings().get(name)
        return wording.label if wording else pgettext("table of totals and moves", "Chart")

    def changed(self, texts: Mapping[str, str]) -> "Design":
        return Design(self.game, {"name": self.name, **self.texts, **texts})

    def holding(self, placed: Iterable[Placed]) -> "Design":
        """The same design with just these things on its squares."""
        wanted, now = self.spell(placed), self.spell(self.placed)
        return self.changed({name: text for name, text in wanted.items() if text != now[name]})

    def spell(self, placed: Iterable[Placed]) -> dict[str, str]:
        groups: dict[str, list[Placed]] = {tool.option: [] for tool in self.tools}
        for one in placed:
            groups[one.tool.option].append(one)
        return {name: _spelled(self.kinds[name], group) for name, group in groups.items()}

    def has_room_for(self, one: Placed) -> bool:
        with suppress(Refusal):
            self.read(one.tool.option, _spelled(self.kinds[one.tool.option], [one]))
            return True
        return False

    def includes(self, variation: Variation) -> bool:
        named = Design(self.game, variation.options).values
        return all(
            named[name] <= self.values[name]
            if isinstance(self.kinds[name], Squares)
            else named[name] == self.values[name]
            for name in variation.options
        )

    def _so_far(self) -> SimpleNamespace:
        values = {name.replace("-", "_"): value for name, value in self.values.items()}
        return SimpleNamespace(standard_pace=self.game.rules_type.standard_pace, **values)

    def _readable(self, name: str, text: str) -> str:
        problem = self._problem(name, text)
        if not problem:
            return text
        self.unread.append(f"{self.label(name)}: {problem}")
        if isinstance(self.kinds[name], Squares | Jumps) and len(text) <= LONGEST_TEXT:
            rest = ",".join(part for part in text.split(",") if not self._problem(name, part))
            return "" if self._problem(name, rest) else rest
        return ""

    def _problem(self, name: str, text: str) -> str:
        try:
            if text:
                self.read(name, text)
        except Refusal as refusal:
            return reason(refusal)
        return ""

    def _placed_by(self, tool: SquareTool) -> Iterator[Placed]:
        kind, value = self.kinds[tool.option], self.values[tool.option]
        if isinstance(kind, Jumps):
            yield from (Placed(tool, a, b) for a, b in value if (b - a) * tool.heading > 0)
        elif isinstance(kind, Squares):
            yield from (Placed(tool, square) for square in value)
        elif value is not None:
            yield Placed(tool, value)


def _spelled(kind: Option, group: Sequence[Placed]) -> str:
    if isinstance(kind, Square):
        return kind.spell(group[0].square if group else None)
    return kind.spell([one.square if one.end is None else (one.square, one.end) for one in group])
