"""A tablet follows the teacher from every page of its lesson."""

import html
import re
from urllib.parse import urljoin

import pytest
from django.urls import reverse

from classroom import access
from classroom.lessons import lifecycle, pacing
from tests import cast

HTMX = {"HX-Request": "true"}


def away_poll(page):
    return html.unescape(re.search(r'hx-get="([^"]+away)"', page)[1])


def following(fragment):
    return re.search(r'data-following="([^"]+)"', fragment)[1]


@pytest.fixture(params=["names", "activities", "activity", "race"])
def opened(request, tablet_client, lesson):
    pacing.pace(lesson, {"stage": "race"})
    if request.param == "race":
        return tablet_client.post(reverse("table_race", args=[lesson.pk]), follow=True).text
    activities = reverse("lesson_activities", args=[lesson.pk])
    first = re.search(r'"stretched-link" href="([^"]+)"', tablet_client.get(activities).text)[1]
    addresses = {"names": reverse("tablet_names"), "activities": activities}
    addresses["activity"] = urljoin(activities, first)
    return tablet_client.get(addresses[request.param], follow=True).text


def test_a_pause_a_stage_a_new_game_and_the_end_reach_every_page(opened, tablet_client, lesson):
    def poll(shown):
        return tablet_client.get(away_poll(shown), headers=HTMX)

    assert opened.count('id="outbox"') == 1
    assert poll(opened).status_code == 204
    pacing.pace(lesson, {"paused": True})
    paused = poll(opened).text
    assert "Eyes front!" in paused
    assert following(paused) == following(opened)

    pacing.pace(lesson, {"paused": False, "stage": "look"})
    moved_on = poll(paused).text
    assert "Eyes front!" not in moved_on
    assert following(moved_on) != following(opened)

    another = lifecycle.play_another(lesson, cast.rules("swimming"))
    next_game = poll(moved_on).text
    assert str(another.pk) in following(next_game)
    lifecycle.end(another)
    assert poll(next_game)["HX-Redirect"] == reverse("tablet")


def test_a_teacher_who_has_tried_the_code_is_not_paused(owner_client, lesson):
    owner_client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson)
    pacing.pace(lesson, {"paused": True})
    assert 'id="away"' not in owner_client.get(lesson.get_absolute_url()).text


def test_an_old_names_page_does_not_fetch_back_a_pupil_who_has_moved(tablet_client, lesson, pupils):
    page = tablet_client.get(reverse("tablet_names")).text
    shown = re.findall(r'name="shown" value="([^"]+)"', page)
    here = lesson.tablets.get()
    cast.tablet_cookie(lesson, [pupils[1]])
    tablet_client.post(reverse("tablet_names"), {"shown": shown, "pupil": [*shown, pupils[3].pk]})
    assert {seat.pupil.name for seat in here.seats.all()} == {"Amara", "Chloé", "Dev"}
