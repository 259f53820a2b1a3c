"""The teacher's own browser becomes the board, and is taken back."""

from typing import Any
from uuid import UUID

from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from classroom import access
from classroom.accounts.views.sign_in import SignIn
from classroom.models import Lesson, LessonPass, PassKind
from classroom.passes import giving
from classroom.passes.forms import HandOverForm, UnlockForm
from classroom.passes.gate import page_within, way_home
from races import live


@login_required
@require_POST
def hand_over(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    # The second tap of two, or a stale tab's, finds it done.
    if access.pass_in_use(request) is None:
        try:
            _become_the_board(request, lesson)
        except giving.LessonOver:
            return redirect(lesson)
    form = HandOverForm(request.POST)
    return redirect(page_within(lesson, form.cleaned_data["next"] if form.is_valid() else None))


@transaction.atomic
def _become_the_board(request: HttpRequest, lesson: Lesson) -> None:
    """In one commit, or a poll could hear the news and still be drawn for the teacher."""
    held = giving.hand_over(lesson, access.teacher(request))
    # The sign-in goes but the session's key stays, so requests already on their way are safe.
    request.session.clear()
    access.hold_pass(request, held.pk, PassKind.HANDED)
    request.session.save()


@login_required
@require_POST
def withdraw_pass(request: HttpRequest, lesson_id: UUID, pass_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    # The second tap of two finds it gone.
    if held := access.passes_of(request, lesson).filter(pk=pass_id).first():
        if "unlock" in request.POST and held.giver_id == request.user.pk:
            giving.take_back(held)
        else:
            giving.withdraw(held)
    is_cover_page = lesson.is_prepared or request.GET.get("from") == "cover"
    return live.changed(
        request, reverse("offer_cover" if is_cover_page else "control", args=[lesson.pk])
    )


class LockedBoard(SignIn):
    """Where a board lands when it asks for anything but its lesson."""

    template_name = "classroom/passes/locked.html"
    held: LessonPass

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        held, back = access.held_pass(request), request.GET.get("back")
        # Another tab may have been the first to hear that the board is its teacher's again.
        if back and not access.pass_kind(request):
            return live.leave_for(request, f"{reverse('sign_in')}?{urlencode({'next': back})}")
        if held is None or not held.is_board:
            return live.leave_for(request, way_home(request))
        # The page polls, to hear of a tap on the control page or the end of the lesson.
        if "poll" in request.GET:
            is_news = held.is_taken_back
            return live.leave_for(request, way_home(request)) if is_news else live.unchanged()
        self.held = held
        if held.is_taken_back:
            auth.login(request, held.giver)
            return redirect(page_within(held.lesson, back))
        if held.kind == PassKind.PAIRED:
            return render(request, self.template_name, {"held": held, "hides_odds": True})
        return super().dispatch(request, *args, **kwargs)

    def get_form(self, form_class: object = None) -> UnlockForm:
        return UnlockForm(giver=self.held.giver, **self.get_form_kwargs())

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        after = self.get_redirect_url() or self.held.lesson.get_absolute_url()
        context["is_demo"] = access.lessons_of(self.held.giver).filter(simulated=True).exists()
        return super().get_context_data(**context, held=self.held, after=after, hides_odds=True)
