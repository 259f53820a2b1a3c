"""Live pages poll with the version that they show, and get 204 or a newer fragment.

The fragment replaces itself (see `templates/components/live.html`). Forms and live regions stay
outside it. A write answers `changed`, which makes the page poll at once: only polls draw, so a
slow answer can never cover a newer one.
"""

from typing import Any, cast
from uuid import UUID

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event
from django_htmx.middleware import HtmxDetails

from races.core.whole_numbers import whole_number


class HtmxRequest(HttpRequest):
    """Tells mypy what `HtmxMiddleware` has added to every request."""

    htmx: HtmxDetails


def seen_version(request: HttpRequest) -> int:
    """The version that the page shows, or -1 when it does not say."""
    version = whole_number(request.GET.get("v"))
    return -1 if version is None else version


def is_current(request: HttpRequest, query: str, *values: UUID | str | int | None) -> bool:
    """Does the page show the version that `query` selects?"""
    return read_row(query, *values) == (seen_version(request),)


def read_row(query: str, *values: UUID | str | int | None) -> tuple[Any, ...] | None:
    """A poll's one query. In SQL, as the ORM would cost more than all the rest."""
    with connection.cursor() as cursor:
        cursor.execute(query, [each.hex if isinstance(each, UUID) else each for each in values])
        row: tuple[Any, ...] | None = cursor.fetchone()
    return row


def unchanged() -> HttpResponse:
    return HttpResponse(status=204, headers={"Cache-Control": "no-store"})


def changed(request: HttpRequest, page: str) -> HttpResponse:
    """Answer a write. A plain form goes back to `page`."""
    if cast(HtmxRequest, request).htmx:
        return trigger_client_event(HttpResponse(status=204), "refresh")
    return redirect(page)


def leave_for(request: HttpRequest, page: str) -> HttpResponse:
    """Redirect the whole window, never into a fragment."""
    is_fragment = cast(HtmxRequest, request).htmx
    return HttpResponseClientRedirect(page) if is_fragment else redirect(page)
