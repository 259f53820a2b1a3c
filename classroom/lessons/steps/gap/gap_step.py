"""What the steps of "Does it matter?" share."""

from collections.abc import Mapping
from typing import Any

from django.utils.functional import cached_property

from classroom.lessons.groups import dealing
from classroom.lessons.groups.contest import Contest
from classroom.lessons.groups.group import RaceGroup
from classroom.lessons.steps.step import LessonStep
from races.games import game_of
from races.games.game import Reminder
from races.gaps.groups import TwoGroups


class GapStep(LessonStep):
    @cached_property
    def contest(self) -> Contest:
        return Contest.of(self.lesson)

    @cached_property
    def groups(self) -> TwoGroups:
        return self.contest.compare(self.lesson.results.counted().values_list("group", "turns"))

    @property
    def differences(self) -> list[tuple[RaceGroup, list[Reminder]]]:
        """Each side, with the rules that the other does not have."""
        sides = self.contest.sides
        lines = [game_of(group.rules).pictured_rules(group.rules) for group in sides]
        shared = {one.words for one in lines[0]} & {one.words for one in lines[1]}
        return [
            (group, [one for one in own if one.words not in shared])
            for group, own in zip(sides, lines, strict=True)
        ]

    @property
    def charts_differ(self) -> bool:
        return self.contest.first.rules.pace != self.contest.second.rules.pace

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        if "stage" in settings:
            dealing.settle(self.lesson)

    def question_data(self) -> dict[str, Any]:
        lesson = self.lesson
        return {
            "settings": {
                "first": lesson.settings.get("first"),
                "earlier": bool(self.contest.earlier),
            },
            "sizes": list(self.groups.sizes),
            "races_each": lesson.races_each,
        }
