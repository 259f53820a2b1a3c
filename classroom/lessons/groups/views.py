"""The teacher sees who is in which group, and moves a table to the other."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classroom import access
from classroom.lessons.groups import dealing
from classroom.lessons.groups.contest import Contest
from classroom.lessons.groups.forecast import forecast
from classroom.lessons.groups.forms import GroupMoveForm
from classroom.lessons.register import Register


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def lesson_groups(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    if not lesson.its_plan.groups:
        return redirect("control", lesson.pk)
    if request.method == "POST":
        form = GroupMoveForm(request.POST)
        if not (form.is_valid() and dealing.is_split(lesson)):
            raise BadRequest("No such group.")
        dealing.move(lesson, form.cleaned_data["pupil"], form.cleaned_data["group"])
        return redirect("lesson_groups", lesson.pk)
    roster, contest = Register(lesson).roster, Contest.of(lesson)
    *_others, first, second = 0, *(len(lines) for _group, lines in roster.members)
    context = {
        "lesson": lesson,
        "roster": roster,
        "contest": contest,
        "forecast": forecast(contest, (first, second), lesson.races_each),
    }
    return render(request, "classroom/lessons/groups/page.html", context)
