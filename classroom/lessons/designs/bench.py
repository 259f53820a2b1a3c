"""The designer inside a lesson: no figures, and the brief's limits on top of the game's own."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from classroom.lessons.designs.briefs import brief_of
from classroom.lessons.designs.building import query_of
from classroom.models import TableDesign
from races.core.rules import Rules
from races.designer.bench import Workbench
from races.games import game_of


class BriefBench(Workbench):
    def __init__(self, stored: TableDesign, sent: Mapping[str, Any]) -> None:
        super().__init__(game_of(stored.lesson.rules), sent)
        self.brief = brief_of(stored.lesson)
        self.carried = {"version": stored.version}

    @classmethod
    def as_stored(cls, stored: TableDesign, tool: str = "") -> "BriefBench":
        return cls(stored, {**query_of(stored).dict(), "tool": tool})

    @cached_property
    def problem(self) -> str:
        rules = self.design.rules
        return self.brief.objection(rules) if rules else super().problem

    @property
    def rules(self) -> Rules | None:
        """If they can be tested and handed in."""
        return None if self.problem else self.design.rules
