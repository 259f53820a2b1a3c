"""What just happened, in a line, and what it led to."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.core.formats import leg_at
from races.core.meet import Scene
from races.core.referee import MEDALS, Call, Faces, Step
from races.core.roll_off import RollOff, Tier
from races.play.lineup import Lineup, isolated, listed


class Commentary(NamedTuple):
    line: str
    news: str = ""
    faces: Faces = ()
    # The total whose row of the chart lights up.
    lit: int | None = None


def commentary(lineup: Lineup) -> Commentary:
    meet = lineup.meet
    if meet.scene is Scene.PROGRAMME:
        return _between_heats(lineup)
    if meet.scene is Scene.DRAW:
        return Commentary(_("Out of the hat!"), str(lineup.game.draw_words))
    referee = meet.heat.referee
    if not referee.steps:
        opening = _("One start die each.") if meet.rules.uses_start_die else ""
        return Commentary(_("Take your marks!"), opening)
    step = referee.steps[-1]
    is_from_chart = step.call is Call.TURN and not step.again
    lit = step.total if is_from_chart else None
    return Commentary(_roll(lineup, step), _sentences(_news(lineup, step)), step.faces, lit)


def cheer(lineup: Lineup) -> str:
    """Who has won, for the banner. It is up from the win until the next roll, and on the podium."""
    referee = lineup.meet.heat.referee
    winners = tuple(referee.winners)
    is_news = winners in referee.placed and not (
        referee.due and referee.due.call is Call.PHOTO_FINISH
    )
    if not (is_news or referee.is_over):
        return ""
    return _("Dead heat for gold!") if len(winners) > 1 else _placing(lineup, winners)


def _sentences(parts: Sequence[str]) -> SafeString:
    return format_html_join(" ", "{}", ((part,) for part in parts))


def _rolls(name: str, total: int) -> SafeString:
    return format_html(_("{name} rolls {total}."), name=isolated(name), total=total)


def _roll(lineup: Lineup, step: Step) -> SafeString:
    name = lineup.racing(lineup.meet.heat.entrants[step.racer], step.furthest_before)
    if step.call is Call.PHOTO_FINISH:
        return _rolls(name, step.total)
    remarks = [
        format_html('<span class="remark">{}</span>', remark)
        for remark in lineup.game.remarks(lineup.rules, step)
    ]
    if step.call is Call.START_DIE or step.again:
        return _sentences([_rolls(name, step.total), *remarks])
    pace = lineup.rules.pace_of(step.total)
    words = ngettext(
        "{name} rolls {total}: {pace}, {squares} square.",
        "{name} rolls {total}: {pace}, {squares} squares.",
        pace.squares,
    )
    line = format_html(
        words,
        name=isolated(name),
        total=step.total,
        pace=_mid_sentence(str(lineup.game.pace_words[pace.name]), lineup.language),
        squares=pace.squares,
    )
    return _sentences([line, *remarks])


def _mid_sentence(words: str, language: str) -> str:
    # German nouns keep their capitals.
    return words if language.startswith("de") else words.lower()


def _news(lineup: Lineup, step: Step) -> list[str]:
    entrants, referee = lineup.meet.heat.entrants, lineup.meet.heat.referee
    news: list[str] = []
    furthest = referee.counters[step.racer].furthest
    legs = [leg_at(square, lineup.handovers) for square in (step.furthest_before, furthest)]
    if legs[0] != legs[1] and not referee.is_home(step.racer):
        name = lineup.racing(entrants[step.racer], furthest)
        news.append(format_html(_("{name} takes over!"), name=isolated(name)))
    # One roll can pass over the end of this round and the start of the next.
    for missed, group in groupby(referee.sat_out, lambda racer: referee.counters[racer].turns):
        out = tuple(group)
        words = lineup.game.missed_round(len(out))
        news.append(format_html(words, who=_who(lineup, out), round=missed))
    medallists = [
        tier for tier in referee.placed if (referee.counters[tier[0]].place or 0) <= MEDALS
    ]
    if referee.is_over and not medallists:
        news.append(_("Everyone is home!"))
    news += [_placing(lineup, tier) for tier in medallists]
    due = referee.due
    if due and due.call is Call.PHOTO_FINISH and referee.roll_off:
        news += _tie_news(referee.roll_off, _("Photo finish! The highest roll goes first."))
    elif due and referee.placed:
        news.append(_("Race on: everyone finishes."))
    elif due and step.call is Call.TURN and referee.is_home(step.racer):
        news.append(_("Finish the round first."))
    return news


def _tie_news(roll_off: RollOff, opening: str) -> list[str]:
    if roll_off.totals:
        return [_("The highest so far is %d.") % max(roll_off.totals.values())]
    return [_("Still level! Roll again.") if roll_off.level[0] in roll_off.tries else opening]


def _who(lineup: Lineup, racers: Tier) -> SafeString:
    return listed(lineup.title(lineup.meet.heat.entrants[racer]) for racer in racers)


def _placing(lineup: Lineup, tier: Tier) -> SafeString:
    counters = lineup.meet.heat.referee.counters
    place, turns = counters[tier[0]].place or 0, counters[tier[0]].turns
    if len(counters) == 1:
        return format_html(ngettext("Home in {} turn!", "Home in {} turns!", turns), turns)
    alone, shared = (
        (_("{who} wins!"), _("Dead heat! {who} share the gold.")),
        (_("Silver for {who}."), _("Dead heat! {who} share the silver.")),
        (_("Bronze for {who}."), _("Dead heat! {who} share the bronze.")),
    )[place - 1]
    return format_html(shared if len(tier) > 1 else alone, who=_who(lineup, tier))


def _between_heats(lineup: Lineup) -> Commentary:
    meet = lineup.meet
    if meet.qualifying is None:
        rule = lineup.game.qualifying_words % meet.rules.most_racers
        return Commentary(_("Next: heat %d.") % (meet.number + 1), rule)
    if meet.qualifying.level:
        news = _tie_news(meet.qualifying, _("The highest rolls go through."))[0]
        line = _("A tie for a place in the final!")
    else:
        line, news = _("Next: the final!"), _("Our finalists are ready.")
    if meet.last_roll_off is None:
        return Commentary(line, news)
    entrant, faces = meet.last_roll_off
    return Commentary(_rolls(lineup.title(entrant), sum(faces)), news, faces)
