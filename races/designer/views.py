"""The designer's own page, and its edits. Anyone may use them, and they store nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from races.designer.bench import SHARE, Workbench
from races.designer.sharing import shared_link
from races.games import GAMES, game_named
from races.rules_form import RulesForm


@require_safe
def to_a_game(request: HttpRequest) -> HttpResponse:
    game = game_named(request.GET.get("game"))
    return redirect(reverse("design", args=[game.slug], query=request.GET))


@require_safe
def design(request: HttpRequest, game: str) -> HttpResponse:
    form = RulesForm(game_named(game), request.GET)
    bench = Workbench(form.game, form.typed, shows_odds=True)
    context = {"bench": bench, "form": form, "games": GAMES.values(), "has_uses": True}
    return render(request, "races/designer/page.html", context)


@require_safe
def edit_design(request: HttpRequest, game: str) -> HttpResponse:
    """`shows` is `odds`, or `all` for the buttons that race, print and teach as well."""
    shows = request.GET.get("shows")
    bench = Workbench(game_named(game), request.GET, shows_odds=shows in ("odds", "all"))
    link = shared_link(request, bench.design) if bench.tool == SHARE else None
    return bench.reply(request, link=link, has_uses=shows == "all", games=GAMES.values())
