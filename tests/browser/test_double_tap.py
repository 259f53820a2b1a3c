"""The second half of a double tap does nothing, whatever the first half put under the finger."""

from django.urls import reverse
from playwright.sync_api import expect

from classroom.lessons import pacing
from classroom.models import Source
from tests import cast
from tests.browser.fingers import from_more, press


def tap_again_once_redrawn(page, control, selector):
    """The worst moment for it: just as `selector` is drawn."""
    box = control.bounding_box()
    point = (box["x"] + box["width"] - 20, box["y"] + box["height"] / 2)
    page.mouse.click(*point)
    page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)
    page.mouse.click(*point)


def test_a_double_tap_uncovers_one_statistic_and_pauses_once(open_as_teacher, lesson, pupils):
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    pacing.pace(lesson, {"stage": "look"})
    board = open_as_teacher(lesson.get_absolute_url())
    tap_again_once_redrawn(board, board.locator("#next"), "#next[value$=range]")
    tap_again_once_redrawn(board, board.locator("#pause"), "#pause[aria-pressed=true]")
    from_more(board, "Numbers")
    expect(board.locator("#figures")).to_be_visible()
    lesson.refresh_from_db()
    assert (lesson.uncovered, lesson.paused) == (1, True)
    press(board, "Pause")
    expect(board.locator("#pause")).to_have_attribute("aria-pressed", "false")


def test_a_plain_form_is_sent_once_until_it_is_changed(open_as_teacher, lesson):
    page = open_as_teacher(reverse("lesson_plan", args=[lesson.pk]))
    sent = []

    def leave_the_page_up(route):
        sent.append(route.request.post_data_json["races_each"])
        route.fulfill(status=204)

    page.route("**/plan/", leave_the_page_up)
    for races in "23":
        page.get_by_label("Races for each pupil").fill(races)
        with page.expect_response("**/plan/"):
            press(page, "Save")
        press(page, "Save")
    assert sent == ["2", "3"]
