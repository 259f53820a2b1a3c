"""The paper kit for any rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from races.games import GAMES
from races.paper.forms import KitForm
from races.paper.kit import SHEETS, print_out
from races.rules_form import RulesForm


@require_safe
def print_kit(request: HttpRequest) -> HttpResponse:
    form = RulesForm.from_link(request.GET)
    choice = KitForm(request.GET)
    sheets = choice.choose_from(SHEETS)
    context = {"games": GAMES.values(), "game": form.game, "form": form, "choice": choice}
    if form.is_valid():
        context |= {"rules": form.rules, "printouts": print_out(form.rules, sheets)}
    return render(request, "races/paper/print_kit.html", context)
