"""The real server, on this test run's database, when things go wrong or happen at once."""

import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from uuid import uuid4

import psutil
import pytest
from django.db import connection

from classroom.lessons import lifecycle
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import Lesson, Result
from races.models.races import Race
from races.play import writes
from tests import cast
from tests.server import Server, on_the_test_database
from tests.visitor import Visitor

pytestmark = pytest.mark.django_db(transaction=True)
on_sqlite = connection.vendor == "sqlite"


@pytest.fixture
def lesson(owner):
    return lifecycle.start(
        cast.make_class(owner, cast.NAMES[:30]), cast.rules(), LessonSetup(races_each=10)
    )


@pytest.fixture
def pupils(lesson):
    return list(lesson.school_class.pupils.all())


@pytest.fixture
def server(tmp_path, transactional_db):
    with Server(tmp_path / "site", "--workers", 2, **on_the_test_database()) as server:
        yield server


@pytest.fixture
def tablet(server, lesson):
    return Visitor(server, tablet=cast.tablet_cookie(lesson))


@pytest.fixture
def teacher(server, owner_client):
    return Visitor(server, **{name: kept.value for name, kept in owner_client.cookies.items()})


def entry(pupil, number=1, turns=21):
    return {"key": uuid4().hex, "pupil": pupil.pk, "number": number, "turns": turns}


def send(tablet, lesson, entry):
    return tablet.post(f"/lessons/{lesson.pk}/entries/", entry, Accept="application/json")


def state(answer):
    return json.loads(answer.text)["state"] if answer.status == 200 else answer.status


def stored():
    return sorted(Result.objects.values_list("pupil", "number", "turns"))


def rows(entries):
    return sorted((entry["pupil"], entry["number"], entry["turns"]) for entry in entries)


def at_once(act, things):
    """Each on a connection of its own, so they spread over the workers."""
    things = list(things)
    start = threading.Barrier(len(things))

    def wait_then_act(thing):
        start.wait()
        return act(thing)

    with ThreadPoolExecutor(len(things)) as pool:
        return list(pool.map(wait_then_act, things))


def test_killed_in_a_burst_it_keeps_all_it_acknowledged_once(server, tablet, lesson, pupils):
    entries = [entry(pupil, number, 17 + number) for number in range(1, 6) for pupil in pupils]
    acknowledged, busy = [], threading.Event()

    def save(entry):
        with suppress(OSError, HTTPException):
            if state(send(tablet, lesson, entry)) == "saved":
                acknowledged.append(entry)
            if len(acknowledged) >= 30:
                busy.set()

    # With no connection left open, SQLite has to recover from its log.
    connection.close()
    with ThreadPoolExecutor(12) as pool:
        saving = pool.map(save, entries)
        assert busy.wait(60)
        server.kill()
        list(saving)
    assert len(acknowledged) < len(entries)
    server.start()
    assert set(rows(acknowledged)) <= set(stored())

    # No tablet can know whether its last entry got through, so all are sent again.
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda one: state(send(tablet, lesson, one)), entries)) == {"saved"}
    assert stored() == rows(entries)


def test_workers_racing_on_one_result_store_one(tablet, lesson, pupils):
    one_tap = entry(pupils[0])
    assert at_once(lambda e: state(send(tablet, lesson, e)), [one_tap] * 12) == ["saved"] * 12

    rivals = [entry(pupils[1], turns=17 + number) for number in range(12)]
    states = at_once(lambda e: state(send(tablet, lesson, e)), rivals)
    assert sorted(states) == ["doubt"] * 11 + ["saved"]
    assert stored() == rows([one_tap, rivals[states.index("saved")]])


def test_workers_racing_on_one_roll_roll_once(server):
    race = Race(rules=cast.rules(), is_public=True, steps=">")
    writes.start(race, ["Amara", "Ben"])
    for version in range(5):
        roll = {"move": "roll", "version": version}
        taps = at_once(lambda r: Visitor(server).post(f"/races/{race.pk}/move/", r), [roll] * 12)
        assert {tap.status for tap in taps} == {302}
    race.refresh_from_db()
    assert (race.version, len(race.steps.split()[1:])) == (5, 5)


def test_workers_racing_on_one_code_leave_one_way_in(server, teacher, lesson):
    first_code = lesson.code
    taps = at_once(teacher.post, [f"/lessons/{lesson.pk}/code/"] * 8)
    assert {tap.status for tap in taps} == {302}
    lesson.refresh_from_db()

    def join(code):
        return Visitor(server).post("/join/", {"code": code}).status

    assert at_once(join, [lesson.code] * 12 + [first_code]) == [302] * 12 + [200]
    assert lesson.tablets.count() == 12

    # Playing another game hands the code on, to one lesson however often it is pressed.
    plan = {"races_each": 1, "level": "younger"}
    taps = at_once(lambda p: teacher.post(f"/lessons/{lesson.pk}/next/", p), [plan] * 8)
    (following,) = Lesson.objects.exclude(pk=lesson.pk)
    assert {tap.headers["Location"] for tap in taps} == {following.get_absolute_url()}
    assert (following.code, following.tablets.count()) == (lesson.code, 12)


