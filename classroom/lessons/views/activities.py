"""The activities with a lesson's own rules and results, for its teacher and its tablets."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from classroom import access
from classroom.models import Lesson, Pupil
from classroom.understanding import activity_answers
from classroom.understanding.activity_answers import WhoIsAnswering
from races import live
from races.activities.address import MOST_RACES, ActivityAddress
from races.activities.sheet import Setting
from races.activities.views import activity_page, list_page
from races.games import game_of
from races.live import HtmxRequest

_PAGE = "classroom/lessons/activity.html"


@never_cache
@require_safe
def activities(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.attended_lesson(request, lesson_id)
    setting = Setting(game_of(lesson.rules), lesson.rules, shows_odds=lesson.shows_race_odds)
    return list_page(request, setting, {"lesson_url": _way_back(request, lesson)})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def activity(request: HtmxRequest, lesson_id: UUID, slug: str) -> HttpResponse:
    """A GET marks an answer, as anywhere else. A POST also keeps it, for the pupil it names."""
    lesson = access.attended_lesson(request, lesson_id)
    is_post = request.method == "POST"
    sent = request.POST if is_post else request.GET
    address = ActivityAddress(sent)
    table = _table(request, lesson)
    who = WhoIsAnswering(sent, table, is_teachers=access.teaches(request, lesson))
    if is_post and not who.pupil:
        words = _("That answer was not saved, because its pupil is not at this tablet now.")
        messages.warning(request, words)
        return live.leave_for(request, f"{request.path}?pupil={who.NOT_KNOWN}")
    counted = lesson.results.counted().values_list("turns", flat=True)[: MOST_RACES + 1]
    results = address.results([turns for turns in counted if turns])
    setting = Setting(
        game_of(lesson.rules), lesson.rules, address.seed, results, lesson.shows_race_odds
    )
    context = {
        "lesson_url": _way_back(request, lesson),
        "list_url": reverse("lesson_activities", args=[lesson.pk]),
        "offers_key": access.teaches(request, lesson),
        "kept": who.kept,
        "query": urlencode(who.kept),
        "who": who,
        "is_kept": who.pupil is not None,
    }
    keep = None
    if is_post and who.pupil:
        keep = partial(activity_answers.keep, lesson, who.pupil.pk, slug)
    page = activity_page(request, slug, address, setting, context, _PAGE, keep)
    if is_post and not request.htmx:
        shown = sent.copy()
        shown.pop("csrfmiddlewaretoken", None)
        return redirect(f"{request.path}?{shown.urlencode()}")
    return page


def _table(request: HttpRequest, lesson: Lesson) -> list[Pupil]:
    if not (tablet := access.tablet_id(request)):
        return []
    pupils = lesson.listed_pupils()
    return list(pupils.filter(attendance__lesson=lesson, attendance__tablet=tablet))


def _way_back(request: HttpRequest, lesson: Lesson) -> str:
    return lesson.get_absolute_url() if access.teaches(request, lesson) else reverse("tablet")
