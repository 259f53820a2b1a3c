from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client

from classroom.accounts import staff
from classroom.models import Teacher
from classroom.models.teachers import Link
from tests.cast import PASSWORD


def sign_in(client, username="owner", password=PASSWORD, path="/sign-in/"):
    return client.post(path, {"username": username, "password": password})


def sign_up(client, path, username="mspatel", password=PASSWORD, again=None):
    fields = {"username": username, "password1": password, "password2": again or password}
    return client.post(path, fields)


def test_signing_in_leads_to_my_classes_and_signing_out_undoes_it(client, owner):
    assert sign_in(client).url == "/classes/"
    assert get_user(client) == owner
    client.post("/sign-out/")
    assert get_user(client).is_anonymous


def test_a_username_ignores_case_and_stray_spaces(client, owner):
    sign_in(client, " Owner ")
    assert get_user(client) == owner


def test_a_wrong_password_and_a_wrong_name_get_the_same_answer(client, owner):
    for response in sign_in(client, password="wrong"), sign_in(client, "nobody"):
        assert "The username or password is wrong" in response.text
    assert get_user(client).is_anonymous


@pytest.mark.parametrize(("name", "password"), [("\0", "x"), ("x", "\0"), ("x" * 151, "x")])
def test_nonsense_is_refused_by_the_form(client, owner, name, password):
    assert sign_in(client, name, password).context["form"].errors


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("/account/", "/account/"),
        ("https://example.org/", "/classes/"),
        ("//example.org/", "/classes/"),
        ("/\\example.org/", "/classes/"),
        ("sign_out", "/classes/"),
    ],
)
def test_signing_in_goes_on_only_to_a_page_of_this_site(client, owner, asked, given):
    assert sign_in(client, path=f"/sign-in/?next={asked}").url == given


def test_the_first_link_makes_the_first_teacher_and_signs_them_in(client, db):
    path = staff.first_teacher_path()
    assert staff.first_teacher_path() == path
    assert sign_up(client, path, "MsPatel").url == "/classes/"
    assert (get_user(client).username, get_user(client).is_superuser) == ("mspatel", True)
    assert staff.first_teacher_path() is None
    assert sign_up(Client(), path, "pupil").status_code == 404


def test_a_quick_pupil_cannot_claim_the_site(client, db):
    token = staff.first_teacher_path().split("/")[2]
    page = client.get("/sign-in/").text
    assert "Nobody has an account yet" in page
    assert token not in page
    assert sign_up(client, f"/welcome/{'0' * 32}/").status_code == 404
    assert not Teacher.objects.exists()


def test_the_first_link_dies_when_a_teacher_is_made_another_way(client, db):
    path = staff.first_teacher_path()
    Teacher.objects.create_superuser("owner")
    assert client.get(path).status_code == 404
    with pytest.raises(staff.LinkGone):
        staff.sign_up(Link.objects.get(), "pupil", PASSWORD)


@pytest.mark.parametrize("make_link", [staff.first_teacher_path, staff.invite])
def test_people_racing_on_one_link_make_one_account(transactional_db, make_link):
    make_link()
    link, start = Link.objects.get(), Barrier(4)

    def race(name):
        start.wait()
        try:
            return staff.sign_up(link, name, PASSWORD)
        except staff.LinkGone:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        made = [teacher for teacher in pool.map(race, "abcd") if teacher]
    assert made == [Teacher.objects.get()]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"password": "short"}, "too short"),
        ({"password": "password123"}, "too common"),
        ({"password": "mspatel12"}, "too similar"),
        ({"again": "something-else"}, "two passwords are different"),
        ({"username": "ms patel"}, "valid username"),
        ({"username": "OWNER"}, "A colleague has that username"),
    ],
)
def test_a_mistake_in_the_form_does_not_use_up_the_link(client, owner, fields, words):
    path = staff.invite().get_absolute_url()
    assert words in sign_up(client, path, **fields).text
    assert sign_up(client, path).status_code == 302


@pytest.mark.parametrize("first_answer_is_lost", [True, False])
def test_a_double_tap_on_sign_up_signs_in(client, db, first_answer_is_lost):
    path = staff.first_teacher_path()
    sign_up(Client() if first_answer_is_lost else client, path)
    assert sign_up(client, path).url == "/classes/"
    assert get_user(client) == Teacher.objects.get()


def test_a_used_link_lets_nobody_in_without_the_password(client, db):
    path = staff.first_teacher_path()
    sign_up(Client(), path)
    for _guess in range(10):
        assert sign_up(client, path, password="a-pupils-guess").status_code == 404
    assert sign_up(client, path).status_code == 404
    assert sign_in(client, "mspatel").status_code == 429
