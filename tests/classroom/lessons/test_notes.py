"""The teacher's notes are made from the plan's steps."""

from html import unescape

import pytest
from django.urls import reverse

from classroom.lessons import pacing
from classroom.lessons.plans import PLANS
from classroom.models import Lesson
from races import misconceptions


def notes(client, plan, **query):
    return unescape(client.get(reverse("plan_notes", args=[plan]), query).text)


@pytest.mark.parametrize("plan", PLANS)
def test_every_plan_has_notes_with_every_prompt_and_no_exact_average(owner_client, lesson, plan):
    page = notes(owner_client, plan)
    assert Lesson.objects.count() == 1
    lesson.plan = plan
    said = [lesson.its_plan.aim, lesson.its_plan.needs]
    for step in lesson.steps.values():
        said += [words for each in step.script() for words in (each.ask, each.listen)]
    assert [words for words in said if not words or str(words) not in page] == []
    assert "A 45-minute plan" in page
    assert "21.36" not in page


def test_the_misconceptions_are_those_of_the_plans_own_ticket(owner_client):
    race, dice = notes(owner_client, "how-long"), notes(owner_client, "two-dice")
    winners, order = misconceptions.WINNERS_ONLY.remedy, misconceptions.ORDER_IGNORED.remedy
    assert [str(winners) in page for page in (race, dice)] == [True, False]
    assert [str(order) in page for page in (race, dice)] == [False, True]


def test_the_notes_follow_the_level(owner_client, lesson):
    assert "Uncover the median" not in notes(owner_client, "how-long")
    assert "Uncover the median" in notes(owner_client, "how-long", level="older")
    pacing.pace(lesson, {"level": "older"})
    for route, query in (("lesson_notes", {}), ("lesson_kit", {"sheet": "notes"})):
        page = owner_client.get(reverse(route, args=[lesson.pk]), query).text
        assert "Uncover the median" in page


def test_an_unknown_plan_has_no_notes(owner_client):
    assert owner_client.get(reverse("plan_notes", args=["lunch"])).status_code == 404


def test_the_front_page_leads_anyone_to_each_lessons_outline_but_to_no_answer(client, db):
    home, unit = (unescape(client.get(reverse(name)).text) for name in ("home", "unit"))
    for slug, plan in PLANS.items():
        assert f'href="{reverse("unit")}#{slug}"' in home
        outline = unit.split(f'id="{slug}"')[1].split("btn-row")[0]
        said = [plan.question, plan.aim, plan.needs, *(step.label for step in plan.steps)]
        assert [words for words in said if str(words) not in outline] == []
        assert "A 45-minute plan" in outline
    assert "Answer:" not in unit
