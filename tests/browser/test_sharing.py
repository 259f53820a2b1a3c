"""Browsers that are given one lesson or a colleague's class, and what they can and cannot reach."""

import re
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from classroom.accounts import staff
from classroom.lessons import lifecycle, pacing, preparing
from classroom.models import Pairing, Teacher
from classroom.questions import asking
from tests import cast
from tests.browser.fingers import press, tap_next, wake
from tests.browser.sizes import BIG_BOARD, BOARD, PHONE
from tests.browser.test_accessibility import check, check_fits
from tests.classroom.classes.previews import imported
from tests.classroom.lessons.races.class_races import on_board
from tests.classroom.past import add_results

LOCKED = "This computer is the board"


@pytest.fixture
def private(owner, school_class):
    """An account, a class list, an export and another lesson."""
    other = lifecycle.start(cast.make_class(owner, ["Zebedee"], "Badgers"), cast.rules())
    return [
        reverse("account"),
        reverse("class_pupils", args=[school_class.pk]),
        reverse("export_class", args=[school_class.pk, "csv"]),
        reverse("control", args=[other.pk]),
        other.get_absolute_url(),
    ]


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def expect_nothing_private(page):
    expect(page.locator("body")).not_to_contain_text(re.compile("Signed in as|Badgers|Amara"))


def try_every_way_out(board, lesson, private):
    home = lesson.get_absolute_url()
    links = board.eval_on_selector_all("a[href]", "links => links.map((link) => link.pathname)")
    assert reverse("ask", args=[lesson.pk]) in links
    for address in {*links, *private}:
        answer = board.request.get(address)
        assert re.search(f"(/board/locked/|{home}(ask/|races/)?)$", urlsplit(answer.url).path), (
            address
        )
    for address in private:
        board.goto(address)
        expect(board).to_have_url(re.compile(f"/board/locked/|{home}$"))
        expect_nothing_private(board)
    board.goto(home)


def take_back_slowly(board):
    """Until the answer brings the new session's cookie, the page's polls are sent to sign in."""
    sent, polls, away = [], re.compile(r"\?poll"), {"HX-Redirect": reverse("sign_in")}
    board.route("**/locked/", lambda form: sent.append(form))
    board.route(polls, lambda poll: poll.fulfill(headers=away) if sent else poll.abort())
    board.get_by_role("button", name="Take it back").click(no_wait_after=True)
    for _ in range(2):
        board.wait_for_event("response", lambda answer: "hx-redirect" in answer.headers)
    board.unroute(polls)
    sent[0].continue_()


def test_a_handed_over_board_runs_its_lesson_and_nothing_else(open_as_teacher, lesson, private):
    board = open_as_teacher(private[0])
    for address in (private[1], lesson.get_absolute_url()):
        board.goto(address)
    tab = board.context.new_page()
    tab.goto(private[0])
    expect(tab.locator("main")).to_contain_text("Signed in as")
    board.locator("#hand-over").click()
    expect(board.locator("#locked")).to_be_visible()
    expect(tab.locator("h1")).to_have_text(LOCKED)
    check(tab)
    tab.close()

    while "account" not in board.url:
        board.go_back()
        expect_nothing_private(board)
    expect(board.locator("h1")).to_have_text(LOCKED)
    follow(board, "Back to the lesson")
    try_every_way_out(board, lesson, private)

    board.locator("#next").click()
    follow(board, "Show a race")
    press(board, "Draw the racers")
    press(board, "Take your marks")
    with board.expect_response(re.compile("/move/")):
        board.get_by_role("button", name="Roll for").click()
    expect(board.locator(".standings")).to_contain_text("1 turn")
    follow(board, "Lesson")
    board.locator("#locked").click()

    phone = open_as_teacher(reverse("control", args=[lesson.pk]), PHONE)
    press(phone, "Take it back")
    board.locator("#hand-over").click()
    expect(board.locator("#locked")).to_be_visible()
    phone.close()

    # With only the one computer, the password does it.
    board.goto(reverse("end_lesson", args=[lesson.pk]))
    board.get_by_label("Password").fill(cast.PASSWORD)
    take_back_slowly(board)
    expect(board.locator("h1")).to_have_text("End the lesson?")


