"""Copying a prepared lesson, and taking one that a colleague has sent."""

from functools import partial
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access, repeats
from classroom.lessons.preparing import attached_questions
from classroom.models import Lesson, SchoolClass
from classroom.sharing import copies
from classroom.sharing.forms import ColleagueForm, WhichClassForm


@login_required
def copy_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    form = WhichClassForm(_other_classes(request, lesson), request.POST or None)
    if not form.is_valid():
        return _page(request, lesson, copying=form)
    made = copies.copy(lesson, form.cleaned_data["school_class"])
    messages.success(request, _("This is the copy. Changing it leaves the other as it is."))
    return redirect("prepared_lesson", made.pk)


@login_required
@require_POST
def send_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson, sender = access.own_or_prepared_lesson(request, lesson_id), access.teacher(request)
    form = ColleagueForm(access.colleagues_of(sender), request.POST)
    if not form.is_valid():
        return _page(request, lesson, sending=form)
    try:
        copies.send(lesson, sender, form.cleaned_data["colleague"])
    except copies.TooManyWaiting:
        words = _("They have %d of your lessons waiting. Send this when they have taken some.")
        form.add_error("colleague", words % copies.MOST_WAITING)
        return _page(request, lesson, sending=form)
    messages.success(request, _("Sent. Your colleague will find the copy in My classes."))
    return redirect("copy_lesson", lesson.pk)


@login_required
@repeats.forgiven
def take_offer(request: HttpRequest, offer_id: UUID) -> HttpResponse:
    offer = access.own_offer(request, offer_id)
    form = WhichClassForm(access.classes_in_use(request), request.POST or None)
    if not form.is_valid():
        lesson = copies.as_lesson(offer)
        context = {
            "offer": offer,
            "lesson": lesson,
            "attached": attached_questions(lesson),
            "form": form,
        }
        return render(request, "classroom/sharing/offer.html", context)
    school_class = form.cleaned_data["school_class"]
    take, words = partial(copies.take, offer, school_class), _("The lesson is ready to start.")
    return repeats.once(request, take, words, school_class.get_absolute_url())


@login_required
@require_POST
@repeats.forgiven
def decline_offer(request: HttpRequest, offer_id: UUID) -> HttpResponse:
    offer = access.own_offer(request, offer_id)
    words = _("The copy is gone. Your colleague still has their own.")
    return repeats.once(request, offer.delete, words, reverse("classes"))


def _other_classes(request: HttpRequest, lesson: Lesson) -> QuerySet[SchoolClass]:
    return access.classes_in_use(request).exclude(pk=lesson.school_class_id)


def _page(request: HttpRequest, lesson: Lesson, **sent: forms.Form) -> HttpResponse:
    context = {
        "lesson": lesson,
        "loses_settings": lesson.its_plan.settings_for_a_copy != lesson.settings,
        "copying": WhichClassForm(_other_classes(request, lesson)),
        "sending": ColleagueForm(access.colleagues_of(access.teacher(request))),
    }
    return render(request, "classroom/sharing/copy.html", context | sent)
