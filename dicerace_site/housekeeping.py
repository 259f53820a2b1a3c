"""Clears away what has expired, for as long as the site is served."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import Error, connections

from classroom.accounts import staff
from dicerace_site import backups
from races.play import writes

_SECONDS_BETWEEN = 60 * 60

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
    while not stop.is_set():
        try:
            tidy()
        except (Error, OSError):
            logger.exception("Could not clear away what has expired.")
        finally:
            connections.close_all()
        stop.wait(_SECONDS_BETWEEN)


def tidy() -> None:
    if database := backups.database_file():
        backups.expire(database)
    call_command("clearsessions")
    staff.forget_expired()
    writes.remove_expired()
