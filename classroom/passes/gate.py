"""What a pass does to every request of the browser that holds it."""

import secrets
from collections.abc import Callable
from typing import Any, cast
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.functional import SimpleLazyObject
from django.utils.http import urlencode

from classroom import access
from classroom.models import Lesson, PassKind
from classroom.passes import giving, routes
from races import live

# Scripts can read it. When it changes, `static/js/lock.js` reloads the browser's other pages.
# Every board has one, so other browsers are spared a look-up. Deleting it opens only public pages.
LOCK_COOKIE = "lock"


class PassHolder(AnonymousUser):
    """Gets past `login_required`, on the routes that its pass opens. It is never a teacher."""

    @property
    def is_authenticated(self) -> bool:  # type: ignore[override]
        return True


class PassGate:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        match = request.resolver_match
        if match is None:
            return response
        if "lesson_id" in match.kwargs and _has_lost_its_way(request, response):
            response = live.leave_for(request, way_home(request))
        if match.url_name == "sign_out" and response.status_code == 302:
            _set_lock(response, secrets.token_hex(4))
        elif (lock := _boards_lock(request)) and lock != request.COOKIES.get(LOCK_COOKIE):
            _set_lock(response, lock)
        is_ours = match.func.__module__.startswith("classroom.")
        if is_ours and _is_private(request) and "Cache-Control" not in response:
            add_never_cache_headers(response)
        return response

    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        route = routes.route_of(request)
        if route in routes.COVER_ROUTES:
            # Lazily, as an unchanged poll and a roll need no session.
            user = request.user
            request.user = cast(Any, SimpleLazyObject(lambda: _user_or_holder(request, user)))
        _forget_tablet(request)
        is_poll = route == "control_poll" and "key" in request.GET
        if is_poll or route in routes.BOARD_ROUTES or route in routes.DOORS:
            return None
        may_hold = LOCK_COOKIE in request.COOKIES or routes.lesson_asked(request)
        if not (may_hold and (held := access.held_pass(request))):
            return None
        if held.is_board:
            is_page = request.method == "GET" and "HX-Request" not in request.headers
            wanted = f"?{urlencode({'next': request.get_full_path()})}" if is_page else ""
            return live.leave_for(request, reverse("board_locked") + wanted)
        if route not in routes.COVER_ROUTES and routes.lesson_asked(request) == held.lesson_id:
            return live.leave_for(request, reverse("cover"))
        return None


def way_home(request: HttpRequest) -> str:
    """Where a browser with a pass belongs, or what says that its pass has ended."""
    kind, held = access.pass_kind(request), access.held_pass(request)
    if kind == PassKind.COVER:
        return reverse("cover")
    if held and held.is_taken_back:
        page = page_within(held.lesson, cast(live.HtmxRequest, request).htmx.current_url_abs_path)
        return f"{reverse('board_locked')}?{urlencode({'back': page})}"
    if held:
        return held.lesson.get_absolute_url()
    return reverse("board_pairing") + "?over" if kind == PassKind.PAIRED else reverse("sign_in")


def page_within(lesson: Lesson, page: str | None) -> str:
    """That page if it is one of the lesson's, such as a race, or else its board."""
    board = lesson.get_absolute_url()
    return page if page and page.startswith(board) else board


@receiver([user_logged_in, user_logged_out])
def _give_up_pass(request: HttpRequest, **_signal: object) -> None:
    """A browser that signs in or out is a board no longer. A cover link can be opened again."""
    if (held := access.held_pass(request)) and held.is_board:
        giving.withdraw(held)
    access.drop_pass(request)


def _forget_tablet(request: HttpRequest) -> None:
    """A board may once have joined as a tablet, and that must open no other lesson to it."""
    is_both = LOCK_COOKIE in request.COOKIES and access.TABLET_COOKIE in request.COOKIES
    if is_both and (held := access.held_pass(request)) and held.is_board:
        del request.COOKIES[access.TABLET_COOKIE]


def _boards_lock(request: HttpRequest) -> str:
    """Any answer to a board can bring its lock, as the first may have been lost."""
    key = access.pass_id(request) if request.session.accessed else None
    return key.hex[:8] if key and access.pass_kind(request) != PassKind.COVER else ""


def _set_lock(response: HttpResponse, value: str) -> None:
    response.set_cookie(
        LOCK_COOKIE,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def _user_or_holder(request: HttpRequest, user: Any) -> Any:
    return PassHolder() if not user.is_authenticated and access.pass_in_use(request) else user


def _has_lost_its_way(request: HttpRequest, response: HttpResponse) -> bool:
    """It was refused because its pass has ended, or is for another lesson."""
    if response.status_code == 404:
        # A pupil may have peeped at /board/, and their outbox needs its 404.
        is_refused = access.tablet_id(request) is None
    else:
        sent_to = response.get("Location")
        is_refused = sent_to is not None and urlsplit(sent_to).path == reverse("sign_in")
    return is_refused and bool(access.pass_kind(request)) and not request.user.is_authenticated


def _is_private(request: HttpRequest) -> bool:
    return request.session.accessed and settings.SESSION_COOKIE_NAME in request.COOKIES


class _May:
    """`may.control` is true if this browser may open that route for the lesson on its page."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request

    def __getitem__(self, route: str) -> bool:
        return access.may_open(self._request, route)


def may(request: HttpRequest) -> dict[str, object]:
    """A context processor."""
    return {"may": _May(request)}
