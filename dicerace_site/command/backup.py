"""`dicerace backup` and `dicerace restore`."""

import sqlite3
from pathlib import Path

import click

from dicerace_site import data_folder
from dicerace_site.command.startup import load_site_without_key, plain_errors, way_to_restore
from dicerace_site.sqlite import files


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace FILE if it is already there.")
def backup(file: Path, overwrite: bool) -> None:
    """Copy the whole site to FILE. It is safe to do during a lesson."""
    database = _database_file("pg_dump")

    from django.conf import settings

    from dicerace_site import backups, secret_key

    if not database.exists():
        raise click.ClickException(f"There is no site in {database.parent} to back up.")
    if _is_part_of_site(file, database):
        raise click.ClickException(f"{file} is part of the site itself. Choose another name.")
    if file.exists() and not overwrite:
        raise click.ClickException(f"{file} is already there. Add --overwrite to replace it.")
    # FILE may hold the last copy of a key that has been lost.
    with plain_errors():
        secret_key.find(data_folder.location(), settings.DATABASES["default"])
    try:
        backups.write(database, file)
    except files.Unsound:
        raise click.ClickException(
            f"Nothing was backed up, because the site's database is damaged. {way_to_restore()}"
        ) from None
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(f"Could not back up to {file}: {_reason(error)}.") from None
    click.echo(f"Backed up to {file}. It holds pupils' names and the site's key: keep it private.")


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Replace the site with the backup in FILE. What it replaces is kept for 30 days."""
    database = _database_file("pg_restore")

    from dicerace_site import backups, upgrades

    if _is_part_of_site(file, database):
        raise click.ClickException(f"{file} is part of the site itself. Choose a backup.")
    try:
        with (
            data_folder.lock(data_folder.location(), "serving", wait=0),
            backups.restoring(file, database) as draft,
        ):
            upgrades.refuse_newer(files.migrations_in(draft))
            kept = backups.set_aside(database) if database.exists() else None
    except files.Damaged:
        reason = "it is damaged"
    except files.Unsound:
        reason = "it is not a Dice Races backup"
    except upgrades.TooNew:
        reason = "it is from a newer version of Dice Races"
    except data_folder.Locked:
        reason = "Dice Races is running. Stop it first"
    except (OSError, sqlite3.Error) as error:
        reason = _reason(error)
    else:
        click.echo(f"Restored {file}. Anyone who was erased after it was made is back.")
        if kept:
            click.echo(f"What it replaced is kept for 30 days as {kept}")
        stored = data_folder.stored_key(data_folder.location())
        if stored and stored != data_folder.key_in_force():
            click.echo("DICERACE_SECRET_KEY is not the backup's key. Unset it to use that key.")
        return
    raise click.ClickException(f"{file} was not restored: {reason}.")


def _database_file(instead: str) -> Path:
    load_site_without_key()

    from dicerace_site import backups

    if database := backups.database_file():
        return database
    raise click.ClickException(f"This site is on PostgreSQL, so use {instead} instead.")


def _is_part_of_site(file: Path, database: Path) -> bool:
    key = data_folder.location() / data_folder.KEY
    own = (database, *files.companions(database), Path(f"{database}-shm"), key)
    return file.resolve() in {path.resolve() for path in own}


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
