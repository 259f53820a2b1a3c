"""A board's browser may have other tabs, lost answers and a past as a tablet."""

from copy import deepcopy

import pytest
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.db import transaction
from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.lessons import lifecycle
from classroom.passes import gate, giving
from tests import cast, holders
from tests.classroom.passes.test_boards import HTMX, at, is_signed_in, poll_url


def in_flight(browser):
    """Sends the cookies that the browser has now, whatever it is given meanwhile."""
    tab = Client()
    tab.cookies = deepcopy(browser.cookies)
    return tab


def sent_from(page):
    return HTMX | {"HX-Current-URL": f"http://testserver{page}"}


def start_a_race(client, lesson):
    return client.post(at(lesson, "lesson_races"), {"format": "single"}).url


def test_a_poll_brings_the_lock_when_the_hand_overs_answer_is_lost(owner_client, lesson):
    poll = poll_url(owner_client, at(lesson, "board"))
    lost = in_flight(owner_client).post(at(lesson, "hand_over"))
    answer = owner_client.get(poll, headers=HTMX)
    assert answer.cookies[gate.LOCK_COOKIE].value == lost.cookies[gate.LOCK_COOKIE].value
    assert gate.LOCK_COOKIE not in owner_client.get(poll, headers=HTMX).cookies
    assert owner_client.get(reverse("home")).url.startswith(reverse("board_locked"))


def test_a_second_tab_does_not_sign_out_a_board_that_is_taken_back(lesson, owner):
    board = holders.handed_board(lesson, owner)
    polls = [poll_url(board, page) for page in (at(lesson, "board"), reverse("board_locked"))]
    tab = in_flight(board)
    giving.take_back(lesson.passes.get())
    board.get(reverse("board_locked"))
    for poll in polls:
        answer = tab.get(poll, headers=sent_from(at(lesson, "board")))
        assert settings.SESSION_COOKIE_NAME not in answer.cookies
        assert board.get(answer["HX-Redirect"]).url == at(lesson, "board")
    assert is_signed_in(board)
    assert not is_signed_in(tab)


def test_signing_out_still_deletes_the_cookie(owner_client):
    assert owner_client.post(reverse("sign_out")).cookies[settings.SESSION_COOKIE_NAME].value == ""


def test_a_race_is_handed_over_and_taken_back_where_it_stands(owner_client, lesson):
    race = start_a_race(owner_client, lesson)
    assert at(lesson, "hand_over") in owner_client.get(race).text
    assert owner_client.post(at(lesson, "hand_over"), {"next": race}).url == race
    assert at(lesson, "hand_over") not in owner_client.get(race).text
    poll = poll_url(owner_client, race)
    giving.take_back(lesson.passes.get())
    answer = owner_client.get(poll, headers=sent_from(race))
    assert owner_client.get(answer["HX-Redirect"]).url == race


def test_a_hand_over_leads_nowhere_but_into_its_lesson(owner_client, lesson):
    for page in ("//example.invalid/", "/account/", ""):
        assert owner_client.post(at(lesson, "hand_over"), {"next": page}).url == at(lesson, "board")


@pytest.mark.parametrize("make", [holders.handed_board, holders.paired_board])
def test_a_board_that_once_joined_another_lesson_cannot_open_it(make, lesson, owner, owner_client):
    other = lifecycle.start(cast.make_class(owner, ["Zebedee"], "Badgers"), cast.rules())
    race, board = start_a_race(owner_client, other), make(lesson, owner)
    board.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(other)
    for page in (race, f"{race}live/", at(other, "lesson_course"), reverse("tablet")):
        assert board.get(page).status_code == 302, page
    board.post(reverse("sign_out"))
    assert board.get(race).status_code == 200


def test_no_poll_can_hear_of_a_hand_over_before_the_sign_in_has_gone(
    transactional_db, owner_client, lesson, monkeypatch
):
    """It would be drawn for the teacher, with a key that keeps it so for a minute."""
    hand_over, signed_in_at_commit = giving.hand_over, []

    def look():
        signed_in_at_commit.append(SESSION_KEY in owner_client.session)

    def watched(*args):
        held = hand_over(*args)
        transaction.on_commit(look)
        return held

    monkeypatch.setattr(giving, "hand_over", watched)
    owner_client.post(reverse("hand_over", args=[lesson.pk]))
    assert signed_in_at_commit == [False]
