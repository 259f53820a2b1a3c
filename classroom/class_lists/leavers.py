"""Pupils whom a list marks as gone by a leaving date alone."""

import re
from datetime import date

from classroom.class_lists.headers import Holds
from classroom.class_lists.sheets import Row
from classroom.class_lists.tables import Table

_YEAR_FIRST = re.compile(r"(\d{4})-(\d\d)-(\d\d)\b")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b")


def past_leavers(table: Table) -> set[Row]:
    column = table.header.find(Holds.LEAVING_DATE) if table.header else None
    if column is None:
        return set()
    today = date.today().timetuple()[:3]
    gone = {row for row in table.rows if _is_before(row.cell(column), today)}
    # In last year's export, everyone's year has ended.
    return gone if 2 * len(gone) <= len(table.rows) else set()


def _is_before(text: str, today: tuple[int, ...]) -> bool:
    """03/04/2026 must be past whichever number is the month."""
    if found := _YEAR_FIRST.match(text):
        year, month, day = map(int, found.groups())
    elif found := _YEAR_LAST.match(text):
        first, second, year = map(int, found.groups())
        low, high = sorted((first, second))
        month, day = (high, low) if high <= 12 else (low, high)
    else:
        return False
    # Systems write "no date" as 00.00.0000 or 01/01/1900.
    return year >= 2000 and (year, month, day) < today
