"""Rolls arrive from a tablet's outbox, or from the teacher's keys."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classroom import access
from classroom.lessons import way_back
from classroom.lessons.rolls import lists
from classroom.lessons.rolls.forms import RollKeyForm, RollListForm
from classroom.models import RollList
from classroom.tablets.outbox import Reply
from races import live


@require_POST
def send_rolls(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    form = RollListForm(request.POST)
    sent = form.cleaned_data if form.is_valid() else {}
    try:
        lesson, tablet = access.played_lesson(request, lesson_id)
    except Http404:
        # The lesson has ended, but only the answer to this list was lost.
        held = RollList.objects.filter(lesson=lesson_id)
        if sent and held.filter(token=sent["token"], taps__gte=sent["taps"]).exists():
            return Reply("saved").as_json()
        raise
    if not sent or not lesson.its_plan.takes_rolls:
        raise BadRequest("Malformed rolls, or a lesson that takes none.")
    try:
        lists.keep(lesson, tablet, sent["token"], sent["totals"], sent["taps"])
    except lists.NoRoom as why:
        return Reply("refused", str(why)).as_json()
    return Reply("saved").as_json()


@login_required
@require_POST
def change_rolls(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    form = RollKeyForm(request.POST)
    if not form.is_valid() or not lesson.its_plan.takes_rolls:
        raise BadRequest("A malformed roll, or a lesson that takes none.")
    sent = form.cleaned_data
    page = way_back.url(request, lesson_id)
    try:
        if sent["total"]:
            lists.tap_in(lesson, sent["total"])
        elif sent["undo"]:
            lists.undo(lesson)
        elif list_id := sent["exclude"] or sent["restore"]:
            lists.exclude(lesson, list_id, excluded=bool(sent["exclude"]))
    except lists.NoRoom as why:
        messages.warning(request, str(why))
        return live.leave_for(request, page)
    return live.changed(request, page)
