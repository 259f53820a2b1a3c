"""The activities with a lesson's own rules and results, for its teacher and its tablets."""

from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom import access
from classroom.exhibits.statistics import is_uncovered
from classroom.models import Lesson, Pupil, Tablet
from classroom.tablets import outbox
from classroom.tablets.forms import ActivityAnswerForm
from classroom.tablets.outbox import Reply
from classroom.understanding import activity_answers
from classroom.understanding.activity_answers import WhoIsAnswering
from races import live
from races.activities.address import MOST_RACES, ActivityAddress
from races.activities.attempts import attempt
from races.activities.catalogue import ACTIVITIES, activities_of, sheet_for
from races.activities.sheet import Setting
from races.activities.views import activity_page, dealt, list_page
from races.games import game_of
from races.live import HtmxRequest

_PAGE = "classroom/lessons/activity.html"


@never_cache
@require_safe
def activities(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson, tablet = access.attended_lesson(request, lesson_id)
    setting = _setting(lesson, tablet, ActivityAddress(request.GET))
    context = {"lesson_url": _way_back(request, lesson), "activities": activities_of(setting.game)}
    return list_page(request, setting, context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def activity(request: HtmxRequest, lesson_id: UUID, slug: str) -> HttpResponse:
    """A GET marks an answer, as anywhere else. A POST also keeps it, for the pupil it names."""
    lesson, tablet = access.attended_lesson(request, lesson_id)
    is_post = request.method == "POST"
    sent = request.POST if is_post else request.GET
    address = ActivityAddress(sent)
    who = WhoIsAnswering(sent, _table(tablet), is_teachers=access.teaches(request, lesson))
    if (is_post and not who.pupil) or (request.htmx and who.has_left):
        if is_post:
            words = _("That answer was not saved, because its pupil is not at this tablet now.")
            messages.warning(request, words)
        return live.leave_for(request, f"{request.path}?pupil={who.NOT_KNOWN}")
    context = {
        "lesson_url": _way_back(request, lesson),
        "list_url": reverse("lesson_activities", args=[lesson.pk]),
        "answers_url": reverse("log_activity_answer", args=[lesson.pk, slug]),
        "offers_key": access.teaches(request, lesson),
        "kept": who.kept,
        "query": urlencode(who.kept),
        "who": who,
        "is_kept": who.pupil is not None,
    }
    setting = _setting(lesson, tablet, address)
    keep = None
    if is_post and who.pupil and slug in ACTIVITIES:
        sheet = partial(sheet_for, ACTIVITIES[slug], setting)
        keep = partial(activity_answers.keep, lesson, who.pupil.pk, slug, sheet)
    page = activity_page(request, slug, address, setting, context, _PAGE, keep)
    if is_post and not request.htmx:
        shown = sent.copy()
        shown.pop("csrfmiddlewaretoken", None)
        return redirect(f"{request.path}?{shown.urlencode()}")
    return page


@require_POST
def log_activity_answer(request: HttpRequest, lesson_id: UUID, slug: str) -> HttpResponse:
    """Takes an answer from a tablet's outbox. The page asks for its mark once it is saved."""
    form, address = ActivityAnswerForm(request.POST), ActivityAddress(request.POST)
    # Even after the lesson's end, when only the reply to this answer was lost.
    if form.is_valid() and outbox.has_receipt(lesson_id, form.cleaned_data["key"]):
        return Reply("saved").as_json()
    lesson, tablet = access.played_lesson(request, lesson_id)
    if slug not in ACTIVITIES:
        raise Http404
    chosen, setting = ACTIVITIES[slug], _setting(lesson, tablet, address)
    sheet = sheet_for(chosen, setting)
    latest = address.attempts(sheet.questions).get(address.asked or 0)
    if not (form.is_valid() and latest and address.asked):
        raise BadRequest("A malformed answer.")
    first = form.cleaned_data.pop("first")
    keep = partial(
        activity_answers.keep,
        activity=slug,
        sheet=partial(sheet_for, chosen, setting),
        dealt=dealt(chosen, sheet, setting),
        number=address.asked,
        attempt=latest,
        earlier=attempt(latest.question, first) if first else None,
    )
    reply = activity_answers.deliver(lesson, tablet, keep, **form.cleaned_data)
    return reply.as_json()


def _setting(lesson: Lesson, tablet: Tablet | None, address: ActivityAddress) -> Setting[Any]:
    rules = lesson.rules_for(tablet) if tablet else lesson.rules
    counted = lesson.results.counted().under(rules).values_list("turns", flat=True)
    results = address.results([turns for turns in counted[: MOST_RACES + 1] if turns])
    # Its working would give our average away. A sheet that is begun keeps its numbers.
    is_early = len(results) > 1 and not (lesson.revealed or is_uncovered(lesson, "mean"))
    is_made_up = tablet and not address.names_results and (is_early or address.names_numbers)
    shown = None if is_made_up else results
    return Setting(game_of(rules), rules, address.seed, shown, lesson.shows_race_odds)


def _table(tablet: Tablet | None) -> list[Pupil]:
    if tablet is None:
        return []
    pupils = tablet.lesson.listed_pupils()
    return list(pupils.filter(attendance__lesson=tablet.lesson, attendance__tablet=tablet))


def _way_back(request: HttpRequest, lesson: Lesson) -> str:
    return lesson.get_absolute_url() if access.teaches(request, lesson) else reverse("tablet")
