"""Saying yes or no to the school's data: on the account page, and once as a lesson ends."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access
from classroom.school_data import consent
from classroom.school_data.forms import ConsentForm


@login_required
@require_POST
def give(request: HttpRequest) -> HttpResponse:
    form = ConsentForm(request.POST)
    if not form.is_valid():
        raise BadRequest("Neither a yes nor a no.")
    gives = form.cleaned_data["gives"]
    consent.answer(access.teacher(request), gives=gives)
    if gives:
        _thank(request)
    else:
        messages.success(request, _("Your lessons are out of the school’s data."))
    return redirect("account")


def may_ask(request: HttpRequest) -> bool:
    """Never to a board or a cover teacher, who cannot speak for the teacher."""
    may_answer = access.may_open(request, "give_to_school")
    return may_answer and consent.is_worth_asking(access.teacher(request))


def hear_answer(request: HttpRequest) -> None:
    """From a form that asked. An old page cannot undo an answer given since."""
    form = ConsentForm(request.POST)
    if form.is_valid() and may_ask(request):
        consent.answer(access.teacher(request), gives=form.cleaned_data["gives"])
        if form.cleaned_data["gives"]:
            _thank(request)


def _thank(request: HttpRequest) -> None:
    messages.success(request, _("Thank you. You have said yes to the school’s data."))
