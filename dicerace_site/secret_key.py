"""The site's key. Pupils' fingerprints are made with it, so it is never replaced without a word."""

import os
import secrets
import sqlite3
import sys
from collections.abc import Mapping
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from dicerace_site import advice, backups, data_folder
from dicerace_site.sqlite import files


def find(folder: Path, database: Mapping[str, Any]) -> str:
    """Read the key, making it the first time. `database` is the site's entry in DATABASES."""
    if key := os.environ.get("DICERACE_SECRET_KEY") or data_folder.stored_key(folder):
        return key
    with data_folder.lock(folder, "key"):
        if not data_folder.stored_key(folder):
            _replace(folder, database)
    return data_folder.stored_key(folder)


def make_new(folder: Path) -> None:
    data_folder.store_key(folder, secrets.token_urlsafe(50))


def warn_if_changed(database: Path) -> None:
    """A key that is cut short, or is another site's, looks like any other."""
    copy = backups.last_good_copy(database)
    if copy and (old := backups.key_in(copy)) and old != data_folder.key_in_force():
        kept = backups.keep(database, "rekey", old)
        _say(
            "The secret key is not the one that this site last ran with, so new class lists may "
            f"not recognise its pupils. To go back to the old key, run: {advice.restore(kept)}"
        )


def _replace(folder: Path, database: Mapping[str, Any]) -> None:
    path = folder / data_folder.KEY
    trouble = f"The secret key {path} is {'damaged' if path.exists() else 'missing'}."
    file = Path(database["NAME"]) if "sqlite" in database["ENGINE"] else None
    if file and (copy := backups.last_good_copy(file)) and (key := backups.key_in(copy)):
        data_folder.store_key(folder, key)
        _say(f"{trouble} It has been put back from {copy.name}.")
    elif _file_needs_key(file) if file else _postgresql_needs_key():
        raise ImproperlyConfigured(
            f"{trouble} Without it, new class lists cannot recognise your pupils. Put the file "
            "back, set DICERACE_SECRET_KEY, or restore a backup. If it is lost for good, run: "
            + advice.command("new-key")
        )
    else:
        if path.exists() or (file and file.exists()):
            _say(f"{trouble} No pupil depends on it, so there is a new one. Sign in again.")
        make_new(folder)


def _file_needs_key(file: Path) -> bool:
    if not file.exists():
        return False
    try:
        with closing(files.connect(file)) as database:
            return "classroom_pupil" in files.tables(database) and _has_fingerprints(database)
    except sqlite3.Error:
        return True


def _postgresql_needs_key() -> bool:
    psycopg = import_module("psycopg")
    # A new database has no such table, and one that is away is reported when it is first used.
    with (
        suppress(psycopg.Error),
        psycopg.connect(os.environ["DATABASE_URL"], connect_timeout=3) as database,
    ):
        return _has_fingerprints(database)
    return False


def _has_fingerprints(database: Any) -> bool:
    """In plain SQL, since Django is not yet loaded and the database may be of any version."""
    pupils = database.execute("SELECT * FROM classroom_pupil")
    columns = [at for at, column in enumerate(pupils.description) if "hash" in column[0]]
    return any(pupil[at] not in ("", "{}", {}) for pupil in pupils.fetchall() for at in columns)


def _say(news: str) -> None:
    # Logging is not set up while settings load.
    print(news, file=sys.stderr)
