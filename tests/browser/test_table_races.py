"""A table races on its own tablet, and still follows the teacher."""

import pytest
from playwright.sync_api import expect

from classroom.lessons import lifecycle, pacing
from tests import cast
from tests.browser.fingers import wake
from tests.browser.racing import misfits, press
from tests.browser.sizes import BOARD, PHONE, TABLET


@pytest.fixture
def lesson(school_class):
    lesson = lifecycle.start(school_class, cast.rules("swimming", pool=3, lengths=1))
    pacing.pace(lesson, {"stage": "race"})
    return lesson


@pytest.fixture
def page(open_tablet, lesson, pupils, dice):
    page = open_tablet(lesson, pupils[:2], reduced_motion="reduce")
    page.get_by_role("button", name="Race on screen").click()
    press(page, "Take your marks")
    return page


@pytest.fixture
def pace(page, lesson):
    def pace(**change):
        pacing.pace(lesson, change)
        page.wait_for_load_state()
        wake(page)

    return pace


def test_a_table_races_through_a_pause(page, pace, lesson, dice):
    assert misfits(page, PHONE, BOARD, TABLET) == []
    pace(paused=True)
    expect(page.locator("#away").get_by_role("heading", name="Eyes front!")).to_be_visible()
    pace(paused=False)
    dice.will_roll(12, 7, 7)
    press(page, "Whole round")
    press(page, "Roll for Ben")
    expect(page.get_by_text("Results saved")).to_be_visible()
    assert sorted(lesson.results.values_list("pupil__name", "turns")) == [("Amara", 1), ("Ben", 2)]
    page.get_by_role("link", name="How it went").click()
    expect(page.get_by_role("img", name="chance of winning")).to_be_visible()
    pace(paused=True)
    expect(page.locator("#away").get_by_role("heading", name="Eyes front!")).to_be_visible()
    expect(page.locator(".race-paused")).to_be_attached()
    pace(paused=False)
    page.get_by_role("link", name="Our table").click()
    expect(page).to_have_url("/tablet/")


def test_beside_a_race_a_tablet_asks_about_the_lesson_only_when_there_is_news(page, pace):
    asked = []
    page.on("request", lambda request: "&away" in request.url and asked.append(request.url))
    for _ in range(2):
        with page.expect_request_finished(lambda request: "/races/" in request.url):
            wake(page)
    assert asked == []
    pace(stage="look")
    expect(page).to_have_url("/tablet/")
    assert asked


def test_a_tablet_leaves_a_race_whose_lesson_was_deleted(page, lesson):
    lesson.delete()
    wake(page)
    expect(page.locator("#race")).to_have_count(0)
