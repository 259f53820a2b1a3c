"""The real server, when clients stall, hang up, send too much or ask for heavy pages."""

import re
import select
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from django.db import connection
from django.templatetags.static import static

from classroom.lessons import pacing
from classroom.models import Prediction
from tests import cast
from tests.server import Server, on_the_test_database, posix_only
from tests.site.wire import ask, guess_of_25, head, reply, send, wait_until

pytestmark = pytest.mark.django_db(transaction=True)
either_framing = pytest.mark.parametrize("chunked", [False, True], ids=["by length", "chunked"])
MEGABYTE = 1024 * 1024


def rigged(folder, **variables):
    command = (sys.executable, Path(__file__).with_name("rigged_server.py"))
    return Server(folder / "site", command=command, **on_the_test_database(), **variables)


@pytest.fixture(scope="module")
def server(tmp_path_factory, django_db_setup):
    with rigged(tmp_path_factory.mktemp("patient"), CLIENT_SECONDS="600") as server:
        yield server
    logged = re.findall(r" (?:ERROR|WARNING) ([\w.]+)", server.complaints)
    assert set(logged) <= {"django.security.RequestDataTooBig"}, server.complaints


@pytest.fixture(scope="module")
def impatient(tmp_path_factory, django_db_setup):
    with rigged(tmp_path_factory.mktemp("impatient"), CLIENT_SECONDS="2") as server:
        yield server
    assert server.complaints == ""


@pytest.fixture
def cookie(lesson, pupils):
    pacing.pace(lesson, {"stage": "predict"})
    return cast.tablet_cookie(lesson, pupils)


@pytest.fixture
def guess(lesson, pupils, cookie):
    return lambda *headers, **how: guess_of_25(lesson, pupils[0], cookie, *headers, **how)


