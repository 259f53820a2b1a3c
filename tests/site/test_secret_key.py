"""The key is never replaced without a word, and never while pupils' fingerprints need it."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from dicerace_site import backups, data_folder, secret_key
from tests import golden
from tests.server import dicerace, on_the_test_database
from tests.site.folders import add_pupil, kept


def find(folder):
    return secret_key.find(folder, {"ENGINE": "sqlite", "NAME": folder / "dicerace.sqlite3"})


@pytest.fixture(scope="module")
def _taught(_first_run, tmp_path_factory):
    folder = shutil.copytree(_first_run, tmp_path_factory.mktemp("taught") / "site")
    add_pupil(folder)
    return folder


@pytest.fixture
def taught(_taught, tmp_path, monkeypatch):
    monkeypatch.setenv("DICERACE_DATA", str(tmp_path / "taught"))
    return shutil.copytree(_taught, tmp_path / "taught")


def test_servers_that_start_together_agree_on_one_private_key(tmp_path, capsys):
    folder = tmp_path / "new" / "site"
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(find, [folder] * 8))
    assert len(key) >= 50
    assert capsys.readouterr().err == ""
    if os.name == "posix":
        assert folder.stat().st_mode & 0o077 == (folder / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("content", [b"", bytes(67), b"\xff\xfe\x81\x00"])
def test_a_damaged_key_is_named_and_left_alone(taught, content):
    (taught / "secret-key").write_bytes(content)
    with pytest.raises(ImproperlyConfigured, match="secret-key is damaged"):
        find(taught)
    assert (taught / "secret-key").read_bytes() == content


def test_a_missing_key_stops_even_a_backup_until_the_teacher_asks_for_a_new_one(taught, tmp_path):
    assert "has its key" in dicerace(taught, "new-key").stderr
    (taught / "secret-key").unlink()
    (line,) = dicerace(taught, "backup", tmp_path / "backup").stderr.splitlines()
    assert "secret-key is missing" in line
    assert line.endswith("dicerace new-key")
    assert dicerace(taught, "new-key").returncode == 0
    assert len(find(taught)) >= 50


def test_a_released_site_needs_its_key_before_it_is_upgraded(tmp_path):
    with closing(sqlite3.connect(tmp_path / "dicerace.sqlite3")) as database:
        released = golden.SITE.read_text(encoding="utf-8")
        database.executescript(f"{released} UPDATE classroom_pupil SET name_hash = 'f';")
    with pytest.raises(ImproperlyConfigured, match="secret-key is missing"):
        find(tmp_path)


def test_a_lost_key_comes_back_from_the_daily_copy(taught, capsys):
    key = find(taught)
    backups.keep_daily(taught / "dicerace.sqlite3")
    (taught / "secret-key").unlink()
    assert find(taught) == key
    assert "put back from daily-" in capsys.readouterr().err


def test_a_restore_needs_no_key_and_brings_it_back(taught, tmp_path):
    key = find(taught)
    backups.write(taught / "dicerace.sqlite3", tmp_path / "backup")
    (taught / "secret-key").write_bytes(b"\xff\x81")
    assert dicerace(taught, "restore", tmp_path / "backup").returncode == 0
    assert find(taught) == key


def test_a_key_that_no_pupil_needs_is_replaced_with_a_word(folder, capsys):
    (folder / "secret-key").unlink()
    assert len(find(folder)) >= 50
    assert "there is a new one" in capsys.readouterr().err


def test_a_key_that_has_changed_is_noticed_and_the_old_one_kept(taught, capsys):
    key, database = find(taught), taught / "dicerace.sqlite3"
    backups.keep_daily(database)
    secret_key.warn_if_changed(database)
    assert capsys.readouterr().err == ""
    data_folder.store_key(taught, key[:20])
    secret_key.warn_if_changed(database)
    (copy,) = kept(taught)
    assert f'dicerace restore "{copy}"' in capsys.readouterr().err
    assert backups.key_in(copy) == key


@pytest.mark.django_db(transaction=True)
def test_a_second_server_does_not_make_a_key_of_its_own(tmp_path, school_class, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", on_the_test_database()["DATABASE_URL"])
    # Other tests' servers leave daily copies beside the test database.
    monkeypatch.setattr(backups, "last_good_copy", lambda database: None)
    school_class.pupils.update(hashes={"name": ["1:f"]})
    with pytest.raises(ImproperlyConfigured, match="set DICERACE_SECRET_KEY"):
        secret_key.find(tmp_path, connection.settings_dict)
