"""The teacher starts, paces and ends a lesson."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access
from classroom.lessons import lifecycle, pacing
from classroom.lessons.forms import NewLessonForm, PaceForm, PlanForm
from classroom.lessons.register import Register
from classroom.models import Lesson
from classroom.tablets import seats
from races import live
from races.games import GAMES, game_of
from races.rules_form import RulesForm


@login_required
def new_lesson(request: HttpRequest) -> HttpResponse:
    classes = access.teacher(request).classes.filter(archived_at=None)
    if not classes.exists():
        messages.info(request, _("Make a class first. Then choose your rules."))
        return redirect("new_class")
    initial = {"school_class": request.GET.get("class")}
    form = NewLessonForm(classes, request.POST or None, initial=initial)
    rules_form = _rules_form(request, next(iter(GAMES)))
    if form.is_valid() and rules_form.is_valid():
        return redirect(lifecycle.start(rules=rules_form.rules, **form.cleaned_data))
    context = {"form": form, "rules_form": rules_form}
    return render(request, "classroom/lessons/new.html", context)


@login_required
def next_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    initial = {"level": lesson.level, "races_each": lesson.races_each}
    form = PlanForm(request.POST or None, initial=initial)
    other_games = [slug for slug, game in GAMES.items() if game is not game_of(lesson.rules)]
    rules_form = _rules_form(request, other_games[0])
    if form.is_valid() and rules_form.is_valid():
        return _back(
            request, lifecycle.play_another(lesson, rules_form.rules, **form.cleaned_data).pk
        )
    context = {"lesson": lesson, "form": form, "rules_form": rules_form}
    return render(request, "classroom/lessons/new.html", context)


@login_required
@require_POST
def pace(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    form = PaceForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    pacing.pace(lesson, form.cleaned_data)
    return _changed(request, lesson)


@login_required
def plan(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    initial = {"level": lesson.level, "races_each": lesson.races_each}
    form = PlanForm(request.POST or None, initial=initial)
    if form.is_valid():
        pacing.pace(lesson, form.cleaned_data)
        return _back(request, lesson.pk)
    return render(request, "classroom/lessons/plan.html", {"lesson": lesson, "form": form})


@login_required
@require_POST
def mark_absent(request: HttpRequest, lesson_id: UUID, pupil_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    pupil = get_object_or_404(lesson.school_class.listed_pupils(), pk=pupil_id)
    seats.mark_absent(lesson, pupil, request.POST.get("absent") == "true")
    return _changed(request, lesson)


@login_required
@require_POST
def mark_rest_absent(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    seats.mark_rest_absent(lesson)
    return _changed(request, lesson)


@login_required
@require_POST
def replace_code(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    lifecycle.replace_code(lesson)
    return _changed(request, lesson)


@login_required
def end_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    if request.method != "POST":
        context = {"lesson": lesson, "register": Register(lesson)}
        return render(request, "classroom/lessons/end.html", context)
    lifecycle.end(lesson)
    messages.success(request, _("The lesson has ended. Its results are kept here."))
    return redirect(lesson.school_class)


@login_required
@require_POST
def reopen_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    lifecycle.reopen(lesson)
    return _changed(request, lesson)


def _rules_form(request: HttpRequest, usual_game: str) -> RulesForm:
    game = GAMES.get(request.GET.get("game", ""), GAMES[usual_game])
    return RulesForm(game, request.POST or request.GET)


def _page(request: HttpRequest, lesson_id: UUID) -> str:
    """The same buttons serve the board and the control page; `from` tells which."""
    return reverse("control" if request.GET.get("from") == "control" else "board", args=[lesson_id])


def _back(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    return redirect(_page(request, lesson_id))


def _changed(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    return live.changed(request, _page(request, lesson.pk))
