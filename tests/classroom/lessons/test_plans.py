"""A plan is data: the pages follow whatever steps it lists."""

import csv
import io
import re
from uuid import uuid4

import openpyxl
import pytest
from django.template.loader import get_template
from django.urls import reverse

from classroom.lessons.plans import PLANS
from classroom.lessons.plans.how_long import HowLongPlan
from classroom.lessons.plans.plan import Plan
from classroom.lessons.steps.compare import CompareStep
from classroom.lessons.steps.join import JoinStep
from classroom.lessons.steps.race import RaceStep
from classroom.models import Lesson
from classroom.models.lessons import FIRST_STEP
from tests import cast
from tests.classroom.lessons.races.class_races import at_table
from tests.classroom.past import add_results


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
    assert re.findall(r'next" name="stage" value="(\w+)"', board) == ["race"]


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


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
def test_a_plans_template_fills_only_blocks_that_pages_ask_for(plan):
    def blocks(name):
        return set(re.findall(r"{% block (\w+)", get_template(name).template.source))

    assert blocks(plan(Lesson()).template) <= blocks("classroom/lessons/plans/plan.html")


class BarePlan(Plan):
    slug, question, steps = "bare", "Anything?", (JoinStep,)
    template = "classroom/lessons/plans/plan.html"


def test_a_plan_that_gathers_nothing_has_every_page_and_no_word_of_races_or_rolls(
    lesson, owner_client, tablet_client, monkeypatch
):
    monkeypatch.setitem(PLANS, "bare", BarePlan)
    Lesson.objects.update(plan="bare")
    routes = ("board", "control", "end_lesson", "delete_lesson")
    urls = [lesson.school_class.get_absolute_url(), *(reverse(r, args=[lesson.pk]) for r in routes)]
    for page in [*map(owner_client.get, urls), tablet_client.get(reverse("tablet"))]:
        assert page.status_code == 200
        assert not re.search(r"/results/|/rolls/|\d (result|roll)", page.text)
    assert owner_client.get(reverse("lesson_results", args=[lesson.pk])).status_code == 404
    rolled = owner_client.post(reverse("change_rolls", args=[lesson.pk]), {"total": 7})
    assert rolled.status_code == 400


# Five turns is an ordinary race here, and impossible in the lesson's own marathon.
SPRINT = cast.rules(length=10, hills="4-5")


@pytest.fixture
def sprinting(lesson, monkeypatch):
    monkeypatch.setattr(HowLongPlan, "rules_for", lambda plan, who: SPRINT)
    Lesson.objects.update(stage="race")


def test_a_table_reads_logs_and_races_under_its_own_rules(sprinting, lesson, pupils, tablet_client):
    assert "hill" in tablet_client.get(reverse("tablet")).text.lower()
    entry = {"key": uuid4(), "pupil": pupils[0].pk, "number": 1, "turns": "5"}
    tablet_client.post(reverse("log_entry", args=[lesson.pk]), entry)
    assert lesson.results.get().turns == 5
    at_table(tablet_client, lesson)
    assert lesson.races.get().rules == SPRINT


def test_the_grid_checks_a_box_by_its_own_rules(sprinting, lesson, pupils, owner_client):
    owner_client.post(reverse("lesson_results", args=[lesson.pk]), {f"{pupils[0].pk}-1": "5"})
    assert lesson.results.get().turns == 5


def test_an_export_gives_a_result_its_own_rules(sprinting, lesson, owner_client):
    add_results(lesson, [5])
    text, book = (
        owner_client.get(reverse("export_lesson", args=[lesson.pk, kind])).content
        for kind in ("csv", "xlsx")
    )
    (row,) = csv.DictReader(io.StringIO(text.decode("utf-8-sig")))
    expected = openpyxl.load_workbook(io.BytesIO(book)).worksheets[2]
    assert "length=10" in row["Options"]
    assert expected[2][-1].value == row["Options"]
