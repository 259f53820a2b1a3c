"""Logs that can be sent to anyone: they say where a fault was, never whose.

Any text made at run time may hold a name, a code or a token: a path, an exception's message, a
library's warning. So none is written. A request shows as its route, such as `/join/<token>/`, and
an exception as its type and the lines of code that it passed through.
"""

import errno
import logging
import time
import traceback
from collections.abc import Iterator

from django.http import HttpRequest

_QUIET_SECONDS = 10


class Nameless(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {_summary(record)}"]
        for error in reversed(list(_causes(record))):
            frames = "".join(traceback.format_tb(error.__traceback__))
            lines.append(f"Traceback (most recent call last):\n{frames}{_kind(error)}")
        return "\n".join(lines)


class NoRepeats(logging.Filter):
    """When the database is away every poll fails, hundreds of times a second. Say it once."""

    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        news = " ".join([_summary(record), *map(_kind, _causes(record))])
        now = time.monotonic()
        if now - self._said_at.get(news, -_QUIET_SECONDS) < _QUIET_SECONDS:
            return False
        self._said_at[news] = now
        return True


def _summary(record: logging.LogRecord) -> str:
    # Only our own messages are known to be safe.
    if record.name.startswith("dicerace_site"):
        return record.getMessage().partition("\n")[0]
    request = getattr(record, "request", None)
    if not isinstance(request, HttpRequest):
        return f"{record.name} at {record.filename}:{record.lineno}"
    route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
    return f"{record.name}: {getattr(record, 'status_code', '')} from {route}"


def _causes(record: logging.LogRecord) -> Iterator[BaseException]:
    error, seen = record.exc_info[1] if record.exc_info else None, set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _kind(error: BaseException) -> str:
    """Its type, with the database's or the system's own code for it."""
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None)
    if isinstance(error, OSError) and error.errno:
        code = errno.errorcode.get(error.errno)
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    return f"{name} ({code})" if code else name
