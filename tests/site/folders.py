"""Looking into a data folder, and harming it, from outside the site."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.server import site_environment

ROOT = Path(__file__).parents[2]


def sql(path, *statements):
    database = path / "dicerace.sqlite3" if path.is_dir() else path
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def note(folder, name):
    sql(folder, f"INSERT INTO auth_group (name) VALUES ('{name}')")


def notes(path):
    return [name for (name,) in sql(path, "SELECT name FROM auth_group ORDER BY id")]


def kept(folder):
    return list(folder.glob("backups/before-*.sqlite3"))


def daily(folder):
    return sorted(folder.glob("backups/daily-*.sqlite3"))


def add_pupil(folder):
    """With a teacher and a class, and a fingerprint that needs the site's key."""
    script = (
        "from classroom.models import Teacher; from tests import cast; "
        "otters = cast.make_class(Teacher.objects.create_user('t'), ['Amara']); "
        "otters.pupils.update(hashes={'name': ['1:f']})"
    )
    command = [sys.executable, "manage.py", "shell", "-c", script]
    subprocess.run(command, env=site_environment(folder), cwd=ROOT, check=True)


def damage(folder):
    """Blank one table's page. The file still opens, and a site would start on it."""
    [(page,)] = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'classroom_result'")
    with (folder / "dicerace.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
