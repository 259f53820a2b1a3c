"""Large text. Charts are drawn on the server, so a device's choice comes in a cookie.

Like the language, it holds for the whole of a request. Whatever keeps a drawing must key it by
`is_large`.
"""

from collections.abc import Callable
from contextvars import ContextVar

from django.http import HttpRequest, HttpResponse

# `static/js/seeing.js` writes them.
CHOICES = ("large-text", "high-contrast", "read-aloud")
_A_YEAR = 365 * 24 * 60 * 60
_LARGER = 1.25
_is_large = ContextVar("is_large", default=False)


def is_large() -> bool:
    return _is_large.get()


def lettered(font: float) -> float:
    return font * _LARGER if is_large() else font


def device_choices(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        token = _is_large.set(request.COOKIES.get("large-text") == "on")
        try:
            response = get_response(request)
        finally:
            _is_large.reset(token)
        # Safari forgets a script's cookie in a week, but not the server's. Only a whole page
        # renews them: a late poll could undo a tap.
        if "text/html" in request.headers.get("Accept", ""):
            for name in CHOICES:
                if (choice := request.COOKIES.get(name)) in ("on", "off"):
                    response.set_cookie(name, str(choice), max_age=_A_YEAR, samesite="Lax")
        return response

    return middleware
