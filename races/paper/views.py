"""The paper kit for any rules."""

from typing import Any
from urllib.parse import parse_qsl

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from races.core.rules import Rules
from races.games import GAMES, game_of
from races.paper.forms import KitForm
from races.paper.kit import GAME_SHEETS, SHEETS, print_out
from races.rules_form import RulesForm


@require_safe
def print_kit(request: HttpRequest) -> HttpResponse:
    form = RulesForm.from_link(request.GET)
    choice = KitForm(request.GET)
    sheets = choice.choose_from(SHEETS)
    context = {"games": GAMES.values(), "game": form.game, "form": form, "choice": choice}
    if form.is_valid():
        printouts = print_out(form.rules, sheets, choice.is_large())
        context |= {"rules": form.rules, "name": form.design_name, "printouts": printouts}
    return render(request, "races/paper/print_kit.html", context)


def printed_game(request: HttpRequest, rules: Rules, name: str) -> dict[str, Any]:
    """What `print_game.html` needs to print a design: its course, rules card and counters."""
    choice = KitForm(request.GET)
    printouts = print_out(rules, choice.choose_from(GAME_SHEETS), choice.is_large())
    context = {"game": game_of(rules), "rules": rules, "name": name}
    return context | {"choice": choice, "printouts": printouts}


@require_safe
def print_game(request: HttpRequest) -> HttpResponse:
    form = RulesForm.from_link(request.GET)
    if not form.is_valid():
        return print_kit(request)
    context = printed_game(request, form.rules, form.design_name)
    context["carried"] = parse_qsl(form.query)
    return render(request, "races/paper/print_game.html", context)
