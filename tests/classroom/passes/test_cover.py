"""A cover link runs one prepared lesson for one day."""

from datetime import date, timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.accounts import staff
from classroom.lessons import lifecycle, preparing
from classroom.models import LessonPass, Source
from classroom.passes import giving
from tests import cast, holders
from tests.classroom.passes.test_boards import at


def days_on(days):
    return timezone.localdate() + timedelta(days=days)


@pytest.fixture
def prepared(school_class):
    return preparing.prepare(school_class, cast.rules(), lifecycle.LessonSetup())


@pytest.fixture
def cover(prepared, owner):
    return holders.cover_teacher(prepared, owner)


def test_the_teacher_picks_a_day_and_gets_one_link_for_it(owner_client, prepared):
    page = at(prepared, "offer_cover")
    assert "has gone" in owner_client.post(page, {"day": days_on(-1)}).text
    assert "within the next 120 days" in owner_client.post(page, {"day": days_on(121)}).text
    for _tap in range(2):
        shown = owner_client.post(page, {"day": days_on(3)}, follow=True).text
    assert LessonPass.objects.get().get_absolute_url() in shown


def test_a_day_is_the_schools_even_when_the_clocks_change(prepared, owner):
    with timezone.override("Europe/London"):
        giving.offer_cover(prepared, owner, date(2027, 3, 28))
    link = LessonPass.objects.get()
    assert link.expires_at - link.starts_at == timedelta(hours=23)


@pytest.mark.parametrize(("days", "words"), [(1, "a little early"), (-1, "has run out")])
def test_on_another_day_the_link_says_so_and_names_no_class(client, prepared, owner, days, words):
    page = client.get(giving.offer_cover(prepared, owner, days_on(days)).get_absolute_url())
    assert words in page.text
    assert "Otters" not in page.text
    assert client.post(at(prepared, "start_lesson")).url.startswith(reverse("sign_in"))


def test_the_token_leaves_the_address_at_once(client, prepared, owner):
    link = giving.offer_cover(prepared, owner, days_on(0))
    page = client.get(link.get_absolute_url(), follow=True)
    assert page.redirect_chain == [(reverse("cover"), 302)]
    assert link.secret not in page.text


def test_what_is_stored_of_a_link_opens_nothing(client, prepared, owner):
    link = giving.offer_cover(prepared, owner, days_on(0))
    [stored] = LessonPass.objects.values_list()
    assert link.secret.partition(":")[2] not in str(stored)
    for guess in (link.pk.hex, f"{link.pk.hex}:", link.secret[:-1], "é:é"):
        assert "does not work" in client.get(reverse("cover_link", args=[guess])).text


def test_cover_teaches_the_lesson_from_start_to_end(cover, prepared, owner):
    assert cover.get(at(prepared, "board"), follow=True).redirect_chain[-1][0] == reverse("cover")
    assert cover.post(at(prepared, "start_lesson")).url == at(prepared, "board")
    cover.post(f"{at(prepared, 'write_question')}?kind=sentence", {"words": "Why?"})
    assert prepared.questions.get().question.words == "Why?"
    assert not owner.questions.exists()
    assert "Thank you!" in cover.post(at(prepared, "end_lesson"), follow=True).text


def test_cover_cannot_touch_an_earlier_lessons_result(cover, lesson, pupils):
    result = cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    answer = cover.post(reverse("exclude_result", args=[result.pk]), {"excluded": "true"})
    assert answer.status_code == 404


def test_withdrawing_the_link_takes_its_board_too(cover, prepared, lesson, owner_client):
    board, code = holders.waiting_board()
    assert holders.confirm(cover, code, lesson).status_code == 200
    assert holders.confirm(cover, code, prepared).url == at(prepared, "control")
    link = LessonPass.objects.get(kind="cover")
    cover.post(at(prepared, "withdraw_pass", link.pk))
    assert board.get(at(prepared, "board")).status_code == 200
    owner_client.post(at(prepared, "withdraw_pass", link.pk))
    assert board.get(at(prepared, "board")).url == "/board/?over"
    assert "withdrawn" in cover.get(at(prepared, "control"), follow=True).text


def test_cover_does_not_follow_the_class_to_another_game(cover, prepared):
    lifecycle.start_prepared(prepared)
    following = lifecycle.play_another(prepared, cast.rules("swimming"))
    assert cover.get(at(following, "control")).url == reverse("cover")


def test_switching_its_giver_off_ends_a_link_for_good(prepared, owner):
    link = giving.offer_cover(prepared, owner, days_on(0))
    staff.switch_off(owner)
    staff.switch_on(owner)
    assert "does not work" in Client().get(link.get_absolute_url()).text


def test_a_colleague_can_cover_and_stay_signed_in(colleague_client, prepared, owner):
    colleague_client.get(giving.offer_cover(prepared, owner, days_on(0)).get_absolute_url())
    colleague_client.post(at(prepared, "start_lesson"))
    assert "Download the results" not in colleague_client.get(at(prepared, "control")).text
    assert colleague_client.get(at(prepared, "export_lesson", "csv")).url == reverse("cover")
    assert colleague_client.get(prepared.school_class.get_absolute_url()).status_code == 404
    assert colleague_client.get(reverse("account")).status_code == 200


def test_the_teacher_who_tries_their_own_link_loses_nothing(owner_client, prepared, owner):
    owner_client.get(giving.offer_cover(prepared, owner, days_on(0)).get_absolute_url())
    assert owner_client.get(at(prepared, "edit_lesson")).status_code == 200
