"""The teacher chooses, writes and runs questions. These pages may be on the projector."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom import access
from classroom.lessons import way_back
from classroom.models import Lesson, OwnQuestion, SentQuestion
from classroom.questions import asking
from classroom.questions.forms import HandsForm, PickForm, QuestionMoveForm, SendForm
from classroom.questions.question import QuestionKind
from classroom.questions.writing import writing_form
from races import live

_MOVES = {
    "reveal": asking.reveal,
    "cover": asking.cover,
    "show": asking.put_on_board,
    "all": asking.show_progress,
    "close": asking.close,
    "reopen": asking.reopen,
}


@login_required
@never_cache
def ask(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    if not lesson.is_open:
        return redirect(way_back.url(request, lesson.pk))
    # “My questions” belong to the account, so a pass has only those prepared for its lesson.
    kept = [] if access.pass_in_use(request) else access.teacher(request).questions.all()
    form = SendForm(lesson, kept, request.POST or None)
    if form.is_valid():
        asking.send(lesson, *form.cleaned_data["questions"])
        return redirect(way_back.url(request, lesson.pk))
    earlier = lesson.questions.filter(step=lesson.stage, is_open=False)
    context = {"form": form, "kinds": QuestionKind.choices, "earlier": earlier}
    return _page(request, lesson, "ask", context)


@login_required
def write(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    form = writing_form(request)
    if not form.is_valid():
        return _page(request, lesson, "write", {"form": form})
    if access.pass_in_use(request):
        question = OwnQuestion(written=form.written)
    else:
        question = form.keep_for(access.teacher(request))
    if "keep" in request.GET or not lesson.is_open:
        return redirect(_ask_page(request, lesson))
    asking.send(lesson, question)
    return redirect(way_back.url(request, lesson.pk))


@login_required
@require_POST
def delete(request: HttpRequest, lesson_id: UUID, own_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    access.teacher(request).questions.filter(pk=own_id).delete()
    return redirect(_ask_page(request, lesson))


@login_required
@require_POST
def move(request: HttpRequest, lesson_id: UUID, question_id: UUID) -> HttpResponse:
    sent = _sent(request, lesson_id, question_id)
    form = QuestionMoveForm(request.POST)
    if not form.is_valid():
        raise BadRequest("No such move.")
    _MOVES[form.cleaned_data["move"]](sent)
    return live.changed(request, way_back.url(request, lesson_id))


@login_required
@require_POST
def pick(request: HttpRequest, lesson_id: UUID, question_id: UUID) -> HttpResponse:
    sent = _sent(request, lesson_id, question_id)
    form = PickForm(request.POST)
    if not form.is_valid():
        raise BadRequest("No such answer.")
    asking.pick(sent, form.cleaned_data["answer"], form.cleaned_data["words"])
    return live.changed(request, reverse("control", args=[lesson_id]))


@login_required
@never_cache
def hands(request: HttpRequest, lesson_id: UUID, question_id: UUID) -> HttpResponse:
    sent = _sent(request, lesson_id, question_id)
    form = HandsForm(sent, request.POST or None)
    if not form.is_valid():
        return _page(request, sent.lesson, "hands", {"form": form, "question": sent.question})
    asking.count_hands(sent, form.cleaned_data["hands"])
    return redirect(way_back.url(request, lesson_id))


def _sent(request: HttpRequest, lesson_id: UUID, question_id: UUID) -> SentQuestion:
    return get_object_or_404(access.own_lesson(request, lesson_id).questions, pk=question_id)


def _ask_page(request: HttpRequest, lesson: Lesson) -> str:
    return f"{reverse('ask', args=[lesson.pk])}?from={way_back.page(request)}"


def _page(
    request: HttpRequest, lesson: Lesson, name: str, context: dict[str, object]
) -> HttpResponse:
    back = way_back.url(request, lesson.pk)
    usual = {"lesson": lesson, "page": way_back.page(request), "back": back}
    return render(request, f"classroom/questions/{name}.html", usual | context)