def test_other_tabs_follow_a_hand_over_whose_answer_is_lost(
    open_as_teacher, owner_client, lesson, private
):
    board = open_as_teacher(lesson.get_absolute_url())
    tab = board.context.new_page()
    tab.goto(private[0])
    lost = Client()
    lost.cookies.load({each["name"]: each["value"] for each in board.context.cookies()})
    lost.post(reverse("hand_over", args=[lesson.pk]))
    expect(tab.locator("h1")).to_have_text(LOCKED)
    expect(board.locator("#locked")).to_be_visible()

    taking = reverse("withdraw_pass", args=[lesson.pk, lesson.passes.get().pk])
    owner_client.post(taking, {"unlock": 1})
    for page in (board, tab):
        expect(page).not_to_have_url(re.compile("/locked/"))
    expect(board.locator("#hand-over").or_(board.get_by_label("Password"))).to_be_visible()
    board.goto(private[0])
    expect(board.locator("main")).to_contain_text("Signed in as")


def pair(phone, board):
    phone.get_by_label("The code on the board").fill(board.locator("#pairing-code").inner_text())
    press(phone, "Put it on the board")
    expect(board.locator("#step-now")).to_have_text("Join")
    expect(phone.locator("#boards")).to_contain_text("Paired board")


def test_a_paired_board_needs_no_password_and_ends_with_the_lesson(
    open_page, open_as_teacher, owner, lesson, pupils, private
):
    board = open_page("/board/")
    check(board)
    check_fits(board, BIG_BOARD, BOARD)
    phone = open_as_teacher(reverse("control", args=[lesson.pk]), PHONE)
    follow(phone, "Pair a board")
    check(phone)
    pair(phone, board)
    try_every_way_out(board, lesson, private)

    # Ask shows nothing live, and must hear all the same.
    follow(board, "Ask")
    expect(board.locator("h1")).to_have_text("Ask the class")
    press(phone, "Withdraw")
    expect(board.locator("h1")).to_contain_text("This board is free again")
    follow(phone, "Pair a board")
    pair(phone, board)

    written = {"kind": "sentence", "words": "Why so slow?"}
    [sent] = asking.send(lesson, owner.questions.create(written=written))
    asking.answer(sent, pupils[0].pk, "Dice are sneaky")
    expect(phone.locator("body")).to_contain_text("Dice are sneaky")
    board.reload()
    assert "Why so slow?" in board.content()
    assert "sneaky" not in board.content()

    phone.goto(reverse("end_lesson", args=[lesson.pk]))
    press(phone, "End the lesson")
    expect(board.locator("h1")).to_contain_text("This board is free again")
    board.go_back()
    expect(board.locator("#pairing-code")).to_be_visible()


def test_a_pairing_code_runs_out_and_the_next_one_works_once(
    open_page, open_as_teacher, owner, lesson
):
    def refused(code, wanted):
        phone.goto(reverse("pair_board", query={"lesson": wanted.pk}))
        phone.get_by_label("The code on the board").fill(code)
        press(phone, "Put it on the board")
        expect(phone.locator("main")).to_contain_text("No board is showing that code")

    board, phone = open_page("/board/"), open_as_teacher(None, PHONE)
    stale = board.locator("#pairing-code").inner_text()
    Pairing.objects.update(expires_at=timezone.now())
    expect(board.locator("#live")).to_contain_text("That code has run out.")
    refused(stale, lesson)
    assert not lesson.passes.exists()

    follow(board, "Show a new code")
    used = board.locator("#pairing-code").inner_text()
    pair(phone, board)
    other = lifecycle.start(cast.make_class(owner, [], "Badgers"), lesson.rules)
    refused(used, other)
    assert not other.passes.exists()


