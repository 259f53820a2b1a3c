"""How each racer of one race stands: for the list, the course, the draw and the podium."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.core.formats import leg_at
from races.core.meet import Heat
from races.core.referee import MEDALS, Call, Counter, Referee, Step
from races.core.rules import Rules
from races.drawing import racers as drawn
from races.drawing.medals import medal
from races.games import game_of
from races.play.lineup import Entrant, Lineup

# With more, the list has room for only two lines each.
_ROOMY = 4


class Caption(NamedTuple):
    """What the list beside the course says of a racer."""

    badge: SafeString
    name: str
    progress: str
    note: str
    rolled: int | None


@dataclass
class Competitor:
    look: int
    entrant: Entrant
    counter: Counter
    # The team's in a relay, where `name` is whoever has the leg.
    title: str
    name: str
    line: Caption
    is_due: bool
    # Their totals in the latest photo finish, if they are in it.
    tries: list[int | None]
    # To half a percent, which reads the same and lets its words and bar be reused.
    chance: float | None = None

    def champion(self) -> SafeString:
        return drawn.champion(self.look, self.name)

    def medal(self) -> str:
        place = self.counter.place
        return medal(place) if place and place <= MEDALS else ""


def standings(lineup: Lineup, heat: Heat) -> list[Competitor]:
    referee, rows = heat.referee, []
    tie = referee.roll_off
    for racer, (entrant, counter) in enumerate(zip(heat.entrants, referee.counters, strict=True)):
        name = lineup.racing(entrant, counter.furthest)
        rows.append(
            Competitor(
                look=racer,
                entrant=lineup.entrants[entrant],
                counter=counter,
                title=lineup.title(entrant),
                name=name,
                line=_line(lineup, heat, racer, name),
                is_due=referee.due is not None and referee.due.racer == racer,
                tries=tie.rolled_by(racer) if tie else [],
            )
        )
    return rows


def _line(lineup: Lineup, heat: Heat, racer: int, name: str) -> Caption:
    counter, is_home = heat.referee.counters[racer], heat.referee.is_home(racer)
    square, title = counter.position.square, lineup.title(heat.entrants[racer])
    progress = _progress(lineup.rules, square, counter.turns, lineup.language)
    note = _saved(lineup, heat, racer)
    if is_home:
        note = note or _against_pacemaker(lineup, counter.turns)
    elif lineup.is_relay and len(heat.entrants) > _ROOMY:
        progress = f"{title} · {lineup.game.distance(lineup.rules, square)}"
    elif lineup.is_relay:
        legs = {
            "leg": leg_at(counter.furthest, lineup.handovers) + 1,
            "legs": lineup.game.team_size,
        }
        note = _("%(team)s, leg %(leg)d of %(legs)d") % {"team": title, **legs}
    if _sits_out(heat.referee, racer):
        note = str(lineup.game.sitting_out_words)
    rolled = counter.last_total if not is_home or lineup.rules.last_total_decides else None
    return Caption(drawn.badge(racer, name), title if is_home else name, progress, note, rolled)


def _sits_out(referee: Referee, racer: int) -> bool:
    """From the roll that costs them a round, until the roll after their go was passed over."""
    return referee.counters[racer].position.sits_out or racer in referee.sat_out


@lru_cache(maxsize=4096)
def _progress(rules: Rules, square: int, turns: int, _language: str) -> str:
    taken = ngettext("%d turn", "%d turns", turns) % turns
    return f"{game_of(rules).distance(rules, square)} · {taken}"


def _saved(lineup: Lineup, heat: Heat, racer: int) -> str:
    """Own up when the lesson will not hold, or does not hold, the result that the race shows."""
    known, is_over = lineup.entrants[heat.entrants[racer]].known, heat.referee.is_over
    if heat.is_final:
        return ""
    if not known.has_result:
        return known.did_not_save if is_over else known.will_not_save
    if is_over and known.turns == heat.referee.counters[racer].turns:
        return ""
    return _("Edited result kept: %d") % known.turns if known.turns else _("Edited result kept")


def _against_pacemaker(lineup: Lineup, turns: int) -> str:
    if not lineup.race.pacemaker:
        return ""
    target = lineup.rules.pacemaker_turns
    if turns == target:
        return _("Level with the pacemaker")
    return _("Beat the pacemaker!") if turns < target else _("Behind the pacemaker")


def _pacemaker_square(lineup: Lineup, rounds: int) -> int:
    return min(rounds * lineup.rules.pacemaker_squares, lineup.rules.goal)


def pacemaker(lineup: Lineup, heat: Heat) -> dict[str, object]:
    rounds = heat.referee.rounds_done
    return {
        "badge": drawn.badge(drawn.PACEMAKER),
        "distance": lineup.game.distance(lineup.rules, _pacemaker_square(lineup, rounds)),
        "turns": min(rounds, lineup.rules.pacemaker_turns),
    }


def ranked(rows: Sequence[Competitor]) -> list[Competitor]:
    return sorted(rows, key=lambda row: row.counter.place or 0)


def podium(rows: Sequence[Competitor]) -> list[tuple[int, list[Competitor]]]:
    """Each place that was won. A dead heat leaves the next one empty."""
    places = range(1, MEDALS + 1)
    steps = [(place, [row for row in rows if row.counter.place == place]) for place in places]
    return [(place, sharing) for place, sharing in steps if sharing]


def photo_finish(heat: Heat, rows: Sequence[Competitor]) -> dict[str, object] | None:
    """It stays up after its last roll, so that the class sees how it ended."""
    latest = [heat.referee.due, *heat.referee.steps[-1:]]
    if not any(each and each.call is Call.PHOTO_FINISH for each in latest):
        return None
    level = [row for row in rows if row.tries]
    # The medal that is being rolled for, or the best that the last roll settled.
    referee = heat.referee
    if any(row.is_due for row in level):
        ahead = sum(row.counter.place is not None for row in rows)
    else:
        ahead = (referee.counters[referee.placed[0][0]].place or 1) - 1
    headings = (
        _("Photo finish for gold!"),
        _("Photo finish for silver!"),
        _("Photo finish for bronze!"),
    )
    return {"heading": headings[ahead], "rows": level}


def course(lineup: Lineup, rows: Sequence[Competitor], fresh: Sequence[Step]) -> SafeString:
    """Counters glide through the `fresh` steps, which the screen has not yet shown."""
    referee = lineup.meet.heat.referee
    came_from = {step.racer: step.before.square for step in reversed(fresh)}
    jumps: dict[int, tuple[tuple[int, int], ...]] = {}
    for step in fresh:
        if jump := lineup.game.jump(lineup.rules, step):
            jumps[step.racer] = (*jumps.get(step.racer, ()), jump)
    latest = referee.steps[-1].racer if referee.steps else 0
    counters = [
        drawn.Piece(
            name=row.name,
            look=row.look,
            square=row.counter.position.square,
            came_from=came_from.get(row.look),
            active=row.look == latest and not referee.is_over,
            place=row.counter.place,
            stroke=row.entrant.stroke,
            jumps=jumps.get(row.look, ()),
            sits_out=_sits_out(referee, row.look),
        )
        for row in rows
    ]
    if lineup.race.pacemaker:
        square = _pacemaker_square(lineup, referee.rounds_done)
        start = _pacemaker_square(lineup, fresh[0].rounds_before) if fresh else None
        counters.append(drawn.Piece(_("Pacemaker"), drawn.PACEMAKER, square, start))
    # A wrong turn can end where the roll began, and is still a journey.
    counters = [
        c._replace(came_from=None) if c.came_from == c.square and not c.jumps else c
        for c in counters
    ]
    return lineup.game.art.course(lineup.rules, counters, lineup.handovers)
