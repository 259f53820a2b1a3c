"""A race's pages, the same on a public link and in a lesson. Views check access, then come here."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from races import figures, live
from races.charts.swings import swing_chart, turns_chart
from races.core.meet import Heat
from races.core.odds import odds_for
from races.core.swings import swings
from races.core.whole_numbers import whole_number
from races.games import game_of
from races.live import HtmxRequest
from races.play import patches, standings, writes
from races.play.forms import AgainForm, MoveForm, RealMoveForm, StrokeForm
from races.play.lineup import Lineup
from races.play.programme import programme
from races.play.screen import poll_url, screen
from races.play.venue import Venue

# Opens the race as it now stands, for this visitor. Raises Http404 if there is none.
Visit = Callable[[], AbstractContextManager[Venue]]


def page(request: HttpRequest, venue: Venue) -> HttpResponse:
    return _fresh(render(request, "races/play/race.html", screen(venue)))


def fragment(request: HtmxRequest, venue: Venue) -> HttpResponse:
    over = whole_number(request.GET.get("over"))
    if over is not None and (following := writes.race_after(venue.race, over)):
        return live.leave_for(request, venue.page_of(following))
    if "review" in request.GET:
        state = _review_state(venue, Lineup(venue))
        if request.GET["review"] != state:
            here = request.htmx.current_url_abs_path
            return live.leave_for(request, here or venue.urls["review"])
        context = {"venue": venue, "poll_url": poll_url(venue, review=state)}
        return _fresh(render(request, "races/play/watch.html", context))
    return _fresh(_update(request, venue, whole_number(request.GET.get("steps"))))


def _update(request: HttpRequest, venue: Venue, shown: int | None) -> HttpResponse:
    markup = render_to_string("races/play/update.html", screen(venue, shown), request)
    response = patches.answer(request, markup)
    # It spares a tablet its second poll. See static/js/tablet/away.js.
    response["Race-News"] = venue.news
    return response


def move(request: HttpRequest, visit: Visit) -> HttpResponse:
    """A move that is stale or not allowed does nothing: the screen redraws and shows why."""
    with visit() as venue:
        if "stroke" in request.POST:
            return _pick_stroke(request, venue)
        has_dice = "first" in request.POST or "second" in request.POST
        form = (RealMoveForm if has_dice else MoveForm)(request.POST)
        if not form.is_valid():
            return HttpResponseBadRequest(_("That is not a move. A die shows 1 to 6."))
        is_made, shown = _make(venue, form), form.cleaned_data["steps"]
        if not patches.can_patch(request):
            return _outcome(live.changed(request, venue.urls["page"]), is_made)
        is_undo = form.cleaned_data["move"] is writes.Move.UNDO
        if is_made and not is_undo and writes.replay(venue.race, venue.racers).due:
            return _outcome(_update(request, venue, shown), is_made)
    # Opened afresh: a finish, or its undoing, changes what is at stake.
    with visit() as venue:
        return _outcome(_update(request, venue, shown), is_made)


def _outcome(response: HttpResponse, is_made: bool) -> HttpResponse:
    response["Race-Move"] = "made" if is_made else "refused"
    return response


def _pick_stroke(request: HttpRequest, venue: Venue) -> HttpResponse:
    picked, strokes = StrokeForm(request.POST), game_of(venue.race.rules).strokes
    if not picked.is_valid() or picked.cleaned_data["stroke"] not in strokes:
        return HttpResponseBadRequest(_("There is no such stroke or swimmer."))
    if venue.can_move:
        writes.pick_stroke(venue.race, picked.cleaned_data["racer"], picked.cleaned_data["stroke"])
    return live.changed(request, venue.urls["page"])


def _make(venue: Venue, form: MoveForm) -> bool:
    what, seen = form.cleaned_data["move"], form.cleaned_data["version"]
    if what is writes.Move.REAL and writes.is_repeat(venue.race, seen, form.faces):
        return True
    if not venue.can_move or (what is writes.Move.UNDO and venue.no_undo()):
        return False
    return venue.write(venue.racers, seen, what, form.faces)


def again(request: HttpRequest, venue: Venue, start_as: Callable[[UUID], object]) -> str | None:
    """The page of the race that comes next, unless `start_as` could not start it."""
    form = AgainForm(request.POST)
    seen = form.cleaned_data["version"] if form.is_valid() else venue.race.version
    following = writes.again(venue.race, seen, start_as)
    return venue.page_of(following) if following else None


def review(request: HttpRequest, venue: Venue) -> HttpResponse:
    """How a finished race went, one chart at a time. With heats, also the programme."""
    if venue.is_paused:
        return redirect(venue.urls["page"])
    lineup = Lineup(venue)
    meet, view = lineup.meet, request.GET.get("view", "")
    context: dict[str, Any] = {"venue": venue, "urls": venue.urls, "lineup": lineup}
    context["poll_url"] = poll_url(venue, review=_review_state(venue, lineup))
    if view == "heats" and meet.has_heats:
        return _fresh(render(request, "races/play/heats.html", context | programme(lineup)))
    number = whole_number(request.GET.get("heat")) or meet.number + 1
    if number > len(meet.heats) + meet.has_heats:
        raise Http404
    if number > len(meet.races) or not meet.races[number - 1].referee.is_over:
        return redirect(venue.urls["page"])
    heat = meet.races[number - 1]
    context |= {"number": number, "heat_title": lineup.heat_title(heat)}
    context |= _charts(lineup, heat, venue, view)
    context["ranked"] = standings.ranked(context["rows"])
    return _fresh(render(request, "races/play/review.html", context))


def _review_state(venue: Venue, lineup: Lineup) -> str:
    """A review loads afresh when this changes: on a pause, a reveal, a finish or its undoing."""
    finished = sum(heat.referee.is_over for heat in lineup.meet.races)
    return f"{venue.is_paused:d}{venue.shows_odds:d}{finished}"


def _fresh(response: HttpResponse) -> HttpResponse:
    add_never_cache_headers(response)
    return response


def _charts(lineup: Lineup, heat: Heat, venue: Venue, view: str) -> dict[str, Any]:
    rows = standings.standings(lineup, heat)
    names = [row.name for row in rows]
    has_chances = len(rows) > 1 and venue.shows_chances
    if has_chances and (view == "chances" or (view != "turns" and not venue.shows_odds)):
        points = swings(heat.referee)
        chart = swing_chart(points, names)
        return {"view": "chances", "rows": rows, "points": points.items(), "chart": chart}
    if not venue.shows_odds:
        return {"view": "turns", "rows": rows}
    odds, turns = odds_for(lineup.rules), [row.counter.turns for row in rows]
    for row, taken in zip(rows, turns, strict=True):
        quicker = _("Quicker than %s of races") % figures.percent(odds.at_least(taken + 1))
        row.line = row.line._replace(note=quicker)
    return {
        "view": "turns",
        "rows": rows,
        "chart": turns_chart(odds, turns, names),
        "luck": [
            (row, odds.chance(taken), odds.at_most(taken))
            for row, taken in zip(rows, turns, strict=True)
        ],
    }
