"""The rules and odds pages. Anyone may read them, and all that they show follows from the URL."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import retarget

from races.core.odds import odds_for
from races.core.rules import Rules
from races.games import GAMES, game_named, game_of
from races.live import HtmxRequest
from races.odds.examples import worked_turns
from races.odds.moves import moves_for
from races.odds.range_question import ChanceForm
from races.odds.trial import Trial
from races.rules_form import RulesForm

# What htmx may ask for, by the id of the element that it replaces.
_PARTS = {
    "figures": "races/odds/figures.html",
    "answer": "races/odds/lengths.html#answer",
    "trial": "races/odds/trial.html#trial",
}


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    chosen = game_named(game)
    form = RulesForm(chosen, request.GET)
    if not form.is_valid():
        # That page says what is wrong, beside the means to mend it.
        return redirect(f"{reverse('odds', args=[game])}?{form.query}")
    context = _about(form.rules)
    context["variations"] = [
        {"named": named, **_about(chosen.rules(named.options))} for named in chosen.variations[1:]
    ]
    if form.rules != chosen.standard:
        return render(request, "races/odds/own_rules.html", context)
    context["examples"] = worked_turns(form.rules)
    return render(request, [f"{game}/rules.html", "races/odds/rules.html"], context)


@require_safe
@vary_on_headers("HX-Target")
def odds(request: HtmxRequest, game: str) -> HttpResponse:
    form = RulesForm(game_named(game), request.GET)
    part = _PARTS.get(request.htmx.target or "")
    context: dict[str, Any] = {"form": form, "game": form.game, "games": GAMES.values()}
    context["is_part"] = bool(part)
    if form.is_valid():
        context |= _about(form.rules) | _explore(form.rules, request.GET.dict())
    elif part:
        # The last good figures stay on the page, under what is wrong with the new rules.
        return retarget(render(request, "races/odds/figures.html#problem", context), "#problem")
    return render(request, part or "races/odds/page.html", context)


def _about(rules: Rules) -> dict[str, Any]:
    """Templates call the functions, so a page pays only for what it shows."""
    game, exact = game_of(rules), odds_for(rules)
    usual = game.reminders(game.standard)
    return {
        "game": game,
        "games": GAMES.values(),
        "rules": rules,
        "odds": exact,
        "options": urlencode(rules.changes(), safe=",:"),
        "new_rules": [line for line in game.reminders(rules) if line not in usual],
        "course": lambda: game.art.course(rules),
    }


def _explore(rules: Rules, query: Mapping[str, Any]) -> dict[str, Any]:
    question = ChanceForm(odds_for(rules), query)
    return {
        "question": question,
        "trial": Trial(question.odds, query),
        "stretches": lambda: moves_for(rules),
        "tables": lambda: game_of(rules).tables(rules),
    }
