"""Every activity: each game's own, and those that suit any game."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from races.activities import going_first, pictures, tally_and_mean, ways
from races.activities.sheet import (
    AVERAGES,
    CHANCE,
    TOPICS,
    WAYS_TO_ROLL,
    Activity,
    Setting,
    Worksheet,
)
from races.games import GAMES
from races.games.game import Game

_FOR_ANY_GAME = (
    Activity(
        "find-the-mistake",
        _("Find the mistake"),
        WAYS_TO_ROLL,
        pictures.magnifier,
        ways.find_the_mistake,
    ),
    Activity(
        "averages",
        _("Tally it, then find the average"),
        AVERAGES,
        pictures.tally,
        tally_and_mean.averages,
        uses_results=True,
    ),
    Activity(
        "going-first",
        _("Does going first help?"),
        CHANCE,
        pictures.going_first,
        going_first.going_first,
    ),
)
_OWNERS = {activity: game for game in GAMES.values() for activity in game.activities}
ACTIVITIES = {
    activity.slug: activity
    for activity in sorted(
        [*_OWNERS, *_FOR_ANY_GAME], key=lambda each: (TOPICS.index(each.topic), each.is_harder)
    )
}


def activities_of(game: Game[Any]) -> list[Activity]:
    """Its own, and those that suit any game."""
    return [each for each in ACTIVITIES.values() if _OWNERS.get(each, game) is game]


def sheet_for(activity: Activity, setting: Setting[Any]) -> Worksheet:
    """A task about another game than the one in force uses that game's standard rules."""
    game = _OWNERS.get(activity, setting.game)
    if game is not setting.game:
        setting = replace(setting, game=game, rules=game.standard)
    return activity.sheet(setting)
