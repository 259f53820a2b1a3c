"""Copies of the SQLite database. A backup is a database file that also holds the secret key.

The key goes with it because pupils are matched to later class lists by a hash made with that key.
"""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from glob import escape
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from dicerace_site import data_folder
from dicerace_site.sqlite import files

LIFE = timedelta(days=30)
# With what a crash or a damaged database leaves beside one: a draft, a log.
_AUTOMATIC = re.compile(
    r"(daily-.+|before-[a-z]+)-(?P<day>\d{4}-\d\d-\d\d)(?P<time>-\d{6})?(-\d{6})?\.sqlite3.*"
)


def database_file() -> Path | None:
    """None on PostgreSQL, which has tools of its own."""
    database = settings.DATABASES["default"]
    return Path(str(database["NAME"])) if "sqlite" in str(database["ENGINE"]) else None


def write(database: Path, target: Path, key: str = "") -> None:
    """Copy one moment of the database, even during a lesson. A damaged one replaces nothing."""
    files.check(database)
    with data_folder.draft_of(target) as draft:
        with closing(files.connect(database)) as original:
            original.execute("VACUUM INTO ?", [str(draft.absolute())])
        if key := key or data_folder.key_in_force():
            with closing(files.connect(draft)) as copy:
                copy.execute("DROP TABLE IF EXISTS dicerace_backup")
                copy.execute("CREATE TABLE dicerace_backup (secret_key TEXT)")
                copy.execute("INSERT INTO dicerace_backup VALUES (?)", [key])
        files.check(draft)


def key_in(backup: Path) -> str:
    """Empty for a plain copy of the database."""
    with closing(files.connect(backup)) as copy:
        if "dicerace_backup" not in files.tables(copy):
            return ""
        return str(copy.execute("SELECT max(secret_key) FROM dicerace_backup").fetchone()[0] or "")


def keep(database: Path, reason: str, key: str = "") -> Path:
    """Put a copy beside the database, where `expire` will find it."""
    target = _kept_path(database, reason)
    write(database, target, key)
    return target


def keep_daily(database: Path) -> None:
    """Today's copy is replaced as the day goes on, so it ends up holding the day's lessons."""
    data_folder.make(_folder(database))
    write(database, _folder(database) / f"daily-{database.stem}-{timezone.localdate()}.sqlite3")


def daily_copies(database: Path) -> list[Path]:
    """The newest first."""
    pattern = f"daily-{escape(database.stem)}-????-??-??.sqlite3"
    return sorted(_folder(database).glob(pattern), reverse=True)


def last_good_copy(database: Path) -> Path | None:
    for copy in daily_copies(database):
        with suppress(files.Unsound, sqlite3.Error, OSError):
            files.check(copy)
            return copy
    return None


def expire(database: Path) -> None:
    """Kept copies hold pupils who may since have been erased, so they do not stay for ever."""
    for path in _folder(database).glob("*"):
        if _is_expired(path.name):
            path.unlink(missing_ok=True)
    for draft in database.parent.glob(f"{escape(database.name)}.*.draft*"):
        # Left by a restore that was cut short. None is under way while the site is served.
        draft.unlink(missing_ok=True)


@contextmanager
def restoring(backup: Path, database: Path) -> Iterator[Path]:
    """Yields a checked copy of the backup, which replaces the database if the block ends well.

    Only its bytes are read where it lies, which may be a share or a locked memory stick.
    """
    with data_folder.draft_of(database) as draft:
        shutil.copyfile(backup, draft)
        for log, copied_log in zip(files.companions(backup), files.companions(draft), strict=True):
            if log.exists():
                shutil.copyfile(log, copied_log)
        files.check(draft)
        key = key_in(draft)
        with closing(files.connect(draft)) as copy:
            copy.executescript(
                f"{files.PRAGMAS} PRAGMA journal_mode=DELETE; DROP TABLE IF EXISTS dicerace_backup;"
            )
        yield draft
        # A log left by a crash would be replayed into the restored file.
        for stale in (*files.companions(database), Path(f"{database}-shm")):
            stale.unlink(missing_ok=True)
    if key and key != data_folder.stored_key(data_folder.location()):
        data_folder.store_key(data_folder.location(), key)
        # Or the next start would take the change of key for an accident.
        if daily_copies(database):
            keep_daily(database)


def set_aside(database: Path) -> Path:
    """Keep what a restore is about to replace."""
    try:
        return keep(database, "restore")
    except files.Unsound:
        # Too damaged to copy through SQLite, which may be why it is being replaced.
        kept = _kept_path(database, "restore")
        for log, kept_log in zip(files.companions(database), files.companions(kept), strict=True):
            if log.exists():
                log.replace(kept_log)
        return database.replace(kept)


def _is_expired(name: str) -> bool:
    if found := _AUTOMATIC.fullmatch(name):
        with suppress(ValueError):
            if found["time"]:
                made = datetime.strptime(found["day"] + found["time"], "%Y-%m-%d-%H%M%S")
                return datetime.now(UTC) - made.replace(tzinfo=UTC) > LIFE
            # Counted from the start of its day, when a pupil in it may have been erased.
            return timezone.localdate() - date.fromisoformat(found["day"]) >= LIFE
    return False


def _folder(database: Path) -> Path:
    return database.parent / "backups"


def _kept_path(database: Path, reason: str) -> Path:
    data_folder.make(_folder(database))
    return _folder(database) / f"before-{reason}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.sqlite3"
