"""The one folder that holds everything a site stores."""

import errno
import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from glob import escape
from pathlib import Path

import platformdirs

DATABASE = "dicerace.sqlite3"
KEY = "secret-key"
# Where Windows really puts what the Microsoft Store's Python writes to AppData/Local/dicerace.
_REDIRECTED = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/dicerace"


class Locked(Exception):
    """Another process holds the lock."""


def location() -> Path:
    if chosen := os.environ.get("DICERACE_DATA"):
        return Path(chosen).expanduser().absolute()
    usual = platformdirs.user_data_path("dicerace", appauthor=False)
    if not _on_windows():
        return usual
    # `resolve` sees through the redirection. Other Pythons' sites come after this one's own.
    others = sorted(usual.parent.glob(_REDIRECTED), key=os.path.getmtime, reverse=True)
    sites = (folder for folder in (_windows_home(), usual.resolve(), *others) if _is_site(folder))
    return next(sites, _windows_home())


def leave_the_store() -> Path | None:
    """Move a site that would go when the Store's Python does. Returns where it has gone."""
    if _on_windows() and not os.environ.get("DICERACE_DATA") and location().match(_REDIRECTED):
        # Windows refuses while a file in it is open, and then it is used where it is.
        with suppress(OSError):
            return location().rename(_windows_home())
    return None


def _on_windows() -> bool:
    return sys.platform == "win32"


def _windows_home() -> Path:
    """Outside AppData, so that every Python sees the same folder."""
    return Path.home() / "dicerace-data"


def _is_site(folder: Path) -> bool:
    return any((folder / name).exists() for name in (DATABASE, KEY))


def make(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def check_writable(database: Path) -> None:
    """Raise OSError if saves would fail. SQLite opens a read-only file without a word."""
    # By trying, because Windows calls every folder writable.
    _new_draft(database.with_name("probe")).unlink()
    for path in (database, Path(f"{database}-wal"), Path(f"{database}-shm")):
        if not os.access(path, os.W_OK) and path.exists():
            raise OSError(errno.EACCES, f"{path.name} is read-only")


def key_in_force() -> str:
    return os.environ.get("DICERACE_SECRET_KEY") or stored_key(location())


def stored_key(folder: Path) -> str:
    """Empty if the file is missing, or holds something that cannot be a key."""
    try:
        key = (folder / KEY).read_text().strip()
    except (FileNotFoundError, UnicodeDecodeError):
        return ""
    return key if key.isprintable() else ""


def store_key(folder: Path, key: str) -> None:
    with draft_of(folder / KEY) as draft:
        draft.write_text(key)


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A private file that takes the target's place whole or not at all, even if the power fails."""
    draft = _new_draft(target)
    try:
        yield draft
        _flush(draft)
        draft.replace(target)
    finally:
        for leftover in draft.parent.glob(f"{escape(draft.name)}*"):
            leftover.unlink(missing_ok=True)


def _new_draft(target: Path) -> Path:
    # Not `tempfile`, which on Windows tries name after name for hours in a read-only folder.
    draft = target.with_name(f"{target.name}.{secrets.token_hex(4)}.draft")
    draft.touch(mode=0o600, exist_ok=False)
    return draft


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            # Past the drive's own cache. A share may not offer it.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


@contextmanager
def lock(folder: Path, name: str, *, shared: bool = False, wait: float = 600) -> Iterator[None]:
    """A lock between processes. It is SQLite's, which works everywhere and dies with its holder."""
    make(folder)
    make(folder / "locks")
    path = folder / "locks" / name
    with closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as holder:
        try:
            # With no journal, taking the lock writes nothing, so it works on a full disk.
            holder.execute("PRAGMA journal_mode=OFF")
            holder.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            holder.execute("SELECT count(*) FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Locked from error
            raise
        yield
