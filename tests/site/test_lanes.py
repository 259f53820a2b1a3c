from uuid import UUID

import pytest
from django.urls import get_resolver

from dicerace_site.lanes import HEAVY_ROUTES, Lane, lane_for

LESSON, RACE = f"/lessons/{UUID(int=1)}", f"/races/{UUID(int=1)}"


@pytest.mark.parametrize(
    ("method", "address", "lane"),
    [
        ("POST", f"{LESSON}/entries/", Lane.LIVE),
        ("POST", f"{LESSON}{RACE}/move/", Lane.LIVE),
        ("POST", "/join/", Lane.LIVE),
        ("GET", f"{LESSON}/poll/?v=3&key=a", Lane.LIVE),
        ("GET", f"{RACE}/live/?size=big&v=3", Lane.LIVE),
        ("GET", "/healthz", Lane.LIVE),
        ("GET", f"{LESSON}/?prev=3", Lane.PAGES),
        ("GET", "/nowhere/", Lane.PAGES),
        ("GET", "/odds/marathon/?races=10000&v=1", Lane.HEAVY),
        ("GET", f"{LESSON}/export.xlsx", Lane.HEAVY),
        ("POST", "/sign-in/", Lane.HEAVY),
        ("POST", "/classes/new/", Lane.HEAVY),
    ],
)
def test_each_kind_of_request_keeps_to_its_lane(method, address, lane):
    path, _, query = address.partition("?")
    assert lane_for(method, path, query) is lane


def test_every_heavy_route_exists():
    assert HEAVY_ROUTES.difference(get_resolver().reverse_dict) == set()
