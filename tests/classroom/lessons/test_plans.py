"""A plan is data: the pages follow whatever steps it lists."""

import re

import pytest
from django.urls import reverse

from classroom.lessons.plans import PLANS
from classroom.lessons.plans.how_long import HowLongPlan
from classroom.lessons.steps.compare import CompareStep
from classroom.lessons.steps.join import JoinStep
from classroom.lessons.steps.race import RaceStep
from classroom.models import Lesson
from classroom.models.lessons import FIRST_STEP


class ShortPlan(HowLongPlan):
    steps = (JoinStep, RaceStep, CompareStep)


@pytest.fixture
def short_lesson(lesson, monkeypatch):
    monkeypatch.setitem(PLANS, "short", ShortPlan)
    Lesson.objects.update(plan="short")
    return lesson


def test_the_board_offers_the_plans_own_steps_and_marks_the_next(short_lesson, owner_client):
    board = owner_client.get(short_lesson.get_absolute_url()).text
    assert re.findall(r'id="stage-(\w+)"', board) == ["join", "race", "compare"]
    assert re.findall(r'btn-primary" name="stage" value="(\w+)"', board) == ["race"]


def test_a_step_of_another_plan_is_refused(short_lesson, owner_client):
    answer = owner_client.post(reverse("pace", args=[short_lesson.pk]), {"stage": "predict"})
    assert (answer.status_code, Lesson.objects.get().stage) == (400, "join")


def test_the_released_stages_are_the_first_plan(lesson):
    assert list(lesson.steps) == ["join", "demo", "predict", "race", "look", "compare", "exit"]


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
def test_a_plan_begins_with_joining_and_its_steps_can_be_stored(plan):
    slugs = [step.slug for step in plan.steps]
    assert slugs[0] == FIRST_STEP
    assert len(set(slugs)) == len(slugs)
    assert max(map(len, slugs)) <= Lesson._meta.get_field("stage").max_length
