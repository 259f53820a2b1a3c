"""A result gets in exactly once, whatever the network, the teacher or another tab does."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.lessons import lifecycle, pacing
from tests.browser.fingers import expect_saved, log, press, switch_to, tap_in, wake


@pytest.fixture
def tablet(open_tablet, lesson, pupils):
    pacing.pace(lesson, {"stage": "race"})
    return open_tablet(lesson, pupils[:3], reduced_motion="reduce")


def saved(lesson):
    return list(lesson.results.values_list("pupil__name", "turns"))


def hold(page, address):
    """Keep back the next such request. The list gets its route."""
    held = []
    page.route(address, lambda route: held.append(route), times=1)
    return held


def pace(lesson, tablet, **settings):
    pacing.pace(lesson, settings)
    wake(tablet)
    expect(tablet.locator("#live")).to_have_attribute("data-scene", re.compile(lesson.stage))


def test_an_entry_gets_through_a_lost_answer_and_a_lost_cookie(tablet, lesson):
    tablet.route("**/entries/", lambda route: (route.fetch(), route.abort()), times=1)
    tablet.locator("#turns").press_sequentially("21\n")
    expect(tablet.locator("#outbox")).to_contain_text("Waiting to send.")
    wake(tablet)
    expect_saved(tablet, "Amara took 21 turns.")

    tablet.context.clear_cookies(name="csrftoken")
    switch_to(tablet, "Ben")
    tablet.keyboard.type("22\n")
    expect(tablet.locator("#outbox")).to_contain_text("Waiting to send.")
    wake(tablet)
    expect_saved(tablet, "Ben took 22 turns.")
    assert saved(lesson) == [("Amara", 21), ("Ben", 22)]


def test_the_answer_to_a_replaced_entry_is_ignored(tablet, lesson):
    held = hold(tablet, "**/entries/")
    tablet.locator("#turns").press_sequentially("2\n")
    press(tablet, "Change 2")
    tablet.keyboard.type("21\n")
    held[0].continue_()
    expect_saved(tablet, "Amara took 21 turns.")
    expect(tablet.locator("#entry-form")).to_be_hidden()
    assert saved(lesson) == [("Amara", 21)]


def test_a_poll_from_before_a_save_does_not_take_it_back(tablet, lesson):
    pacing.pace(lesson, {"uncovered": 1})
    held = hold(tablet, "**/poll/*")
    with tablet.expect_request("**/poll/*"):
        wake(tablet)
    switch_to(tablet, "Amara")
    stale = held[0].fetch()
    log(tablet, "Amara", 21)
    tablet.evaluate(
        """void (window.seen = new Promise(tell => document.addEventListener(
            "htmx:afterRequest", () => tell(document.getElementById("seat-1").textContent))))"""
    )
    held[0].fulfill(response=stale)
    assert tablet.evaluate("seen") == "Amara21 ✓"


def test_a_wifi_sign_in_page_does_not_replace_the_lesson(tablet, lesson):
    tablet.route("**/poll/*", lambda route: route.fulfill(body="<p>Log in to Wi-Fi</p>"), times=1)
    wake(tablet)
    expect(tablet.get_by_text("Reconnecting…")).to_be_visible()
    pace(lesson, tablet, stage="demo")
    expect(tablet.get_by_text("Reconnecting…")).to_be_hidden()


def test_a_change_of_stage_lets_a_pupil_finish_and_then_join_the_class(tablet, lesson):
    tap_in(tablet, 2)
    pace(lesson, tablet, stage="look")
    tap_in(tablet, 1)
    press(tablet, "Save")
    expect_saved(tablet, "Amara took 21 turns.")
    tablet.get_by_role("link", name="Back to the class").click()
    expect(tablet.locator("#stage")).to_be_visible()

    # An idle keypad gives way to the reveal.
    pace(lesson, tablet, stage="compare")
    switch_to(tablet, "Ben")
    pace(lesson, tablet, revealed=True)
    expect(tablet.locator("#exact-average")).to_be_visible()


def test_a_tablet_whose_storage_is_blocked_still_saves(tablet, lesson):
    tablet.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new Error("Blocked"); } });"""
    )
    tablet.reload()
    log(tablet, "Ben", 21)
    assert saved(lesson) == [("Ben", 21)]


def test_a_second_tab_does_not_wipe_the_count_in_the_first(tablet, lesson):
    other = tablet.context.new_page()
    other.goto("/tablet/")
    press(tablet, "Count turns")
    tablet.get_by_role("button", name="One turn").click(click_count=7)
    pace(lesson, other, stage="look")
    pace(lesson, other, stage="race")
    tablet.reload()
    expect(tablet.locator("#turns")).to_have_value("7")


def test_an_entry_that_missed_the_end_is_sent_once_the_lesson_is_reopened(tablet, lesson):
    held = hold(tablet, "**/entries/")
    tablet.locator("#turns").press_sequentially("21\n")
    expect(tablet.locator("#done-state")).to_have_text("Not saved yet")
    lifecycle.end(lesson)
    held[0].continue_()
    expect(tablet.locator("#outbox")).to_contain_text("that lesson has ended")
    lifecycle.reopen(lesson)
    tablet.goto(reverse("join_link", args=[lesson.join_token]))
    tablet.locator("label", has_text="Amara").click()
    press(tablet, "That’s us!")
    expect_saved(tablet, "Amara took 21 turns.")
    assert saved(lesson) == [("Amara", 21)]


def test_on_a_small_phone_save_and_every_key_are_in_view(tablet):
    tablet.set_viewport_size({"width": 360, "height": 640})
    for button in ("#save", "[data-key='0']"):
        expect(tablet.locator(button)).to_be_in_viewport(ratio=1)
