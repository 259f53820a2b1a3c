"""Both plans' questions, with a board, a control page and two shared tablets."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.lessons import pacing
from classroom.models import PupilAnswer
from tests.browser.fingers import from_more, log, press, tap_next, wake
from tests.browser.sizes import PHONE


@pytest.fixture
def room(open_as_teacher, open_tablet, pupils):
    def room(lesson):
        return (
            open_as_teacher(reverse("board", args=[lesson.pk])),
            open_as_teacher(reverse("control", args=[lesson.pk]), PHONE),
            open_tablet(lesson, pupils[:2]),
            open_tablet(lesson, pupils[2:4]),
        )

    return room


def write(page, kind, words, **fields):
    page.locator("#ask").click()
    page.get_by_role("link", name=kind, exact=True).click()
    for name, value in {"words": words, **fields}.items():
        page.locator(f"[name={name}]").fill(value)
    press(page, "Send")


def choose(tablet, *places):
    for place in places:
        tablet.locator(f"#asking [data-choice='{place}']").click()
        press(tablet, "Send my answer")


def finals(**which):
    return dict(PupilAnswer.objects.filter(**which).values_list("pupil__name", "final"))


def test_how_long_is_a_race(room, lesson, pupils):
    amara, ben, third, _fourth = (pupil.name for pupil in pupils[:4])
    pacing.pace(lesson, {"stage": "race"})
    board, control, left, right = room(lesson)

    write(control, "A sentence", "Why do our races differ?")
    expect(board.locator("#question")).to_contain_text("0 of 5 answered")
    wake(left, right)
    press(left, "I think that")
    left.keyboard.type("it is luck")
    left.reload()
    press(left, "Send my answer")
    press(left, f"Next: {ben}")
    expect(left.locator("#asking textarea")).to_have_value("")
    press(left, "Back to our dice")
    log(left, amara, 21)
    expect(board.locator("#question")).to_contain_text("1 of 5 answered")
    expect(board.locator("body")).not_to_contain_text("luck")
    press(control, f"On the board : {amara}")
    expect(board.locator("blockquote")).to_have_text("I think that it is luck")

    from_more(board, "Exit ticket")
    expect(board.locator("#question li")).to_have_count(3)
    wake(left, right)
    expect(right.locator("#answer-whose")).to_have_text(f"{third}, question 1 of 3.")
    right.context.set_offline(True)
    choose(right, 0, 1, 0)
    press(right, "Change my answer")
    choose(right, 1)
    expect(right.locator("#outbox")).to_contain_text("Waiting to send")
    choose(left, 2)
    expect(board.locator("#question li").first).to_contain_text("1 of 5 answered")
    right.context.set_offline(False)
    wake(right)
    expect(board.locator("#question li").first).to_contain_text("2 of 5 answered")
    expect(board.locator("#question li").last).to_contain_text("1 of 5 answered")
    theirs = pupils[2].answers.order_by("sent__number").values_list("first", "final")
    assert list(theirs) == [("0", "1"), ("1", "1"), ("0", "0")]
    assert finals(sent__number=2) == {amara: "2", third: "1"}

    tap_next(board, "Go over question 1")
    expect(board.locator("#answered")).to_have_text("2 of 5 answered")
    expect(board.locator(".is-right")).to_have_count(0)
    tap_next(board, "Reveal the answer")
    expect(board.locator(".is-right")).to_have_count(1)


def test_what_do_two_dice_do(room, lesson, pupils):
    amara, ben, third, _fourth = (pupil.name for pupil in pupils[:4])
    pacing.pace(lesson, {"plan": "two-dice", "stage": "roll"})
    board, control, left, right = room(lesson)

    write(control, "A number", "How many ways make 7?", right="6")
    expect(board.locator("#question")).to_be_visible()
    wake(left, right)
    press(left, "/")
    press(left, "Send my answer")
    expect(left.locator("#answer-problem")).to_contain_text("Type one number")
    press(left, "Rub out")
    press(left, "6")
    press(left, "Send my answer")
    expect(left.locator("#answer-state")).to_have_text("Saved!")
    tap_next(board, "Reveal the answer")
    expect(board.locator("#answered")).to_have_text("1 of 5 answered · 1 right")
    wake(left)
    expect(left.locator("#answer-whose")).to_have_text(f"{amara} said: 6 ✓ That is right!")

    write(control, "How likely?", "Will the next roll be 12?")
    expect(board.locator("h1")).to_contain_text("next roll")
    wake(left, right)
    right.locator("#asking .answer-line").click()
    press(right, "Move left")
    expect(right.locator("#asking output")).to_have_text("Unlikely")
    press(right, "Send my answer")
    board.locator("#hands").click()
    board.get_by_label("Impossible").select_option("2")
    press(board, "Put it on the board")
    expect(board.locator(".answer-dot")).to_have_count(3)
    assert finals(sent__number=2) == {third: "2/5"}
    tap_next(board, "Back to the lesson")
    expect(board.locator("#goal")).to_be_visible()
    wake(left)
    expect(left.locator("#asking")).to_be_hidden()
    assert ben not in finals()
