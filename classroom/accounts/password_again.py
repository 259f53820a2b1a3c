"""Asking for the password again, since a computer that was left signed in may be in other hands.

The page that asks holds all that was posted, and posts it to the same address with the password.
So nothing is lost, and nothing waits on the server.
"""

from datetime import timedelta
from typing import TYPE_CHECKING

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from classroom import access, repeats
from classroom.accounts.devices import device_of, with_device
from classroom.accounts.forms import PasswordAgainForm

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

FRESH_FOR = timedelta(minutes=15)
_TYPED_AT = "password_typed_at"
_WAIVED = "password_waived"


def note_password(request: HttpRequest) -> None:
    request.session[_TYPED_AT] = timezone.now().timestamp()


def waive(request: HttpRequest) -> None:
    """For the demo's visitor, who typed no password and has only invented pupils to lose."""
    request.session[_WAIVED] = True


def is_fresh(request: HttpRequest) -> bool:
    """A session from the first release has no time, and nor has a board taken back by a tap."""
    age = timezone.now().timestamp() - request.session.get(_TYPED_AT, 0)
    return _WAIVED in request.session or 0 <= age <= FRESH_FOR.total_seconds()


def ask(request: HttpRequest, deed: "StrOrPromise", back: str) -> HttpResponse | None:
    """The page that asks, or None to go ahead. `deed` is its button, and Cancel leads `back`.

    Call it for a POST, after the look-ups in `access` and outside any transaction: a wrong
    password must stay counted.
    """
    request.sensitive_post_parameters = [repeats.PASSWORD_FIELD]  # type: ignore[attr-defined]
    if is_fresh(request):
        return None
    form = PasswordAgainForm(request, access.teacher(request))
    if form.is_valid():
        note_password(request)
        return None
    context = {"form": form, "deed": deed, "back": back, "posted": repeats.meant(request)}
    status = 429 if form.has_error(repeats.PASSWORD_FIELD, "throttled") else 200
    response = render(request, "classroom/accounts/password_again.html", context, status=status)
    add_never_cache_headers(response)
    return with_device(response, device_of(request))
