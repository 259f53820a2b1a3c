"""The unit on a class's page. Rules are stated by place in `PLANS`, so they hold as it grows."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.classes import classes
from classroom.lessons import lifecycle, preparing
from classroom.lessons.designs.briefs import brief_of
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.plans import PLANS
from classroom.models import Lesson
from classroom.record.unit import LESSONS_A_PAGE, Unit
from tests import cast
from tests.classroom.past import past_lesson

FIRST, SECOND, *LATER = PLANS


@pytest.fixture
def yellow(owner_client, school_class):
    def yellow():
        """The words on the page's yellow buttons."""
        page = owner_client.get(school_class.get_absolute_url()).text
        buttons = re.findall(r'btn-primary"[^>]*>(.*?)</(?:a|button)>', page)
        return [re.sub("<[^>]*>", "", button).strip() for button in buttons]

    return yellow


def test_the_one_yellow_button_leads_through_the_unit(school_class, yellow):
    assert (FIRST, SECOND) == ("two-dice", "how-long")
    for slug, plan in PLANS.items():
        assert yellow() == [f"Start: {plan.question}"]
        past_lesson(school_class, [], plan=slug, stage="exit")
    assert yellow() == ["Start a lesson"]


def test_my_classes_offers_the_next_lesson_and_never_skips_the_races(owner_client, school_class):
    for slug in PLANS:
        page = owner_client.get(reverse("classes")).text
        offered = re.findall(r'name="plan" value="([^"]+)"', page)
        # The games' own buttons start the second.
        assert offered == ([] if slug == SECOND else [slug])
        past_lesson(school_class, [], plan=slug, stage="exit")


@pytest.mark.parametrize("slug", PLANS)
def test_only_the_lesson_with_cubes_promises_them(owner_client, school_class, slug):
    lesson = preparing.prepare(school_class, cast.rules(), LessonSetup(plan=slug))
    for address in (
        reverse("new_lesson", query={"plan": slug}),
        reverse("prepared_lesson", args=[lesson.pk]),
        reverse("plan_notes", args=[slug]),
    ):
        assert ("average with cubes" in owner_client.get(address).text) == (slug == SECOND)


def test_a_prepared_design_lesson_says_its_brief(owner_client, school_class):
    lesson = preparing.prepare(school_class, cast.rules(), LessonSetup(plan="design"))
    page = owner_client.get(reverse("prepared_lesson", args=[lesson.pk])).text
    assert f"<li>{brief_of(lesson).words}</li>" in page


def test_the_record_shows_a_game_only_for_lessons_with_races(owner_client, school_class):
    for slug in PLANS:
        past_lesson(school_class, [], plan=slug, stage="exit")
    page = owner_client.get(school_class.get_absolute_url()).text
    pictures = re.findall(r'record-lesson">\s*<img src="[^"]*/([\w-]+)\.', page)
    assert sorted(pictures) == ["design-a-race", "marathon", "marathon", "two-dice"]
    assert "<h3>Design a race · An average of 15 turns</h3>" in page


def test_a_prepared_lesson_comes_before_an_untaught_one_and_one_under_way_before_both(
    school_class, yellow
):
    hills, _later = (
        preparing.prepare(school_class, cast.rules(), LessonSetup(title=title))
        for title in ("Hills", "Later")
    )
    assert yellow() == ["Start: Hills"]
    lifecycle.start_prepared(hills)
    assert yellow() == ["Carry on: Hills"]
    Lesson.objects.open().update(code_expires_at=hills.created_at, stage="race")
    assert yellow() == ["Start: Later"]
    classes.archive(school_class)
    assert yellow() == []


def test_a_skipped_lesson_is_next_only_when_the_later_ones_are_taught(school_class, monkeypatch):
    monkeypatch.setitem(PLANS, "last", type("LastPlan", (PLANS[SECOND],), {"slug": "last"}))
    for taught, following in zip([SECOND, *LATER, "last"], [*LATER, "last", FIRST], strict=True):
        past_lesson(school_class, [], plan=taught, stage="exit")
        assert Unit(school_class.lessons.noting_work()).next.plan.slug == following


@pytest.mark.parametrize(("turns", "is_taught"), [([], False), ([20], True)])
def test_a_lesson_ended_at_join_was_taught_only_if_it_holds_work(school_class, turns, is_taught):
    past_lesson(school_class, turns)
    assert any(part.taught for part in Unit(school_class.lessons.noting_work()).parts) == is_taught


def test_a_taught_lesson_links_to_its_page_of_the_record(owner_client, school_class):
    oldest = past_lesson(school_class, [], plan=FIRST, stage="exit")
    for _lesson in range(LESSONS_A_PAGE):
        past_lesson(school_class, [], stage="exit")
    url = school_class.get_absolute_url()
    assert f'href="?page=2#lesson-{oldest.pk}"' in owner_client.get(url).text
    assert f'id="lesson-{oldest.pk}"' in owner_client.get(url + "?page=2").text


def test_queries_do_not_grow_with_the_lessons(owner, owner_client, school_class):
    def queries(more):
        for number in range(more):
            past_lesson(school_class, [20])
            preparing.prepare(school_class, cast.rules(), LessonSetup(title=f"{more} {number}"))
            lifecycle.start(cast.make_class(owner, ["Zed"]), cast.rules())
        with CaptureQueriesContext(connection) as asked:
            owner_client.get(school_class.get_absolute_url())
            owner_client.get(reverse("classes"))
        return len(asked)

    assert queries(1) == queries(4)
