from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from classroom.accounts import staff
from classroom.lessons import lifecycle
from classroom.models import Lesson, Pupil, Teacher
from classroom.models.teachers import Link
from tests import cast
from tests.classroom.accounts.test_sign_in import sign_in, sign_up

NEW = {"password1": "green-walrus-77", "password2": "green-walrus-77"}


def act(client, teacher, verb):
    return client.post(f"/account/colleagues/{teacher.pk}/{verb}/")


def test_an_invitation_makes_one_ordinary_teacher(owner_client, client):
    page = owner_client.post("/account/invitations/", {"note": "<b>Mr O'Neil"}, follow=True).text
    path = Link.objects.get().get_absolute_url()
    assert path in page
    assert "&lt;b&gt;Mr O&#x27;Neil" in page
    sign_up(client, path)
    assert (get_user(client).username, get_user(client).is_superuser) == ("mspatel", False)
    assert sign_up(Client(), path, "second").status_code == 404


def test_a_note_that_is_too_long_makes_no_link(owner_client):
    assert "at most 60" in owner_client.post("/account/invitations/", {"note": "x" * 61}).text
    assert not Link.objects.exists()


def test_a_link_expires_and_is_then_forgotten(client, colleague):
    paths = [staff.invite(), staff.offer_reset(colleague)]
    Link.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert [client.get(link.get_absolute_url()).status_code for link in paths] == [404, 404]
    staff.forget_expired()
    assert not Link.objects.exists()


def test_a_cancelled_link_stops_working(owner_client, client):
    link = staff.invite()
    owner_client.post(f"/account/links/{link.pk}/cancel/")
    assert client.get(link.get_absolute_url()).status_code == 404


def test_a_link_serves_only_its_own_purpose(client, colleague):
    assert client.get(f"/invitation/{staff.offer_reset(colleague).token}/").status_code == 404
    for door in "welcome", "reset":
        assert client.get(f"/{door}/{staff.invite().token}/").status_code == 404


def test_a_reset_link_works_once_and_signs_out_other_browsers(
    owner_client, colleague_client, colleague, client
):
    act(owner_client, colleague, "reset")
    path = Link.objects.get().get_absolute_url()
    assert get_user(colleague_client) == colleague
    client.post(path, NEW)
    assert get_user(client) == colleague
    assert get_user(colleague_client).is_anonymous
    assert Client().post(path, NEW).status_code == 404
    assert sign_in(Client(), "colleague", NEW["password1"]).status_code == 302


def test_changing_a_password_needs_the_old_one(owner_client, owner):
    response = owner_client.post("/account/password/", {"old_password": "wrong", **NEW})
    assert "That is not your password" in response.text
    owner.refresh_from_db()
    assert owner.check_password(cast.PASSWORD)


def test_a_changed_password_keeps_only_this_browser_signed_in(colleague_client, colleague, client):
    client.force_login(colleague)
    staff.offer_reset(colleague)
    colleague_client.post("/account/password/", {"old_password": cast.PASSWORD, **NEW})
    assert get_user(colleague_client).check_password(NEW["password1"])
    assert get_user(client).is_anonymous
    assert not Link.objects.exists()


def test_switching_off_shuts_every_way_in_but_keeps_the_classes(
    owner_client, colleague_client, colleague
):
    lifecycle.start(cast.make_class(colleague), cast.rules())
    staff.offer_reset(colleague)
    act(owner_client, colleague, "switch-off")
    assert get_user(colleague_client).is_anonymous
    assert sign_in(Client(), "colleague").status_code == 200
    assert act(owner_client, colleague, "reset").status_code == 404
    assert not Link.objects.exists()
    assert not Lesson.objects.get().is_open


def test_switching_back_on_needs_a_fresh_sign_in(owner_client, colleague_client, colleague):
    act(owner_client, colleague, "switch-off")
    act(owner_client, colleague, "switch-on")
    assert get_user(colleague_client).is_anonymous
    assert sign_in(colleague_client, "colleague").status_code == 302


def test_only_a_switched_off_account_is_deleted_and_its_pupils_go_too(owner_client, colleague):
    lifecycle.start(cast.make_class(colleague), cast.rules())
    assert act(owner_client, colleague, "delete").status_code == 404
    act(owner_client, colleague, "switch-off")
    assert "their 1 class" in owner_client.get(f"/account/colleagues/{colleague.pk}/delete/").text
    assert Pupil.objects.exists()
    act(owner_client, colleague, "delete")
    assert Teacher.objects.get().username == "owner"
    assert not Pupil.objects.exists()


@pytest.mark.parametrize("verb", ["reset", "switch-off", "switch-on", "delete"])
def test_nobody_acts_on_the_first_teacher(owner_client, colleague_client, owner, verb):
    assert act(owner_client, owner, verb).status_code == 404
    assert act(colleague_client, owner, verb).status_code == 404


def test_a_colleague_neither_makes_nor_sees_nor_cancels_links(colleague_client, owner):
    link = staff.invite()
    assert link.token not in colleague_client.get("/account/").text
    assert colleague_client.post("/account/invitations/").status_code == 404
    assert colleague_client.post(f"/account/links/{link.pk}/cancel/").status_code == 404
    assert Link.objects.get() == link


def test_a_huge_number_in_the_address_is_no_error(owner_client):
    assert owner_client.post(f"/account/colleagues/{'9' * 30}/reset/").status_code == 404
    assert owner_client.post(f"/account/links/{'9' * 30}/cancel/").status_code == 302


def test_an_expired_sign_in_moves_the_window_and_never_fills_a_fragment(client, db):
    response = client.get("/account/", headers={"HX-Request": "true"})
    assert response.headers["HX-Redirect"].startswith("/sign-in/")
    assert response.content == b""


def test_a_double_tap_on_a_reset_signs_in(client, colleague):
    path = staff.offer_reset(colleague).get_absolute_url()
    assert 'name="username" value="colleague"' in client.get(path).text
    Client().post(path, NEW)
    assert client.post(path, {"username": "colleague", **NEW}).url == "/classes/"
    assert client.post(path, NEW).url == "/classes/"
    assert get_user(client) == colleague


def test_a_double_tap_on_change_password_shows_no_failure(owner_client):
    for _tap in range(2):
        sent = owner_client.post("/account/password/", {"old_password": cast.PASSWORD, **NEW})
        assert sent.url == "/account/"
    guess = {"old_password": "wrong", "password1": "red-walrus-88", "password2": "red-walrus-88"}
    assert "That is not your password" in owner_client.post("/account/password/", guess).text
