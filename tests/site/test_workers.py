"""The real server's processes: how they stop, and the database connections that they hold."""

import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from subprocess import TimeoutExpired

import pytest
from django.db import connection

from dicerace_site.lanes import Lane
from tests import cast
from tests.server import Server, on_the_test_database, posix_only
from tests.site.wire import wait_until
from tests.visitor import Visitor

on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="PostgreSQL only.")


def workers(server):
    """Those beyond the first, which is the process that was started."""
    return [each for each in server.processes() if "--multiprocessing-fork" in each.cmdline()]


def use_every_lane(visitor):
    """Each of these reads the database."""
    pages = map(visitor.get, ["/healthz", "/join/abc/", "/invitation/abc/"])
    return [page.status for page in [*pages, visitor.post("/join/", {"code": "BBBBBB"})]]


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stop_ends_every_worker_and_closes_the_database(folder, name):
    with Server(folder, "--workers", 2) as server:
        tablet = HTTPConnection("127.0.0.1", server.port)
        tablet.request("GET", "/healthz")
        assert tablet.getresponse().read() == b"ok\n"
        for _ in range(5):
            use_every_lane(Visitor(server))
        (worker,) = workers(server)
        # A terminal signals all of its processes, and `kill` only one.
        for pid in [server.process.pid] + [worker.pid] * (name != "SIGTERM"):
            os.kill(pid, getattr(signal, name))
        server.wait()
        tablet.close()
    assert (server.process.returncode, server.complaints) == (0, "")
    # SQLite removes its log when the last connection closes.
    assert [path.name for path in folder.glob("dicerace.sqlite3*")] == ["dicerace.sqlite3"]
    socket.create_server(("127.0.0.1", server.port)).close()


@posix_only
def test_a_worker_that_dies_is_replaced_and_none_outlives_the_server(folder):
    with Server(folder, "--workers", 2) as server:
        (worker,) = workers(server)
        worker.kill()
        wait_until(lambda: not worker.is_running() and workers(server))
        # With the first worker frozen, only the new one can answer.
        server.processes()[0].suspend()
        try:
            assert Visitor(server).get("/healthz").status == 200
        finally:
            server.process.kill()
        server.wait()
    assert "is being replaced" in server.complaints
    socket.create_server(("127.0.0.1", server.port)).close()


@posix_only
def test_tablets_that_join_one_by_one_are_shared_between_the_workers(folder):
    with Server(folder, "--workers", 2) as server, ExitStack() as stack:
        ports = set()
        for _ in range(150):
            tablet = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            tablet.request("GET", "/join/")
            assert b"code" in tablet.getresponse().read()
            ports.add(tablet.sock.getsockname()[1])
        (worker,) = workers(server)
        taken = {each.raddr.port for each in worker.net_connections() if each.raddr} & ports
    # A fair toss gives 75, give or take 6.
    assert 20 < len(taken) < 130


@posix_only
def test_under_nohup_a_closed_terminal_stops_nothing(folder):
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with Server(folder) as server:
            server.process.send_signal(signal.SIGHUP)
            with pytest.raises(TimeoutExpired):
                server.process.wait(1)
            assert Visitor(server).get("/healthz").status == 200
    finally:
        signal.signal(signal.SIGHUP, before)


def others_connected(action="pid"):
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT {action} FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return len(cursor.fetchall())


@on_postgresql
@pytest.mark.django_db(transaction=True)
def test_a_worker_keeps_one_connection_a_lane_and_replaces_any_that_are_cut(tmp_path, lesson):
    with Server(tmp_path / "site", **on_the_test_database()) as server:
        tablet = Visitor(server, tablet=cast.tablet_cookie(lesson))
        with ThreadPoolExecutor(12) as pool:
            assert max(map(max, pool.map(use_every_lane, [tablet] * 12))) < 500
        wait_until(lambda: others_connected() == len(Lane) == 3)

        others_connected("pg_terminate_backend(pid, 9000)")
        assert max(use_every_lane(tablet)) < 500
        others_connected("pg_terminate_backend(pid, 9000)")
        assert tablet.get(f"/lessons/{lesson.pk}/tablet/poll/?v=-1").status == 200
    assert server.complaints == ""
