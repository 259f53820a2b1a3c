"""What a site does for itself: it clears away what has expired, and keeps a daily copy."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from django.core.management import call_command
from django.db import connections

from classroom.accounts import staff
from classroom.models import Teacher
from dicerace_site import backups
from dicerace_site.sqlite import files
from dicerace_site.sqlite.base import scrub
from races.play import writes

_SECONDS_A_ROUND = 10
_ROUNDS_AN_HOUR = 60 * 60 // _SECONDS_A_ROUND

logger = logging.getLogger(__name__)


@contextmanager
def keeping_tidy() -> Iterator[None]:
    """In a thread, which has let go of the database by the time the block ends."""
    stop = threading.Event()
    thread = threading.Thread(target=_keep_tidy, args=[stop])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _keep_tidy(stop: threading.Event) -> None:
    for number in count():
        if number % _ROUNDS_AN_HOUR == 0:
            tidy()
            connections.close_all()
        if number % (24 * _ROUNDS_AN_HOUR) == 0:
            _scrub()
        if stop.wait(_SECONDS_A_ROUND):
            break
        _empty_log()
    # Today's copy gets today's lessons, and the last connection to close leaves one whole file.
    _keep_daily()
    connections.close_all()
    _empty_log(tries=25)


def tidy() -> None:
    with _chore("clear away what has expired"):
        call_command("clearsessions")
        staff.forget_expired()
        writes.remove_expired()
    _keep_daily()
    if database := backups.database_file():
        with _chore("delete the copies that are over 30 days old"):
            backups.expire(database)


def _keep_daily() -> None:
    if database := backups.database_file():
        with _chore("make the daily copy"):
            # Once there is a copy it is kept up, so that deleting everyone reaches it too.
            if backups.daily_copies(database) or Teacher.objects.exists():
                backups.keep_daily(database)


def _scrub() -> None:
    """For a deletion whose own scrubbing a crash or a full disk cut short."""
    if database := backups.database_file():
        with _chore("clear what was deleted out of the database's files"):
            scrub(database)


def _empty_log(tries: int = 1) -> None:
    """So that even after a power cut, the main file alone is only seconds behind."""
    if database := backups.database_file():
        with _chore("empty the database's log"):
            files.empty_log(database, tries)


@contextmanager
def _chore(what: str) -> Iterator[None]:
    """One that fails does not stop the others."""
    try:
        yield
    except files.Unsound:
        logger.error("Could not %s: the database is damaged. Restart to see what to do.", what)
    except Exception:
        logger.exception("Could not %s.", what)
