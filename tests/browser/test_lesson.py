"""Whole lessons, in Chromium, against the real `dicerace` command."""

import statistics
from itertools import count

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.fingers import (
    expect_saved,
    from_more,
    log,
    paste,
    press,
    switch_to,
    tap_in,
    tap_next,
    wake,
)
from tests.browser.sizes import TABLET
from tests.server import Server

NAMES = cast.NAMES[:30]
TURNS = [21, 19, 24, 22, 20, 18, 23, 21, 26, 20, 22, 21, 17, 25, 22]
TURNS += [19, 21, 23, 20, 24, 22, 21, 28, 20, 19, 23, 21, 22, 20, 25]
_classes = count(1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lesson") / "site") as server:
        yield server


@pytest.fixture
def site_url(server):
    return server.url


@pytest.fixture(scope="module")
def teacher_cookies(server, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.first_teacher_link)
        page.get_by_label("Username").fill("mspatel")
        page.locator("[name=password1]").fill(cast.PASSWORD)
        page.get_by_label("The same again").fill(cast.PASSWORD)
        page.keyboard.press("Enter")
        page.wait_for_url("**/classes/")
        return {cookie["name"]: cookie["value"] for cookie in context.cookies()}


@pytest.fixture
def start_lesson(open_page, teacher_cookies):
    def start_lesson(game, names):
        board = open_page("/classes/new/", cookies=teacher_cookies, reduced_motion="reduce")
        board.get_by_label("Class name").fill(f"Class {next(_classes)}")
        board.get_by_label("Paste the names").fill("\n".join(names))
        press(board, "Check the names")
        press(board, f"Start {game}")
        board.code = board.locator("#code").inner_text()
        # A reload would lose this.
        board.evaluate("window.neverReloaded = true")
        return board

    return start_lesson


@pytest.fixture
def join(open_page):
    def join(board, names):
        tablet = open_page("/join/", TABLET, has_touch=True, reduced_motion="reduce")
        tablet.locator("[name=code]").fill(board.code.lower())
        tablet.keyboard.press("Enter")
        for name in names:
            tablet.get_by_text(name, exact=True).tap()
        press(tablet, "That’s us!")
        expect(tablet.locator("[data-pupil] bdi")).to_have_text(names)
        tablet.wait_for_load_state()
        return tablet

    return join


def go_to(board, stage, *tablets):
    from_more(board, stage)
    expect(board.locator("#step-now")).to_have_text(stage)
    wake(*tablets)


def test_a_whole_marathon_lesson(start_lesson, join, open_page, teacher_cookies):
    turns = dict(zip(NAMES, TURNS, strict=True))
    board = start_lesson("Dice Marathon", NAMES)
    expect(board.get_by_text("Tablets cannot connect.", exact=True)).to_be_visible()
    tables = [NAMES[:3], NAMES[3:6], NAMES[6:12]]
    first, second, third = tablets = [join(board, names) for names in tables]
    expect(board.locator("#joined")).to_have_text("12 of 30 here")

    go_to(board, "Demo", first)
    expect(first.locator("#stage")).to_contain_text("Everyone finishes")

    go_to(board, "Predict", first)
    expect(first.locator("#prompt")).to_contain_text("Amara, guess our average")
    for name, guess, following in (("Amara", 18, "Ben"), ("Ben", 25, "Chloé")):
        tap_in(first, guess)
        press(first, "Save")
        expect_saved(first, f"{name} guesses {guess}.")
        press(first, f"Next: {following}")
    expect(board.locator("#guessed")).to_have_text("2 of 30")

    # What cannot happen gets a kind word, and a double tap makes one dot.
    go_to(board, "Race", *tablets)
    expect(first.locator("#prompt")).to_have_text("Chloé, how many turns did you take?")
    switch_to(first, "Amara")
    for typed, kind_word in (("", "number of turns"), ("abc", "whole numbers"), ("10", "takes 11")):
        first.locator("#turns").fill(typed)
        press(first, "Save")
        expect(first.locator("#problem")).to_contain_text(kind_word)
    tap_in(first, turns["Amara"])
    expect(first.locator("#read-back")).to_have_text("Amara took 21 turns.")
    first.locator("#save").dblclick()
    expect_saved(first, "Amara took 21 turns.")
    expect(board.locator("#results-in")).to_have_text("1 of 30 in")
    expect(board.locator(".dot")).to_have_count(1)

    # A pause, a switch of pupil and a reload all keep what was being typed.
    switch_to(first, "Ben")
    tap_in(first, 1)
    press(board, "Pause")
    expect(board.locator("#pause")).to_have_attribute("aria-pressed", "true")
    wake(first)
    expect(first.get_by_role("heading", name="Eyes front!")).to_be_visible()
    expect(first.locator("#turns")).to_be_hidden()
    press(board, "Pause")
    expect(board.locator("#pause")).to_have_attribute("aria-pressed", "false")
    wake(first)
    switch_to(first, "Chloé")
    expect(first.locator("#turns")).to_have_value("")
    switch_to(first, "Ben")
    first.reload()
    tap_in(first, 9)
    press(first, "Save")
    expect_saved(first, "Ben took 19 turns.")

    # A rare result is asked about, and can be corrected afterwards.
    switch_to(first, "Chloé")
    tap_in(first, 42)
    press(first, "Save")
    expect(first.locator("#outbox")).to_contain_text("Are you sure?")
    press(first, "Yes, save it")
    expect_saved(first, "Chloé took 42 turns.")
    press(first, "Change 42")
    tap_in(first, turns["Chloé"])
    press(first, "Save")
    expect_saved(first, "Chloé took 24 turns.")

    # The Wi-Fi drops in mid-entry. The entry waits, through a reload too, and arrives once.
    expect(second.locator("#prompt")).to_have_text("Dev, how many turns did you take?")
    tap_in(second, 2)
    second.context.set_offline(True)
    tap_in(second, 2)
    press(second, "Save")
    waiting = "Dev took 22 turns. Waiting to send."
    expect(second.locator("#outbox")).to_contain_text(waiting)
    expect(second.locator("#done-state")).to_have_text("Not saved yet")
    wake(second)
    expect(second.get_by_text("Reconnecting…")).to_be_visible()
    second.route("**/entries/", lambda route: route.abort())
    second.context.set_offline(False)
    second.reload()
    expect(second.locator("#outbox")).to_contain_text(waiting)
    expect(board.locator("#results-in")).to_have_text("3 of 30 in")
    second.unroute("**/entries/")
    wake(second)
    expect_saved(second, "Dev took 22 turns.")
    expect(board.locator("#results-in")).to_have_text("4 of 30 in")

    # The turn counter, by taps and by its dice.
    switch_to(second, "Elif")
    press(second, "Count turns")
    press(second, "Roll and count")
    expect(second.locator("#rolled-dice .die")).to_have_count(2)
    second.get_by_role("button", name="One turn").click(click_count=turns["Elif"])
    press(second, "One too many")
    press(second, "Save")
    expect_saved(second, "Elif took 20 turns.")
    log(second, "Finn", turns["Finn"])
    for name in tables[2]:
        log(third, name, turns[name])
    second.close()
    third.close()

    # A latecomer joins in mid-race, and the teacher pastes the rest from paper.
    with join(board, ["Maya"]) as late:
        log(late, "Maya", turns["Maya"])
    expect(board.locator("#results-in")).to_have_text("13 of 30 in")
    go_to(board, "The odds")
    expect(board.locator("#missing")).to_have_text("17 results are missing.")
    grid = open_page(board.url + "results/", cookies=teacher_cookies)
    expect(grid.locator("[data-name='Chloé']")).to_contain_text("corrected from 42")
    paste(grid.get_by_label("Noah, race 1"), "\n".join(map(str, TURNS[13:])))
    press(grid, "Save 17 results")
    expect(board.locator(".dot")).to_have_count(30)
    expect(board.locator("#class-average")).to_have_text(f"{statistics.mean(TURNS):.1f}")
    expect(board.locator("#missing")).to_have_count(0)

    go_to(board, "Our data", first)
    for label in ("the mode", "the range", "our average?", "Build", "Level", "Add up"):
        tap_next(board, label)
    expect(board.locator("#mode b")).to_have_text(str(statistics.mode(TURNS)))
    expect(board.locator("#caption")).to_contain_text(f"{sum(TURNS)} ÷ 30")
    wake(first)
    expect(first.locator(".dot.mine:visible")).to_have_count(3)

    go_to(board, "The odds")
    assert not any("21.4" in page.inner_text("body") for page in (board, grid, first))
    tap_next(board, "Reveal the exact odds")
    expect(board.locator("#exact-average")).to_have_text("21.4")
    expect(board.locator("#middle-guess")).to_have_text("21.5")
    expect(board.locator(".chart .exact")).to_be_visible()
    wake(first)
    expect(first.locator("#exact-average")).to_have_text("21.4")
    from_more(board, "Surprising?")
    tap_next(board, "Give the verdict")
    expect(board.locator("#caption")).to_contain_text("between 20.5 and 22.2")
    expect(board.locator("#caption")).to_contain_text("Nothing unusual")

    press(grid, "Exclude : Willow 28")
    del turns["Willow"]
    expect(board.locator("#class-average")).to_have_text(f"{statistics.mean(turns.values()):.1f}")
    expect(board.locator("#counted")).to_have_text("29 races counted. 1 left out.")
    assert board.evaluate("window.neverReloaded")

    board.locator("#more").click()
    board.get_by_role("link", name="End the lesson").click()
    press(board, "End the lesson")
    # Nobody wakes it this time: it finds out by itself.
    expect(first.get_by_role("heading", name="No lesson now")).to_be_visible()


def test_a_swimming_lesson_then_another_game(start_lesson, join):
    board = start_lesson("Dice Swimming Race", NAMES)
    go_to(board, "The odds")
    board.emulate_media(reduced_motion="no-preference")
    tap_next(board, "Reveal the exact odds")
    expect(board.locator(".fanfare")).to_contain_text("11.1")
    board.emulate_media(reduced_motion="reduce")
    expect(board.locator(".fanfare")).to_be_hidden()
    expect(board.locator("#exact-average")).to_have_text("11.1")
    first, second = join(board, ["Amara"]), join(board, ["Ben", "Chloé"])
    log(first, "Amara", 10)
    log(second, "Ben", 13)
    expect(board.locator("#class-average")).to_have_text("11.5")
    expect(board.locator(".dot")).to_have_count(2)
    assert board.evaluate("window.neverReloaded")

    # An entry that is still waiting stays out of the next game, and its pupil is told.
    second.route("**/entries/", lambda route: route.abort())
    switch_to(second, "Chloé")
    second.keyboard.type("12\n")
    expect(second.locator("#outbox")).to_contain_text("Waiting to send.")
    board.locator("#more").click()
    board.get_by_role("link", name="Play another game").click()
    board.get_by_role("link", name="Dice Marathon").click()
    press(board, "Start now")
    expect(board.locator("#joined")).to_have_text("3 of 30 here")
    wake(second)
    expect(second.get_by_role("heading", name="Dice Marathon")).to_be_visible()
    second.unroute("**/entries/")
    wake(second)
    told = "Chloé took 12 turns. Saved in the game that it was for."
    expect(second.locator("#outbox")).to_contain_text(told)
    go_to(board, "Race")
    expect(board.locator("#results-in")).to_have_text("0 of 30 in")


def test_a_tablets_first_load_is_under_150_kb(start_lesson, open_page):
    board = start_lesson("Dice Marathon", ["Amara", "Łucja"])
    tablet, sizes = open_page(size=TABLET), []
    network = tablet.context.new_cdp_session(tablet)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tablet.goto("/join/")
    tablet.locator("[name=code]").press_sequentially(f"{board.code}\n")
    tablet.get_by_text("Łucja").click()
    press(tablet, "That’s us!")
    expect(tablet.get_by_text("You’re in!")).to_be_visible()
    tablet.wait_for_load_state("networkidle")
    # All three pages, from the code box to the table, with the font for a name beyond Latin-1.
    assert 50_000 < sum(sizes) < 150_000
