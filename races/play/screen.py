"""Everything that the race screen shows at one moment."""

import re
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from races.core.dice import FACES
from races.core.meet import Scene, is_screen_roll
from races.core.referee import Call
from races.core.swings import chances_now
from races.play import standings, writes
from races.play.commentary import Commentary, cheer, commentary
from races.play.lineup import Lineup
from races.play.programme import programme
from races.play.venue import Venue

_DIE_LABELS = (gettext_lazy("First die"), gettext_lazy("Second die"))
_TAG = re.compile("<[^>]*>")


class _Bar(NamedTuple):
    """All that the buttons of a race in progress depend on."""

    can_move: bool
    can_roll: bool
    has_begun: bool
    no_undo: str
    next_words: str


def poll_url(venue: Venue, **shown: object) -> str:
    """A poll says what its page shows."""
    if venue.race.is_over and venue.follows:
        shown["over"] = venue.race.version
    return f"{venue.urls['live']}?{urlencode({'v': venue.version, **shown, **venue.poll_query})}"


def screen(venue: Venue, shown: int | None = None) -> dict[str, Any]:
    """`shown` is how many steps the screen has already drawn."""
    lineup = Lineup(venue)
    meet, steps = lineup.meet, venue.race.steps.split()
    unseen = 0 if shown is None else len(steps) - shown
    said, next_words = commentary(lineup), _next_words(lineup)
    is_too_long = writes.is_too_long(venue.race, meet)
    dice = meet.due.dice if meet.due and venue.can_move and not is_too_long else 0
    context = {
        "venue": venue,
        "urls": venue.urls,
        "lineup": lineup,
        "meet": meet,
        "scene": meet.scene.value,
        "due": meet.due,
        # As text, which no language writes with separators.
        "steps": str(len(steps)),
        "version": str(venue.race.version),
        "dice_due": str(dice),
        "bar": _Bar(venue.can_move, dice > 0, bool(steps), venue.no_undo(), next_words),
        "poll_url": poll_url(venue, steps=len(steps)),
        "said": said,
        "announcement": _announcement(said, next_words if meet.due else ""),
        "faces": FACES,
        "die_labels": _DIE_LABELS,
        "tumbles": unseen > 0 and is_screen_roll(steps[-1]),
        "is_too_long": is_too_long,
        "next_words": next_words,
    }
    if meet.scene is Scene.PROGRAMME:
        return context | programme(lineup)
    heat, referee = meet.heat, meet.heat.referee
    rows = standings.standings(lineup, heat)
    context |= {"rows": rows, "heat_title": lineup.heat_title(heat)}
    if meet.scene is Scene.DRAW:
        return context | {"lanes": [(lineup.game.lane_words % (row.look + 1), row) for row in rows]}
    if len(rows) > 1 and not referee.winners and venue.shows_chances:
        for row, chance in zip(rows, chances_now(referee), strict=True):
            row.chance = chance if chance in (0, 1) else (int(chance * 200) + 0.5) / 200
    fresh = referee.steps[-unseen:] if unseen > 0 else []
    return context | {
        "is_finished": referee.is_over,
        "round": referee.rounds_done + 1 if meet.due and meet.due.call is Call.TURN else None,
        "has_new_roll": bool(fresh),
        "has_new_winner": bool(fresh) and tuple(referee.winners) in referee.placed,
        "course": standings.course(lineup, rows, fresh),
        "pacemaker": standings.pacemaker(lineup, heat) if venue.race.pacemaker else None,
        "photo": standings.photo_finish(heat, rows),
        "cheer": cheer(lineup),
        "ranked": standings.ranked(rows) if referee.is_over else None,
        "podium": standings.podium(rows),
    }


def _announcement(said: Commentary, next_up: str) -> SafeString:
    """For a screen reader. Names are escaped by now, so the only tags are the commentary's own."""
    whose_go = _("Next: %s.") % next_up if next_up else ""
    return SafeString(_TAG.sub("", format_html("{} {} {}", said.line, said.news, whose_go)))


def _next_words(lineup: Lineup) -> str:
    """The big button's words: whose roll it is, or else where it leads."""
    meet = lineup.meet
    if meet.due:
        heat = meet.heat
        if meet.scene is Scene.PROGRAMME:
            return lineup.title(meet.due.racer)
        counter = heat.referee.counters[heat.entrants.index(meet.due.racer)]
        return lineup.racing(meet.due.racer, counter.furthest)
    if meet.scene is Scene.PROGRAMME:
        return _("Start the final") if meet.final else _("Start heat %d") % (meet.number + 1)
    return _("Take your marks") if meet.scene is Scene.DRAW else _("Back to the heats")
