import re

import pytest
from playwright.sync_api import expect

from classroom.lessons import pacing
from classroom.models import Source
from races.activities.catalogue import ACTIVITIES
from tests import cast
from tests.browser.sizes import PHONE


def pages_printed(page):
    pdfs = [page.pdf(format=paper) for paper in ("A4", "Letter")]
    return [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs]


def test_a_pupil_shades_the_grid_and_gets_a_hint_and_then_it_prints_blank(open_page):
    page = open_page("/activities/", PHONE)
    page.get_by_role("link", name="Which rolls does the wall stop?").click()
    page.get_by_role("checkbox", name="Red 1 and yellow 4: 5").click()
    for key in "ArrowDown", "ArrowLeft", "Space":
        page.keyboard.press(key)
    expect(page.get_by_role("checkbox", name="Red 2 and yellow 3: 5")).to_be_checked()
    expect(page.locator("[data-shaded]")).to_have_text("2")

    box = page.locator("#question-1").get_by_label("Your answer")
    box.fill("2")
    box.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Here is a hint")
    expect(box).to_be_focused()
    box.fill("4 in 36")
    box.press("Enter")
    expect(page.get_by_role("button", name="Question 1 right")).to_be_visible()
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".question:visible h2")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.emulate_media(media="print")
    expect(page.locator(".question:visible")).to_have_count(4)
    expect(page.locator(".feedback:visible, input:visible")).to_have_count(0)


def test_a_tablet_taps_out_a_tally_of_its_classes_races(open_tablet, lesson, pupils):
    for pupil, turns in zip(pupils, [20, 22, 20], strict=False):
        cast.add_result(lesson, pupil, turns, Source.KEYPAD)
    pacing.pace(lesson, {"stage": "compare", "revealed": True})
    page = open_tablet(lesson, pupils, f"/lessons/{lesson.pk}/activities/averages/")
    page.get_by_role("link", name="Amara").click()
    for turns in 20, 22, 20:
        page.get_by_role("button", name=f"Add a mark for {turns} turns").click()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("img", name="20: 2, 21: 0, 22: 1")).to_be_visible()
    expect(page.locator(".feedback")).to_contain_text("Yes!")


@pytest.mark.sweep
def test_every_worksheet_is_one_page_of_a4_or_letter_at_its_fullest(open_as_teacher, lesson):
    lesson.results.bulk_create(
        lesson.results.model(lesson=lesson, turns=100 + n % 16) for n in range(120)
    )
    fullest = "pace=0,1,2,3,4,5,6,7,8,9,10&hills=3,5,7,9,11-13&water=4,8,16&wall=30&second-wind=1"
    paths = [f"/activities/{slug}/?{fullest}" for slug in ACTIVITIES if slug != "averages"]
    page = open_as_teacher(None)
    for path in [*paths, f"/lessons/{lesson.pk}/activities/averages/"]:
        page.goto(path)
        assert pages_printed(page) == [1, 1], path


def test_a_reload_keeps_the_numbers_the_marks_and_the_rough_work(open_page):
    page = open_page("/activities/averages/")
    races = page.locator(".bibs span").all_inner_texts()
    page.locator(".bibs label").first.dblclick()
    page.locator(".marks").first.dblclick()
    page.get_by_role("button", name="Question 2").click()
    box = page.locator("#question-2").get_by_label("Your answer")
    box.fill(str(sum(map(int, races))))
    box.press("Enter")
    expect(page).to_have_url(re.compile("answer-2="))
    page.reload()
    expect(page.locator(".bibs span")).to_have_text(races)
    expect(page.locator(".feedback:visible")).to_contain_text("Yes!")
    expect(page.locator(".bibs :checked")).to_have_count(1)
    expect(page.locator(".marks i")).to_have_count(2)
    box.fill("1")
    expect(page.locator(".feedback")).to_have_count(0)


def test_a_double_tap_skips_neither_a_hint_nor_a_question_and_closes_nothing(open_page):
    page = open_page("/activities/the-wall/")
    page.get_by_role("checkbox", name="Red 1 and yellow 4: 5").dblclick()
    page.get_by_label("Your answer").first.fill("3")
    page.get_by_role("button", name="Check").dblclick(delay=100)
    expect(page.locator(".feedback")).to_contain_text("Here is a hint")
    for number in 2, 3, 4:
        page.get_by_role("button", name="Next").dblclick()
        expect(page.locator(f"#question-{number}")).to_be_visible()
    page.reload()
    expect(page.locator("[data-shaded]")).to_have_text("1")
    expect(page.get_by_role("link", name="Finish")).to_be_hidden()
    page.get_by_role("button", name="No, it is more").click()
    page.get_by_role("link", name="Finish").click()
    expect(page.get_by_role("heading", name="Activities")).to_be_visible()
