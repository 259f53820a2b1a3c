"""Backing up, restoring and upgrading a site on SQLite, through the real command."""

import os
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.server import Server, dicerace
from tests.site.folders import damage, kept, note, notes, sql

FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (NULL, 'classroom', '9999_later', '2099')"


@pytest.fixture(scope="module")
def _backed_up(_first_run, tmp_path_factory):
    both = tmp_path_factory.mktemp("backed-up")
    folder = shutil.copytree(_first_run, both / "site")
    note(folder, "before")
    assert dicerace(folder, "backup", both / "backup").returncode == 0
    note(folder, "after")
    return both


@pytest.fixture
def backup(_backed_up, folder):
    """Of `folder`, which has changed since."""
    shutil.copytree(_backed_up, folder.parent, dirs_exist_ok=True)
    return folder.parent / "backup"


def test_a_backup_taken_while_serving_holds_whole_transactions(folder, tmp_path):
    done = threading.Event()

    def write_pairs():
        for pair in range(100_000):
            sql(folder, *(f"INSERT INTO auth_group (name) VALUES ('{pair}{s}')" for s in "ab"))
            if done.wait(0.001):
                return

    with Server(folder):
        writer = threading.Thread(target=write_pairs)
        writer.start()
        run = dicerace(folder, "backup", tmp_path / "backup")
        done.set()
        writer.join()
        refused = dicerace(folder, "restore", tmp_path / "backup")
    assert run.returncode == 0
    copied = notes(tmp_path / "backup")
    assert copied[-1].endswith("b")
    assert copied == notes(folder)[: len(copied)]
    assert "Stop it first" in refused.stderr


def test_a_backup_overwrites_nothing_unasked_and_never_the_site(folder, backup):
    assert "already there" in dicerace(folder, "backup", backup).stderr
    assert notes(backup) == ["before"]
    assert dicerace(folder, "backup", backup, "--overwrite").returncode == 0
    assert notes(backup) == ["before", "after"]
    assert "site itself" in dicerace(folder, "backup", folder / "secret-key", "--overwrite").stderr


def test_a_restore_keeps_what_it_replaces_and_can_itself_be_undone(folder, backup):
    run = dicerace(folder, "restore", backup)
    (replaced,) = kept(folder)
    assert str(replaced) in run.stdout
    assert notes(folder) == ["before"]
    assert dicerace(folder, "restore", replaced).returncode == 0
    assert notes(folder) == ["before", "after"]


def test_a_restore_on_a_new_computer_brings_the_key_with_it(folder, backup, tmp_path):
    new = tmp_path / "new"
    assert dicerace(new, "restore", backup).returncode == 0
    assert notes(new) == ["before"]
    assert (new / "secret-key").read_text() == (folder / "secret-key").read_text()
    assert (new / "secret-key").read_bytes() not in (new / "dicerace.sqlite3").read_bytes()


def test_a_restore_replaces_a_ruined_database_and_keeps_even_that(folder, backup):
    (folder / "dicerace.sqlite3").write_text("Ruined. " * 100)
    assert dicerace(folder, "restore", backup).returncode == 0
    assert notes(folder) == ["before"]
    assert kept(folder)[0].read_text().startswith("Ruined.")


def test_a_backup_that_is_newer_cut_short_or_something_else_changes_nothing(folder, backup):
    before, whole = (folder / "dicerace.sqlite3").read_bytes(), backup.read_bytes()
    sql(backup, FROM_THE_FUTURE)
    for content, reason in [
        (backup.read_bytes(), "from a newer version"),
        (whole[: len(whole) // 2], "damaged"),
        (b"Amara,Ben\n" * 100, "not a Dice Races backup"),
        (b"", "not a Dice Races backup"),
    ]:
        backup.write_bytes(content)
        run = dicerace(folder, "restore", backup)
        assert run.returncode == 1
        assert reason in run.stderr
    assert (folder / "dicerace.sqlite3").read_bytes() == before
    assert kept(folder) == []


def test_a_damaged_database_never_replaces_a_good_backup(folder, backup):
    good = backup.read_bytes()
    damage(folder)
    run = dicerace(folder, "backup", backup, "--overwrite")
    assert (run.returncode, run.stdout) == (1, "")
    assert "damaged" in run.stderr
    assert backup.read_bytes() == good
    assert list(backup.parent.glob("*.draft*")) == []


@pytest.mark.skipif(os.name != "posix", reason="Only here is // this computer.")
def test_a_backup_is_whole_whatever_its_path_looks_like(folder, tmp_path):
    """Two slashes begin a share's path, and a `file:` address would read the rest as a query."""
    note(folder, "shared")
    share = f"/{tmp_path}/Zoë's [dice] #1?mode=memory%20.bak"
    assert dicerace(folder, "backup", share).returncode == 0
    assert dicerace(tmp_path / "new", "restore", share).returncode == 0
    assert notes(tmp_path / "new") == ["shared"]


def test_a_database_copied_by_hand_is_restored_with_its_log_and_left_as_it_was(folder, tmp_path):
    with closing(sqlite3.connect(folder / "dicerace.sqlite3")) as running:
        running.executescript("INSERT INTO auth_group (name) VALUES ('only in the log')")
        copied = shutil.copytree(folder, tmp_path / "stick") / "dicerace.sqlite3"
    before = copied.read_bytes()
    assert dicerace(tmp_path / "new", "restore", copied).returncode == 0
    assert notes(tmp_path / "new") == ["only in the log"]
    assert copied.read_bytes() == before


def test_an_upgrade_backs_up_before_it_migrates(folder):
    note(folder, "old")
    sql(folder, "DROP TABLE django_session", "DELETE FROM django_migrations WHERE app = 'sessions'")
    with Server(folder) as server:
        (copy,) = kept(folder)
    assert str(copy) in server.output
    assert notes(copy) == notes(folder) == ["old"]
    is_migrated = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    assert (sql(copy, is_migrated), sql(folder, is_migrated)) == ([(0,)], [(1,)])


def test_a_database_from_a_newer_version_is_refused_untouched(folder):
    # Even its journal mode, which opening it in the usual way would change.
    sql(folder, "PRAGMA journal_mode=DELETE", FROM_THE_FUTURE)
    before = (folder / "dicerace.sqlite3").read_bytes()
    with pytest.raises(RuntimeError, match="newer version of Dice Races"):
        Server(folder).start()
    assert (folder / "dicerace.sqlite3").read_bytes() == before
