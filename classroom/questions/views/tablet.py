"""Takes an answer from a tablet's outbox, or from its plain form."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access
from classroom.questions import answering
from classroom.questions.forms import TabletAnswerForm
from classroom.tablets import outbox
from classroom.tablets.outbox import Reply


@require_POST
def log_answer(request: HttpRequest, lesson_id: UUID, question_id: UUID) -> HttpResponse:
    form = TabletAnswerForm(request.POST)
    is_plain = "plain" in request.POST
    try:
        lesson, tablet = access.played_lesson(request, lesson_id)
        sent = get_object_or_404(lesson.questions, pk=question_id)
        if not form.is_valid():
            raise BadRequest("A malformed answer.")
        reply, given = answering.apply(sent, tablet, form.typed)
    except Http404:
        if is_plain:
            words = _("Not saved: that lesson has ended on this tablet. Tell your teacher.")
            messages.warning(request, words)
            return redirect("tablet")
        # The lesson has ended, but only the reply to this answer was lost.
        if form.is_valid() and outbox.has_receipt(lesson_id, form.typed.key):
            return Reply("saved").as_json()
        raise
    if is_plain:
        _say(request, reply)
        return redirect(f"{reverse('tablet')}?pupil={form.typed.pupil}")
    return reply.as_json(held=given and answering.held(sent, given), version=lesson.version)


def _say(request: HttpRequest, reply: Reply) -> None:
    if reply.state == "saved":
        messages.success(request, _("Saved!"))
    elif reply.state == "doubt":
        messages.warning(request, _("You have answered already. To change it, answer again."))
    else:
        messages.warning(request, reply.message)
