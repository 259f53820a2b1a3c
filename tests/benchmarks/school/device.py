"""A tablet or a board: cookies, kept-alive connections and polling, in as little CPU as possible.

It shares its cores with the server, so it speaks just enough HTTP/1.1 over asyncio's streams.
"""

import asyncio
import gzip
import html
import re
import time
from collections import Counter
from dataclasses import dataclass
from urllib.parse import urlencode

_POLL = re.compile(r'data-live hx-get="([^"]+)" hx-trigger="every (\d+)(m?s)')
_STATIC = re.compile(r'(?:href|src)="(/static/[^"#]+)')
# The pages give up on a poll after 4 s and on anything else after 8 s.
POLL_TIMEOUT, TIMEOUT = 4, 8


def the_long_way(poll_url):
    """Only a poll whose query starts with its version can be answered early."""
    return poll_url.replace("?v=", "?&v=")


class Failed(Exception):
    """A request failed. It has been counted."""


@dataclass
class Answer:
    status: int
    location: str
    body: bytes
    headers: dict

    @property
    def text(self):
        return self.body.decode()


class Site:
    """Where the devices send their requests, and the tally of how that went."""

    def __init__(self, port, early_answers=True):
        self.early_answers = early_answers
        self.port, self.requests, self.errors = port, 0, Counter()


class Device:
    def __init__(self, site, **cookies):
        self.site, self.cookies = site, cookies
        self.poll_url, self.poll_seconds = "", 0
        self._idle, self._cached = [], set()
        self._woken = asyncio.Event()

    async def open(self, path, fields=None):
        """Load a page or send a form, follow the redirects, and fetch what is not yet cached."""
        answer = await self.ask(path, fields)
        while answer.status == 302:
            path = answer.location
            answer = await self.ask(path)
        self.path, page = path, answer.text
        for asset in set(_STATIC.findall(page)) - self._cached:
            self._cached.add(asset)
            await self.ask(asset)
        self._note_poll(page)
        return page

    async def poll(self):
        """Returns the new fragment, or None when nothing has changed."""
        answer = await self.ask(self.poll_url, None, "HX-Request: true\r\n", POLL_TIMEOUT)
        if answer.status == 204:
            return None
        self._note_poll(answer.text)
        return answer.text

    async def keep_polling(self, on_fragment):
        """As htmx does: on a steady beat, which starts afresh with each new fragment."""
        rest = self.poll_seconds
        while self.poll_url:
            timer = asyncio.get_running_loop().call_later(rest, self._woken.set)
            await self._woken.wait()
            timer.cancel()
            self._woken.clear()
            asked = time.perf_counter()
            try:
                fragment = await self.poll()
            except Failed:
                fragment = None
            rest = self.poll_seconds
            if fragment is None:
                rest -= (time.perf_counter() - asked) % rest
            else:
                on_fragment(fragment)

    def refresh(self):
        """Poll now, as a page does after its own write."""
        self._woken.set()

    async def ask(self, path, fields=None, headers="", timeout=TIMEOUT):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers += f"Host: 127.0.0.1:{self.site.port}\r\nAccept-Encoding: gzip\r\n"
        headers += f"Cookie: {cookies}\r\n"
        method, body = "GET", ""
        if fields is not None:
            method, body = "POST", urlencode(fields)
            headers += f"X-CSRFToken: {self.cookies['csrftoken']}\r\n"
            headers += "Content-Type: application/x-www-form-urlencoded\r\n"
            headers += f"Content-Length: {len(body)}\r\n"
        self.site.requests += 1
        try:
            async with asyncio.timeout(timeout):
                answer = await self._exchange(f"{method} {path} HTTP/1.1\r\n{headers}\r\n{body}")
        except (OSError, EOFError) as error:
            raise self.fail(path, type(error).__name__) from error
        if answer.status not in (200, 204, 302):
            raise self.fail(path, answer.status)
        return answer

    def fail(self, path, reason):
        route = re.sub(r"[0-9a-f-]{36}", "<id>", path.partition("?")[0])
        self.site.errors[f"{reason} from {route}"] += 1
        return Failed(reason)

    def close(self):
        while self._idle:
            self._idle.pop()[1].close()

    def _note_poll(self, markup):
        self.poll_url = ""
        if found := _POLL.search(markup):
            self.poll_url = html.unescape(found[1])
            if not self.site.early_answers:
                self.poll_url = the_long_way(self.poll_url)
            self.poll_seconds = int(found[2]) / (1000 if found[3] == "ms" else 1)

    async def _connection(self):
        while self._idle:
            reader, writer, since = self._idle.pop()
            # The server hangs up on a connection that has been quiet for 30 s.
            if time.monotonic() - since < 20:
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.site.port)

    async def _exchange(self, request):
        reader, writer = await self._connection()
        try:
            writer.write(request.encode())
            status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {}
            for line in lines:
                name, _, value = line.partition(": ")
                headers[name.lower()] = value
                if name.lower() == "set-cookie":
                    cookie, _, content = value.strip().partition(";")[0].partition("=")
                    self.cookies[cookie] = content
            body = await reader.readexactly(int(headers.get("content-length", 0)))
            if "transfer-encoding" in headers:
                while size := int(await reader.readline(), 16):
                    body += (await reader.readexactly(size + 2))[:-2]
                await reader.readline()
        except BaseException:
            writer.close()
            raise
        self._idle.append((reader, writer, time.monotonic()))
        if headers.get("content-encoding") == "gzip":
            body = gzip.decompress(body)
        return Answer(int(status.split()[1]), headers.get("location", ""), body, headers)
