"""A handed-over board and a paired one: what they show, and how they begin and end."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.accounts import staff
from classroom.lessons import lifecycle, preparing
from classroom.models import Lesson, LessonPass, Pairing
from classroom.passes import gate, giving
from classroom.questions import asking
from tests import cast, holders

HTMX = {"HX-Request": "true"}


def at(lesson, route, *more):
    return reverse(route, args=[lesson.pk, *more])


def poll_url(client, page):
    return unescape(re.search(r'data-live hx-get="([^"]+)"', client.get(page).text)[1])


def is_signed_in(client):
    return client.get(reverse("account")).status_code == 200


def withdraw(client, lesson, **sent):
    return client.post(at(lesson, "withdraw_pass", lesson.passes.get().pk), sent)


@pytest.fixture(params=[holders.handed_board, holders.paired_board])
def board(request, lesson, owner):
    return request.param(lesson, owner)


@pytest.fixture
def handed(lesson, owner):
    return holders.handed_board(lesson, owner)


def test_a_board_shows_no_unpicked_writing_and_none_of_the_teachers_questions(
    board, lesson, owner, pupils
):
    owner.questions.create(written={"kind": "sentence", "words": "For another class?"})
    assert "another class" not in board.get(at(lesson, "ask")).text
    [sent] = asking.send(lesson, owner.questions.get())
    asking.answer(sent, pupils[0].pk, "Dice are sneaky")
    assert "sneaky" not in board.get(at(lesson, "board")).text
    asking.pick(sent, sent.answers.get().pk, "Dice are sneaky")
    assert "sneaky" in board.get(at(lesson, "board")).text


def test_a_board_paces_the_lesson_but_cannot_put_names_on_it(board, lesson):
    board.post(at(lesson, "pace"), {"stage": "look", "show_names": "true"})
    assert Lesson.objects.values_list("stage", "show_names").get() == ("look", False)


def test_a_withdrawn_board_hears_nothing_more_whatever_version_it_names(
    board, lesson, owner_client
):
    race = board.post(at(lesson, "lesson_races"), {"format": "single"}).url
    polls = [poll_url(board, page) for page in (at(lesson, "board"), race)]
    assert [board.get(url, headers=HTMX).status_code for url in polls] == [204, 204]
    withdraw(owner_client, lesson)
    for url in polls:
        version = int(re.search(r"v=(\d+)", url)[1])
        for guess in (version, version + 1):
            answer = board.get(url.replace(f"v={version}", f"v={guess}"), headers=HTMX)
            assert answer["HX-Redirect"].startswith((reverse("sign_in"), "/board/?over"))
    steps = lesson.races.get().steps
    board.post(f"{race}move/", {"move": "roll", "version": lesson.races.get().version})
    assert lesson.races.get().steps == steps


@pytest.mark.parametrize("ending", ["lesson", "time", "teacher"])
def test_a_board_ends_for_good_with_its(board, lesson, owner, ending):
    if ending == "time":
        LessonPass.objects.update(expires_at=timezone.now())
    elif ending == "teacher":
        staff.switch_off(owner)
        staff.switch_on(owner)
    else:
        lifecycle.end(lesson)
    lifecycle.reopen(lesson)
    assert board.get(at(lesson, "board")).url in (reverse("sign_in"), "/board/?over")
    assert not is_signed_in(board)


def test_a_pass_is_worth_nothing_once_its_giver_has_lost_the_class(board, lesson, colleague):
    type(lesson.school_class).objects.update(teacher=colleague)
    assert board.get(at(lesson, "board")).status_code == 302


def test_a_board_goes_on_to_another_game_and_not_back(board, lesson):
    url = poll_url(board, at(lesson, "board"))
    lifecycle.play_another(lesson, cast.rules("swimming"))
    # A choice that is changed at once leaves no lesson behind, board or no board.
    following = lifecycle.play_another(lesson, cast.rules(length=30))
    assert Lesson.objects.count() == 2
    assert board.get(url, headers=HTMX)["HX-Redirect"] == at(following, "board")
    assert board.get(at(lesson, "board")).url == at(following, "board")
    assert board.get(at(following, "board")).status_code == 200


def test_the_password_takes_a_board_back_and_leads_where_it_was_going(handed, lesson):
    locked = handed.get(at(lesson, "end_lesson"), follow=True)
    sent = {"next": locked.context["after"], "password": "a guess"}
    assert "not your password" in handed.post(reverse("board_locked"), sent).text
    assert not is_signed_in(handed)
    answer = handed.post(reverse("board_locked"), sent | {"password": cast.PASSWORD})
    assert answer.url == at(lesson, "end_lesson")
    assert is_signed_in(handed)
    assert not LessonPass.objects.exists()


def test_guessing_the_password_is_throttled(handed):
    handed.get(reverse("board_locked"))
    for _guess in range(10):
        handed.post(reverse("board_locked"), {"password": "a guess"})
    assert handed.post(reverse("board_locked"), {"password": cast.PASSWORD}).status_code == 429
    assert not is_signed_in(handed)


def test_a_paired_board_takes_no_password(lesson, owner):
    board = holders.paired_board(lesson, owner)
    assert "password" not in board.post(reverse("board_locked"), {"password": cast.PASSWORD}).text
    assert not is_signed_in(board)


@pytest.mark.parametrize("is_awake", [True, False])
def test_a_tap_on_the_control_page_unlocks_a_board_that_hears_in_time(
    handed, lesson, owner_client, is_awake
):
    assert "Take it back" in owner_client.get(at(lesson, "control")).text
    withdraw(owner_client, lesson, unlock=1)
    held = LessonPass.objects.get()
    assert held.expires_at < timezone.now() + timedelta(minutes=3)
    if not is_awake:
        LessonPass.objects.update(expires_at=timezone.now())
    handed.get(at(lesson, "board"), follow=True)
    assert is_signed_in(handed) == is_awake


def test_no_tap_makes_a_paired_board_the_teachers(lesson, owner, owner_client):
    board = holders.paired_board(lesson, owner)
    withdraw(owner_client, lesson, unlock=1)
    board.get(reverse("board_locked"))
    assert not is_signed_in(board)


def test_handing_over_twice_makes_one_pass_and_signing_out_ends_it(handed, lesson):
    assert handed.post(at(lesson, "hand_over")).url == at(lesson, "board")
    assert LessonPass.objects.count() == 1
    handed.post(reverse("sign_out"))
    assert not LessonPass.objects.exists()
    assert handed.get(reverse("sign_in")).status_code == 200


def test_a_code_works_once_and_a_double_tap_is_no_failure(lesson, owner_client, colleague):
    board, code = holders.waiting_board()
    assert board.get(reverse("board_pairing")).context["code"] == code
    assert board.get(reverse("pairing_poll")).status_code == 204
    for _tap in range(2):
        assert holders.confirm(owner_client, code.lower(), lesson).url == at(lesson, "control")
    theirs = lifecycle.start(cast.make_class(colleague), cast.rules())
    assert "No board is showing" in holders.confirm(holders.signed_in(colleague), code, theirs).text
    assert board.get(reverse("pairing_poll"), headers=HTMX)["HX-Redirect"] == at(lesson, "board")
    assert LessonPass.objects.count() == 1


def test_a_code_runs_out(lesson, owner_client):
    board, code = holders.waiting_board()
    Pairing.objects.update(expires_at=timezone.now())
    assert "No board is showing" in holders.confirm(owner_client, code, lesson).text
    assert "run out" in board.get(reverse("pairing_poll"), headers=HTMX).text
    assert board.get(reverse("board_pairing")).context["code"] != code


def test_pairing_starts_a_prepared_lesson_but_never_a_colleagues(
    school_class, owner_client, colleague_client
):
    prepared = preparing.prepare(school_class, cast.rules(), lifecycle.LessonSetup())
    _board, code = holders.waiting_board()
    holders.confirm(colleague_client, code, prepared)
    holders.confirm(owner_client, "CCC CC7", prepared)
    assert Lesson.objects.prepared().exists()
    holders.confirm(owner_client, code, prepared)
    assert Lesson.objects.open().get().passes.count() == 1


def test_one_persons_wrong_codes_stop_nobody_else(lesson, owner_client, colleague):
    _board, code = holders.waiting_board()
    for _guess in range(10):
        holders.confirm(owner_client, "AAAAAA", lesson)
    assert holders.confirm(owner_client, code, lesson).status_code == 429
    theirs = lifecycle.start(cast.make_class(colleague), cast.rules())
    assert holders.confirm(holders.signed_in(colleague), code, theirs).status_code == 302


def test_one_computer_cannot_use_up_the_schools_codes(db):
    greedy = Client()
    for _code in range(10):
        assert greedy.get(reverse("board_pairing")).status_code == 200
        Pairing.objects.all().delete()
    assert greedy.get(reverse("board_pairing")).status_code == 429
    assert Client().get(reverse("board_pairing")).status_code == 200


def test_a_tablet_that_has_peeped_at_the_pairing_page_is_still_a_tablet(tablet_client, lesson):
    tablet_client.get(reverse("board_pairing"))
    assert tablet_client.get(reverse("tablet")).status_code == 200
    lifecycle.end(lesson)
    assert tablet_client.post(at(lesson, "send_rolls")).status_code == 404


def test_a_board_that_loses_its_lock_cookie_gains_nothing_private(board, lesson):
    del board.cookies[gate.LOCK_COOKIE]
    assert not is_signed_in(board)
    assert board.get(at(lesson, "control")).url.startswith(reverse("board_locked"))


def test_no_private_page_may_be_kept_by_the_browser(owner_client, lesson):
    pages = [reverse("classes"), reverse("account"), lesson.school_class.get_absolute_url()]
    pages += [at(lesson, "end_lesson"), at(lesson, "export_lesson", "csv")]
    for page in pages:
        assert "no-store" in owner_client.get(page)["Cache-Control"], page


def test_what_has_expired_is_forgotten(board):
    holders.waiting_board()
    for model in (LessonPass, Pairing):
        model.objects.update(expires_at=timezone.now())
    giving.forget_expired()
    assert not LessonPass.objects.exists()
    assert not Pairing.objects.exists()


def test_only_the_demo_says_where_its_password_is(handed):
    assert "demo" not in handed.get(reverse("board_locked")).text
    Lesson.objects.update(simulated=True)
    assert "The demo’s password" in handed.get(reverse("board_locked")).text
