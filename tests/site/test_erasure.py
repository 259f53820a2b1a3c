"""What is deleted is gone from the bytes of the live database's files, at once."""

import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path

import pytest
from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone

from classroom.accounts import staff
from classroom.classes import pupils as class_list
from classroom.lessons import lifecycle
from classroom.models import Pupil
from dicerace_site.sqlite import base, files
from races.models.races import Race
from races.play import writes
from tests import cast
from tests.classroom.lessons.races.class_races import draw
from tests.dice import submit

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's files are its own."),
]


def on_disk(*words):
    """Read by another process: closing the file in this one would drop SQLite's locks on it."""
    database = Path(connection.settings_dict["NAME"])
    script = "import sys\nfor p in sys.argv[1:]: sys.stdout.buffer.write(open(p, 'rb').read())"
    paths = database.parent.glob(f"{database.name}*")
    held = subprocess.check_output([sys.executable, "-c", script, *paths])
    return {word for word in words if word.encode() in held}


def test_an_erased_pupil_leaves_no_name_or_fingerprint(owner, owner_client):
    otters = cast.make_class(owner, ["Zebedee", "Quillon"])
    otters.pupils.filter(name="Zebedee").update(name="Zebby", hashes={"name": ["f1n93rpr1nt"]})
    words = {"Zebedee", "Zebby", "f1n93rpr1nt", "Quillon"}
    assert on_disk(*words) == words
    class_list.erase([otters.pupils.get(name="Zebby")])
    assert on_disk(*words) == {"Quillon"}


def test_a_deleted_lesson_class_and_colleague_each_leave_nothing(
    owner_client, colleague, colleague_client
):
    otters = cast.make_class(colleague, ["Zebedee"], "Otterpond")
    cast.make_class(colleague, ["Quillon"], "Heronsway")
    lesson = lifecycle.start(otters, cast.rules())
    type(colleague).objects.filter(pk=colleague.pk).update(username="msvandersloot")
    words = {lesson.pk.hex, "Zebedee", "Otterpond", "Quillon", "Heronsway", "msvandersloot"}
    assert on_disk(*words) == words
    colleague_client.post(reverse("delete_lesson", args=[lesson.pk]))
    assert on_disk(*words) == words - {lesson.pk.hex}
    colleague_client.post(reverse("delete_class", args=[otters.pk]))
    assert on_disk(*words) == {"Quillon", "Heronsway", "msvandersloot"}
    staff.switch_off(colleague)
    owner_client.post(reverse("delete_colleague", args=[colleague.pk]))
    assert on_disk(*words) == set()


def test_an_expired_race_leaves_no_name():
    writes.start(Race(rules=cast.rules(), is_public=True), ["Zebedee", "Quillon"])
    Race.objects.update(created_at=timezone.now() - timedelta(31))
    assert on_disk("Zebedee")
    writes.remove_expired()
    assert on_disk("Zebedee", "Quillon") == set()


def test_any_other_row_goes_too():
    invitation = staff.invite("For Ms Vandersloot")
    assert on_disk("Vandersloot")
    invitation.delete()
    assert not on_disk("Vandersloot")


def test_a_stale_copy_in_the_unused_part_of_a_page_goes_too(owner):
    """SQLite leaves one now and then, when it splits a page. Here one is left on purpose."""
    otters = cast.make_class(owner, ["Zebedee of the Otters", "Quillon", "Ben"])
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as careless:
        careless.executescript(
            "PRAGMA secure_delete=OFF; DELETE FROM classroom_pupil WHERE name LIKE 'Zebedee%';"
            "PRAGMA wal_checkpoint(TRUNCATE);"
        )
    assert on_disk("Zebedee")
    class_list.erase([otters.pupils.get(name="Ben")])
    assert on_disk("Zebedee", "Quillon") == {"Quillon"}


def test_erasing_waits_for_a_page_that_is_being_read(pupils):
    reader = sqlite3.connect(connection.settings_dict["NAME"], check_same_thread=False)
    reader.executescript("BEGIN; SELECT count(*) FROM classroom_pupil;")
    threading.Timer(0.4, reader.close).start()
    class_list.erase(pupils[:1])
    assert not on_disk(pupils[0].name)


def test_a_deletion_stands_even_if_the_file_cannot_be_rewritten(pupils, monkeypatch, caplog):
    def full_disk(path):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(files, "rewrite", full_disk)
    class_list.erase(pupils[:1])
    assert Pupil.objects.count() == len(pupils) - 1
    assert "Could not clear" in caplog.text


def test_the_file_is_rewritten_once_a_deletion_and_never_for_a_seat(
    lesson, tablet_client, monkeypatch
):
    rewritten = []
    monkeypatch.setattr(files, "rewrite", rewritten.append)
    lesson.attendance.all().delete()
    with suppress(ZeroDivisionError), transaction.atomic():
        Pupil.objects.all().delete()
        raise ZeroDivisionError
    assert rewritten == []
    lesson.school_class.delete()
    assert len(rewritten) == 1


def test_a_new_draw_in_a_lesson_stalls_nobody_but_a_public_race_is_erased(
    owner_client, client, lesson, monkeypatch
):
    rewritten = []
    monkeypatch.setattr(files, "rewrite", rewritten.append)
    first, second = (draw(owner_client, lesson, count=2).url for _ in range(2))
    assert (first != second, lesson.races.count(), rewritten) == (True, 1, [])
    submit(client, "Amara")
    writes.public_races().delete()
    assert len(rewritten) == 1


def test_no_table_that_is_worth_a_rewrite_has_been_renamed():
    assert set(connection.introspection.table_names()) >= base._WORTH_REWRITING


def test_saved_means_on_the_disk_itself_even_on_macos():
    with connection.cursor() as cursor:
        found = [cursor.execute(f"PRAGMA {p}").fetchone() for p in ("synchronous", "fullfsync")]
    assert found == [(2,), (1,)]
