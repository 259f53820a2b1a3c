"""The teacher's two live pages: the board for the room, and the control page for a phone."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from classroom import access, polls
from classroom.lessons.directions import directions
from classroom.lessons.guide import Guide
from classroom.lessons.register import Register
from classroom.models import Lesson
from classroom.poll_keys import poll_key
from classroom.questions.open_questions import OpenQuestions
from classroom.understanding.answer_grid import AnswerGrid
from races import live
from races.drawing import svg
from races.live import HtmxRequest


@login_required
@never_cache
@require_GET
def show(request: HttpRequest, lesson_id: UUID, page: str) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    return render(request, f"classroom/lessons/{page}/page.html", _context(request, lesson, page))


@require_GET
def poll(request: HtmxRequest, lesson_id: UUID, page: str) -> HttpResponse:
    if polls.board_is_current(request, lesson_id):
        return live.unchanged()
    return _redraw(request, lesson_id, page)


@login_required
@require_GET
def download_chart(request: HttpRequest, lesson_id: UUID, slug: str) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    for offered in lesson.step.on_offer():
        if offered.slug == slug:
            exhibit = offered(Register(lesson))
            if exhibit.is_empty:
                messages.info(request, _("There is nothing on that chart yet."))
                return redirect("control", lesson.pk)
            return svg.download(exhibit.chart(), f"dice-races-{lesson.rules.game}-{slug}.svg")
    raise Http404


@login_required
@never_cache
def _redraw(request: HtmxRequest, lesson_id: UUID, page: str) -> HttpResponse:
    try:
        lesson = access.own_lesson(request, lesson_id)
    except Http404:
        if request.htmx:
            return live.leave_for(request, _in_its_place(request, page))
        raise
    shown = request.GET.getlist("shown")
    # Only a screen that showed it open follows: a teacher may come back to look at an old game.
    if lesson.followed_by_id and "open" in shown:
        return live.leave_for(request, reverse(page, args=[lesson.followed_by_id]))
    context = _context(request, lesson, page) | {
        "is_poll": True,
        "is_paced": lesson.paced_version > live.seen_version(request),
        "is_reveal": lesson.step.shows_exact and "covered" in shown,
    }
    return render(request, f"classroom/lessons/{page}/live.html", context)


def _in_its_place(request: HttpRequest, page: str) -> str:
    """Where a deleted lesson's screen goes: to the game that took over its code, if one did."""
    lessons = access.lessons_of(access.teacher(request)).open()
    heirs = (lesson for lesson in lessons if lesson.code == request.GET.get("code"))
    return next((reverse(page, args=[heir.pk]) for heir in heirs), reverse("classes"))


def _context(request: HttpRequest, lesson: Lesson, page: str) -> dict[str, Any]:
    register, asked = Register(lesson), OpenQuestions(lesson)
    guide = Guide(lesson, asked)
    exhibit = lesson.step.chosen()
    shown = ["open"] * lesson.is_open + ["covered"] * (not lesson.revealed)
    asks = {"v": lesson.version, "key": poll_key(lesson), "code": lesson.code}
    query = urlencode({**asks, "shown": shown}, True)
    has_links = access.may_open(request, "pupil_record")
    is_wide = "wide" in request.GET
    in_menu = [each for each in lesson.step.on_offer() if each.is_in_menu]
    return {
        "page": page,
        "lesson": lesson,
        "register": register,
        "asked": asked,
        "guide": guide,
        "warning": guide.warning(register),
        "answer_grid": AnswerGrid(lesson, has_links=has_links) if page == "control" else None,
        "passes": access.passes_of(request, lesson) if page == "control" else None,
        "poll_url": f"{reverse(f'{page}_poll', args=[lesson.pk])}?{query}",
        "directions": directions(request, lesson),
        "is_wide": is_wide,
        "exhibit": exhibit and exhibit(register, is_wide=is_wide),
        "on_offer": [{"slug": e.slug, "label": e.label} for e in in_menu],
        "exact_mean": lesson.step.exact_mean,
    }
