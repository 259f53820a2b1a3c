"""Two whole lessons, taught with Next. Elif has no tablet, and the right-hand one loses Wi-Fi."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.lessons import lifecycle, pacing
from classroom.lessons.changes import changing
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.rolls.counts import ClassRolls
from classroom.models import PupilAnswer
from tests import cast
from tests.browser.fingers import log, press, switch_to, tap_in, wake
from tests.browser.room import Room, answer
from tests.browser.sizes import PHONE

SENTENCE = "I think that =1+1 <b>luck</b>"
# So that nothing here depends on the machine's speed.
SLOW_CUBES = "document.styleSheets[0].insertRule('.cube-move {animation-duration: 99s !important}')"
WATCH_THE_REVEAL = """() => document.addEventListener("htmx:afterSwap", () => {
  if (!document.querySelector("#live[data-revealed]")) return;
  const isShown = (id) => document.getElementById(id).checkVisibility();
  window.atTheReveal ??= ["drumroll", "exact-average"].filter(isShown);
})"""
LEVELLING_BEGAN = "() => document.querySelector('.cube-move').getAnimations()[0].startTime"


@pytest.fixture
def teach(open_as_teacher, open_tablet, school_class, pupils):
    def teach(plan):
        lesson = lifecycle.start(school_class, cast.rules(), LessonSetup(plan=plan))
        left = open_tablet(lesson, pupils[:2])
        # Tablets share one reading of the seats, until the lesson changes.
        with changing(lesson):
            right = open_tablet(lesson, pupils[2:4], path=None)
        right.goto(reverse("tablet"))
        board = open_as_teacher(reverse("board", args=[lesson.pk]))
        control = open_as_teacher(reverse("control", args=[lesson.pk]), PHONE)
        expect(board.locator("#joined")).to_have_text("4 of 5 here")
        return Room(lesson, board, control, left, right)

    return teach


def tries(sheet):
    columns = "First try", "Final answer", "Final mark"
    return {key: tuple(row[column] for column in columns) for key, row in sheet.items()}


def once(words, mark=None):
    return words, words, mark


def test_what_do_two_dice_do(teach):
    room = teach("two-dice")
    board, control, left, right = room.board, room.control, room.left, room.right

    # Tapped on the phone, whose reply is held up, and so tapped again on both screens.
    held = []
    control.route("**/pace/", lambda route: held.append(route))
    control.locator("#next").dblclick()
    room.next("Make a prediction")
    [first_tap] = held
    first_tap.continue_()
    control.unroute("**/pace/")
    expect(control.locator("#prompts")).to_contain_text("Which total will come up most?")
    answer(left, "Amara", [7])
    answer(left, "Ben", [12])
    board.locator("#hands").click()
    board.get_by_label("7", exact=True).select_option("1")
    press(board, "Put it on the board")
    room.expect_answered(3)

    room.next("Start rolling")
    left.locator("[data-rolled='7']").dblclick()
    expect(board.locator("#rolls-in")).to_have_text("1")
    right.route("**/rolls/", lambda route: route.abort())
    for total in (8, 9, 8, 12):
        right.locator(f"[data-rolled='{total}']").click()
    right.locator("#take-back").dblclick()
    right.reload()
    expect(right.locator("#our-totals")).to_have_text("8, 9, 8")
    expect(right.locator("#outbox li")).to_have_count(1)
    right.unroute("**/rolls/")
    wake(right)
    board.locator("#tap-in").click()
    board.locator("#total-5").dblclick()
    board.locator("#total-6").click()
    expect(board.locator("#tapped-in")).to_have_text("5 6")
    board.locator("#undo-roll").dblclick()
    expect(board.locator("#tapped-in")).to_have_text("5")
    expect(board.locator("#rolls-in")).to_have_text("5")
    assert ClassRolls(room.lesson).piles == {5: 1, 7: 1, 8: 2, 9: 1}
    left.locator("#roll-for-us").click()
    expect(left.locator("#our-dice .die")).to_have_count(2)
    expect(board.locator("#rolls-in")).to_have_text("6")

    room.next("Look at our piles")
    expect(left.get_by_role("img", name="Piles of 6 rolls")).to_be_visible()
    room.write("How likely?", "Will the next roll be 12?")
    right.locator("#asking .answer-line").click()
    press(right, "Move left")
    press(right, "Send my answer")
    room.expect_answered(1)

    room.next("Back to the lesson", "Find out why", "Ask: how many ways?")
    press(left, "/")
    press(left, "Send my answer")
    expect(left.locator("#answer-problem")).to_contain_text("Type one number")
    answer(left, "Amara", 3)
    answer(left, "Ben", 2)
    room.expect_answered(2)
    room.next("Reveal the answer")
    expect(left.locator("#answer-whose")).to_have_text("Ben said: 2")
    room.next("Reveal the ways")
    expect(board.locator("#caption")).to_contain_text("It was picked by 2 of 3.")
    room.next("Use it in the game")
    expect(left.locator("#mirror")).to_contain_text("Steady has 16 ways in 36")

    room.next("Exit ticket")
    expect(right.locator("#answer-whose")).to_have_text("Chloé, question 1 of 3.")
    right.context.set_offline(True)
    answer(right, "Dev", "no difference", 2, "More likely")
    answer(left, "Amara", "6", 3, "Just as likely")
    expect(board.locator("h1")).to_have_text("Exit ticket: 1 of 5 done")
    seat = right.locator("#answerers button", has_text="Chloé")
    seat.focus()
    right.context.set_offline(False)
    expect(board.locator("h1")).to_have_text("Exit ticket: 2 of 5 done")
    expect(right.locator("#answerers")).to_contain_text("✓")
    expect(seat).to_be_focused()
    room.next("Go over question 1", "Reveal the answer")
    expect(left.locator("#asking .answer-verdict")).to_be_visible()
    room.next("Go over question 2")
    expect(left.locator("#asking .answer-verdict")).to_be_hidden()
    room.next("Reveal the answer", "Go over question 3", "Reveal the answer", "Sum up")

    nothing = "not answered"
    expect(room.cells("Ben")).to_contain_text(["12", nothing, "Wrong: 2", *[nothing] * 3])
    expect(room.cells("Amara")).to_contain_text(["7", nothing, *["Right:"] * 4])
    expect(control.locator(".findings")).to_contain_text("2 pupils think that 3 then 4")
    room.end()
    assert tries(room.exported()) == {
        ("Amara", 1): once("7"),
        ("Ben", 1): once("12"),
        ("Chloé", 2): once("Unlikely"),
        ("Amara", 3): once("3", "right"),
        ("Ben", 3): once("2", "wrong"),
        ("Amara", 4): once("6", "right"),
        ("Amara", 5): once("3", "right"),
        ("Amara", 6): once("Just as likely as before", "right"),
        ("Dev", 4): once("It makes no difference", "wrong"),
        ("Dev", 5): once("2", "wrong"),
        ("Dev", 6): once("More likely than before", "wrong"),
    }


def test_how_long_is_a_race(teach, pupils):
    room = teach("how-long")
    board, control, left, right = room.board, room.control, room.left, room.right

    room.next("How to play", "Ask: does it count?")
    answer(left, "Ben", "No, it does not")
    room.expect_answered(1)
    expect(board.locator(".is-right")).to_have_count(0)
    room.next("Reveal the answer")
    expect(board.locator(".is-right")).to_contain_text("Yes, it counts")

    room.next("Make a guess")
    expect(left.locator("#prompt")).to_contain_text("Amara, guess our average")
    tap_in(left, 25)
    press(left, "Save")
    expect(board.locator("#guessed")).to_have_text("1 of 5")

    # The teacher's own question comes in mid-race, and a reload keeps the half-written answer.
    room.next("Start racing")
    room.write("A sentence", "Why do our races differ?")
    press(left, "I think that")
    left.keyboard.type("=1+1 <b>luck</b>")
    left.reload()
    press(left, "Send my answer")
    press(left, "Next: Ben")
    expect(left.locator("#asking textarea")).to_have_value("")
    press(left, "Back to our dice")
    log(left, "Amara", 18)
    room.expect_answered(1)
    expect(board.locator("body")).not_to_contain_text("luck")
    wake(control)
    press(control, "On the board : Amara")
    expect(board.locator("blockquote")).to_have_text(SENTENCE)
    room.next("Back to the lesson")
    log(left, "Ben", 21)
    log(right, "Chloé", 21)
    switch_to(right, "Dev")
    right.context.set_offline(True)
    right.keyboard.type("28\n")
    expect(board.locator("#next-warning")).to_have_text("2 results to come")
    right.context.set_offline(False)
    expect(board.locator("#results-in")).to_have_text("4 of 5 in")

    room.next("Look at our data", "the mode", "the range", "where is our average?")
    answer(left, "Amara", [22])
    answer(right, "Dev", [27])
    room.expect_answered(2)
    board.evaluate(SLOW_CUBES)
    room.next("Build towers", "Level the towers")
    expect(board.locator("#placed")).to_have_text("1 of 2 placed the average close.")
    began = board.evaluate(LEVELLING_BEGAN)
    press(control, "Absent : Elif")
    expect(board.locator("#counted")).to_have_text("4 races counted.")
    assert board.evaluate(LEVELLING_BEGAN) == began
    # Until the page shows her absent, a second press is a double tap.
    control.get_by_role("button", name="Absent : Elif", pressed=True).click()
    expect(control.get_by_role("button", name="Absent : Elif", pressed=False)).to_be_visible()
    room.next("Add up and share", "Think about the odds")
    board.reload()

    expect(left.locator("#exact-average")).to_have_text("?")
    left.evaluate(WATCH_THE_REVEAL)
    room.next("Reveal the exact odds")
    expect(left.locator("#exact-average:visible")).to_have_text("21.4")
    assert left.evaluate("atTheReveal") == ["drumroll"]
    room.next("Check our guesses", "Vote: is it surprising?")
    answer(left, "Ben", "they must be equal")
    room.expect_answered(1)
    room.next("Give the verdict")
    expect(board.locator("#caption")).to_contain_text("1 of 1 voted “surprising”.")

    # Chloé changes her mind while the Wi-Fi is down, and both tries arrive.
    room.next("See more classes", "Exit ticket")
    expect(right.locator("#answer-whose")).to_have_text("Chloé, question 1 of 3.")
    right.context.set_offline(True)
    answer(right, "Chloé", "More likely", "Too low", "Luck can")
    press(right, "Change my answer")
    right.locator("#asking [data-choice]", has_text="Just as likely").click()
    press(right, "Send my answer")
    expect(right.locator("#outbox")).to_contain_text("Waiting to send")
    answer(left, "Ben", "More likely")
    room.expect_answered(1)
    right.context.set_offline(False)
    expect(board.locator("h1")).to_have_text("Exit ticket: 1 of 5 done")
    room.expect_answered(2)
    room.go_over_the_ticket()

    expect(room.cells("Amara").nth(1)).to_contain_text(SENTENCE)
    expect(room.cells("Chloé").nth(4).locator(".try")).to_contain_text(["Wrong:", "Right:"])
    expect(control.locator(".findings")).to_contain_text("1 pupil thinks that a 7 is due")
    room.end()
    sheet = room.exported()
    assert tries(sheet) == {
        ("Ben", 1): once("No, it does not count", "wrong"),
        ("Amara", 2): once(SENTENCE),
        ("Amara", 3): once("22", "right"),
        ("Dev", 3): once("27", "wrong"),
        ("Ben", 4): once("Yes, they must be equal"),
        ("Ben", 5): once("More likely than before", "wrong"),
        ("Chloé", 5): ("More likely than before", "Just as likely as before", "right"),
        ("Chloé", 6): once("Too low", "right"),
        ("Chloé", 7): once("Luck can do that", "right"),
    }
    assert "a 7 is due" in sheet["Chloé", 5]["First misconception"]

    board.goto(reverse("class_pupils", args=[room.lesson.school_class_id]))
    board.locator(f"[name=pupil][value='{pupils[0].pk.hex}']").check()
    board.get_by_role("button", name="Erase").click()
    press(board, "Erase for good")
    expect(board.locator(f"[value='{pupils[0].pk.hex}']")).to_have_count(0)
    assert tries(room.exported()) == {k: v for k, v in tries(sheet).items() if k[0] != "Amara"}
    assert "luck</b>" not in str(list(PupilAnswer.objects.values()))


def test_a_question_is_answered_and_changed_with_no_javascript(open_tablet, lesson, pupils):
    pacing.pace(lesson, {"stage": "exit"})
    tablet = open_tablet(lesson, pupils[:2], java_script_enabled=False)
    tablet.get_by_label("Who is answering?").get_by_role("link", name="Ben").click()
    for words in ("More likely than before", "Just as likely as before"):
        press(tablet, words)
        # Playwright's matching of text skips what is in a noscript.
        assert tablet.locator("noscript .read-back").first.inner_text() == "Ben has answered."
    expect(tablet.locator("#stage")).to_be_hidden()
    kept = PupilAnswer.objects.values_list("pupil__name", "first", "final")
    assert list(kept) == [("Ben", "0", "1")]
