"""Work on a SQLite file as a whole, each job on a connection of its own."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

# Without fullfsync, macOS says "written" while the bytes are still in the drive's cache.
PRAGMAS = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA secure_delete=ON;"
PATIENCE = 20
# Emptying the log waits for readers and holds saves back meanwhile, so each try is short.
_TRY_SECONDS = 0.1


class Unsound(Exception):
    """The file is not a whole Dice Races database."""


class Damaged(Unsound):
    pass


def connect(path: Path, wait: float = PATIENCE) -> sqlite3.Connection:
    # SQLite would make a missing file. A `file:` address can forbid that, but cannot name a share.
    path.stat()
    return sqlite3.connect(path, timeout=wait, isolation_level=None)


def companions(path: Path) -> list[Path]:
    """The logs, which hold part of a database while it is open and after a crash."""
    return [Path(f"{path}-{suffix}") for suffix in ("wal", "journal")]


def tables(database: sqlite3.Connection) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}


def migrations_in(path: Path) -> set[tuple[str, str]]:
    if not path.exists():
        return set()
    with _naming_damage(), closing(connect(path)) as database:
        if "django_migrations" not in tables(database):
            return set()
        return set(database.execute("SELECT app, name FROM django_migrations"))


def check(path: Path) -> None:
    """Raise Unsound unless this is an undamaged database of ours. Failing to read it is neither."""
    with _naming_damage(), closing(connect(path)) as database:
        if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged
        if database.execute("PRAGMA foreign_key_check").fetchone():
            raise Damaged
        if not {"django_migrations", "classroom_lesson"} <= tables(database):
            raise Unsound


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damage.
        raise Damaged from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorname", "SQLITE_ERROR")
        if code == "SQLITE_NOTADB":
            raise Unsound from error
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_ERROR")):
            raise Damaged from error
        raise


def rewrite(path: Path) -> None:
    """secure_delete blanks a row, but not the stale copies of it left where pages were split."""
    with closing(connect(path)) as database:
        # In memory, so that no copy of the site passes through the system's temporary folder.
        database.executescript(f"{PRAGMAS} PRAGMA temp_store=MEMORY; VACUUM;")


def empty_log(path: Path, tries: int = 1) -> bool:
    """Move the log into the database, with the old pages that it holds. False if it is in use."""
    with closing(connect(path)) as database:
        database.executescript(f"{PRAGMAS} PRAGMA busy_timeout={_TRY_SECONDS * 1000:.0f};")
        for attempt in range(tries):
            time.sleep(_TRY_SECONDS if attempt else 0)
            is_busy, _, _ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not is_busy:
                return True
    return False
