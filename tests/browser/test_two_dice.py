"""Rolling on a tablet and on the board, with double taps, a reload and no Wi-Fi."""

from playwright.sync_api import expect

from classroom.lessons import lifecycle, pacing
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.rolls.counts import ClassRolls
from tests import cast
from tests.browser.fingers import tap_next


def test_every_roll_counts_once(open_as_teacher, open_tablet, school_class, pupils):
    lesson = lifecycle.start(school_class, cast.rules(), LessonSetup(plan="two-dice"))
    pacing.pace(lesson, {"stage": "roll"})
    board, tablet = open_as_teacher(lesson.get_absolute_url()), open_tablet(lesson, pupils[:3])
    tablet.locator("[data-rolled='7']").dblclick()
    expect(board.locator("#rolls-in")).to_have_text("1")

    tablet.route("**/rolls/", lambda route: route.abort())
    for total in (8, 9, 8, 12):
        tablet.locator(f"[data-rolled='{total}']").click()
    tablet.locator("#take-back").dblclick()
    tablet.reload()
    expect(tablet.locator("#our-totals")).to_have_text("7, 8, 9, 8")
    expect(tablet.locator("#outbox li")).to_have_count(1)
    tablet.unroute("**/rolls/")
    expect(board.locator("#rolls-in")).to_have_text("4")

    board.locator("#tap-in").click()
    board.locator("#total-5").dblclick()
    board.locator("#total-6").click()
    expect(board.locator("#tapped-in")).to_have_text("5 6")
    board.locator("#undo-roll").dblclick()
    expect(board.locator("#tapped-in")).to_have_text("5")
    assert ClassRolls(lesson).piles == {5: 1, 7: 1, 8: 2, 9: 1}

    tablet.locator("#roll-for-us").click()
    expect(tablet.locator("#our-dice .die")).to_have_count(2)
    expect(board.locator("#rolls-in")).to_have_text("6")
    tap_next(board, "Look at our piles")
    expect(tablet.get_by_role("img", name="Piles of 6 rolls")).to_be_visible()
    expect(tablet.locator("#rolling")).to_be_hidden()
