"""Takes an answer from a tablet's outbox."""

from dataclasses import asdict
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from classroom import access
from classroom.questions import answering
from classroom.questions.forms import TabletAnswerForm
from classroom.tablets import receipts
from classroom.tablets.entries import Reply


@require_POST
def log_answer(request: HttpRequest, lesson_id: UUID, question_id: UUID) -> HttpResponse:
    form = TabletAnswerForm(request.POST)
    try:
        lesson, tablet = access.played_lesson(request, lesson_id)
        sent = get_object_or_404(lesson.questions, pk=question_id)
        if not form.is_valid():
            raise BadRequest("A malformed answer.")
        reply, given = answering.apply(sent, tablet, form.typed)
    except Http404:
        # The lesson has ended, but only the reply to this answer was lost.
        if form.is_valid() and receipts.exists(lesson_id, form.typed.key):
            return JsonResponse(asdict(Reply("saved")))
        raise
    news = {"held": given and answering.held(sent, given), "version": lesson.version}
    return JsonResponse(asdict(reply) | news)
