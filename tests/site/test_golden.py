"""Later migrations, rules and referees are held to a stored site. See `tests/golden`."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from uuid import UUID

import pytest
from django.utils.crypto import salted_hmac

from races.fields import dump_rules, load_rules
from tests import cast, golden
from tests.server import Server, site_environment
from tests.visitor import Visitor

HELD = json.loads(golden.HELD.read_text(encoding="utf-8"))


def unpacked(site, folder):
    folder.mkdir()
    with closing(sqlite3.connect(folder / "dicerace.sqlite3")) as database:
        database.executescript(site.read_text(encoding="utf-8"))
    return folder


@pytest.fixture
def folder(tmp_path):
    return unpacked(golden.SITE, tmp_path / "site")


def held_in(folder):
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.golden.read"],
        env=site_environment(folder),
        cwd=golden.SITE.parents[2],
    )
    return json.loads(printed.splitlines()[-1])


def test_a_stored_unit_reads_the_same_and_opens_to_its_co_teacher(tmp_path):
    folder = unpacked(golden.UNIT_SITE, tmp_path / "site")
    held = json.loads(golden.UNIT_HELD.read_text(encoding="utf-8"))
    assert held_in(folder) == held
    with Server(folder) as server:
        teacher = Visitor(server)
        teacher.post("/sign-in/", {"username": "colleague", "password": cast.PASSWORD})
        started = [each["page"] for each in held["lessons"] if "prepared" not in each]
        assert [teacher.get(page).status for page in started] == [200] * 5


def test_the_stored_lessons_read_the_same_and_the_stored_races_replay_the_same(folder):
    assert held_in(folder) == HELD
    # Nothing but double sixes is the fastest marathon, at 4 squares a turn.
    assert HELD["races"][2]["heats"] == [["entrant 0: place 1, 11 turns, square 42"]]


def test_stored_lessons_pool_with_new_ones_under_the_same_rules(folder):
    """Pools compare the stored text, so today must write just what the first release wrote."""
    with closing(sqlite3.connect(folder / "dicerace.sqlite3")) as database:
        stored = [text for (text,) in database.execute("SELECT rules FROM classroom_lesson")]
    assert [dump_rules(load_rules(text)) for text in stored] == stored
    assert dump_rules(cast.rules(jumps="none", rests="none", finish="reach")) in stored
    assert dump_rules(cast.rules(jumps="5:13")) not in stored


def test_a_stored_hash_is_kept_with_the_teacher_it_was_made_under(folder, settings):
    with closing(sqlite3.connect(folder / "dicerace.sqlite3", isolation_level=None)) as database:
        database.execute("UPDATE classroom_pupil SET name_hash = 'abc' WHERE name = 'Amara'")
        with Server(folder, DICERACE_SECRET_KEY=settings.SECRET_KEY):
            stored = database.execute("SELECT DISTINCT hashes FROM classroom_pupil").fetchall()
    assert sorted(stored) == [('{"name": ["1:abc"]}',), ("{}",)]


def test_the_stored_teacher_signs_in_and_opens_every_lesson_and_race(folder):
    with Server(folder) as server:
        teacher = Visitor(server)
        teacher.post("/sign-in/", {"username": "golden", "password": cast.PASSWORD})
        pages = [thing["page"] for thing in HELD["lessons"] + HELD["races"]]
        assert [teacher.get(page).status for page in pages] == [200] * 7
        assert '"exact-average">21.4<' in teacher.get(pages[0]).text
    assert "first teacher" not in server.output


def test_a_stored_class_is_handed_over_and_its_list_still_matches(folder, settings):
    digest = salted_hmac("pupil of 1", "mimi okafor", algorithm="sha256").hexdigest()
    with closing(sqlite3.connect(folder / "dicerace.sqlite3", isolation_level=None)) as database:
        database.execute("UPDATE classroom_pupil SET name_hash = ? WHERE name = 'Amara'", [digest])
        [(key,)] = database.execute("SELECT id FROM classroom_schoolclass")
    page = f"/classes/{UUID(key)}/"
    with Server(folder, DICERACE_SECRET_KEY=settings.SECRET_KEY) as server:
        teacher, heir = Visitor(server), Visitor(server)
        teacher.post("/sign-in/", {"username": "golden", "password": cast.PASSWORD})
        teacher.post("/account/invitations/")
        invitation = re.search(r"/invitation/\w+/", teacher.get("/account/").text)[0]
        passwords = {"password1": cast.PASSWORD, "password2": cast.PASSWORD}
        heir.post(invitation, {"username": "heir", **passwords})
        teacher.post(page + "hand-over/", {"colleague": 2})
        assert teacher.get(page).status == 404
        assert {heir.get(lesson["page"]).status for lesson in HELD["lessons"]} == {200}
        preview = heir.post(page + "import/", {"text": "Mimi Okafor\nBen Smith\nZed Young"})
    shown = re.findall(r'name="name-\d" value="(\w+)"', preview.text)
    assert sorted(shown) == ["Amara", "Ben", "Zed"]
