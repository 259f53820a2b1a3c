"""Writes that cannot be done twice. A double tap gets the first tap's answer, not a failure."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from races.live import leave_for

_LAST = "last_write"
PASSWORD_FIELD = "password_again"


def once(request: HttpRequest, write: Callable[[], object], words: str, page: str) -> HttpResponse:
    """Do `write`, then go to `page` and say `words`, which must name nobody."""
    with transaction.atomic():
        write()
        # Saved with the write, as the second tap may be waiting just behind it.
        request.session[_LAST] = [_mark(request), words, page]
        request.session.save()
    return _answer(request, words, page)


def earlier_answer(request: HttpRequest) -> HttpResponse | None:
    """If this very request was the last that this browser did `once`."""
    mark, words, page = request.session.load().get(_LAST, ("", "", ""))
    return _answer(request, words, page) if mark == _mark(request) else None


def forgiven(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that deletes its subject `once`."""

    @wraps(view)
    def forgiving(request: HttpRequest, **keys: Any) -> HttpResponse:
        try:
            return view(request, **keys)
        except Http404:
            if answer := earlier_answer(request):
                return answer
            raise

    return forgiving


def meant(request: HttpRequest) -> list[tuple[str, list[str]]]:
    """What was posted, less what only proves who sent it."""
    proofs = ("csrfmiddlewaretoken", PASSWORD_FIELD)
    return sorted(each for each in request.POST.lists() if each[0] not in proofs)


def _answer(request: HttpRequest, words: str, page: str) -> HttpResponse:
    messages.success(request, words)
    return leave_for(request, page)


def _mark(request: HttpRequest) -> str:
    """Back to a deleted thing's last page counts too: it sends the same, which is nothing."""
    return salted_hmac(_LAST, ascii([request.path, meant(request)]), algorithm="sha256").hexdigest()