def test_a_cover_link_runs_one_lesson_until_it_is_withdrawn(
    open_page, open_as_teacher, school_class, private
):
    lesson = preparing.prepare(school_class, cast.rules(), lifecycle.LessonSetup())
    teacher = open_as_teacher(reverse("prepared_lesson", args=[lesson.pk]))
    follow(teacher, "Cover link")
    press(teacher, "Make a link")
    link = teacher.locator("input[readonly]").input_value()
    check(teacher)

    cover = open_page(link[link.index("/cover/") :], PHONE)
    check(cover)
    for address in private:
        assert re.search("/sign-in/|/cover/$", cover.request.get(address).url), address
    press(cover, "Start now")
    cover.goto(reverse("control", args=[lesson.pk]))
    expect(cover.locator("#prompts")).to_contain_text("Ask the class")
    cover.locator("#next").click()
    expect(cover.locator("#step-now")).to_have_text("Demo")

    press(teacher, "Withdraw")
    expect(cover.locator("h1")).to_have_text("This cover link does not work")


def test_after_signing_out_neither_back_nor_another_tab_shows_a_class(open_as_teacher, private):
    page = open_as_teacher(private[1])
    tab = page.context.new_page()
    tab.goto(private[1])
    page.goto(private[0])
    press(page, "Sign out")
    expect(tab.locator("h1")).to_have_text("Teachers: sign in")
    page.go_back()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Teachers: sign in")


def sign_in_long_ago(open_page, teacher, path):
    client = Client()
    client.force_login(teacher)
    return open_page(path, cookies={name: each.value for name, each in client.cookies.items()})


def type_the_password(page):
    expect(page.locator("h1")).to_have_text("Is it still you?")
    page.get_by_label("Your password").fill(cast.PASSWORD)
    page.keyboard.press("Enter")


def give_away(page):
    page.get_by_text("Hand it over").click()
    page.locator("details").get_by_label("Colleague").select_option(label="colleague")
    page.locator("[name=stays]").uncheck()
    press(page, "Hand over")
    expect(page).to_have_url(re.compile("/classes/$"))


def test_a_co_teacher_teaches_until_the_share_is_taken_back(
    open_page, owner, colleague, lesson, private
):
    mine = sign_in_long_ago(open_page, owner, lesson.school_class.get_absolute_url())
    follow(mine, "Share")
    mine.get_by_label("Colleague").first.select_option(label="colleague")
    press(mine, "Share")
    check(mine)
    type_the_password(mine)
    expect(mine.locator("main")).to_contain_text("Co-teacher")
    mine.get_by_text("Hand it over").click()
    check(mine)
    check_fits(mine, PHONE)

    theirs = sign_in_long_ago(open_page, colleague, reverse("classes"))
    expect(theirs.locator("main")).to_contain_text("Shared by owner")
    expect(theirs.locator("main")).not_to_contain_text("Badgers")
    follow(theirs, "Back to the lesson")
    race = theirs.context.new_page()
    race.goto(on_board(cast.signed_in(owner), lesson).url)
    expect(race.locator("body")).to_contain_text("Amara")

    mine.get_by_role("button", name="Stop sharing").click()
    expect(theirs).to_have_url(re.compile("/classes/$"))
    expect(race.locator("body")).not_to_contain_text("Amara")
    theirs.go_back()
    expect(theirs.locator("body")).not_to_contain_text("Otters")

    give_away(mine)
    assert mine.request.get(private[1]).status == 404
    theirs.goto(private[1])
    expect(theirs.locator("main")).to_contain_text("Amara")


def test_a_class_that_was_handed_over_still_matches_its_list(
    open_as_teacher, open_page, owner_client, colleague
):
    otters = imported(owner_client, "Zoë Müller\nBen Hill")
    before = set(otters.pupils.values_list("pk", flat=True))
    # So that only the kept hashes can know her.
    otters.pupils.filter(name="Zoë").update(name="Zozo")
    mine = open_as_teacher(otters.get_absolute_url())
    follow(mine, "Share")
    give_away(mine)

    theirs = sign_in_long_ago(open_page, colleague, f"/classes/{otters.pk}/import/")
    theirs.get_by_label("Paste the names").fill("Hill, Ben\nMüller, Zoë\nOkafor, Amara")
    press(theirs, "Check the names")
    press(theirs, "Save the list")
    expect(theirs).not_to_have_url(re.compile("/import/"))
    assert [pupil.name for pupil in otters.pupils.exclude(pk__in=before)] == ["Amara"]


