"""A replayed race with its racers' names."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from races.core.formats import leg_at
from races.core.meet import Heat
from races.games import game_of
from races.models.races import Format
from races.play import writes
from races.play.racer_names import shortened, told_apart
from races.play.venue import Known, Venue


class Entrant(NamedTuple):
    """Whoever has a counter: one racer, or a relay team in the order of its legs."""

    names: tuple[str, ...]
    # Its first racer, with their name in full.
    known: Known
    # The racer whose stroke it swims.
    drawn: int
    stroke: str


def isolated(name: str) -> SafeString:
    return format_html("<bdi>{}</bdi>", name)


def listed(names: Iterable[str]) -> SafeString:
    *others, last = names
    if not others:
        return isolated(last)
    most = format_html_join(", ", "{}", ((isolated(name),) for name in others))
    return format_html(_("{most} and {last}"), most=most, last=isolated(last))


class Lineup:
    def __init__(self, venue: Venue) -> None:
        race = venue.race
        found, self.tag, title = venue.stakes
        self.name = title or race.name
        racers = venue.racers
        self.race, self.rules, self.game = race, race.rules, game_of(race.rules)
        self.language = get_language()
        self.meet = writes.replay(race, racers)
        self.is_relay = race.format == Format.RELAY
        self.handovers = self.game.handovers(race.rules) if self.is_relay else ()
        as_listed = sorted(racers, key=lambda racer: racer.listed)
        known = [found.get(racer.pk, Known(racer.name)) for racer in as_listed]
        shown = told_apart([shortened(each.name) for each in known])
        size = writes.team_size(race)
        teams = [racers[first : first + size] for first in range(0, len(racers), size)]
        self.entrants = [
            Entrant(
                names=tuple(shown[racer.listed] for racer in team),
                known=known[team[0].listed],
                drawn=team[0].drawn,
                stroke=team[0].stroke,
            )
            for team in teams
        ]

    def title(self, entrant: int) -> str:
        return _("Team %d") % (entrant + 1) if self.is_relay else self.entrants[entrant].names[0]

    def racing(self, entrant: int, furthest: int) -> str:
        """Whose leg it is, once the counter has been this far."""
        return self.entrants[entrant].names[leg_at(furthest, self.handovers)]

    def heat_title(self, heat: Heat) -> str:
        if not self.meet.has_heats:
            return _("Relay") if self.is_relay else ""
        if heat.is_final:
            return _("The final")
        numbers = {"number": self.meet.heats.index(heat) + 1, "heats": len(self.meet.heats)}
        return _("Heat %(number)d of %(heats)d") % numbers
