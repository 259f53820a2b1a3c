"""Between the network and Django: a request goes in whole, and its reply comes out whole.

All waiting for clients is done here, on the event loop, where it costs no thread.
"""

import asyncio
import logging
import math
import random
import socket
import sys
import time
from contextlib import suppress
from io import BytesIO
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import web
from aiohttp.http import HttpProcessingError
from django.conf import settings

from dicerace_site.lanes import Lanes, lane_for

# How long a client has for each step: to send its headers, to send its body, to read the reply.
CLIENT_SECONDS = 30
# Other apps on a school's domain can add a lot of cookies to ours.
_LONGEST_HEADER = 64 * 1024
_SECONDS_TO_FINISH = 1
_LONGEST_TOSS = 0.005
_GARBLED = (HttpProcessingError, web.RequestPayloadError)

logger = logging.getLogger("aiohttp.server")
# A garbled request gets its 400, and is no fault of ours to show the teacher.
logger.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], _GARBLED)))


class Gateway:
    def __init__(self, application: WSGIApplication, lanes: Lanes) -> None:
        self._application, self._lanes = application, lanes
        self._deadlines: dict[asyncio.Transport, float] = {}
        self._http = web.Server(
            self._handle,
            logger=logger,
            access_log=None,
            auto_decompress=False,
            max_line_size=_LONGEST_HEADER,
            max_field_size=_LONGEST_HEADER,
            lingering_time=CLIENT_SECONDS,
        )

    async def accept(self, listener: socket.socket, is_shared: bool) -> None:
        """Until cancelled. On Windows, asyncio's own server stops listening if one accept fails."""
        take = _toss_for if is_shared else asyncio.get_running_loop().sock_accept
        listener.setblocking(False)
        async with asyncio.TaskGroup() as tasks:
            while True:
                try:
                    connection, _ = await take(listener)
                except OSError:
                    # The client has gone already, or we are out of files until some are dropped.
                    await asyncio.sleep(0.05)
                else:
                    tasks.create_task(self._connect(connection))

    def drop_stalled(self) -> None:
        now = time.monotonic()
        for transport in [each for each, due in self._deadlines.items() if due < now]:
            del self._deadlines[transport]
            # Closing would wait for the client to read what is left.
            if not transport.is_closing() or transport.get_write_buffer_size():
                transport.abort()

    async def close(self) -> None:
        self._http.pre_shutdown()
        await self._http.shutdown(_SECONDS_TO_FINISH)

    async def _connect(self, connection: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        with suppress(OSError):
            transport, _ = await loop.connect_accepted_socket(self._http, connection)
            self._deadlines.setdefault(transport, time.monotonic() + CLIENT_SECONDS)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if (transport := request.transport) is None:
            return web.Response(status=400)
        self._deadlines[transport] = time.monotonic() + CLIENT_SECONDS
        try:
            environ = _environ(request, *await _whole_body(request))
        except (OSError, *_GARBLED):
            return web.Response(status=400)
        lane = lane_for(request.method, request.path, environ["QUERY_STRING"])
        self._deadlines[transport] = math.inf
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._lanes.threads[lane], self._ask_django, environ, transport
            )
        finally:
            self._deadlines[transport] = time.monotonic() + CLIENT_SECONDS

    def _ask_django(self, environ: WSGIEnvironment, transport: asyncio.Transport) -> web.Response:
        if transport.is_closing() and environ["REQUEST_METHOD"] == "GET":
            # Its browser has moved on. Drawing the page anyway would keep a long queue long.
            return web.Response(status=503)
        response, body = web.Response(headers={"Server": "dicerace"}), BytesIO()

        def start_response(status: str, headers: list[tuple[str, str]], _: Any = None, /) -> Any:
            response.set_status(int(status[:3]))
            response.headers.extend(headers)
            return body.write

        chunks = self._application(environ, start_response)
        try:
            body.writelines(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        response.body = body.getvalue()
        return response


async def _toss_for(listener: socket.socket) -> tuple[socket.socket, Any]:
    """The next connection that this worker wins.

    Idle workers wake in the same order every time. Without a random wait, the first would take
    every tablet as it joins, and be left with all their work.
    """
    loop, is_knocking = asyncio.get_running_loop(), asyncio.Event()
    while True:
        with suppress(BlockingIOError):
            return listener.accept()
        is_knocking.clear()
        loop.add_reader(listener, is_knocking.set)
        try:
            await is_knocking.wait()
        finally:
            loop.remove_reader(listener)
        await asyncio.sleep(random.uniform(0, _LONGEST_TOSS))


async def _whole_body(request: web.BaseRequest) -> tuple[bytes, int]:
    """The body and its length. Of one past the limit only a length is kept, for Django to refuse.

    It raises if the connection ends first.
    """
    most, length = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, request.content_length or 0
    if length > most:
        return b"", length
    if request.headers.get("Expect", "").lower() == "100-continue" and request.transport:
        request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    body = bytearray()
    while chunk := await request.content.readany():
        body += chunk
        if len(body) > most:
            return b"", len(body)
    return bytes(body), len(body)


def _environ(request: web.BaseRequest, body: bytes, length: int) -> WSGIEnvironment:
    """WSGI passes bytes as Latin-1 text, so that no byte is ever refused."""
    headers: dict[str, str] = {}
    for raw_name, raw_value in request.raw_headers:
        # With an underscore, a client's header could pass for one that a proxy vouches for.
        if b"_" not in raw_name:
            name = "HTTP_" + raw_name.decode("latin-1").upper().replace("-", "_")
            value = raw_value.decode("latin-1")
            joint = "; " if name == "HTTP_COOKIE" else ","
            headers[name] = headers[name] + joint + value if name in headers else value
    headers.pop("HTTP_TRANSFER_ENCODING", None)
    headers.pop("HTTP_CONTENT_LENGTH", None)
    host, port, *_ = request.get_extra_info("sockname", ("", 0))
    return {
        "REQUEST_METHOD": request.method,
        "PATH_INFO": unquote(request.rel_url.raw_path, "latin-1"),
        "QUERY_STRING": request.rel_url.raw_query_string,
        "CONTENT_TYPE": headers.pop("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(length),
        "REMOTE_ADDR": request.remote or "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": "HTTP/{}.{}".format(*request.version),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
        **headers,
    }
