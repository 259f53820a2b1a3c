"""The teacher's hand: results typed from paper, put right, or left out."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom import access
from classroom.lessons import results
from classroom.lessons.grid import grid
from classroom.lessons.grid.forms import ExclusionForm, PasteForm
from classroom.lessons.grid.paste.reading import Unclear
from classroom.lessons.grid.preview import PastePreview
from races.live import HtmxRequest

_TEMPLATE = "classroom/lessons/results.html"


@login_required
@never_cache
def edit_results(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_race_lesson(request, lesson_id)
    if request.method != "POST":
        return render(request, _TEMPLATE, {"lesson": lesson, "rows": grid.rows(lesson)})
    rows, written = grid.save(lesson, request.POST)
    unsaved = grid.open_boxes(rows)
    if strays := grid.strays(rows, request.POST):
        words = _("Not saved, as the pupil or the race has been taken off this lesson: %s.")
        messages.warning(request, words % ", ".join(strays))
    if written or not (unsaved or strays):
        saved = ngettext("Saved %d change.", "Saved %d changes.", written)
        messages.success(request, saved % written)
    if unsaved:
        return render(request, _TEMPLATE, {"lesson": lesson, "rows": rows, "unsaved": unsaved})
    return redirect("lesson_results", lesson.pk)


@login_required
@require_POST
def preview_paste(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    """Saves nothing, and keeps nothing of the text."""
    lesson = access.own_race_lesson(request, lesson_id)
    form = PasteForm(request.POST)
    context: dict[str, object] = {"answers": form.answers}
    try:
        if not form.is_valid():
            raise Unclear(_("There is no text in what you pasted."))
        text, at = form.cleaned_data["pasted"], form.cleaned_data["at"]
        context["opening"] = Truncator(text).chars(400)
        context["preview"] = PastePreview(lesson, request.POST, text, at, form.answers)
    except Unclear as unclear:
        context["unclear"] = unclear
    return render(request, "classroom/lessons/paste.html", context)


@login_required
@require_POST
def exclude_result(request: HtmxRequest, result_id: UUID) -> HttpResponse:
    result = access.own_result(request, result_id)
    form = ExclusionForm(request.POST)
    results.set_excluded(result, form.is_valid() and form.cleaned_data["excluded"])
    if request.htmx:
        return render(request, f"{_TEMPLATE}#standing", {"result": result})
    return redirect("lesson_results", result.lesson_id)
