"""The activities. Answering is a GET, since nothing is stored; `classroom` reuses these pages."""

import secrets
from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from races.activities import ACTIVITIES
from races.activities.amounts import LONGEST_ANSWER
from races.activities.attempts import Attempt, attempt
from races.activities.sheet import Setting
from races.games import GAMES
from races.live import is_htmx
from races.parameters import whole_number
from races.rules_form import RulesForm

_SEEDS = 1_000_000


@require_safe
def activities(request: HttpRequest) -> HttpResponse:
    form = _rules_form(request)
    is_valid = form.is_valid()
    setting = Setting(form.rules if is_valid else form.game.standard)
    context = {"form": form, "games": GAMES.values(), "query": setting.rules.query}
    return list_page(request, setting, context, status=200 if is_valid else 400)


@require_safe
def activity(request: HttpRequest, slug: str) -> HttpResponse:
    form = _rules_form(request)
    if not form.is_valid():
        return activities(request)
    setting = Setting(form.rules, seed_for(request))
    context = {
        "query": form.rules.query,
        "list_url": reverse("activities"),
        "offers_key": True,
        "kept": {"game": form.game.slug, **form.rules.changes(), "numbers": setting.seed},
    }
    return activity_page(request, slug, setting, context)


def list_page(
    request: HttpRequest, setting: Setting, context: Mapping[str, Any], status: int = 200
) -> HttpResponse:
    context = {**context, "setting": setting, "activities": ACTIVITIES.values()}
    return render(request, "races/activities/list.html", context, status=status)


def activity_page(
    request: HttpRequest, slug: str, setting: Setting, context: Mapping[str, Any]
) -> HttpResponse:
    """`context["kept"]` is what a request must carry to get the same sheet again.

    With `context["offers_key"]`, the page links to all its answers, for marking worksheets.
    """
    chosen = ACTIVITIES.get(slug)
    if chosen is None or (chosen.needs_odds and not setting.shows_odds):
        raise Http404
    sheet = chosen.sheet(setting)
    attempts = {number: Attempt(question) for number, question in enumerate(sheet.questions, 1)}
    context = {**context, "activity": chosen, "sheet": sheet, "longest": LONGEST_ANSWER}
    context["same_sheet"] = urlencode(context["kept"])
    context["shows_key"] = context["offers_key"] and "answers" in request.GET
    asked = whole_number(request.GET, "question")
    if asked in attempts:
        sent, had_hint = request.GET.getlist("answer"), "hinted" in request.GET
        attempts[asked] = attempt(attempts[asked].question, sent, had_hint)
        if is_htmx(request):
            context |= {"number": asked, "attempt": attempts[asked]}
            return render(request, "races/activities/activity.html#marked", context)
    return render(request, "races/activities/activity.html", {**context, "attempts": attempts})


def seed_for(request: HttpRequest) -> int:
    """Fresh numbers for each visit, and the same ones again for its answers."""
    seed = whole_number(request.GET, "numbers")
    return secrets.randbelow(_SEEDS) if seed is None else seed


def _rules_form(request: HttpRequest) -> RulesForm:
    game = GAMES.get(request.GET.get("game") or next(iter(GAMES)))
    if game is None:
        raise Http404
    return RulesForm(game, request.GET)
