import re
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.lessons import lifecycle, pacing
from classroom.lessons.plans.how_long import HowLongPlan
from classroom.models import Lesson
from classroom.models.racing import LessonRace
from races.games import game_of
from races.templatetags.races import unbroken
from tests import cast
from tests.dice import Remote

HILLS = cast.rules(hills="14-16")


def course_of(client, page):
    return client.get(unescape(re.search(r'class="course-image" src="([^"]+)"', page)[1]))


@pytest.mark.parametrize("stage", ["predict", "race"])
def test_the_board_and_tablets_show_the_course_and_rules(school_class, pupils, owner_client, stage):
    lesson, tablet = lifecycle.start(school_class, HILLS), Client()
    tablet.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils)
    pacing.pace(lesson, {"stage": stage})
    for client, url in (owner_client, lesson.get_absolute_url()), (tablet, reverse("tablet")):
        page = client.get(url).text
        assert all(unbroken(line) in unescape(page) for line in game_of(HILLS).reminders(HILLS))
        assert course_of(client, page).text.endswith(game_of(HILLS).art.course(HILLS)[-5000:])


def test_a_table_gets_its_own_rules(lesson, tablet_client, owner_client, monkeypatch):
    monkeypatch.setattr(HowLongPlan, "rules_for", lambda _plan, _who: HILLS)
    pacing.pace(lesson, {"stage": "race"})
    page = tablet_client.get(reverse("tablet")).text
    assert "Hills:" in page
    assert "Hills:" not in owner_client.get(lesson.get_absolute_url()).text
    assert course_of(tablet_client, page).status_code == 200
    assert course_of(owner_client, page).status_code == 404
    listed = tablet_client.get(reverse("lesson_activities", args=[lesson.pk]))
    assert listed.context["setting"].rules == HILLS


def test_a_lesson_lists_only_the_activities_for_its_game(lesson, tablet_client):
    page = tablet_client.get(reverse("lesson_activities", args=[lesson.pk])).text
    assert all(f'"{slug}/"' in page for slug in ("the-wall", "going-first"))
    assert "strokes/" not in page


def test_activities_wait_for_the_reveal_of_the_36_ways(lesson, tablet_client):
    Lesson.objects.update(plan="two-dice")
    pacing.pace(lesson, {"stage": "ways"})
    assert not re.search('data-activities|id="activities"', tablet_client.get("/tablet/").text)
    pacing.pace(lesson, {"revealed": True})
    assert 'id="activities"' in tablet_client.get("/tablet/").text


def test_a_race_for_fun_counts_for_nobody_though_results_are_owed(lesson, tablet_client, dice):
    start = reverse("table_race", args=[lesson.pk])
    counted = Remote(tablet_client, tablet_client.post(start).url).onwards().real(7)
    assert "to win" in counted.page()
    fun = Remote(tablet_client, tablet_client.post(start, {"for_fun": 1}).url).onwards().real(7)
    assert fun.url != counted.url
    assert "to win" not in fun.page()
    assert tablet_client.post(start, {"for_fun": 1}).url == fun.url
    for _turn in range(lesson.rules.goal):
        if not LessonRace.objects.get(counts=False).is_over:
            fun.real(12, 11, 9)
    assert "That is a secret" in fun.page("review/?view=chances")
    assert not lesson.results.exists()