def test_a_lesson_is_copied_to_a_colleague_who_later_leaves(
    open_as_teacher, open_page, owner, colleague, school_class
):
    heir = Teacher.objects.create_user("heir")
    cast.make_class(colleague, ["Zebedee"], "Badgers")
    cast.make_class(owner, [], "Puffins")
    written = {"kind": "choice", "words": "Which hill?", "choices": ["This", "That"]}
    setup, question = lifecycle.LessonSetup(title="Hills"), owner.questions.create(written=written)
    prepared = preparing.prepare(school_class, cast.rules(hills="14-16"), setup, [question])
    mine = open_as_teacher(reverse("prepared_lesson", args=[prepared.pk]))
    follow(mine, "Copy…")
    mine.locator("[name=school_class]").select_option(label="Puffins")
    press(mine, "Make a copy")
    expect(mine.locator("main")).to_contain_text("Prepared for Puffins")
    follow(mine, "Copy…")
    check(mine)
    mine.get_by_label("Colleague").select_option(label="colleague")
    press(mine, "Send a copy")
    expect(mine.locator("body")).to_contain_text("Sent.")

    theirs = sign_in_long_ago(open_page, colleague, reverse("classes"))
    theirs.get_by_role("link", name="Choose a class for it").click()
    expect(theirs.locator("main")).to_contain_text("Which hill?")
    check(theirs)
    press(theirs, "Add it to this class")
    expect(theirs.locator("h1")).to_have_text("Badgers")
    expect(theirs.locator("main")).to_contain_text("Hills")

    staff.switch_off(colleague)
    mine.goto(reverse("delete_colleague", args=[colleague.pk]))
    follow(mine, "Hand over their classes first")
    check(mine)
    check_fits(mine, PHONE)
    mine.get_by_label("Colleague").select_option(label="heir")
    press(mine, "Hand over")
    expect(mine.locator("body")).to_contain_text("1 class is handed over.")
    assert heir.classes.get().lessons.get().attached == prepared.attached


def test_a_colleagues_races_join_the_board_and_leave_it_again(
    open_as_teacher, open_page, open_tablet, colleague, lesson, pupils
):
    badgers = lifecycle.start(cast.make_class(colleague, ["Zebedee"], "Badgers"), lesson.rules)
    add_results(badgers, [21] * 15)
    theirs = sign_in_long_ago(open_page, colleague, reverse("end_lesson", args=[badgers.pk]))
    expect(theirs.get_by_label("Add my lessons")).not_to_be_checked()
    check(theirs)
    theirs.get_by_label("Add my lessons").check()
    press(theirs, "End the lesson")
    expect(theirs.locator("body")).to_contain_text("You have said yes")

    add_results(lesson, [18, 19, 23, 24, 26])
    cast.tablet_cookie(lesson, pupils[:3])
    pacing.go_to(lesson, "compare", "simulated")
    tablet = open_tablet(lesson, pupils[3:])
    board = open_as_teacher(lesson.get_absolute_url())
    tap_next(board, "Look at one table")
    expect(board.locator("#table-average")).to_have_text("20.0")
    wake(tablet)
    expect(tablet.locator("#table-average")).to_have_text("25.0")
    tap_next(board, "Add our class")
    tap_next(board, "Add our school")
    for page in board, tablet:
        wake(page)
        expect(page.locator("#school-average")).to_have_text("21.3")
        expect(page.locator("body")).not_to_contain_text(re.compile("Badgers|Zebedee|colleague"))
    check(board)

    theirs.goto(reverse("account"))
    press(theirs, "Take my lessons out")
    for page in board, tablet:
        expect(page.locator("body")).to_contain_text("Only our class so far")
        expect(page.locator("#school-average")).to_have_count(0)
