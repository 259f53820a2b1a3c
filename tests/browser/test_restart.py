"""Open boards, tablets and races carry on when the server is killed and comes back."""

import pytest
from playwright.sync_api import expect

from classroom.lessons import pacing
from races.models.races import Race
from races.play import writes
from tests import cast
from tests.server import Server, on_the_test_database


@pytest.fixture
def server(tmp_path, transactional_db):
    with Server(tmp_path / "site", **on_the_test_database()) as server:
        yield server


@pytest.fixture
def site_url(server):
    return server.url


def log_turns(tablet, turns):
    for digit in str(turns):
        tablet.locator(f'[data-key="{digit}"]').click()
    tablet.locator("#save").click()


def test_a_result_tapped_while_the_server_is_dead_reaches_the_board_once_it_is_back(
    server, lesson, pupils, open_as_teacher, open_tablet
):
    pacing.pace(lesson, {"stage": "race"})
    board = open_as_teacher(lesson.get_absolute_url())
    early, late = (open_tablet(lesson, [pupil]) for pupil in pupils[:2])
    log_turns(early, 20)
    expect(early.locator("#done-state")).to_contain_text("Saved!")
    for page in (board, late):
        page.evaluate("window.neverReloaded = true")

    server.kill()
    expect(board.locator("#reconnecting")).to_be_visible()
    log_turns(late, 23)
    expect(late.locator("#outbox li")).to_contain_text("Waiting to send")
    expect(late.locator("#done-state")).not_to_contain_text("Saved!")

    server.start()
    expect(late.locator("#done-state")).to_contain_text("Saved!")
    expect(board.locator("#results-in")).to_contain_text("2 of 5 in")
    expect(board.locator("#reconnecting")).to_be_hidden()
    assert [result.turns for result in lesson.results.all()] == [20, 23]
    assert all(page.evaluate("window.neverReloaded") for page in (board, late))


def test_a_race_carries_on_from_the_same_roll_after_a_restart(server, open_page):
    race = Race(rules=cast.rules(), is_public=True, steps=">")
    writes.start(race, ["Amara", "Ben"])
    page = open_page(f"/races/{race.pk}/", reduced_motion="reduce")
    page.locator("#go").click()
    expect(page.locator("#race")).to_have_attribute("data-steps", "2")
    said, steps = page.locator(".said").inner_text(), Race.objects.get().steps

    server.kill()
    page.locator("#go").click()
    expect(page.locator("#not-sent")).to_be_visible()
    server.start()

    assert open_page(page.url).locator(".said").inner_text() == said
    page.locator("#go").click()
    expect(page.locator("#race")).to_have_attribute("data-steps", "3")
    assert Race.objects.get().steps.split()[:-1] == steps.split()
