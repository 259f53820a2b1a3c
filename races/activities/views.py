"""The activities. Answering is a GET, since nothing is stored. Lessons reuse these pages."""

from collections.abc import Callable, Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from races.activities.address import MOST_RACES, ActivityAddress, work
from races.activities.amounts import LONGEST_ANSWER
from races.activities.attempts import Attempt
from races.activities.catalogue import ACTIVITIES, sheet_for
from races.activities.sheet import Activity, Setting, Worksheet
from races.games import GAMES
from races.live import HtmxRequest
from races.rules_form import RulesForm

_PAGE = "races/activities/activity.html"


@require_safe
def activities(request: HtmxRequest) -> HttpResponse:
    form = RulesForm.from_link(request.GET)
    is_valid = form.is_valid()
    setting = Setting(form.game, form.rules if is_valid else form.game.standard)
    context = {"form": form, "games": GAMES.values(), "query": form.query}
    context["lists_keys"] = "answers" in request.GET
    # htmx would ignore a 400, and never mark the field.
    return list_page(request, setting, context, 200 if is_valid or request.htmx else 400)


@require_safe
def activity(request: HtmxRequest, slug: str) -> HttpResponse:
    form = RulesForm.from_link(request.GET)
    if not form.is_valid():
        return activities(request)
    address = ActivityAddress(request.GET)
    context = {
        "query": form.rules.query,
        "list_url": reverse("activities"),
        "offers_key": True,
        "kept": {"game": form.game.slug, **form.rules.changes()},
    }
    return activity_page(
        request, slug, address, Setting(form.game, form.rules, address.seed), context
    )


def list_page(
    request: HttpRequest, setting: Setting[Any], context: Mapping[str, Any], status: int = 200
) -> HttpResponse:
    context = {"setting": setting, "activities": ACTIVITIES.values(), **context}
    return render(request, "races/activities/list.html", context, status=status)


def activity_page(
    request: HtmxRequest,
    slug: str,
    address: ActivityAddress,
    setting: Setting[Any],
    context: Mapping[str, Any],
    template: str = _PAGE,
    on_answer: Callable[[str, int, Attempt], None] | None = None,
) -> HttpResponse:
    """`context["kept"]` is what a request must carry to get the same rules again.

    With `context["offers_key"]`, the page links to all its answers, for marking worksheets.
    `on_answer` hears which numbers were dealt, which question is answered, and how it went.
    """
    chosen = ACTIVITIES.get(slug)
    if chosen is None or (chosen.needs_odds and not setting.shows_odds):
        raise Http404
    sheet = sheet_for(chosen, setting)
    attempts = address.attempts(sheet.questions)
    context = {**context, "activity": chosen, "sheet": sheet, "longest": LONGEST_ANSWER}
    kept = context["kept"] = {**context["kept"], **_numbers(chosen, sheet, setting)}
    if "turns" in kept:
        context["races"] = min(len(setting.results or ()), MOST_RACES)
    if on_answer and address.asked in attempts:
        on_answer(dealt(chosen, sheet, setting), address.asked, attempts[address.asked])
    if address.asked in attempts and request.htmx:
        asked = {address.asked: attempts[address.asked]}
        context |= {"number": address.asked, "attempt": asked[address.asked], "work": work(asked)}
        response = render(request, f"{_PAGE}#marked", context)
    else:
        context |= {
            "attempts": attempts,
            "work": work(attempts),
            "same_sheet": urlencode(kept | work(attempts), doseq=True),
            "shows_key": context["offers_key"] and address.wants_key,
        }
        response = render(request, template, context)
    patch_vary_headers(response, ["HX-Request"])
    return response


def dealt(activity: Activity, sheet: Worksheet, setting: Setting[Any]) -> str:
    """Tells one deal of an activity's numbers from another."""
    return "".join(map(str, _numbers(activity, sheet, setting).values()))


def _numbers(activity: Activity, sheet: Worksheet, setting: Setting[Any]) -> dict[str, object]:
    """What an address needs to get the same numbers again."""
    if activity.uses_results and setting.results is not None:
        return {"turns": ".".join(map(str, setting.results))} if sheet.questions else {}
    return {"numbers": setting.seed} if sheet.again else {}
