"""Where the data folder is, what a start does about one that is harmed, and what a stop leaves."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import platformdirs
import pytest

from dicerace_site import data_folder
from tests.cast import PASSWORD
from tests.server import DICERACE, Server, dicerace
from tests.site.folders import add_pupil, daily, damage, sql
from tests.visitor import Visitor

STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/dicerace"


def refusal(folder, **options):
    with pytest.raises(RuntimeError) as failed:
        Server(folder, **options).start()
    assert "Traceback" not in str(failed.value)
    return str(failed.value)


@pytest.mark.skipif(os.name != "posix", reason="It needs POSIX signals.")
@pytest.mark.parametrize(("name", "workers"), [("SIGINT", 1), ("SIGHUP", 2)])
def test_a_stop_leaves_one_whole_file_and_a_copy_with_the_days_work(folder, name, workers):
    with Server(folder, "--workers", workers) as server:
        passwords = dict.fromkeys(["password", "password1", "password2"], PASSWORD)
        link = server.first_teacher_link.removeprefix(server.url)
        Visitor(server).post(link, {"username": "ada", **passwords})
        server.process.send_signal(getattr(signal, name))
        server.wait()
    assert [path.name for path in folder.glob("dicerace.*")] == ["dicerace.sqlite3"]
    for file in (folder, daily(folder)[-1]):
        assert sql(file, "SELECT username FROM classroom_teacher") == [("ada",)]


def test_a_harmed_database_is_reported_with_the_command_that_mends_it(folder):
    add_pupil(folder)
    Server(folder).start().stop()
    # The newest copy is no use either.
    (folder / "backups" / "daily-dicerace-9999-01-01.sqlite3").write_text("Ruined. " * 100)
    database = folder / "dicerace.sqlite3"
    for harm, words in [
        (lambda: damage(folder), "it is damaged"),
        (lambda: database.write_bytes(b""), "missing or empty"),
        (database.unlink, "missing or empty"),
    ]:
        harm()
        said = refusal(folder)
        assert words in said
    assert dicerace(folder, "restore", re.search(r'restore "(.+)"', said)[1]).returncode == 0
    assert sql(folder, "SELECT name FROM classroom_pupil") == [("Amara",)]


def without_roots_powers():
    """Root may write anywhere, unless it gives that up."""
    if os.name != "posix":
        pytest.skip("It needs POSIX permissions.")
    if os.geteuid():
        return []
    prefix = ["setpriv", "--bounding-set=-dac_override"]
    if not shutil.which("setpriv") or subprocess.call([*prefix, "true"]):
        pytest.skip("It needs setpriv, or not to be root.")
    return prefix


@pytest.mark.parametrize(("name", "mode"), [(".", 0o500), ("dicerace.sqlite3", 0o400)])
def test_a_site_that_could_not_save_does_not_start(folder, name, mode):
    command = [*without_roots_powers(), DICERACE]
    (folder / name).chmod(mode)
    assert "Cannot write to the data folder" in refusal(folder, command=command)


@pytest.fixture
def app_data(monkeypatch, tmp_path):
    """A Windows user's AppData/Local."""
    local = tmp_path / "AppData" / "Local"
    monkeypatch.delenv("DICERACE_DATA")
    monkeypatch.setattr(data_folder, "_on_windows", lambda: True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: local / name)
    return local


def put_site(folder):
    folder.mkdir(parents=True)
    (folder / "dicerace.sqlite3").write_text(str(folder))
    return folder


def test_on_windows_a_new_site_is_where_no_python_redirects_it(app_data, tmp_path):
    assert data_folder.location() == tmp_path / "dicerace-data"


def test_on_windows_a_site_in_app_data_stays_there(app_data):
    put_site(app_data / STORE)
    site = put_site(app_data / "dicerace")
    assert data_folder.leave_the_store() is None
    assert data_folder.location() == site


def test_a_site_inside_the_stores_python_is_found_and_moved_to_safety(app_data, tmp_path):
    hidden = put_site(app_data / STORE)
    assert data_folder.location() == hidden
    assert data_folder.leave_the_store() == data_folder.location() == tmp_path / "dicerace-data"
    assert (data_folder.location() / "dicerace.sqlite3").read_text() == str(hidden)


def test_a_folder_that_the_user_named_is_never_moved(app_data, monkeypatch):
    monkeypatch.setenv("DICERACE_DATA", str(put_site(app_data / STORE)))
    assert data_folder.leave_the_store() is None
    assert data_folder.location() == app_data / STORE
