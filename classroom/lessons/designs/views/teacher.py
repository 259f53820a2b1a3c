"""The teacher reads the designs, lets their words onto the board, prints them and races one."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom import access
from classroom.lessons import lifecycle
from classroom.lessons.designs import building
from classroom.lessons.designs.forms import ReviewForm
from classroom.lessons.designs.gallery import Gallery
from classroom.lessons.steps.exit_ticket import ExitTicketStep
from classroom.lessons.views.controls import say_archived
from classroom.lessons.views.course import course_picture
from races import live
from races.core.whole_numbers import whole_number
from races.paper.views import printed_game


@require_safe
def picture(request: HttpRequest, lesson_id: UUID, number: int) -> HttpResponse:
    """A course that is handed in, with no words of a pupil's. Its address changes with it."""
    lesson, _tablet = access.attended_lesson(request, lesson_id)
    design = lesson.designs.filter(number=number).first()
    if design is None or design.rules is None:
        return HttpResponse(status=204)
    return course_picture(design.rules, f"course-{number}.svg")


@login_required
@require_safe
def designs(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    if not lesson.its_plan.takes_designs:
        return redirect("control", lesson.pk)
    context = {"lesson": lesson, "gallery": Gallery(lesson)}
    return render(request, "classroom/lessons/designs/designs.html", context)


@login_required
@require_POST
def review(request: HttpRequest, lesson_id: UUID, number: int) -> HttpResponse:
    lesson, form = access.own_lesson(request, lesson_id), ReviewForm(request.POST)
    if not form.is_valid():
        raise BadRequest("A malformed request about a design.")
    page = reverse("control", args=[lesson.pk])
    if design := lesson.designs.filter(number=number).first():
        try:
            building.review(design, **form.cleaned_data)
        except building.NotDone as why:
            messages.warning(request, str(why))
            return live.leave_for(request, page)
    return live.changed(request, page)


@login_required
@require_safe
def print_design(request: HttpRequest, lesson_id: UUID, number: int) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    design = lesson.designs.filter(number=number).first()
    rules = design and (design.rules or building.drawn(design).rules)
    if not (design and rules):
        messages.warning(request, _("That course does not work yet, so it cannot be printed."))
        return redirect("lesson_designs", lesson.pk)
    context = printed_game(request, rules, design.name or str(design)) | {"lesson": lesson}
    return render(request, "classroom/lessons/designs/print.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def race_design(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    """It ends this lesson, so it asks first."""
    lesson = access.own_lesson(request, lesson_id)
    if not lesson.its_plan.takes_designs:
        return redirect(lesson)
    gallery, number = Gallery(lesson), whole_number((request.POST or request.GET).get("course"))
    chosen = [card for card in gallery.handed_in if card.design.number == number]
    if request.method == "POST" and not chosen:
        messages.warning(request, _("That course has been taken back. Choose another."))
    elif request.method == "POST" and (rules := chosen[0].design.rules):
        # Not its name: a title would outlive the erasing of the pupil who wrote it.
        setup = lifecycle.LessonSetup(level=lesson.level, title=str(chosen[0].design))
        try:
            return redirect(lifecycle.play_another(lesson, rules, setup))
        except lifecycle.ClassArchived:
            return say_archived(request, lesson)
        except lifecycle.MovedOn:
            messages.warning(request, _("The class has already begun another race. Here it is."))
            return redirect(lifecycle.latest(lesson))
    has_ticket = lesson.questions.filter(step=ExitTicketStep.slug).exists()
    context = {
        "lesson": lesson,
        "cards": chosen or gallery.handed_in,
        "lacks_ticket": lesson.is_open and not has_ticket,
    }
    return render(request, "classroom/lessons/designs/race.html", context)
