"""A loopback proxy that delays, stalls, cuts and drops requests and replies.

Saves and polls are each dealt their faults from a seeded pack, which holds every fault once and is
shuffled again when it runs out. Pages and their files are only delayed.
"""

import re
import socket
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import count
from random import Random
from socketserver import StreamRequestHandler, ThreadingTCPServer

from tests.server import PATIENCE

FAULTS = [
    *(
        f"{what} {part}"
        for what in ("delay", "stall", "cut", "drop")
        for part in ("request", "reply")
    ),
    # The tablet gives up, and its request arrives after all, behind the retry.
    "late request",
]
_CLEAR_RUNS = 12


class BadWifi(ThreadingTCPServer):
    """`with BadWifi(server, seed) as wifi:` passes `wifi.url` on to the server."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, server, seed):
        super().__init__(("127.0.0.1", 0), _Exchange)
        self.url, self.upstream = f"http://127.0.0.1:{self.server_address[1]}", server.port
        self.dealt = Counter()
        # The server is never told that a stalled request's tablet has gone.
        self.left_hanging = ExitStack()
        self._packs = {kind: _pack(Random(f"{seed} {kind}")) for kind in ("save", "poll")}
        self._packs["page"] = ("delay reply" if number % 7 == 0 else None for number in count())
        self._dealing = threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        self.left_hanging.close()

    def deal(self, kind):
        """The next fault, and whether this is its first time."""
        with self._dealing:
            fault = next(self._packs[kind])
            self.dealt[kind, fault] += 1
            return fault, self.dealt[kind, fault] == 1


def _pack(source):
    cards = FAULTS + [None] * _CLEAR_RUNS
    while True:
        yield from source.sample(cards, len(cards))


class _Exchange(StreamRequestHandler):
    """One request to a connection, so that the browser cannot quietly send it again."""

    def handle(self):
        with suppress(OSError):
            if request := self._read_request():
                self._pass_on(request)

    def _read_request(self):
        head = b""
        while (line := self.rfile.readline()).strip():
            head += line.replace(b"Connection: keep-alive", b"Connection: close")
        length = re.search(rb"Content-Length: (\d+)", head)
        return head and head + b"\r\n" + self.rfile.read(int(length[1]) if length else 0)

    def _pass_on(self, request):
        path = request.split()[1]
        kind = "save" if b"/entries/" in path else "poll" if b"/poll/" in path else "page"
        fault, is_first = self.server.deal(kind)
        if fault == "drop request":
            return
        if fault == "late request":
            self.connection.shutdown(socket.SHUT_RDWR)
        time.sleep({"delay request": 0.4, "late request": 4}.get(fault, 0))
        with socket.create_connection(("127.0.0.1", self.server.upstream), PATIENCE) as server:
            if fault in ("cut request", "stall request"):
                # Where it does most harm: between the two digits of a number.
                number = re.search(rb"turns=\d", request)
                server.sendall(request[: number.end() if number else -3])
                if fault == "stall request":
                    self.server.left_hanging.enter_context(server.dup())
                    self._stall(is_first)
                return
            server.sendall(request)
            reply = b"".join(iter(lambda: server.recv(65536), b""))
        if fault in ("drop reply", "late request"):
            return
        time.sleep(0.4 if fault == "delay reply" else 0)
        self.wfile.write(reply[:-5] if fault in ("cut reply", "stall reply") else reply)
        if fault == "stall reply":
            self._stall(is_first)

    def _stall(self, until_the_tablet_gives_up):
        self.connection.settimeout(None if until_the_tablet_gives_up else 0.5)
        self.connection.recv(1)
