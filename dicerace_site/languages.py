"""Each device reads in the language that it chose, or else its browser's, or else the site's."""

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.views.decorators.csrf import csrf_exempt
from django.views.i18n import set_language

from dicerace_site.middleware import Handler

# It changes nothing on the server, and error pages, which offer it too, have no token.
choose = csrf_exempt(set_language)


def own_language(get_response: Handler) -> Handler:
    """Django's `LocaleMiddleware` would leave its language behind on a thread that all share."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        language = translation.get_language_from_request(request)
        with translation.override(language):
            response = get_response(request)
        if response.status_code != 204:
            patch_vary_headers(response, ("Accept-Language", "Cookie"))
        return response

    return middleware
