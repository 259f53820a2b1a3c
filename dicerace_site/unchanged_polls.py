"""Answers a poll that has nothing new before Django's handler and middleware are reached."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.exceptions import SuspiciousOperation
from django.core.handlers.wsgi import WSGIRequest
from django.db import Error
from django.urls import Resolver404, resolve

from classroom import polls
from races import live

_CHECKS: dict[str, Callable[..., bool]] = {
    "lesson_race_live": polls.race_is_current,
    "board_poll": polls.board_is_current,
    "control_poll": polls.board_is_current,
    "tablet_poll": polls.tablet_is_current,
}


def around(django: WSGIApplication) -> WSGIApplication:
    unchanged = list(live.unchanged().items())

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A school sends 600 of these a second, and Django's handler would double their cost.
        if _is_unchanged_poll(environ):
            start_response("204 No Content", unchanged)
            return []
        return django(environ, start_response)

    return application


def _is_unchanged_poll(environ: WSGIEnvironment) -> bool:
    """Anything in doubt goes the usual way, where an error gets its page and its log entry."""
    if environ["REQUEST_METHOD"] != "GET" or not environ.get("QUERY_STRING", "").startswith("v="):
        return False
    try:
        check = _check_for(environ["PATH_INFO"])
        # A copy, because a request rewrites the path in place.
        return check is not None and check(WSGIRequest(environ.copy()))
    except (Error, Resolver404, SuspiciousOperation):
        return False


@lru_cache(maxsize=1024)
def _check_for(path: str) -> Callable[[WSGIRequest], bool] | None:
    match = resolve(path)
    check = _CHECKS.get(match.url_name or "")
    ids = {name: value for name, value in match.kwargs.items() if name.endswith("_id")}
    return partial(check, **ids) if check else None
