"""The activities with a lesson's own rules and results, for its teacher and its tablets."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom import access
from classroom.models import Lesson
from races.activities.sheet import Setting
from races.activities.views import activity_page, list_page, seed_for
from races.parameters import whole_number


@never_cache
@require_safe
def activities(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.attended_lesson(request, lesson_id)
    setting = Setting(lesson.rules, shows_odds=lesson.revealed)
    return list_page(request, setting, {"lesson_url": _way_back(request, lesson)})


@never_cache
@require_safe
def activity(request: HttpRequest, lesson_id: UUID, slug: str) -> HttpResponse:
    lesson = access.attended_lesson(request, lesson_id)
    # An answer is marked against the races that were on the page, though more have come in since.
    counted = lesson.results.counted().values_list("turns", flat=True)
    results = [turns for turns in counted[: whole_number(request.GET, "races")] if turns]
    setting = Setting(lesson.rules, seed_for(request), results, lesson.revealed)
    context = {
        "lesson_url": _way_back(request, lesson),
        "list_url": reverse("lesson_activities", args=[lesson.pk]),
        "offers_key": access.teaches(request, lesson),
        "kept": {"numbers": setting.seed, "races": len(results)},
    }
    return activity_page(request, slug, setting, context)


def _way_back(request: HttpRequest, lesson: Lesson) -> str:
    return lesson.get_absolute_url() if access.teaches(request, lesson) else reverse("tablet")
