"""The two sides of "Does it matter?", as a lesson's `settings` have them.

The lesson's own rules are the second group's, and `first` holds the other's. `earlier` is there
when the first group is an earlier lesson: its `key` in the record, its `day`, whether it was
`simulated`, and a nameless copy of its `results`, which outlives any change to that lesson.
"""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from classroom.lessons.groups.group import FIRST, SECOND, RaceGroup
from classroom.models import Lesson
from classroom.record.result_sets import ResultSet
from races.core.rules import Rules
from races.fields import dump_rules, load_rules
from races.games import game_of
from races.gaps.exact_words import Rivals
from races.gaps.groups import TwoGroups
from races.gaps.matchups import matchup_of, ready_pairs, side_names


class Contest(NamedTuple):
    first: RaceGroup
    second: RaceGroup
    question: str
    earlier: Mapping[str, Any] | None
    places: int

    @classmethod
    def of(cls, lesson: Lesson) -> "Contest":
        return cls.read(lesson.rules, lesson.settings, lesson.places)

    @classmethod
    def read(cls, rules: Rules, settings: Mapping[str, Any], places: int = 2) -> "Contest":
        earlier = settings.get("earlier")
        named = _named(settings.get("first"), rules, bool(earlier), get_language())
        return cls(*named, earlier, places)

    @property
    def sides(self) -> tuple[RaceGroup, RaceGroup]:
        return self.first, self.second

    @property
    def racing(self) -> tuple[RaceGroup, ...]:
        """The groups that race in this lesson."""
        return (self.second,) if self.earlier else self.sides

    @property
    def names(self) -> tuple[str, str]:
        return self.first.name, self.second.name

    @property
    def rivals(self) -> Rivals:
        return Rivals(self.names, self.first.rules, self.second.rules, self.places)

    @property
    def earlier_results(self) -> list[int]:
        return list(self.earlier["results"]) if self.earlier else []

    @property
    def earlier_day(self) -> date | None:
        return date.fromisoformat(self.earlier["day"]) if self.earlier else None

    def compare(self, results: Iterable[tuple[int | None, int | None]], seed: int = 0) -> TwoGroups:
        """From the `group` and `turns` of the lesson's counted results."""
        raced = [(side, turns) for side, turns in results if turns]
        first = self.earlier_results + [turns for side, turns in raced if side == FIRST]
        second = [turns for side, turns in raced if side != FIRST]
        return TwoGroups(self.names, first, second, seed, self.places)


def settings_for(first: Rules, earlier: ResultSet | None = None) -> dict[str, Any]:
    settings: dict[str, Any] = {"first": dump_rules(first)}
    if earlier and earlier.lesson:
        results = earlier.results(beside=earlier).order_by("turns")
        settings["earlier"] = {
            "key": earlier.key,
            "day": timezone.localdate(earlier.lesson.created_at).isoformat(),
            "simulated": earlier.lesson.simulated,
            "results": list(results.values_list("turns", flat=True)),
        }
    return settings


@lru_cache(maxsize=256)
def _named(
    stored: str | None, second: Rules, is_earlier: bool, _language: str
) -> tuple[RaceGroup, RaceGroup, str]:
    first = load_rules(stored) if stored else _usual_rival(second)
    names, question = side_names(first, second), _("Do the rules matter?")
    if matchup := matchup_of(first, second):
        question = str(matchup.question)
    elif first == second:
        question = _("Does the group matter?")
        names = (_("Last time"), _("This time")) if is_earlier else names
    return RaceGroup(FIRST, names[0], first), RaceGroup(SECOND, names[1], second), question


def _usual_rival(rules: Rules) -> Rules:
    """For a lesson with no settings, such as the one that the teacher's notes imagine."""
    game = game_of(rules)
    rivals: Iterable[Rules] = (p.first for p in ready_pairs(game).values() if p.second == rules)
    return next(iter(rivals), game.standard)
