"""The web server's processes: how they start, and how they stop.

The process that was started is itself the first worker. Any others share its socket, and last only
as long as it does.
"""

import asyncio
import gc
import logging
import multiprocessing
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from django.conf import settings
from django.db import connections
from django.urls import get_resolver

from dicerace_site.garbage import collect_seldom
from dicerace_site.gateway import Gateway
from dicerace_site.lanes import Lanes

# Every tablet keeps a connection or two open.
_MOST_CONNECTIONS = 8192
_TICK_SECONDS = 0.2
# Ctrl-C, `kill`, a closed terminal, and Ctrl-Break on Windows.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")

logger = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server(
        (host, port), family=family, backlog=_MOST_CONNECTIONS, dualstack_ipv6=host == "::"
    )


def run(host: str, port: int, workers: int, when_started: Callable[[], None]) -> None:
    """Serve until told to stop. By the time it returns, no worker has the database open.

    `when_started` runs in a thread of its own.
    """
    allow_many_connections()
    is_stopping = _catch_stop_signals()
    connections.close_all()
    with listen(host, port) as listener:
        # Windows cannot share one socket between event loops.
        others = [] if sys.platform == "win32" else [_Worker(listener) for _ in range(workers - 1)]

        def carry_on() -> bool:
            for number, worker in enumerate(others):
                if not worker.process.is_alive() and not is_stopping():
                    logger.error("A worker ended unexpectedly, and is being replaced.")
                    others[number] = _Worker(listener)
            return not is_stopping()

        def announce() -> None:
            for worker in others:
                worker.wait_until_ready()
            when_started()

        try:
            when_ready = threading.Thread(target=announce, daemon=True).start
            _work(listener, when_ready, carry_on, is_shared=bool(others))
        finally:
            for worker in others:
                worker.process.terminate()
            for worker in others:
                worker.process.join()


class _Worker:
    def __init__(self, listener: socket.socket) -> None:
        # A forked one would inherit the first worker's threads and database connections.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work_for_parent, args=(listener, theirs))
        with closing(theirs):
            self.process.start()

    def wait_until_ready(self) -> None:
        self._pipe.poll(None)


def _work_for_parent(listener: socket.socket, parent: Connection) -> None:
    is_stopping = _catch_stop_signals()

    def say_ready() -> None:
        with suppress(OSError):
            parent.send("ready")

    # The parent's pipe wakes only when it dies. Left behind, we would hold the port.
    _work(listener, say_ready, lambda: not is_stopping() and not parent.poll(), is_shared=True)


def _catch_stop_signals() -> Callable[[], bool]:
    """For the rest of the process's life, so that a second Ctrl-C cannot cut the tidying short."""
    caught: set[int] = set()
    for number in signal.Signals:
        is_under_nohup = number.name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN
        if number.name in _STOP_SIGNALS and not is_under_nohup:
            signal.signal(number, lambda which, _: caught.add(which))
    return lambda: bool(caught)


def _work(
    listener: socket.socket,
    when_ready: Callable[[], None],
    carry_on: Callable[[], bool],
    *,
    is_shared: bool,
) -> None:
    collect_seldom()
    from dicerace_site.wsgi import application

    settings.LISTEN_HOST = listener.getsockname()[0]
    get_resolver().check()  # Imports every view.
    _keep_pauses_short()

    async def serve(lanes: Lanes) -> None:
        gateway = Gateway(application, lanes)
        async with asyncio.TaskGroup() as tasks:
            accepting = tasks.create_task(gateway.accept(listener, is_shared))
            when_ready()
            while carry_on():
                gateway.drop_stalled()
                await asyncio.sleep(_TICK_SECONDS)
            accepting.cancel()
        await gateway.close()

    with closing(Lanes()) as lanes:
        asyncio.run(serve(lanes))


def _keep_pauses_short() -> None:
    # What was imported is never garbage, and a few requests' garbage is gone in a moment.
    gc.freeze()
    gc.set_threshold(3000)
    # A save gives up Python's lock at each query, and waits this long for a page to give it back.
    sys.setswitchinterval(0.001)


def allow_many_connections() -> None:
    """Each is an open file, and the usual limit is 256 on macOS and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_CONNECTIONS + 256
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
