"""Pupils whom a list marks as gone: by a status, a note after the name, or a leaving date."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import product

from django.utils.translation import gettext as _

from classroom.class_lists.entries import ListedPupil, Why
from classroom.class_lists.headings import Header, Holds
from classroom.class_lists.words import says_gone, vocabulary
from races.names import plain_words

_YES = vocabulary("true yes y oui ja si vrai wahr")
_NO = vocabulary("false no n 0 non nein falsch faux falso")
_MONTHS = """jan|ene fe[bv] mar|maa|mrt a[pvb]r ma[yi]|mei jui?n jui?l aug|aou|ago sep o[ck]t nov
    de[cz]|dic"""
# As `strptime` has them. An "M" marks a month that was written in letters.
_ORDERS = ("%d %m %y", "%m %d %y", "%d M%m %y", "M%m %d %y", "%Y %m %d", "%Y M%m %d", "%Y%m%d")


def mark_leavers(header: Header, entries: Sequence[ListedPupil]) -> None:
    status, enabled, left = map(header.first, (Holds.STATUS, Holds.ENABLED, Holds.LEFT))
    pupils = [entry for entry in entries if not entry.why]
    written = Counter(entry.row.cell(left) for entry in pupils)
    readings = {text: _dates(text) for text in written}
    # One 20/07/26 shows that the column's 03/04/26 has the day first too.
    proven = {order for dates in readings.values() if len(dates) == 1 for order in dates}
    past = {}
    for text, dates in readings.items():
        likely = [dates[order] for order in proven & dates.keys() or dates]
        # Systems write "no date" as 01/01/1900.
        past[text] = {day.year >= 2000 and day < date.today() for day in likely}
    gone = Counter({text: count for text, count in written.items() if past[text] == {True}})
    for text, count in gone.most_common(1):
        # In last year's export, the date that most pupils have is only the end of their year.
        if gone.total() == len(pupils) or count > max(2, len(pupils) / 2):
            gone = Counter() if count <= len(pupils) / 2 else gone - Counter({text: count})
    for entry in pupils:
        text, switch = entry.row.cell(left), entry.row.cell(enabled)
        said = " , ".join((entry.row.cell(status), switch, text, entry.notes))
        if says_gone(said) or switch.lower() in _NO or text in gone or text.lower() in _YES:
            entry.why = Why.LEFT
        elif len(past[text]) != 1 and re.search("[1-9]", text):
            entry.doubt = _("A leaving date is unclear, so its pupil was kept.")


def _dates(text: str) -> dict[str, date]:
    """The days that it could mean, by the order of its parts."""
    if re.fullmatch(r"[45]\d{4}", text):
        return {"as a spreadsheet counts": date(1899, 12, 30) + timedelta(float(text))}
    parts = list[str]()
    for word in re.findall(r"\d+|[a-z]+", " ".join(plain_words(text))):
        months = (f"M{n}" for n, month in enumerate(_MONTHS.split(), 1) if re.match(month, word))
        parts += [word] if word.isdigit() else months
    found, text = {}, " ".join(parts[:3])
    for order, year in product(_ORDERS, ("%y", "%Y")):
        with suppress(ValueError):
            found[order] = datetime.strptime(text, order.replace("%y", year)).date()
    return found
