"""Requests spelled out byte by byte, so that a test can stop half-way through one."""

import socket
import time
from http.client import HTTPResponse
from uuid import uuid4

from tests.server import PATIENCE
from tests.visitor import Answer

_TOKEN = "t" * 32


def head(method, path, *headers, cookies=""):
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", *headers]
    lines += [f"Cookie: {cookies}; csrftoken={_TOKEN}", f"X-CSRFToken: {_TOKEN}"]
    return "\r\n".join([*lines, "", ""]).encode(errors="surrogateescape")


def guess_of_25(lesson, pupil, tablet_cookie, *headers, chunked=False):
    """The request, and how much of it would make a guess of 2."""
    body = f"key={uuid4().hex}&pupil={pupil.pk}&number=0&sure=2&turns=25".encode()
    headers += ("Content-Type: application/x-www-form-urlencoded", "Accept: application/json")
    if chunked:
        headers += ("Transfer-Encoding: chunked",)
        body = b"%x\r\n%b\r\n1\r\n5\r\n0\r\n\r\n" % (len(body) - 1, body[:-1])
    else:
        headers += (f"Content-Length: {len(body)}",)
    path = f"/lessons/{lesson.pk}/entries/"
    request = head("POST", path, *headers, cookies=f"tablet={tablet_cookie}") + body
    return request, len(request) - len(b"1\r\n5\r\n0\r\n\r\n" if chunked else b"5")


def send(server, data):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    connection.sendall(data)
    return connection


def reply(connection, method="GET"):
    with HTTPResponse(connection, method=method) as response:
        response.begin()
        return Answer(response.status, response.headers, response.read())


def ask(server, data):
    with send(server, data) as connection:
        return reply(connection)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
