"""Races that anyone can play, with no account."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from races import live, throttle
from races.games import GAMES, game_named
from races.live import HtmxRequest
from races.models.races import Race
from races.names import named_query
from races.play import pages, progress, writes
from races.play.forms import LikeForm, RaceForm
from races.play.racer_names import Comma
from races.play.venue import Venue
from races.rules_form import RulesForm

# A whole school is one address: 40 classes of 30, each starting a race every ten minutes.
NEW_RACES = throttle.Limit("new-races", most=7200, within=timedelta(hours=1))
_PUBLIC_RACE = "FROM races_race race WHERE id = %s AND is_public AND created_at > %s"


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else request.GET
    game = game_named(sent.get("switch") or sent.get("game"))
    is_start = request.method == "POST" and "switch" not in sent
    # One game's options mean nothing to the other.
    is_new_game = "switch" in sent and sent["switch"] != sent.get("game")
    rules_form = RulesForm(game, {} if is_new_game else sent)
    rules = rules_form.rules if rules_form.is_valid() else game.standard
    form = RaceForm(rules, sent if is_start else None, initial=_as_last_time(request) | sent.dict())
    status = 200
    if is_start and rules_form.is_valid() and form.is_valid():
        chosen = form.cleaned_data
        race = Race(rules=rules, format=chosen["format"], pacemaker=chosen["pacemaker"])
        race.name = rules_form.design_name
        try:
            _start(request, race, chosen["names"])
            return redirect("race", race.pk)
        except throttle.UsedUp as used_up:
            form.add_error(None, _too_many(used_up))
            status = 429
    context = {"games": GAMES.values(), "game": game, "rules_form": rules_form, "form": form}
    return render(request, "races/play/setup.html", context, status=status)


def _as_last_time(request: HttpRequest) -> dict[str, object]:
    link = LikeForm(request.GET)
    last = link.is_valid() and writes.public_races().filter(pk=link.cleaned_data["like"]).first()
    if not last:
        return {}
    names = "\n".join(last.racers.order_by("listed").values_list("name", flat=True))
    commas = Comma.INSIDE if {",", ";"} & set(names) else Comma.ASK
    return {"names": names, "commas": commas, "format": last.format, "pacemaker": last.pacemaker}


@require_safe
def race(request: HttpRequest, race_id: UUID) -> HttpResponse:
    return pages.page(request, _venue(race_id))


@require_safe
def race_live(request: HtmxRequest, race_id: UUID) -> HttpResponse:
    if live.is_current(request, f"SELECT version {_PUBLIC_RACE}", race_id, _oldest()):
        return live.unchanged()
    try:
        with _visit(race_id) as venue:
            return pages.fragment(request, venue)
    except Http404:
        if not request.htmx:
            raise
        return live.leave_for(request, reverse("play"))


@require_POST
def race_move(request: HttpRequest, race_id: UUID) -> HttpResponse:
    return pages.move(request, partial(_visit, race_id))


@require_safe
def race_review(request: HttpRequest, race_id: UUID) -> HttpResponse:
    return pages.review(request, _venue(race_id))


@require_POST
def race_again(request: HttpRequest, race_id: UUID) -> HttpResponse:
    venue = _venue(race_id)
    last, racers = venue.race, venue.race.racers.order_by("listed")

    def start_as(new_id: UUID) -> None:
        again = Race(id=new_id, rules=last.rules, format=last.format, pacemaker=last.pacemaker)
        again.name = last.name
        _start(request, again, [r.name for r in racers], [r.stroke for r in racers])

    try:
        return redirect(pages.again(request, venue, start_as) or venue.back)
    except throttle.UsedUp as used_up:
        context = {"words": _too_many(used_up), "back": venue.urls["page"]}
        return render(request, "races/play/wait.html", context, status=429)


def _start(
    request: HttpRequest, race: Race, names: Sequence[str], strokes: Sequence[str] = ()
) -> None:
    throttle.spend(NEW_RACES.of(throttle.address(request)))
    writes.remove_expired()
    race.is_public = True
    writes.start(race, names, strokes)


def _too_many(used_up: throttle.UsedUp) -> str:
    words = ngettext(
        "A great many races have been started from here. Try again in %d minute.",
        "A great many races have been started from here. Try again in %d minutes.",
        used_up.minutes,
    )
    return words % used_up.minutes


def _oldest() -> str | None:
    return connection.ops.adapt_datetimefield_value(timezone.now() - writes.KEPT_FOR)


def _visit(race_id: UUID) -> AbstractContextManager[Venue]:
    now = progress.read(_PUBLIC_RACE, race_id, _oldest())
    return progress.venue_at(now, race_id, partial(_venue, race_id))


def _venue(race_id: UUID) -> Venue:
    race = get_object_or_404(writes.public_races(), pk=race_id)
    return Venue(
        race=race,
        write=partial(writes.move, race),
        route="race",
        back=f"{reverse('play')}?{named_query(race.rules.query, race.name)}&like={race.pk}",
        back_words=_("New race"),
    )
