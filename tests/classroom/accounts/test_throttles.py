"""Every client here has the same address, as a school's devices do."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classroom.accounts import staff, throttles
from classroom.lessons import codes, lifecycle
from races.models.throttle import Spending
from tests import cast
from tests.classroom.accounts.test_account import NEW
from tests.classroom.accounts.test_sign_in import sign_in
from tests.classroom.tablets.test_join import type_code

WRONG = "CCCC CCCC"
SHARED = 12


@pytest.fixture
def small_limits(monkeypatch):
    """Shrink the shared allowances so that a test can empty them."""
    for name in ("CODES_AN_ADDRESS", "CODES_IN_RESERVE", "PASSWORDS_A_NAME_HERE"):
        monkeypatch.setattr(throttles, name, replace(getattr(throttles, name), most=SHARED))


def guess_codes_clearing_cookies():
    return [type_code(Client(), WRONG).status_code for _ in range(SHARED + 1)]


def guess_passwords_clearing_cookies():
    return [sign_in(Client(), password="wrong").status_code for _ in range(SHARED + 1)]


def test_a_device_gets_ten_wrong_codes_then_must_wait_even_with_the_right_one(client, lesson):
    assert [type_code(client, WRONG).status_code for _ in range(11)] == [200] * 10 + [429]
    assert "wait 5 minutes" in type_code(client, lesson.code).text
    Spending.objects.update(expires_at=timezone.now())
    assert type_code(client, lesson.code).status_code == 302


def test_a_device_that_has_run_out_costs_the_room_nothing(client, lesson, small_limits):
    for _ in range(3 * SHARED):
        type_code(client, WRONG)
    assert type_code(Client(), lesson.code).status_code == 302


def test_right_codes_cost_nothing(client, lesson, small_limits):
    for _ in range(SHARED + 1):
        assert type_code(client, lesson.code).status_code == 302
        assert type_code(Client(), lesson.code).status_code == 302


def test_a_right_code_does_not_wipe_the_wrong_ones(client, lesson):
    for _ in range(10):
        type_code(client, lesson.code)
        type_code(client, WRONG)
    assert type_code(client, WRONG).status_code == 429


def test_clearing_cookies_runs_into_the_limit_of_that_address_alone(lesson, small_limits):
    assert guess_codes_clearing_cookies() == [200] * SHARED + [429]
    assert type_code(Client(REMOTE_ADDR="192.0.2.7"), lesson.code).status_code == 302


def test_the_qr_works_when_every_allowance_has_gone(client, lesson, small_limits):
    for _ in range(10):
        type_code(client, WRONG)
    guess_codes_clearing_cookies()
    assert client.get(f"/join/{lesson.join_token}/").status_code == 302


def test_a_tablet_that_has_joined_before_can_still_type_a_code(client, lesson, small_limits):
    type_code(client, lesson.code)
    lifecycle.end(lesson)
    next_week = lifecycle.start(lesson.school_class, cast.rules())
    guess_codes_clearing_cookies()
    assert type_code(client, next_week.code).status_code == 302


def test_collecting_cookies_from_one_lesson_earns_one_reserve(lesson, small_limits):
    guess_codes_clearing_cookies()
    answers = []
    for _ in range(SHARED + 1):
        device = Client()
        device.get(f"/join/{lesson.join_token}/")
        answers.append(type_code(device, WRONG).status_code)
    assert answers == [200] * SHARED + [429]


def test_a_forged_device_cookie_is_a_new_device(client, lesson, small_limits):
    type_code(client, lesson.code)
    guess_codes_clearing_cookies()
    client.cookies["device"] = client.cookies["device"].value + "x"
    assert type_code(client, lesson.code).status_code == 429


def test_guessing_for_all_of_a_codes_life_is_hopeless():
    windows = lifecycle.CODE_LIFE // throttles.CODES_AN_ADDRESS.within + 1
    tries = windows * throttles.CODES_AN_ADDRESS.most
    assert len(codes.ALPHABET) ** codes.LENGTH // tries > 98_000


def test_a_pupils_wrong_passwords_stop_only_the_pupils_device(client, owner):
    answers = [sign_in(client, password="wrong").status_code for _ in range(30)]
    assert answers == [200] * 10 + [429] * 20
    assert sign_in(client, "OWNER").status_code == 429
    assert sign_in(Client()).status_code == 302


def test_right_passwords_cost_nothing(client, owner, small_limits):
    assert {sign_in(client).status_code for _ in range(SHARED + 1)} == {302}


def test_a_pupil_who_clears_cookies_cannot_lock_the_teachers_own_computer(
    client, owner, colleague, small_limits
):
    sign_in(client)
    client.post("/sign-out/")
    assert guess_passwords_clearing_cookies() == [200] * SHARED + [429]
    assert sign_in(client).status_code == 302
    assert sign_in(Client(), "colleague").status_code == 302
    assert sign_in(Client(REMOTE_ADDR="192.0.2.7")).status_code == 302


def test_one_teachers_sign_in_earns_no_guesses_at_anothers(client, owner, colleague, small_limits):
    sign_in(client, "colleague")
    guess_passwords_clearing_cookies()
    assert sign_in(client).status_code == 429


def test_a_reset_link_lets_a_teacher_in_on_a_new_computer_whatever_pupils_do(
    client, owner, small_limits
):
    guess_passwords_clearing_cookies()
    assert client.post(staff.offer_reset(owner).get_absolute_url(), NEW).status_code == 302
    client.post("/sign-out/")
    assert sign_in(client, password=NEW["password1"]).status_code == 302


def test_many_addresses_share_one_limit_for_a_username(owner, monkeypatch):
    monkeypatch.setattr(throttles, "PASSWORDS_A_NAME", replace(throttles.PASSWORDS_A_NAME, most=2))
    clients = [Client(REMOTE_ADDR=f"192.0.2.{n}") for n in range(3)]
    assert [sign_in(each, password="wrong").status_code for each in clients] == [200, 200, 429]


def test_a_computer_left_signed_in_is_no_way_to_guess_the_password(client, owner):
    sign_in(client)
    for _ in range(11):
        response = client.post("/account/password/", {"old_password": "wrong", **NEW})
    assert "Too many wrong passwords" in response.text


def test_counts_last_an_hour_at_most_and_name_nobody(client, owner):
    sign_in(client, password="wrong")
    stored = list(Spending.objects.values_list("key", "expires_at"))
    assert max(until for _key, until in stored) <= timezone.now() + timedelta(hours=1)
    assert not any("owner" in key or "127.0.0.1" in key for key, _until in stored)
