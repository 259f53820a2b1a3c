"""Saying yes or no to the school's data: on the account page, and once as a lesson ends."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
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
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    gives = form.cleaned_data["gives"]
    consent.answer(access.teacher(request), gives=gives)
    if gives:
        _thank(request)
    else:
        messages.success(request, _("Your lessons are out of the school’s data."))
    return redirect("account")


def is_offered(request: HttpRequest) -> bool:
    """Never to a board or a cover teacher, who cannot speak for the teacher."""
    may_answer = access.may_open(request, "give_to_school")
    return may_answer and consent.is_worth_asking(access.teacher(request))


def take_offer(request: HttpRequest) -> None:
    """From a form that held the offer. An old page cannot undo an answer given since."""
    form = ConsentForm(request.POST)
    if form.is_valid() and is_offered(request):
        consent.answer(access.teacher(request), gives=form.cleaned_data["gives"])
        if form.cleaned_data["gives"]:
            _thank(request)


def _thank(request: HttpRequest) -> None:
    messages.success(request, _("Thank you. You have said yes to the school’s data."))
