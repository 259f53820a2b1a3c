"""The pages for when something goes wrong. They need no database, which may be what went wrong."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from classroom import access, secrecy
from classroom.class_lists.limits import MEGABYTE, MOST_BYTES
from races.games import GAMES, NoSuchGame


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = _(
            "Use the address on the board. To use this one, whoever runs the site must set "
            "DICERACE_PUBLIC_URL to it."
        )
        return _page(request, 400, _("This site has a different address"), advice)
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        advice = _("Nothing was saved. Go back and send less: a file or a list can be %(most)s MB.")
        advice %= {"most": MOST_BYTES // MEGABYTE}
        return _page(request, 400, _("That was too much to send"), advice)
    advice = _("Nothing was saved. Go back and try again.")
    return _page(request, 400, _("We could not read that"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("This page is for someone else. If you think it is yours, sign in first.")
    return _page(request, 403, _("That is not your lane"), advice)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _(
        "Nothing was saved. Go back, reload the page and try again. "
        "If it happens again, check that this browser allows cookies."
    )
    return _page(request, 403, _("That page was out of date"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("There is no page here. Check the address, or go back.")
    if isinstance(exception, NoSuchGame):
        advice = _("The link asks for a game that we do not have. Ours are: %s.") % ", ".join(GAMES)
    return _page(request, 404, _("You have run off the track"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if not isinstance(error, OperationalError | InterfaceError):
        advice = _("It was not your fault. Go back, check what was saved and try again.")
        return _page(request, 500, _("We tripped over"), advice)
    if _is_disk_trouble(error):
        advice = _(
            "The computer that runs Dice Races cannot write to its disk, which may be full. "
            "Tell your teacher, then try again."
        )
    else:
        advice = _("Dice Races cannot reach its database. Tell your teacher, then try again.")
    heading = _("That did not save") if request.method == "POST" else _("We have had to stop")
    return _page(request, 503, heading, advice)


def _is_disk_trouble(error: Exception) -> bool:
    sqlite_code = getattr(error.__cause__, "sqlite_errorname", "")
    is_postgresql_full = getattr(error.__cause__, "sqlstate", "") == "53100"
    return sqlite_code.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or is_postgresql_full


def _page(request: HttpRequest, status: int, heading: str, advice: str) -> HttpResponse:
    in_lesson = access.tablet_id(request) is not None
    context = {
        "status": status,
        "heading": heading,
        "advice": advice,
        "in_lesson": in_lesson,
        "hides_odds": in_lesson or secrecy.is_lesson_page(request),
        "may_be_teacher": settings.SESSION_COOKIE_NAME in request.COOKIES,
    }
    # Without the request, so that nothing in the layout looks up a session.
    return HttpResponse(render_to_string("error.html", context), status=status)