def test_visitors_racing_on_the_first_teachers_link_make_one_teacher(server, django_user_model):
    path = server.first_teacher_link.removeprefix(server.url)
    passwords = dict.fromkeys(["password", "password1", "password2"], cast.PASSWORD)
    taps = at_once(lambda name: Visitor(server).post(path, {"username": name, **passwords}), "abcd")
    assert [tap.status for tap in taps].count(302) == django_user_model.objects.count() == 1


@contextmanager
def full_disk(server):
    """The system refuses every write to a file, as it does when there is no room."""
    processes = server.processes()
    limits = processes[0].rlimit(psutil.RLIMIT_FSIZE)
    for process in processes:
        process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
    yield
    for process in processes:
        process.rlimit(psutil.RLIMIT_FSIZE, limits)


@contextmanager
def unreachable_database(server):
    name = connection.settings_dict["NAME"]
    connection.close()
    with connection._nodb_cursor() as cursor:
        cursor.execute(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS false')
        try:
            hang_up = (
                "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname=%s"
            )
            cursor.execute(hang_up, [name])
            assert Visitor(server).get("/healthz").status == 503
            yield
        finally:
            cursor.execute(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS true')


@pytest.mark.skipif(on_sqlite and sys.platform != "linux", reason="It needs Linux's prlimit.")
def test_a_save_that_cannot_be_stored_says_so_and_works_later(server, tablet, lesson, pupils):
    """On SQLite the disk is full; on PostgreSQL the database is out of reach."""
    trouble, words = (full_disk, "may be full") if on_sqlite else (unreachable_database, "reach")
    before, during = entry(pupils[0]), entry(pupils[1])
    assert state(send(tablet, lesson, before)) == "saved"
    with trouble(server):
        for answer in at_once(lambda e: send(tablet, lesson, e), [during] * 8):
            assert answer.status == 503
            assert "That did not save" in answer.text
            assert words in answer.text
    assert stored() == rows([before])
    assert state(send(tablet, lesson, during)) == "saved"
    assert stored() == rows([before, during])
    assert "503 from /lessons/<uuid:lesson_id>/entries/" in server.output


def test_the_log_holds_no_name_code_or_token(server, teacher, tablet, lesson, pupils):
    race = Race(rules=cast.rules(), is_public=True)
    writes.start(race, ["Amara", "Ben"])
    invitation = "c0ffee" * 5
    paths = [f"/join/{lesson.join_token}/", f"/invitation/{invitation}/", f"/races/{race.pk}/"]
    # A fault whose own message quotes a name: rules that cannot be read.
    with connection.cursor() as cursor:
        for table in ("classroom_lesson", "races_race"):
            cursor.execute(f"UPDATE {table} SET rules = %s", ['{"version": 1, "game": "Amara"}'])
    statuses = [teacher.get(f"{path}?name=Amara").status for path in paths]
    assert statuses == [500, 404, 500]
    assert tablet.post("/join/", {"code": lesson.code}).status == 500
    for path in paths:
        assert Visitor(server).post(path, Origin="https://amara.example.org").status == 403
        assert Visitor(server).get(f"{path}Amara/").status == 404
    server.stop()
    assert "500 from /join/<slug:token>/" in server.output
    assert "Traceback" in server.output
    private = [
        "Amara",
        lesson.code,
        lesson.join_token,
        invitation,
        race.pk,
        tablet.cookies["tablet"],
    ]
    assert [word for word in private if str(word).lower() in server.output.lower()] == []


@pytest.mark.skipif(on_sqlite, reason="Several servers share a PostgreSQL.")
def test_servers_that_start_together_on_an_empty_database_serve_one_site(tmp_path):
    name = f"{connection.settings_dict['NAME']}_empty"
    servers = [Server(tmp_path / folder, **on_the_test_database(name)) for folder in "ab"]
    with connection.cursor() as cursor:
        cursor.execute(f'CREATE DATABASE "{name}"')
        try:
            one, other = at_once(Server.start, servers)
            teacher = Visitor(one)
            passwords = dict.fromkeys(["password", "password1", "password2"], cast.PASSWORD)
            teacher.post(
                other.first_teacher_link.removeprefix(other.url), {"username": "t", **passwords}
            )
            teacher.server = other
            assert teacher.get("/account/").status == 200
        finally:
            at_once(Server.stop, servers)
            cursor.execute(f'DROP DATABASE "{name}" WITH (FORCE)')
