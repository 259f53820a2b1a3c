"""Starting, pacing and ending a lesson, and who sits where."""

import html
import re
from datetime import timedelta

import pytest
from django.http import Http404
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom import access
from classroom.lessons import codes, lifecycle, pacing
from classroom.lessons.directions import directions
from classroom.lessons.register import Register
from classroom.models import Lesson, Source
from classroom.tablets import seats
from tests import cast

HTMX = {"HX-Request": "true"}


def poll_url(client, page):
    return html.unescape(re.search(r'data-live hx-get="([^"]+)"', client.get(page).text)[1])


def at(lesson, route, *more):
    return reverse(route, args=[lesson.pk, *more])


def test_a_lesson_starts_with_any_rules_level_and_number_of_races(owner_client, school_class):
    form = {"school_class": school_class.pk, "level": "older", "races_each": 3, "lengths": 8}
    response = owner_client.post(reverse("new_lesson") + "?game=swimming", form)
    lesson = Lesson.objects.get()
    assert response.url == lesson.get_absolute_url()
    assert (lesson.rules, lesson.level) == (cast.rules("swimming", lengths=8), "older")
    assert Register(lesson).due == 15


def test_bad_rules_or_a_colleagues_class_start_nothing(owner_client, school_class, colleague):
    form = {"school_class": school_class.pk, "level": "older", "races_each": 1}
    assert 'value="4"' in owner_client.post(reverse("new_lesson"), form | {"length": 4}).text
    owner_client.post(reverse("new_lesson"), form | {"school_class": cast.make_class(colleague).pk})
    assert not Lesson.objects.exists()


def test_codes_spell_nothing_and_forgive_the_typing():
    assert not set(codes.ALPHABET) & set("AEIOUY01L25SZ8B")
    assert codes.normalise(" cd7f-hj k9 ") == "CD7FHJK9"


def test_a_code_already_in_use_is_drawn_again(lesson, school_class, monkeypatch):
    monkeypatch.setattr(codes, "new_code", iter([lesson.code, "CCCCDDDD"]).__next__)
    assert lifecycle.start(school_class, cast.rules()).code == "CCCCDDDD"


def test_the_board_gives_an_address_that_tablets_can_reach(owner_client, lesson, settings, rf):
    settings.PUBLIC_URL = "http://dice.example.org"
    page = owner_client.get(lesson.get_absolute_url()).text
    assert "dice.example.org/join" in page
    assert codes.spaced(lesson.code) in page
    assert 'class="qr"' in page
    link = directions(rf.get("/"), lesson).link
    assert link == f"http://dice.example.org/join/{lesson.join_token}/"


def test_on_loopback_the_board_says_that_tablets_cannot_connect(owner_client, lesson):
    page = owner_client.get(lesson.get_absolute_url()).text
    assert "Tablets cannot connect." in page
    assert not re.search(r'localhost|127\.0\.0\.1|testserver|class="qr"', page)


def test_a_code_expires_after_twelve_hours_and_can_be_replaced(owner_client, lesson, monkeypatch):
    started, old = timezone.now(), lesson.code
    monkeypatch.setattr(timezone, "now", lambda: started + timedelta(hours=11, minutes=59))
    assert lesson.can_be_joined
    monkeypatch.setattr(timezone, "now", lambda: started + timedelta(hours=12))
    assert "The code has run out" in owner_client.get(lesson.get_absolute_url()).text
    owner_client.post(at(lesson, "replace_code"))
    lesson.refresh_from_db()
    assert lesson.can_be_joined
    assert lesson.code != old


@pytest.mark.parametrize("page", ["board", "control"])
def test_an_unchanged_poll_is_one_query(owner_client, lesson, page, django_assert_num_queries):
    url = poll_url(owner_client, at(lesson, page))
    with django_assert_num_queries(1):
        assert owner_client.get(url, headers=HTMX).status_code == 204


def test_an_unchanged_tablet_poll_is_one_query(tablet_client, django_assert_num_queries):
    url = poll_url(tablet_client, reverse("tablet"))
    with django_assert_num_queries(1):
        assert tablet_client.get(url, headers=HTMX).status_code == 204


def test_a_result_redraws_the_board_but_not_its_buttons(owner_client, lesson, pupils):
    url = poll_url(owner_client, lesson.get_absolute_url())
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    assert 'id="bar"' not in owner_client.get(url, headers=HTMX).text
    owner_client.post(at(lesson, "pace"), {"stage": "race"})
    fragment = owner_client.get(url, headers=HTMX).text
    assert 'id="bar"' in fragment
    assert "1 of 5 in" in fragment


def test_a_poll_key_shows_nothing_to_someone_who_is_not_signed_in(owner_client, lesson, pupils):
    url = poll_url(owner_client, lesson.get_absolute_url())
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    response = Client().get(url, headers=HTMX)
    assert response.headers["HX-Redirect"].startswith(reverse("sign_in"))
    assert not response.content


def test_one_tables_result_does_not_redraw_another_until_the_chart_is_shared(
    owner_client, tablet_client, lesson, pupils
):
    for stage, status in (("race", 204), ("look", 200)):
        owner_client.post(at(lesson, "pace"), {"stage": stage})
        url = poll_url(tablet_client, reverse("tablet"))
        cast.add_result(lesson, pupils[4], 21, Source.KEYPAD)
        assert tablet_client.get(url, headers=HTMX).status_code == status


@pytest.mark.parametrize("sent", [{"stage": "lunch"}, {"uncovered": "-1"}, {"view": "a\x00"}])
def test_pacing_refuses_nonsense(owner_client, lesson, sent):
    assert owner_client.post(at(lesson, "pace"), sent).status_code == 400


