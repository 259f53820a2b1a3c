"""Whatever code deletes a row, its bytes leave the database's files once the deletion commits."""

import logging
import re
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from dicerace_site.sqlite import files

_DELETE = re.compile(r'\s*DELETE FROM "?(\w+)', re.IGNORECASE)
# Erasing a person, a class, a lesson or a public race is worth rewriting the whole file for, with
# all that hung from it. Other rows, such as a seat at a tablet, go many times a lesson.
_WORTH_REWRITING = {
    "classroom_lesson",
    "classroom_pupil",
    "classroom_schoolclass",
    "classroom_teacher",
    "races_racer",
}
_TRIES_AFTER_REWRITING = 25

logger = logging.getLogger(__name__)


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._deleted_from: set[str] = set()
        self.execute_wrappers.append(self._notice_deletes)

    def _notice_deletes(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        result = execute(sql, params, many, context)
        if (delete := _DELETE.match(sql)) and context["cursor"].rowcount > 0:
            self._deleted_from.add(delete[1])
            self.on_commit(self._scrub)
        return result

    def _scrub(self) -> None:
        tables, self._deleted_from = self._deleted_from, set()
        if "classroom_lessonrace" in tables:
            # A class's racers hold no names, and its draws are replaced in mid-lesson.
            tables.discard("races_racer")
        path = Path(self.settings_dict["NAME"])
        try:
            if tables & _WORTH_REWRITING:
                scrub(path)
            elif tables:
                files.empty_log(path)
        except (sqlite3.Error, OSError):
            # The deletion itself stands, and housekeeping tries again.
            logger.exception("Could not clear what was deleted out of the database's files.")


def scrub(path: Path) -> None:
    try:
        files.rewrite(path)
    finally:
        files.empty_log(path, _TRIES_AFTER_REWRITING)
