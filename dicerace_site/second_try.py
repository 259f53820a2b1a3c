"""A request that a deletion overtakes is answered as if it had come just afterwards.

A view looks up a pupil or a lesson, and then reads or writes more. If the teacher deletes it in
between, the database objects and the transaction is rolled back. Every view is already safe to
repeat, because of double taps, so it is run once more and meets the deletion in its own look-ups.
A real fault fails twice, and is reported as usual.
"""

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, IntegrityError
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

_POSTGRESQL_DEADLOCK = "40P01"


class SecondTry(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        if not _may_be_overtaken(error) or not (route := request.resolver_match):
            return None
        for upload in request.FILES.values():
            upload.seek(0)  # type: ignore[union-attr]
        response: HttpResponseBase = route.func(request, *route.args, **route.kwargs)
        return response


def _may_be_overtaken(error: Exception) -> bool:
    return (
        # A KeyError is two queries that disagree: a result, say, of a pupil no longer listed.
        isinstance(error, ObjectDoesNotExist | IntegrityError | KeyError)
        # Django's own complaint that `save(update_fields=...)` found no row.
        or type(error) is DatabaseError
        or getattr(error.__cause__, "sqlstate", None) == _POSTGRESQL_DEADLOCK
    )
