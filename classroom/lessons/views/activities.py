"""The activities with a lesson's own rules and results, for its teacher and its tablets."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom import access
from classroom.models import Lesson
from races.activities.address import MOST_RACES, ActivityAddress
from races.activities.sheet import Setting
from races.activities.views import activity_page, list_page
from races.games import game_of


@never_cache
@require_safe
def activities(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.attended_lesson(request, lesson_id)
    setting = Setting(game_of(lesson.rules), lesson.rules, shows_odds=lesson.revealed)
    return list_page(request, setting, {"lesson_url": _way_back(request, lesson)})


@never_cache
@require_safe
def activity(request: HttpRequest, lesson_id: UUID, slug: str) -> HttpResponse:
    lesson = access.attended_lesson(request, lesson_id)
    address = ActivityAddress(request.GET)
    counted = lesson.results.counted().values_list("turns", flat=True)[: MOST_RACES + 1]
    results = address.results([turns for turns in counted if turns])
    setting = Setting(game_of(lesson.rules), lesson.rules, address.seed, results, lesson.revealed)
    context = {
        "lesson_url": _way_back(request, lesson),
        "list_url": reverse("lesson_activities", args=[lesson.pk]),
        "offers_key": access.teaches(request, lesson),
        "kept": {},
    }
    return activity_page(request, slug, address, setting, context)


def _way_back(request: HttpRequest, lesson: Lesson) -> str:
    return lesson.get_absolute_url() if access.teaches(request, lesson) else reverse("tablet")
