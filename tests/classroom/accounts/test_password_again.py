"""What cannot be undone, or lets somebody in, needs a password typed in the last 15 minutes."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classroom.accounts import staff
from classroom.lessons import preparing
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import LessonPass, Pupil, SchoolClass
from classroom.passes import giving
from classroom.sharing import shares
from dicerace_site.lanes import HEAVY_ROUTES
from tests import cast, holders
from tests.school import School

ASKS = "Is it still you?"


@pytest.fixture
def stale(owner):
    """Its session is as the first release stored one, with no time in it."""
    client = Client()
    client.force_login(owner)
    return client


def answer(client, page, password=cast.PASSWORD):
    """Send the page's own form."""
    action, form = re.search(r'(?s)method="post" action="([^"]+)">(.*?)</form>', page.text).groups()
    sent = {"password_again": [password]}
    for name, value in re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', form):
        sent.setdefault(name, []).append(unescape(value))
    return client.post(unescape(action), sent)


def test_each_grave_deed_waits_for_the_password_and_then_goes_ahead(owner, colleague):
    school = School(owner)
    shares.share(school.school_class, school.newcomer)
    prepared = preparing.prepare(school.school_class, cast.rules(), LessonSetup())
    theirs, left = cast.make_class(colleague), cast.make_class(school.leaver)
    shares.share(theirs, owner)
    sent = {
        "colleague": colleague.pk,
        "classes": left.pk,
        "pupil": [pupil.pk.hex for pupil in school.pupils[:2]],
    }
    about = {"discard_lesson": {"lesson_id": prepared.pk}, "leave_class": {"class_id": theirs.pk}}
    deeds = (
        "invite cancel_link offer_reset switch_off switch_on delete_colleague delete_class "
        "delete_lesson discard_lesson erase_pupils merge_pupils share_class unshare_class "
        "leave_class hand_over_class hand_over_classes"
    )

    def writes(queries):
        return any(
            re.match(r'(INSERT INTO|UPDATE|DELETE FROM) "classroom', q["sql"]) for q in queries
        )

    for name in deeds.split():
        assert name in HEAVY_ROUTES
        with transaction.atomic():
            client = Client()
            client.force_login(owner)
            with CaptureQueriesContext(connection) as before:
                page = client.post(school.url(name, **about.get(name, {})), sent)
            assert ASKS in page.text, name
            assert not writes(before), name
            with CaptureQueriesContext(connection) as after:
                assert answer(client, page).status_code == 302, name
            assert writes(after), name
            transaction.set_rollback(True)


@pytest.mark.parametrize(("minutes", "asks"), [(14, False), (16, True), (-60, True)])
def test_a_sign_in_is_good_for_15_minutes(client, owner, monkeypatch, minutes, asks):
    client.post(reverse("sign_in"), {"username": "owner", "password": cast.PASSWORD})
    then = timezone.now() + timedelta(minutes=minutes)
    monkeypatch.setattr(timezone, "now", lambda: then)
    assert (ASKS in client.post(reverse("invite")).text) == asks


def test_ticked_pupils_outlast_a_wrong_password_and_a_double_tap(stale, school_class, pupils):
    ticked = {"pupil": [pupil.pk.hex for pupil in pupils[:2]], "offered": 1}
    page = stale.post(reverse("erase_pupils", args=[school_class.pk]), ticked)
    page = answer(stale, page, "wrong-otter")
    assert "That is not your password." in page.text
    assert "wrong-otter" not in page.text
    assert Pupil.objects.count() == 5
    for _tap in range(2):
        assert "Erased." in stale.get(answer(stale, page).url).text
    assert list(Pupil.objects.all()) == pupils[2:]
    assert stale.post(reverse("invite")).status_code == 302


def test_wrong_passwords_share_the_sign_ins_allowance(stale, school_class):
    page = stale.post(reverse("delete_class", args=[school_class.pk]))
    assert {answer(stale, page, "wrong").status_code for _try in range(10)} == {200}
    assert answer(stale, page).status_code == 429
    signing_in = {"username": "owner", "password": cast.PASSWORD}
    assert stale.post(reverse("sign_in"), signing_in).status_code == 429
    assert SchoolClass.objects.exists()


def test_a_waiting_link_is_hidden_until_the_password_is_typed(stale, colleague):
    link = staff.offer_reset(colleague)
    assert link.token not in stale.get(reverse("account")).text
    page = stale.post(f"{reverse('account')}?show={link.pk}")
    assert link.token not in page.text
    assert link.token in stale.get(answer(stale, page).url).text


def test_a_board_taken_back_by_a_tap_has_had_no_password(owner, lesson):
    board = holders.handed_board(lesson, owner)
    giving.take_back(LessonPass.objects.get())
    board.get(reverse("board_locked"))
    assert ASKS in board.post(reverse("invite")).text
