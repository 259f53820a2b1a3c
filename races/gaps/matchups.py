"""The pairs of rule sets that are one tap away, and short names for any pair."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from races.core.options import Switch
from races.core.rules import Rules
from races.games import GAMES, game_of
from races.games.game import Game, Matchup

_LONGEST_NAME = 30


class ReadyPair(NamedTuple):
    matchup: Matchup
    first: Rules
    second: Rules


def ready_pairs(game: Game[Any] | None = None) -> dict[str, ReadyPair]:
    """By slug, for one game or for all."""
    return {
        matchup.slug: ReadyPair(matchup, *map(each.rules, matchup.options))
        for each in ([game] if game else GAMES.values())
        for matchup in each.matchups
    }


def matchup_of(first: Rules, second: Rules) -> Matchup | None:
    pairs = ready_pairs(game_of(first)).values()
    return next((p.matchup for p in pairs if {p.first, p.second} == {first, second}), None)


def side_names(first: Rules, second: Rules) -> tuple[str, str]:
    """Two short names that always differ."""
    if first == second:
        return _("Group A"), _("Group B")
    for names in _namings(first, second):
        if names[0] != names[1] and max(map(len, names)) <= _LONGEST_NAME:
            return names
    return _("Rules A"), _("Rules B")


def _namings(first: Rules, second: Rules) -> Iterator[tuple[str, str]]:
    """The most natural first."""
    game = game_of(first)
    if first.game != second.game:
        yield str(game.title), str(game_of(second).title)
        return
    if matchup := matchup_of(first, second):
        names = dict(zip(map(game.rules, matchup.options), map(str, matchup.names), strict=True))
        yield names[first], names[second]
    titles = {game.rules(each.options): str(each.title) for each in game.variations}
    if first in titles and second in titles:
        yield titles[first], titles[second]
    yield game.summary(first), game.summary(second)
    theirs = second.options()
    differing = [name for name, text in first.options().items() if text != theirs[name]]
    if len(differing) == 1 and differing[0] in game.wordings():
        yield _option_words(first, differing[0]), _option_words(second, differing[0])


def _option_words(rules: Rules, name: str) -> str:
    wording, text = game_of(rules).wordings()[name], rules.options()[name]
    words = {"none": _("none"), **dict(wording.choices)}
    if isinstance(rules.declared()[name], Switch):
        words = {"0": _("off"), "1": _("on")}
    value = words.get(text, text.replace("-", "–"))
    return _("%(option)s: %(value)s") % {"option": wording.label, "value": value}
