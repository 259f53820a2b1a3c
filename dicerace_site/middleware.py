from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import BadRequest, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import resolve_url
from django_htmx.http import HttpResponseClientRedirect

from races.live import HtmxRequest

Handler = Callable[[HttpRequest], HttpResponseBase]


def behind_proxy(get_response: Handler) -> Handler:
    """Learn who is asking, and whether by HTTPS. Only a listed proxy's headers are believed."""
    if not settings.TRUSTED_PROXIES and not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        # The public address is served by the proxy, and by HTTPS unless the proxy says otherwise.
        is_https = (
            settings.SECURE_SSL_REDIRECT and meta.get("HTTP_HOST") == settings.SECURE_SSL_HOST
        )
        if _is_proxy(meta.get("REMOTE_ADDR", "")):
            meta["REMOTE_ADDR"] = _client(meta["REMOTE_ADDR"], meta.get("HTTP_X_FORWARDED_FOR", ""))
            if scheme := meta.get("HTTP_X_FORWARDED_PROTO"):
                is_https = scheme.split(",")[0].strip() == "https"
        meta["wsgi.url_scheme"] = "https" if is_https else "http"
        return get_response(request)

    return middleware


def _is_proxy(address: str) -> bool:
    try:
        ip = ip_address(address)
    except ValueError:
        return False
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return any(ip in network for network in settings.TRUSTED_PROXIES)


def _client(peer: str, forwarded_for: str) -> str:
    """Read from the right: what stands left of the first stranger is that stranger's own word."""
    for hop in reversed(forwarded_for.split(",")):
        try:
            peer = str(ip_address(hop.strip()))
        except ValueError:
            break
        if not _is_proxy(peer):
            break
    return peer


def whole_bodies_only(get_response: Handler) -> Handler:
    """Django takes a body that was cut short for a whole one, and would store `turns=25` as 2.

    Our own server never passes one on, but another WSGI server may. Reading the body here also
    holds a file to the same limit as a form.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        length = request.META.get("CONTENT_LENGTH")
        if length and len(request.body) < int(length):
            raise BadRequest("The body was cut short.")
        if not length and "HTTP_TRANSFER_ENCODING" in request.META:
            raise BadRequest("Django would read a body of unknown length as empty.")
        return get_response(request)

    return middleware


def sign_in_whole_window(get_response: Handler) -> Callable[[HtmxRequest], HttpResponseBase]:
    """When a sign-in has expired, htmx must not swap the sign-in page into a fragment."""

    def middleware(request: HtmxRequest) -> HttpResponseBase:
        response = get_response(request)
        if response.status_code != 302 or not request.htmx:
            return response
        if urlsplit(response["Location"]).path != resolve_url(settings.LOGIN_URL):
            return response
        # Come back to the page, not to the fragment that it asked for.
        page = request.htmx.current_url_abs_path
        sign_in = redirect_to_login(page).url if page else resolve_url(settings.LOGIN_URL)
        return HttpResponseClientRedirect(sign_in)

    return middleware


class SessionsThatKeepTheirCookie(SessionMiddleware):
    """Only signing out deletes the cookie.

    Signing in changes the session's key. Django would answer a poll that was already on its way
    with the old one by deleting the cookie, which by then is the new one.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        if request.session.is_empty() and not request.session.modified:
            response.cookies.pop(settings.SESSION_COOKIE_NAME, None)
        return response
