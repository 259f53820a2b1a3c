"""An unchanged poll is answered before Django's handler. Nothing else is."""

import html
import re

import pytest
from django.db import OperationalError, connection
from django.test import Client, RequestFactory

from classroom.lessons import pacing
from dicerace_site import unchanged_polls

# These say how to show or keep a body, and the answer has none.
FOR_A_BODY = {
    "Content-Length",
    "Content-Security-Policy",
    "Referrer-Policy",
    "Vary",
    "X-Content-Type-Options",
    "X-Frame-Options",
}


def status(client, address, method="get"):
    """204, or None when the request was passed on to Django."""
    factory, said = RequestFactory(), []
    factory.cookies = client.cookies
    application = unchanged_polls.around(lambda environ, start_response: [b"from Django"])
    body = application(getattr(factory, method)(address).environ, lambda *line: said.extend(line))
    if body == [b"from Django"]:
        return None
    usual = client.get(address)
    assert usual.status_code == 204
    assert {name: value for name, value in usual.items() if name not in FOR_A_BODY} == dict(said[1])
    return int(said[0][:3])


@pytest.fixture(params=["board", "control", "tablet"])
def poll(request, lesson, owner_client, tablet_client):
    client, page = {
        "board": (owner_client, f"/lessons/{lesson.pk}/"),
        "control": (owner_client, f"/lessons/{lesson.pk}/control/"),
        "tablet": (tablet_client, "/tablet/"),
    }[request.param]
    return client, html.unescape(re.search(r'data-live hx-get="([^"]+)', client.get(page).text)[1])


def test_a_poll_is_answered_early_until_something_changes(poll, lesson):
    assert status(*poll) == 204
    pacing.pace(lesson, {"stage": "race"})
    assert status(*poll) is None


def test_a_stranger_or_another_method_goes_the_usual_way(poll):
    client, address = poll
    assert status(Client(), address.partition("&")[0]) is None
    assert status(client, address, "delete") is None


def test_a_poll_goes_the_usual_way_when_the_database_fails(poll):
    def fail(*_):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert status(*poll) is None


@pytest.mark.parametrize("address", ["/nowhere/?v=1", "/join/?v=1", "/é%FF/?v=1"])
def test_other_addresses_go_the_usual_way(client, address):
    assert status(client, address) is None
