"""The teacher chooses a lesson, and starts it now or saves it for later."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from classroom import access, repeats
from classroom.accounts import password_again
from classroom.lessons import lifecycle, preparing
from classroom.lessons.forms import AttachForm
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.setup_page import SetupPage, asked_rules, rules_from
from classroom.lessons.views.controls import say_archived
from classroom.models import Lesson, OwnQuestion
from classroom.questions.question import QuestionKind
from classroom.questions.writing import writing_form
from races import live
from races.live import HtmxRequest


class LeadToPrepared(MiddlewareMixin):
    """A prepared lesson's board, control page and the rest all lead to its Start button."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, access.NotStarted):
            return None
        return live.leave_for(request, reverse("prepared_lesson", args=[error.lesson_id]))


@login_required
def new_lesson(request: HtmxRequest) -> HttpResponse:
    classes = access.classes_in_use(request)
    if not classes:
        messages.info(request, _("Make a class first. Then choose your rules."))
        return redirect("new_class")
    page = SetupPage(request, classes, asked_rules(request), LessonSetup())
    if (setup := page.chosen()) is None:
        return page.render(is_for_later="later" in request.GET)
    choice = page.form.cleaned_data["school_class"], page.rules, setup
    if "later" not in request.POST:
        return redirect(lifecycle.start(*choice))
    messages.success(request, _("Saved. It will wait on the class’s page until you start it."))
    return redirect("prepared_lesson", preparing.prepare(*choice).pk)


@login_required
@require_safe
@never_cache
def prepared_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    if not lesson.is_prepared:
        return redirect(lesson)
    attached = preparing.attached_questions(lesson)
    context = {
        "lesson": lesson,
        "attached": attached,
        "others": [own for own in access.teacher(request).questions.all() if own not in attached],
        "can_be_copied": access.classes_in_use(request).exclude(pk=lesson.school_class_id).exists()
        or access.colleagues_of(access.teacher(request)).exists(),
        "kinds": QuestionKind.choices,
    }
    return render(request, "classroom/lessons/prepared.html", context)


@login_required
@require_POST
def start_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    try:
        lifecycle.start_prepared(lesson)
    except lifecycle.ClassArchived:
        return say_archived(request, lesson)
    return redirect(lesson)


@login_required
def edit_lesson(request: HtmxRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    if not lesson.is_prepared:
        return _too_late(request, lesson)
    rules_form = rules_from(request, lesson)
    page = SetupPage(request, lesson.school_class, rules_form, LessonSetup.of(lesson))
    if (setup := page.chosen()) is None:
        return page.render(prepared=lesson)
    try:
        preparing.revise(lesson, page.rules, setup)
    except preparing.AlreadyStarted:
        return _too_late(request, lesson)
    return redirect("prepared_lesson", lesson.pk)


@login_required
@require_POST
@repeats.forgiven
def discard_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    """Apart from `delete_lesson`, so that a stale page can never delete a class's work."""
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    words, page = _("The prepared lesson is deleted."), lesson.school_class.get_absolute_url()
    if not lesson.is_prepared:
        return _too_late(request, lesson)
    back = reverse("prepared_lesson", args=[lesson.pk])
    if asking := password_again.ask(request, _("Delete the lesson"), back):
        return asking
    try:
        return repeats.once(request, partial(preparing.discard, lesson), words, page)
    except preparing.AlreadyStarted:
        return _too_late(request, lesson)


@login_required
@require_POST
def attach_question(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    form = AttachForm(request.POST)
    if not form.is_valid():
        raise BadRequest("No such question.")
    if own := access.teacher(request).questions.filter(pk=form.cleaned_data["add"]).first():
        return _attach(request, lesson, own)
    if form.cleaned_data["add"]:
        messages.warning(request, _("That question has been deleted."))
    elif key := form.cleaned_data["remove"]:
        try:
            preparing.detach(lesson, key)
        except preparing.AlreadyStarted:
            return _too_late(request, lesson)
    return redirect("prepared_lesson", lesson.pk)


@login_required
def prepare_question(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    form = writing_form(request)
    if not form.is_valid():
        context = {"prepared": lesson, "form": form}
        return render(request, "classroom/lessons/prepare_question.html", context)
    return _attach(request, lesson, form.keep_for(access.teacher(request)))


def _attach(request: HttpRequest, lesson: Lesson, question: OwnQuestion) -> HttpResponse:
    try:
        preparing.attach(lesson, question)
    except preparing.AlreadyStarted:
        messages.info(request, _("The lesson has started. Your question is under Ask."))
        return redirect("control", lesson.pk)
    except preparing.TooManyQuestions:
        words = _("A lesson has room for %d questions. This one is kept in “My questions”.")
        messages.warning(request, words % preparing.MOST_ATTACHED)
    return redirect("prepared_lesson", lesson.pk)


def _too_late(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    messages.warning(request, _("That lesson has already started, so nothing was changed."))
    return live.leave_for(request, lesson.school_class.get_absolute_url())
