from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classroom import access
from classroom.lessons import codes, lifecycle
from classroom.models import Lesson, Tablet
from classroom.tablets import joining
from tests import cast


def type_code(client, code):
    return client.post("/join/", {"code": code})


def test_the_code_leads_to_the_tablet_page_with_a_cookie(client, lesson):
    response = type_code(client, lesson.code)
    assert response.url == "/tablet/"
    assert client.cookies[access.TABLET_COOKIE].value.startswith(lesson.tablets.get().pk.hex)


def test_case_spaces_and_dashes_make_no_difference(client, lesson):
    typed = f" {lesson.code[:4].lower()} - {lesson.code[4:]} "
    assert type_code(client, typed).status_code == 302


def test_the_link_joins_with_no_typing(client, lesson):
    assert client.get(f"/join/{lesson.join_token}/").url == "/tablet/"
    assert lesson.tablets.count() == 1


def test_the_short_code_is_no_use_in_the_unthrottled_link(client, lesson):
    assert client.get(f"/join/{lesson.code}/").status_code == 404
    assert not Tablet.objects.exists()


def test_joining_again_keeps_the_tablet_and_its_seats(tablet_client, lesson):
    type_code(tablet_client, lesson.code)
    tablet_client.get(f"/join/{lesson.join_token}/")
    assert lesson.tablets.get().seats.count() == 3


def test_joining_another_lesson_frees_the_seats_in_the_first(tablet_client, lesson, colleague):
    other = lifecycle.start(cast.make_class(colleague), cast.rules())
    type_code(tablet_client, other.code)
    assert Tablet.objects.get().lesson == other
    assert not lesson.attendance.exclude(tablet=None).exists()


def test_only_a_device_in_an_open_lesson_is_offered_carry_on(tablet_client, lesson):
    assert "Carry on" in tablet_client.get("/join/").text
    assert "Carry on" not in Client().get("/join/").text
    lifecycle.end(lesson)
    assert "Carry on" not in tablet_client.get("/join/").text


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Type the code first"),
        (" - \0", "Type the code first"),
        ("CDF", "You typed 3"),
        ("C" * 100_000, "A code has 8"),
        ("CDFH JKM0", "never have “0”"),
        ("CDFH JKM٧", "never have “٧”"),
        ("CCCC CCCC", "does not open a lesson"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_wrong_code_is_told_what_is_wrong(client, lesson, typed, words):
    assert words in type_code(client, typed).text
    assert not Tablet.objects.exists()


def test_a_wrong_code_stays_in_the_box_to_be_mended(client, db):
    assert 'value="CDFH JKMN"' in type_code(client, "cdfhjkmn").text


def test_an_expired_code_or_link_says_so(client, lesson):
    Lesson.objects.update(code_expires_at=timezone.now() - timedelta(seconds=1))
    assert "has run out" in type_code(client, lesson.code).text
    assert "has run out" in client.get(f"/join/{lesson.join_token}/").text
    assert not Tablet.objects.exists()


@pytest.mark.parametrize("close", [lifecycle.end, lifecycle.replace_code])
def test_an_ended_or_replaced_code_lets_nobody_in(client, lesson, close):
    as_found = Lesson.objects.get()
    close(lesson)
    assert "Has the lesson ended?" in type_code(client, codes.spaced(as_found.code)).text
    assert "an old one" in client.get(f"/join/{as_found.join_token}/").text
    assert joining.admit(as_found, None) is None
    assert not Tablet.objects.exists()
