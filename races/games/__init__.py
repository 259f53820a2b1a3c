"""The catalogue of games as pages show them. Nothing outside it asks which game is being played."""

from typing import Any

from django.http import Http404

from races.core.rules import Rules
from races.games.game import Game
from races.games.marathon import Marathon
from races.games.swimming import Swimming

GAMES: dict[str, Game[Any]] = {game.slug: game for game in (Marathon(), Swimming())}


def game_of(rules: Rules) -> Game[Any]:
    return GAMES[rules.game]


class NoSuchGame(Http404):
    """Its page says which games there are."""


def game_named(slug: str | None) -> Game[Any]:
    """The game that an address or a form asks for, or the first when it names none."""
    if slug and slug not in GAMES:
        raise NoSuchGame
    return GAMES[slug or next(iter(GAMES))]
