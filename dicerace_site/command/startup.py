"""Starts Django for a subcommand. Import what needs Django only after calling one of these."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from dicerace_site import advice, data_folder
from dicerace_site.sqlite import files

# What says where and how a site is kept.
_SITE_VARIABLES = (
    "DATABASE_URL",
    "DICERACE_PUBLIC_URL",
    "DICERACE_SECRET_KEY",
    "DICERACE_TRUSTED_PROXIES",
)


def load_django() -> None:
    """For words and translations alone: it touches no data folder and has no real key."""
    site = {name: os.environ.pop(name) for name in _SITE_VARIABLES if name in os.environ}
    try:
        load_site_without_key()
    finally:
        os.environ.update(site)


def load_site_without_key() -> None:
    """For mending a site, whose key may be what is lost. It neither needs one nor makes one."""
    if os.environ.get("DICERACE_SECRET_KEY"):
        load_site()
        return
    os.environ["DICERACE_SECRET_KEY"] = secrets.token_urlsafe()
    try:
        load_site()
    finally:
        del os.environ["DICERACE_SECRET_KEY"]


def load_site() -> None:
    """With the site's own settings and key, and its database as it stands."""
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "dicerace_site.settings"
    # Our sums are small. NumPy's spare threads would only spin, and take memory in every worker.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with plain_errors():
        django.setup()


def open_site() -> None:
    """With the data folder made, and the database checked and up to date."""
    if moved_to := data_folder.leave_the_store():
        click.echo(f"The data folder has moved to {moved_to}, so that it can outlast this Python.")
    load_site()

    from dicerace_site import backups, secret_key, upgrades

    with plain_errors():
        data_folder.make(data_folder.location())
        if database := backups.database_file():
            data_folder.check_writable(database)
        try:
            backup = upgrades.upgrade()
        except upgrades.TooNew:
            raise click.ClickException(
                "The database is from a newer version of Dice Races, so it was left untouched. "
                "Install that version, or restore a backup."
            ) from None
        except upgrades.Missing:
            raise click.ClickException(
                f"The database {database} is missing or empty. {way_to_restore()}\n"
                "To begin again with no classes, delete the folder `backups` beside it."
            ) from None
        if database:
            secret_key.warn_if_changed(database)
    if backup:
        click.echo(f"The database was upgraded. The old one is kept for 30 days as {backup}")


def way_to_restore() -> str:
    from dicerace_site import backups

    database = backups.database_file()
    if database and (copy := backups.last_good_copy(database)):
        return f"To go back to its last good daily copy, run: {advice.restore(copy)}"
    return f"To go back to a backup, run: {advice.command('restore FILE')}"


@contextmanager
def plain_errors() -> Iterator[None]:
    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError

    folder = data_folder.location()
    try:
        yield
    except ImproperlyConfigured as error:
        raise click.ClickException(str(error)) from None
    except files.Unsound:
        raise _unusable(f"it is damaged. {way_to_restore()}") from None
    except OSError as error:
        raise _unwritable(folder, error.strerror) from None
    except (DatabaseError, sqlite3.Error) as error:
        reason = str(error).partition("\n")[0]
        code = getattr(error.__cause__ or error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_FULL", "SQLITE_IOERR")):
            raise _unwritable(folder, reason) from None
        raise _unusable(f"{reason}.") from None


def _unusable(reason: str) -> click.ClickException:
    place = "at DATABASE_URL" if os.environ.get("DATABASE_URL") else f"in {data_folder.location()}"
    return click.ClickException(f"Cannot use the database {place}: {reason}")


def _unwritable(folder: Path, reason: str | None) -> click.ClickException:
    return click.ClickException(
        f"Cannot write to the data folder {folder} ({reason}). DICERACE_DATA can name another."
    )
