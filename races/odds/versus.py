"""Any rules against any others.

The address names a side as `first` or `second`, each a whole query. Its plain options are the side
that it does not name. The odds page has the same options, and hands the named side back untouched.
"""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from races.charts.exact_gap import TwoCurves
from races.charts.sizes import TWO_LANES, in_both_sizes
from races.core.odds import odds_for
from races.games import game_named
from races.games.game import Game
from races.gaps.exact_words import Rivals
from races.gaps.matchups import ready_pairs, side_names
from races.rules_form import RulesForm

_SIDES = ("first", "second")
_MOST_PUPILS, _MOST_RACES = 100, 20


class ClassSizeForm(forms.Form):
    pupils = forms.IntegerField(label=gettext_lazy("Pupils"), min_value=2, max_value=_MOST_PUPILS)
    each = forms.IntegerField(label=gettext_lazy("Races each"), min_value=1, max_value=_MOST_RACES)

    def __init__(self, query: QueryDict) -> None:
        super().__init__({"pupils": "30", "each": "1", **query.dict()})


@require_safe
def versus(request: HttpRequest, game: str) -> HttpResponse:
    chosen, size = game_named(game), ClassSizeForm(request.GET)
    pair = _rules_forms(chosen, request.GET)
    context: dict[str, Any] = {"game": chosen, "size": size}
    kept = {name: request.GET[name] for name in size.fields if name in request.GET}
    names = _("First rules"), _("Second rules")
    queries = {side: form.query for side, form in zip(_SIDES, pair, strict=True)}
    if all(form.is_valid() for form in pair):
        first, second = (form.rules for form in pair)
        names = side_names(first, second)
        context |= _figures(Rivals(names, first, second), size)
    context["sides"] = [
        {
            "slug": side,
            "name": name,
            "form": form,
            "odds": form.is_valid() and odds_for(form.rules),
            "change": "{}?{}&{}".format(
                reverse("odds", args=[form.game.slug]),
                form.query,
                urlencode({other: queries[other], **kept}),
            ),
        }
        for side, other, name, form in zip(_SIDES, _SIDES[::-1], names, pair, strict=True)
    ]
    context["ready"] = [
        {
            "title": ready.matchup.title,
            "query": urlencode({"first": ready.first.query, "second": ready.second.query, **kept}),
            "is_shown": [ready.first.query, ready.second.query] == list(queries.values()),
        }
        for ready in ready_pairs(chosen).values()
    ]
    return render(request, "races/odds/versus.html", context)


def _rules_forms(game: Game[Any], query: QueryDict) -> tuple[RulesForm, RulesForm]:
    def named(side: str) -> RulesForm:
        options = QueryDict(query.get(side, ""))
        return RulesForm(game_named(options.get("game") or game.slug), options)

    if "second" not in query:
        return named("first"), RulesForm(game, query)
    return named("first") if "first" in query else RulesForm(game, query), named("second")


def _figures(rivals: Rivals, size: ClassSizeForm) -> dict[str, Any]:
    curves = TwoCurves(rivals)
    figures = {
        "rivals": rivals,
        "chart": in_both_sizes(curves.draw, *TWO_LANES),
        "table": curves.table(),
    }
    if not (size.is_valid() and rivals.gap):
        return figures
    pupils, each = size.cleaned_data["pupils"], size.cleaned_data["each"]
    halves = pupils // 2, pupils - pupils // 2
    sizes = halves[0] * each, halves[1] * each
    chances = rivals.chances(sizes)
    return figures | {
        "chances": chances,
        "forecast": rivals.forecast(sizes),
        "needed": rivals.races_needed(halves, _MOST_RACES),
        "unsure": rivals.how_often_unsure(sizes),
    }
