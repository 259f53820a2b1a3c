"""The teacher's hand: results typed from paper, put right, or left out."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom import access
from classroom.lessons import results
from classroom.lessons.grid import grid
from races import live

_TEMPLATE = "classroom/lessons/results.html"


@login_required
@never_cache
def edit_results(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    if request.method != "POST":
        return render(request, _TEMPLATE, {"lesson": lesson, "rows": grid.rows(lesson)})
    rows, written = grid.save(lesson, request.POST)
    unsaved = grid.open_boxes(rows)
    if written or not unsaved:
        saved = ngettext("Saved %d change.", "Saved %d changes.", written)
        messages.success(request, saved % written)
    if unsaved:
        return render(request, _TEMPLATE, {"lesson": lesson, "rows": rows, "unsaved": unsaved})
    return redirect("lesson_results", lesson.pk)


@login_required
@require_POST
def exclude_result(request: HttpRequest, result_id: UUID) -> HttpResponse:
    result = access.own_result(request, result_id)
    results.set_excluded(result, request.POST.get("excluded") == "true")
    if live.is_htmx(request):
        return render(request, f"{_TEMPLATE}#standing", {"result": result})
    return redirect("lesson_results", result.lesson_id)
