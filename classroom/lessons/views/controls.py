"""The teacher paces and ends a lesson."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access
from classroom.lessons import lifecycle, pacing, way_back
from classroom.lessons.forms import AbsenceForm, LevelForm, PaceForm
from classroom.lessons.register import Register
from classroom.lessons.setup_page import SetupPage, asked_rules, rules_from
from classroom.models import Lesson
from classroom.school_data import views as school_data
from classroom.tablets import seats
from races import live
from races.games import GAMES
from races.live import HtmxRequest


@login_required
def next_lesson(request: HtmxRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    present = lifecycle.latest(lesson)
    # A post that names no game means the other game.
    other = next(slug for slug in GAMES if slug != lesson.rules.game)
    rules_form = asked_rules(request, other) if request.POST else rules_from(request, present)
    usual = lifecycle.LessonSetup(level=present.level, races_each=present.races_each)
    page = SetupPage(request, lesson.school_class, rules_form, usual)
    if setup := page.chosen():
        try:
            following = lifecycle.play_another(lesson, page.rules, setup)
        except lifecycle.ClassArchived:
            return say_archived(request, lesson)
        except lifecycle.MovedOn:
            _say_moved_on(request, present)
        else:
            return _back(request, following.pk)
    return page.render(lesson=present, register=Register(present))


@login_required
@require_POST
def pace(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    form = PaceForm(lesson, request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    # Whether results have names is not for a pupil at the board to choose.
    if not access.may_open(request, "control"):
        form.cleaned_data.pop("show_names", None)
    if moment := form.cleaned_data.pop("moment", None):
        pacing.go_to(lesson, *moment)
    if form.cleaned_data or not moment:
        pacing.pace(lesson, form.cleaned_data)
    return _changed(request, lesson)


@login_required
def set_level(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    initial = {"level": lesson.level, "races_each": lesson.races_each}
    form = LevelForm(lesson.its_plan, request.POST or None, initial=initial)
    if form.is_valid():
        pacing.pace(lesson, form.cleaned_data)
        return _back(request, lesson.pk)
    return render(request, "classroom/lessons/level.html", {"lesson": lesson, "form": form})


@login_required
@require_POST
def mark_absent(request: HttpRequest, lesson_id: UUID, pupil_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    pupil = get_object_or_404(lesson.listed_pupils(), pk=pupil_id)
    form = AbsenceForm(request.POST)
    seats.mark_absent(lesson, pupil, form.is_valid() and form.cleaned_data["absent"])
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
    if (present := lifecycle.latest(lesson)) != lesson and present.is_open:
        _say_moved_on(request, present)
        return redirect("end_lesson", present.pk)
    if request.method != "POST":
        context = {"lesson": lesson, "register": Register(lesson)}
        offer = {"offers_school_data": school_data.may_ask(request)}
        return render(request, "classroom/lessons/end.html", context | offer)
    lifecycle.end(lesson)
    school_data.hear_answer(request)
    if not access.may_open(request, "class"):
        return redirect("cover")
    messages.success(request, _("The lesson has ended. Its results are kept here."))
    return redirect(lesson.school_class)


@login_required
@require_POST
def reopen_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    try:
        lifecycle.reopen(lesson)
    except lifecycle.ClassArchived:
        return say_archived(request, lesson)
    return _changed(request, lesson)


def say_archived(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    words = _("%s is archived. Tap “Bring back” first, to teach it again.")
    messages.warning(request, words % lesson.school_class.name)
    return live.leave_for(request, reverse("classes"))


def _say_moved_on(request: HttpRequest, present: Lesson) -> None:
    words = _("Nothing has changed yet: the class has since begun %s. Going on will end that game.")
    messages.warning(request, words % present.name)


def _back(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    return redirect(way_back.url(request, lesson_id))


def _changed(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    return live.changed(request, way_back.url(request, lesson.pk))