def test_a_button_changes_only_what_it_names(owner_client, lesson):
    for sent in ({"paused": "true"}, {"stage": "look"}, {"stage": "demo"}, {"code": "X"}):
        owner_client.post(at(lesson, "pace"), sent)
    assert Lesson.objects.values_list("paused", "stage", "code").get() == (
        True,
        "demo",
        lesson.code,
    )


def test_any_tablet_can_take_a_pupil_over_and_not_me_gives_the_seat_up(
    tablet_client, lesson, pupils
):
    url = poll_url(tablet_client, reverse("tablet"))
    other = Client()
    other.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson)
    other.post(reverse("tablet_names"), {"pupil": [pupils[0].pk, pupils[3].pk, "nonsense"]})
    assert re.findall(r'data-name="(\w+)"', tablet_client.get(url).text) == ["Ben", "Chloé"]
    other.post(reverse("tablet_names"), {"pupil": [pupils[0].pk]})
    assert [line.name for line in Register(lesson).joined] == ["Amara", "Ben", "Chloé"]


def test_the_absent_are_not_waited_for_and_a_latecomer_is_counted_again(
    owner_client, tablet_client, lesson, pupils
):
    owner_client.post(at(lesson, "mark_rest_absent"))
    assert Register(lesson).due == 3
    owner_client.post(at(lesson, "mark_absent", pupils[3].pk), {"absent": "false"})
    tablet_client.post(reverse("tablet_names"), {"pupil": [pupils[4].pk]})
    assert Register(lesson).due == 5


def test_the_control_page_tells_who_is_where(owner_client, tablet_client, lesson, pupils):
    owner_client.post(at(lesson, "pace"), {"stage": "race"})
    owner_client.post(at(lesson, "mark_absent", pupils[3].pk), {"absent": "true"})
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    page = owner_client.get(at(lesson, "control")).text
    states = re.findall(r'class="tag[^>]*>(done|still racing|absent|not joined)<', page)
    assert states == ["done", "still racing", "still racing", "absent", "not joined"]


def test_ending_clears_the_tablets_and_kills_the_code_until_it_is_reopened(
    owner_client, tablet_client, lesson
):
    url = poll_url(tablet_client, reverse("tablet"))
    owner_client.post(at(lesson, "end_lesson"))
    assert tablet_client.get(url, headers=HTMX).headers["HX-Redirect"] == reverse("tablet")
    assert Client().post(reverse("join"), {"code": lesson.code}).status_code == 200
    owner_client.post(at(lesson, "reopen_lesson"))
    assert "No lesson now" in tablet_client.get(reverse("tablet")).text
    assert Client().post(reverse("join"), {"code": Lesson.objects.get().code}).status_code == 302


def test_another_game_carries_the_tablets_and_the_board_along(owner_client, tablet_client, lesson):
    board = poll_url(owner_client, lesson.get_absolute_url())
    for _double_tap in range(2):
        owner_client.post(at(lesson, "next_lesson"), {"level": "younger", "races_each": 1})
    following = Lesson.objects.exclude(pk=lesson.pk).get()
    assert (following.rules.game, following.code) == ("swimming", lesson.code)
    assert owner_client.get(board, headers=HTMX)["HX-Redirect"] == following.get_absolute_url()
    page = tablet_client.get(reverse("tablet")).text
    assert re.findall(r'data-name="(\w+)"', page) == ["Amara", "Ben", "Chloé"]
    assert at(following, "log_entry") in page


def test_an_earlier_game_can_be_looked_at_without_being_sent_on(owner_client, lesson):
    lifecycle.play_another(lesson, cast.rules("swimming"))
    url = poll_url(owner_client, lesson.get_absolute_url())
    owner_client.post(at(lesson, "pace"), {"stage": "look"})
    assert 'aria-current="step">Our data' in owner_client.get(url, headers=HTMX).text


def test_the_fanfare_plays_once_on_the_board_that_saw_the_reveal(owner_client, lesson):
    pacing.pace(lesson, {"stage": "compare"})
    before = poll_url(owner_client, lesson.get_absolute_url())
    pacing.pace(lesson, {"revealed": True})
    after = poll_url(owner_client, lesson.get_absolute_url())
    pacing.pace(lesson, {"as_table": True})
    assert ["fanfare" in owner_client.get(url).text for url in (before, after)] == [True, False]


def test_tablets_offer_no_keypad_until_someone_has_raced(tablet_client, lesson, pupils):
    assert "&amp;log" not in tablet_client.get(reverse("tablet")).text
    # The teacher has gone back to the code for a latecomer.
    cast.add_result(lesson, pupils[4], 21, Source.KEYPAD)
    assert "&amp;log" in tablet_client.get(reverse("tablet")).text


def test_a_pupil_who_joins_as_the_rest_are_marked_absent_keeps_their_seat(
    owner_client, lesson, pupils, monkeypatch
):
    changing = seats.changing

    def after_a_join(lesson):
        cast.tablet_cookie(lesson, pupils[:1])
        return changing(lesson)

    monkeypatch.setattr(seats, "changing", after_a_join)
    owner_client.post(at(lesson, "mark_rest_absent"))
    assert [line.name for line in Register(lesson).expected] == ["Amara"]


def test_a_write_to_a_lesson_that_was_just_deleted_finds_nothing(lesson):
    Lesson.objects.all().delete()
    with pytest.raises(Http404):
        lifecycle.end(lesson)
