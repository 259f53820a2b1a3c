"""A whole lesson against the real server, with every tablet behind Wi-Fi that keeps failing."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.bad_wifi import FAULTS, BadWifi
from tests.browser.fingers import from_more, press, switch_to, tap_next, wake
from tests.browser.sizes import TABLET
from tests.server import Server, on_the_test_database

NAMES = cast.NAMES[:30]
TABLES = [NAMES[first : first + 10] for first in range(0, 30, 10)]
GUESSES = {name: 15 + number % 13 for number, name in enumerate(NAMES)}
TURNS = {name: 17 + number * 7 % 11 for number, name in enumerate(NAMES)}
# Several faults can fall on one tablet in a row, and it waits 8 s for a save.
AT_LAST = {"timeout": 60_000}


@pytest.fixture
def server(tmp_path, transactional_db):
    with Server(tmp_path / "site", **on_the_test_database()) as server:
        yield server


@pytest.fixture
def site_url(server):
    return server.url


@pytest.fixture
def wifi(server):
    with BadWifi(server, seed=1) as wifi:
        yield wifi


def join(tablet, code, names):
    tablet.get_by_role("textbox").fill(code)
    tablet.keyboard.press("Enter")
    for name in names:
        tablet.get_by_text(name, exact=True).click()
    press(tablet, "That’s us!")
    tablet.wait_for_url("**/tablet/")
    return tablet


def move_on(board, step, tablets, prompt):
    from_more(board, step)
    expect(board.locator("[aria-current=step]")).to_have_text(step)
    wake(*tablets)
    for tablet in tablets:
        expect(tablet.locator("#prompt")).to_contain_text(prompt, **AT_LAST)


def type_in(tablets, seats, numbers):
    """Nobody waits to see "Saved!" before passing the tablet on."""
    for seat in seats:
        for tablet, names in zip(tablets, TABLES, strict=True):
            switch_to(tablet, names[seat])
            expect(tablet.locator("#prompt")).to_contain_text(names[seat])
            tablet.keyboard.type(f"{numbers[names[seat]]}\n")


@pytest.mark.timeout(600)  # The longest test, so the first to suffer on a busy machine.
def test_on_bad_wifi_every_result_arrives_once_as_it_was_typed(
    server, wifi, open_as_teacher, open_page
):
    board = open_as_teacher("/classes/new/", reduced_motion="reduce")
    board.get_by_label("Class name").fill("Otters")
    board.get_by_label("Paste the names").fill("\n".join(NAMES))
    press(board, "Check the names")
    press(board, "Start Dice Marathon")
    code = board.locator("#code").inner_text()
    board.evaluate("window.neverReloaded = true")
    tablets = [
        join(open_page(f"{wifi.url}/join/", TABLET, reduced_motion="reduce"), code, names)
        for names in TABLES
    ]
    expect(board.get_by_text("30 of 30 here")).to_be_visible()

    move_on(board, "Predict", tablets, "guess")
    type_in(tablets, range(10), GUESSES)
    expect(board.locator("#guessed")).to_have_text("30 of 30", **AT_LAST)

    move_on(board, "Race", tablets, "how many turns")
    for seats, count in ((range(3), 9), (range(3, 7), 21), (range(7, 10), 30)):
        type_in(tablets, seats, TURNS)
        wake(*tablets)
        expect(board.locator("#results-in")).to_have_text(f"{count} of 30 in", **AT_LAST)
    for tablet in tablets:
        expect(tablet.get_by_text("Waiting to send")).to_have_count(0, **AT_LAST)
        expect(tablet.locator("#done")).to_contain_text("Saved!", **AT_LAST)

    from_more(board, "The odds")
    tap_next(board, "Reveal the exact odds")
    expect(board.locator("#class-average")).to_have_text(f"{sum(TURNS.values()) / 30:.1f}")
    assert board.evaluate("window.neverReloaded")

    board.goto(board.url + "control/")
    board.get_by_label("Include pupils’ names").check()
    with board.expect_download() as export:
        board.get_by_role("button", name="CSV").click()
    rows = csv.DictReader(Path(export.value.path()).read_text("utf-8-sig").splitlines())
    columns = ("Name", "Prediction", "Turns", "Corrected from")
    assert [tuple(row[column] for column in columns) for row in rows] == [
        (name, str(GUESSES[name]), str(TURNS[name]), "") for name in NAMES
    ]
    assert all(wifi.dealt[kind, fault] for kind in ("save", "poll") for fault in FAULTS)
    assert server.complaints == ""
