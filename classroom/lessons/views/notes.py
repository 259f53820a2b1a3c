"""The unit's outline, for anyone, and the notes, which answer the ticket and so need a teacher."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom import access
from classroom.lessons.notes import notes_sheet, timed_steps
from classroom.lessons.plans import PLANS
from classroom.models import Lesson, Level
from races.games import game_named
from races.paper.kit import print_out


@require_safe
def unit(request: HttpRequest) -> HttpResponse:
    lessons = [(plan, timed_steps(_imagined(slug))) for slug, plan in PLANS.items()]
    return render(request, "classroom/lessons/notes/unit.html", {"lessons": lessons})


@login_required
@require_safe
def plan_notes(request: HttpRequest, plan: str) -> HttpResponse:
    if plan not in PLANS:
        raise Http404
    level = Level.OLDER if request.GET.get("level") == Level.OLDER else Level.YOUNGER
    return _page(request, _imagined(plan, level), {"level": level, "levels": PLANS[plan].levels})


@login_required
@require_safe
@never_cache
def lesson_notes(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    return _page(request, lesson, {"lesson": lesson})


def _imagined(plan: str, level: Level = Level.YOUNGER) -> Lesson:
    """Before there is a lesson, and so under the standard rules."""
    return Lesson(plan=plan, rules=game_named(None).rules({}), level=level)


def _page(request: HttpRequest, lesson: Lesson, context: dict[str, object]) -> HttpResponse:
    printouts = print_out(lesson.rules, [notes_sheet(lesson)])
    notes = {"plan": lesson.its_plan, "printouts": printouts}
    return render(request, "classroom/lessons/notes/page.html", context | notes)
