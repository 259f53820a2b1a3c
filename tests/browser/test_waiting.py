"""A table that has finished finds something to do, and loses nothing when the Wi-Fi drops."""

from playwright.sync_api import expect

from classroom.lessons import pacing
from classroom.models import ActivityAnswer
from tests.browser.fingers import expect_saved


def test_early_finishers_answer_an_activity_offline_and_follow_the_teacher(
    open_tablet, lesson, pupils
):
    pacing.pace(lesson, {"stage": "race"})
    tablet = open_tablet(lesson, pupils[:1])
    expect(tablet.locator("#our-rules")).to_contain_text("The wall")
    expect(tablet.locator("#waiting")).to_be_hidden()
    tablet.locator("#turns").press_sequentially("21\n")
    expect_saved(tablet, "Amara took 21 turns.")
    expect(tablet.get_by_role("button", name="Race for fun")).to_be_visible()
    tablet.get_by_role("link", name="Try an activity").click()
    tablet.get_by_role("link", name="Does going first help?").click()

    tablet.get_by_role("button", name="Ana wins at once").click()
    expect(tablet.locator("#question-1")).to_contain_text("Here is a hint")
    tablet.route("**/answers/", lambda route: route.abort())
    tablet.get_by_role("button", name="Question 3").click()
    for typed in "10", "25":
        tablet.locator("#answer-3-1").fill(typed)
        tablet.locator("#answer-3-1").press("Enter")
        expect(tablet.locator("#outbox")).to_contain_text("Waiting to send.")
    tablet.reload()
    tablet.unroute("**/answers/")
    expect(tablet.locator("#question-3")).to_contain_text("Yes!")
    expect(tablet.locator("#outbox li")).to_have_count(0)
    kept = ActivityAnswer.objects.order_by("number").values_list("first", "final")
    assert list(kept) == [("Ana wins at once", "Ana wins at once"), ("10", "25")]

    pacing.pace(lesson, {"stage": "look"})
    expect(tablet.locator("#mirror .mine:visible")).to_have_count(1)
