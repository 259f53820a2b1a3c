"""Plays the races named on standard input through the WSGI entry point, as a browser's page would.

It runs in an earlier commit's tree too, so it uses only what that had.
"""

import gzip
import html
import json
import re
import sys
import time
from collections import Counter
from http.cookies import SimpleCookie
from io import BytesIO
from random import Random
from urllib.parse import urlencode
from wsgiref.util import setup_testing_defaults

from patching import patched

from dicerace_site.wsgi import application

RACERS = {"public": 4, "table": 3, "board": 6}


class Page:
    def __init__(self, **cookies):
        self.cookies, self.spent, self.path = cookies, Counter(), ""
        self.held, self.markup = "none", ""

    def open(self, path, fields=None):
        while path:
            self.path = path
            path, fields = self.ask(path, fields)[0].get("Location"), None

    def ask(self, url, fields=None, **headers):
        path, _, query = url.partition("?")
        sent = urlencode(fields or {}).encode()
        headers |= {
            "HTTP_ACCEPT_ENCODING": "gzip",
            "HTTP_COOKIE": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
        }
        if fields is not None:
            headers |= {
                "HTTP_X_CSRFTOKEN": self.cookies["csrftoken"],
                "CONTENT_TYPE": "application/x-www-form-urlencoded",
                "CONTENT_LENGTH": str(len(sent)),
            }
        environ = {"PATH_INFO": path, "QUERY_STRING": query, "wsgi.input": BytesIO(sent), **headers}
        environ |= {
            "REQUEST_METHOD": "GET" if fields is None else "POST",
            "REMOTE_ADDR": "127.0.0.1",
        }
        setup_testing_defaults(environ)
        heard = []
        began = time.process_time()
        answer = application(environ, lambda status, lines: heard.extend([("", status), *lines]))
        body = b"".join(answer)
        getattr(answer, "close", list)()
        self.spent["cpu"] += (time.process_time() - began) * 1000
        assert int(heard[0][1][:3]) < 400, (url, heard[0])
        lines = (f"{name}: {value}\r\n" for name, value in [*headers.items(), *heard])
        self.spent["wire"] += len(url) + len(sent) + sum(map(len, lines)) + len(body)
        if ("Content-Encoding", "gzip") in heard:
            body = gzip.decompress(body)
        self.spent["html"] += len(body)
        for cookie in (SimpleCookie(value) for name, value in heard if name == "Set-Cookie"):
            self.cookies |= {name: morsel.value for name, morsel in cookie.items()}
        self.text = body.decode()
        return dict(heard), self.text

    def read(self, pattern):
        return html.unescape(re.search(pattern, self.text)[1])

    def move(self, move):
        """A page that is not redrawn by the answer to its move polls at once."""
        poll = self.read(r'data-live hx-get="([^"]+)"')
        fields = {"move": move, "version": self.read(r'name="version" value="(\d+)"')}
        htmx = {"HTTP_HX_REQUEST": "true", "HTTP_HX_CURRENT_URL": f"http://127.0.0.1{self.path}"}
        # The earlier commit ignores these two.
        fields["steps"], htmx["HTTP_RACE_MARKUP"] = self.read(r'data-steps="(\d+)"'), self.held
        heard, patch = self.ask(f"{self.path}move/", fields, **htmx)
        if not patch:
            self.ask(poll, **htmx)
            return
        self.held = heard["Race-Markup"]
        self.text = self.markup = patched(self.markup, patch)


def draw(game, place, seed):
    from django.conf import settings
    from django.test import Client

    from classroom.models import Lesson, Teacher
    from tests import cast

    # New names each time, so that no race is drawn from the last one's leavings.
    names = [f"{name} {seed}{place[0]}" for name in Random(seed).sample(cast.NAMES, 30)]
    page = Page()
    page.open("/play/")
    if place == "public":
        page.open(
            "/play/", {"game": game, "format": "single", "names": "\n".join(names[: RACERS[place]])}
        )
        return page
    teacher = Teacher.objects.get_or_create(username="teacher")[0]
    school_class = cast.make_class(teacher, names, f"{game} {place} {seed}")
    lesson = Lesson.objects.create(school_class=school_class, rules=cast.rules(game), stage="race")
    if place == "table":
        page.cookies["tablet"] = cast.tablet_cookie(
            lesson, school_class.pupils.all()[: RACERS[place]]
        )
        page.open(f"/lessons/{lesson.pk}/table-race/", {})
        return page
    client = Client()
    client.force_login(teacher)
    page.cookies[settings.SESSION_COOKIE_NAME] = client.cookies[settings.SESSION_COOKIE_NAME].value
    page.open(f"/lessons/{lesson.pk}/races/", {"format": "single", "count": RACERS[place]})
    return page


def race(game, place, seed):
    from races.play import writes

    writes.source = Random(seed)
    page = draw(game, place, seed)
    page.move("onwards")
    page.spent.clear()
    writes.source = Random(seed)
    while "data-finished" not in page.text:
        page.move("roll")
        page.spent["rolls"] += 1
    return page.spent


if __name__ == "__main__":
    from django.core.management import call_command

    call_command("migrate", verbosity=0)
    for line in sys.stdin:
        print(json.dumps(race(*json.loads(line))), flush=True)
