"""A lesson with only the board."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from classroom.lessons import lifecycle, pacing
from tests import cast
from tests.browser.fingers import press, tap_in, tap_next
from tests.browser.test_board import SPILLING


def come_up(board, name, turns):
    board.get_by_role("link", name=name).click()
    tap_in(board, turns)
    press(board, "Save")


def test_pupils_tap_in_on_the_board_and_level_their_towers(open_as_teacher, owner):
    lesson = lifecycle.start(cast.make_class(owner, cast.NAMES), cast.rules())
    pacing.pace(lesson, {"stage": "predict"})
    board = open_as_teacher(lesson.get_absolute_url())
    press(board, "Tap in here")
    come_up(board, "Amara", 25)
    expect(board.locator("#tapped-in")).to_have_text("1 of 35")
    assert board.locator("html, .card, .tap-names").evaluate_all(SPILLING) == []
    press(board, "Undo")
    expect(board.locator("#tapped-in")).to_have_text("0 of 35")

    board.get_by_role("link", name="Ben").click()
    expect(board.locator("#turns")).to_be_focused()
    assert Axe().run(board).violations_count == 0
    tap_next(board, "Start racing")
    expect(board.locator("#turns")).to_have_count(0)
    press(board, "Tap in here")
    come_up(board, "Amara", 5)
    expect(board.locator("#pad")).to_contain_text("Nobody can finish in 5")
    tap_in(board, 33)
    board.locator("#pad-save").dblclick(delay=100)
    expect(board.locator("#pad")).to_contain_text("Are you sure?")
    assert not lesson.results.exists()
    press(board, "Yes, I’m sure")
    come_up(board, "Ben", 20)
    expect(board.locator(".chart .dot")).to_have_count(2)

    pacing.go_to(lesson, "look", "towers")
    tap_next(board, "Level the towers")
    expect(board.locator("#caption")).to_contain_text("each tower has 26.5")
    assert board.locator(".cube-move").first.evaluate("cube => cube.getAnimations().length") == 1
    board.emulate_media(reduced_motion="reduce")
    assert board.locator(".chart").evaluate("c => c.getAnimations({subtree: true}).length") == 0
