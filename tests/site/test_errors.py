"""Error pages, and what they leave in the log."""

import logging
import sqlite3

import pytest
from django.core.exceptions import PermissionDenied
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.test import Client
from django.urls import path

from dicerace_site import logs, urls
from dicerace_site.urls import handler400, handler403, handler404, handler500  # noqa: F401

pytestmark = pytest.mark.urls(__name__)


def trip(request, token):
    try:
        {}[token]
    except KeyError as error:
        raise ValueError(f"No pupil called {request.GET['name']}") from error


def refuse(request):
    raise PermissionDenied


def fill_the_disk(request):
    error = sqlite3.OperationalError()
    error.sqlite_errorname = "SQLITE_FULL"
    raise OperationalError from error


urlpatterns = [
    path("trip/<token>/", trip),
    path("refuse/", refuse),
    path("fill/", fill_the_disk),
    path("count/", lambda request: HttpResponse(len(request.POST))),
    *urls.urlpatterns,
]


@pytest.fixture
def client():
    return Client(raise_request_exception=False)


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(logs.Nameless())
    return caplog


@pytest.fixture
def no_database(db):
    def fail(*_):
        raise OperationalError

    with connection.execute_wrapper(fail):
        yield


@pytest.mark.parametrize(
    ("address", "status", "words"),
    [
        ("/nowhere/", 404, "You have run off the track"),
        ("/refuse/", 403, "That is not your lane"),
        ("/trip/x/?name=Zoe", 500, "We tripped over"),
    ],
)
def test_an_error_page_is_friendly_and_needs_no_database(client, settings, address, status, words):
    client.cookies[settings.SESSION_COOKIE_NAME] = "a" * 32
    response = client.get(address)
    assert response.status_code == status
    assert words in response.text
    assert "Back to the start" in response.text
    assert "default-src 'self'" in response["Content-Security-Policy"]


def test_an_error_page_leads_a_pupil_back_to_the_lesson_and_not_to_the_odds(tablet_client):
    page = tablet_client.get("/nowhere/").text
    assert "Back to the lesson" in page
    assert "/odds/" not in page


def test_a_form_without_its_token_says_that_nothing_was_saved():
    response = Client(enforce_csrf_checks=True).post("/count/")
    assert response.status_code == 403
    assert "Nothing was saved" in response.text


def test_a_strange_host_is_refused_with_the_name_of_the_setting(client):
    response = client.get("/", headers={"Host": "elsewhere.example.org"})
    assert response.status_code == 400
    assert "DICERACE_PUBLIC_URL" in response.text


def test_a_form_may_hold_two_fields_for_each_race_of_the_largest_class_but_not_any_number(client):
    def send(fields):
        body = "&".join(f"f{number}=21" for number in range(fields))
        return client.post("/count/", body, "application/x-www-form-urlencoded")

    assert send(200 * 20 * 2).text == "8000"
    refused = send(20_000)
    assert refused.status_code == 400
    assert "too much to send" in refused.text


def test_a_full_disk_is_named(client):
    response = client.post("/fill/")
    assert response.status_code == 503
    assert "That did not save" in response.text
    assert "may be full" in response.text


def test_a_lost_database_is_named(owner_client, no_database):
    owner_client.raise_request_exception = False
    response = owner_client.get("/account/")
    assert response.status_code == 503
    assert "cannot reach its database" in response.text


def test_healthz_answers_200_when_the_database_does(client, db):
    assert client.get("/healthz").status_code == 200


def test_healthz_answers_503_when_the_database_does_not(client, no_database):
    assert client.get("/healthz").status_code == 503


def test_the_log_says_where_a_fault_was_but_not_whose(client, log):
    client.get("/trip/s3cret/?name=Zoe")
    assert "500 from /trip/<token>/" in log.text
    assert log.text.index("KeyError") < log.text.index("\nValueError")
    assert "in trip" in log.text
    assert "s3cret" not in log.text
    assert "Zoe" not in log.text


def test_a_librarys_message_is_not_logged(log):
    logging.getLogger("library").warning("Odd sheet: %s", "Zoe")
    assert "library at test_errors.py" in log.text
    assert "Zoe" not in log.text


def test_a_fault_that_keeps_happening_is_logged_once(client, log):
    log.handler.addFilter(no_repeats := logs.NoRepeats())
    for address in ["/trip/x/?name=Zoe"] * 3 + ["/fill/"]:
        client.get(address)
    log.handler.removeFilter(no_repeats)
    assert [record.status_code for record in log.records] == [500, 503]


@pytest.mark.parametrize(
    "path",
    [
        "/odds/chess/",
        "/rules/chess/",
        *(f"/{page}/?game=chess" for page in ("play", "print", "activities", "classes/compare")),
        "/lessons/new/?game=chess",
    ],
)
def test_an_unknown_game_gets_one_answer_everywhere(owner_client, school_class, path):
    answer = owner_client.get(path)
    assert answer.status_code == 404
    assert "a game that we do not have. Ours are: marathon, swimming." in answer.text
