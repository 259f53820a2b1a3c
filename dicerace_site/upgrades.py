"""Brings the database up to this version, and never down to it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from dicerace_site import backups, data_folder
from dicerace_site.sqlite import files

# Any number will do, so long as every server uses the same.
_POSTGRESQL_LOCK = int.from_bytes(b"dicerace")


class TooNew(Exception):
    """A newer version of Dice Races has changed the database."""


class Missing(Exception):
    """The database is gone or empty, though its daily copies show that there was a site."""


def upgrade() -> Path | None:
    """Migrate if need be. Returns the backup that was taken first, if one was."""
    with _one_server_at_a_time():
        database = backups.database_file()
        # Django's own connection writes to a SQLite file on opening it.
        recorded = MigrationRecorder(connection).applied_migrations
        applied = files.migrations_in(database) if database else set(recorded())
        refuse_newer(applied)
        if database:
            _refuse_unsound(database, applied)
        if applied >= set(MigrationLoader(None).graph.nodes):
            return None
        backup = backups.keep(database, "upgrade") if database and applied else None
        call_command("migrate", verbosity=0)
        return backup


def refuse_newer(applied: Iterable[tuple[str, str]]) -> None:
    known = MigrationLoader(None).disk_migrations
    squashed = {key for migration in known.values() for key in migration.replaces}
    if set(applied) - set(known) - squashed:
        raise TooNew


def _refuse_unsound(database: Path, applied: set[tuple[str, str]]) -> None:
    # Before our own tables exist, it is a new site or a first start that was cut short.
    if any(app == "classroom" for app, _ in applied):
        files.check(database)
    elif backups.daily_copies(database):
        raise Missing


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with data_folder.lock(settings.DATA_FOLDER, "upgrade"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_POSTGRESQL_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_POSTGRESQL_LOCK])