@pytest.fixture
def keep():
    """Holds a connection open until the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def stalls(guess):
    """What a client has sent when its Wi-Fi goes."""
    (plain, cut), (chunked, chunked_cut) = guess(), guess(chunked=True)
    return {
        "before a word": b"",
        "in the headers": plain[:60],
        "before the body": plain[: plain.index(b"\r\n\r\n") + 4],
        "in the body": plain[:cut],
        "between chunks": chunked[:chunked_cut],
        "after a reply": head("GET", "/healthz"),
        # More than the system's buffers will take.
        "before reading": head("GET", static("vendor/bootstrap/bootstrap.min.css")) * 30,
    }


@pytest.fixture
def carries_on(server, lesson, cookie, guess):
    def carries_on():
        poll = f"/lessons/{lesson.pk}/tablet/poll/?v=-1"
        assert '"saved"' in ask(server, guess()[0]).text
        for path in (poll, "/tablet/", "/healthz"):
            assert ask(server, head("GET", path, cookies=f"tablet={cookie}")).status == 200
        return guesses() == [25]

    return carries_on


def guesses():
    return list(Prediction.objects.values_list("turns", flat=True))


def is_held_open(server, client):
    ports = [each.raddr.port for each in server.processes()[0].net_connections() if each.raddr]
    return client.getsockname()[1] in ports


def test_everyone_else_carries_on_while_a_hundred_clients_stall(server, stalls, keep, carries_on):
    unread = stalls.pop("before reading")
    stalled = [keep(send(server, sent)) for sent in [*stalls.values()] * 16 + [unread] * 4]
    assert carries_on()
    assert all(is_held_open(server, client) for client in stalled[-10:])


def test_a_stalled_client_is_dropped_and_changes_nothing(impatient, stalls, keep):
    clients = {where: keep(send(impatient, sent)) for where, sent in stalls.items()}
    # Connections are accepted in order, so by now all of these have been.
    assert ask(impatient, head("GET", "/healthz")).status == 200
    for client in clients.values():
        wait_until(lambda client=client: not is_held_open(impatient, client))
    assert guesses() == []


@pytest.mark.parametrize("start", [head("POST", "/join/", "Content-Length: 9999"), b"GET /"])
def test_a_byte_now_and_then_does_not_keep_a_connection(impatient, keep, start):
    client = keep(send(impatient, start))

    def is_refused():
        try:
            client.sendall(b"a")
        except OSError:
            return True

    wait_until(is_refused)


def test_the_time_that_we_take_is_not_held_against_a_client(impatient, keep, tmp_path):
    waiting = keep(send(impatient, head("GET", "/", f"Held-By: {tmp_path / 'held'}")))
    wait_until((tmp_path / "held").exists)
    assert keep(send(impatient, b"")).recv(1) == b""
    (tmp_path / "held").unlink()
    assert reply(waiting).status == 200


@either_framing
def test_a_body_cut_short_changes_nothing_and_its_retry_is_saved(server, guess, chunked):
    request, cut = guess(chunked=chunked)
    with send(server, request[:cut]) as client, suppress(ConnectionError):
        client.shutdown(socket.SHUT_WR)
        assert b"saved" not in client.recv(999)
    # Saves take turns, so by the end of this one, the cut one would have been stored.
    assert ask(server, head("POST", "/join/")).status == 200
    assert guesses() == []
    assert '"saved"' in ask(server, request).text
    assert guesses() == [25]


@either_framing
def test_a_body_that_pauses_is_saved_once_it_is_whole(server, guess, keep, chunked):
    request, cut = guess(chunked=chunked)
    client = keep(send(server, request[:cut]))
    assert ask(server, head("POST", "/join/")).status == 200
    assert guesses() == []
    client.sendall(request[cut:])
    assert '"saved"' in reply(client).text
    assert guesses() == [25]


def test_a_client_that_asks_before_sending_its_body_is_told_to_go_on(server, guess, keep):
    top, gap, body = guess("Expect: 100-continue")[0].partition(b"\r\n\r\n")
    client = keep(send(server, top + gap))
    assert client.recv(999) == b"HTTP/1.1 100 Continue\r\n\r\n"
    client.sendall(body)
    assert '"saved"' in reply(client).text


@pytest.mark.parametrize(
    ("header", "sent"),
    [
        (f"Content-Length: {9000 * MEGABYTE}", 0),
        (f"Content-Length: {20 * MEGABYTE}", 20),
        ("Transfer-Encoding: chunked", 7),
    ],
    ids=["announced", "sent whole, as browsers do", "with no end"],
)
def test_a_body_past_the_limit_is_refused_with_the_limit(server, header, sent):
    chunk = b"100000\r\n%b\r\n" % (b"a" * MEGABYTE) if "chunked" in header else b"a" * MEGABYTE
    refusal = ask(server, head("POST", "/classes/new/", header) + chunk * sent)
    assert refusal.status == 400
    assert "5 MB" in refusal.text


@pytest.mark.parametrize(
    "other",
    [
        "other=Zoë",
        "other=Zo\udceb",
        "Zoë=1",
        'other={"a b',
        "a=1\r\nCookie: b=2",
        "a=" + "b" * 20_000,
    ],
    ids=["UTF-8", "Latin-1", "in its name", "an open quote", "a second header", "long"],
)
def test_another_apps_cookie_does_not_hide_ours(server, owner_client, lesson, other):
    ours = "; ".join(f"{name}={kept.value}" for name, kept in owner_client.cookies.items())
    for cookies in (f"{other}; {ours}", f"{ours}; {other}"):
        assert ask(server, head("GET", "/account/", cookies=cookies)).status == 200
    form = f"code={lesson.code}".encode()
    headers = ("Content-Type: application/x-www-form-urlencoded", f"Content-Length: {len(form)}")
    assert ask(server, head("POST", "/join/", *headers, cookies=other) + form).status == 302


@pytest.mark.parametrize(
    ("path", "status"), [("/%C3%A9/", 404), ("/%FF/", 404), ("//[/", 404), ("/j%6Fin/?a=%FF", 200)]
)
def test_an_odd_address_gets_one_of_our_own_pages(server, path, status):
    page = ask(server, head("GET", path))
    assert (page.status, "Dice Races" in page.text) == (status, True)


@pytest.mark.parametrize(
    "sent",
    [
        b"\x16\x03\x01\x02\x00\x01\r\n\r\n",
        head("POST", "/join/", "Content-Length: many"),
        head("POST", "/join/", "Transfer-Encoding: chunked") + b"many\r\n",
        head("GET", "/", cookies="a=" + "b" * 70_000),
    ],
    ids=["HTTPS", "a bad length", "a bad chunk", "an endless header"],
)
def test_a_garbled_request_is_refused(server, sent):
    assert ask(server, sent).status == 400


def test_replies_with_no_body_leave_the_connection_fit_for_the_next(server, keep):
    styles = static("css/theme.css")
    client = keep(send(server, head("GET", styles)))
    whole = reply(client)
    client.sendall(head("HEAD", styles))
    assert reply(client, "HEAD").headers["Content-Length"] == str(len(whole.body))
    known = f"If-None-Match: {whole.headers['ETag']}"
    client.sendall(head("GET", styles, known, "Accept-Encoding: gzip"))
    assert reply(client).status == 304
    client.sendall(head("GET", "/healthz"))
    assert reply(client).text == "ok\n"


def test_saves_polls_and_pages_do_not_wait_for_heavy_pages(server, keep, tmp_path, carries_on):
    simulate = "/odds/marathon/?races=10"
    pupils = [keep(send(server, head("GET", simulate, f"Held-By: {tmp_path / 'held'}")))]
    wait_until((tmp_path / "held").exists)
    pupils += [keep(send(server, head("GET", simulate))) for _ in range(9)]
    try:
        assert carries_on()
        assert select.select(pupils, [], [], 0)[0] == []
    finally:
        (tmp_path / "held").unlink()
    assert [reply(pupil).status for pupil in pupils] == [200] * 10


def test_a_page_is_not_drawn_for_a_browser_that_has_left(server, keep, tmp_path):
    first = keep(send(server, head("GET", "/", f"Held-By: {tmp_path / 'first'}")))
    wait_until((tmp_path / "first").exists)
    with send(server, head("GET", "/", f"Held-By: {tmp_path / 'second'}")) as second:
        assert ask(server, head("GET", "/healthz")).status == 200
        second.shutdown(socket.SHUT_WR)
        assert second.recv(1) == b""
    (tmp_path / "first").unlink()
    assert reply(first).status == ask(server, head("GET", "/")).status == 200
    assert not (tmp_path / "second").exists()


@posix_only
def test_a_stop_finishes_a_save_and_waits_for_no_stalled_client(tmp_path, stalls, guess, keep):
    with rigged(tmp_path, CLIENT_SECONDS="600") as server:
        *_, idle = [keep(send(server, sent)) for sent in [*stalls.values(), b""]]
        keep(send(server, guess(f"Held-By: {tmp_path / 'held'}")[0]))
        wait_until((tmp_path / "held").exists)
        connection.close()
        server.process.send_signal(signal.SIGINT)
        assert idle.recv(1) == b""
        server.process.send_signal(signal.SIGINT)
        (tmp_path / "held").unlink()
        server.wait()
    assert (server.process.returncode, server.complaints) == (0, "")
    assert guesses() == [25]
