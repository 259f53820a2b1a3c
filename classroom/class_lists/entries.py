"""Goes down a sheet, and says of each row which pupil it names or why it names none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from django.utils.translation import gettext as _

from classroom.class_lists import skipping
from classroom.class_lists.common_names import givenness
from classroom.class_lists.headers import Holds, is_pupils_role
from classroom.class_lists.layouts import Layout
from classroom.class_lists.leavers import past_leavers
from classroom.class_lists.limits import MOST_ROWS
from classroom.class_lists.margins import find_margins, odd_ones_out
from classroom.class_lists.names import (
    Name,
    bare,
    bare_part,
    capitals_lead,
    could_be_name,
    split_whole,
)
from classroom.class_lists.sheets import Row
from classroom.class_lists.skipping import Why
from classroom.class_lists.tables import Table

_SAMPLE_ROWS = 60
_NO_IDENTITY = re.compile(r"\W*|0+|n/?a|none|null|unknown|tbc", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """Its text is only ever what the name columns hold."""

    row: Row
    text: str
    name: Name | None = None
    why: Why | None = None
    group: str = ""
    identity: str = ""

    @property
    def reason(self) -> str:
        return str(skipping.REASONS[self.why]) if self.why else ""


@dataclass(frozen=True)
class _Order:
    """How a column of whole names is written."""

    family_first: bool = False
    by_capitals: bool = False
    doubt: str = ""


def read_table(table: Table, layout: Layout, *, swap: bool) -> tuple[list[Entry], list[str]]:
    """The table's entries, and whatever was guessed on the way."""
    order = _order(table.rows, layout)
    header = table.header
    role, status, enabled, identity = (
        header.find(*kinds) if header else None
        for kinds in ([Holds.ROLE], [Holds.STATUS], [Holds.ENABLED], [Holds.IDENTITY, Holds.EMAIL])
    )
    if role is None:
        role = _role_column(table.rows)
    ids = _school_ids(table)
    leavers = past_leavers(table)
    entries, doubts = [], [layout.doubt, order.doubt]
    cells = ((row, *part) for row in table.rows for part in _parts(row, layout, bool(header)))
    for row, given, family in islice(cells, MOST_ROWS):
        entry = _entry(row, given, family, order, swap)
        name, why = entry.name, entry.why
        if name and could_be_name(known_as := bare(row.cell(layout.known_as))):
            name = replace(name, known_as=known_as)
        if name:
            name = replace(name, school_id=ids.get(row, ""))
        if not why and skipping.is_adults_role(row.cell(role)):
            why = Why.ADULT
        elif not why and (row in leavers or skipping.has_left(row.cell(status), row.cell(enabled))):
            why = Why.LEFT
        known_by = "" if _NO_IDENTITY.fullmatch(row.cell(identity)) else row.cell(identity)
        entries.append(Entry(row, entry.text, name, why, identity=known_by))
    if not layout.every_cell:
        pupils = {entry.row: entry.text for entry in entries if entry.why is None}
        margins = find_margins(table, pupils, in_parts=bool(layout.family))
        entries = [replace(entry, why=margins.get(entry.row, entry.why)) for entry in entries]
        unlike = _("Row %(row)d is not written like the others. Check that it is a pupil.")
        kept = {row: text for row, text in pupils.items() if row not in margins}
        doubts += [unlike % {"row": row.number} for row in odd_ones_out(table, kept)]
    return entries, list(filter(None, doubts))


def _school_ids(table: Table) -> dict[Row, str]:
    for column in table.header.all(Holds.IDENTITY) if table.header else ():
        # A spreadsheet drops the zeros of 00123.
        ids = {row: row.cell(column).strip('="').lstrip("0").casefold() for row in table.rows}
        ids = {row: each for row, each in ids.items() if not _NO_IDENTITY.fullmatch(each)}
        if set(ids.values()) - set(map(str, range(max(100, len(table.rows) + 1)))):
            return ids
    return {}


def _parts(row: Row, layout: Layout, is_headed: bool = False) -> Iterator[tuple[str, str]]:
    if layout.every_cell:
        cells = [cell for cell in row.cells if cell]
        last = cells.pop()
        for word in (" and ", " & ", " et ", " und "):
            last = last.replace(word, "\n")
        yield from ((bare(cell), "") for cell in [*cells, *last.split("\n")] if cell)
    else:
        trim = bare_part if is_headed and layout.family else bare
        family = (trim(row.cell(column)) for column in (layout.particle, *layout.family))
        yield trim(row.cell(layout.given)), " ".join(filter(None, family))


def _entry(row: Row, given: str, family: str, order: _Order, swap: bool) -> Entry:
    text = (f"{given} {family}" if could_be_name(given) else f"{family} {given}").strip()
    parts = [part for part in (given, family) if could_be_name(part)]
    if not parts:
        return Entry(row, text, Name(text) if text else None, Why.NO_NAME)
    if len(parts) == 2:
        name = Name(given, family).swapped() if swap else Name(given, family)
    elif swap and "," not in parts[0] and not order.by_capitals:
        name = split_whole(parts[0], family_first=not order.family_first)
    else:
        name = split_whole(parts[0], family_first=order.family_first, by_capitals=order.by_capitals)
        name = name.swapped() if swap else name
    why = None
    if skipping.is_title(text, alone=len(parts) == 1) or any(part.endswith(":") for part in parts):
        why = Why.TITLE
    elif skipping.is_adult(text):
        why = Why.ADULT
    elif row.hidden:
        why = Why.HIDDEN
    return Entry(row, text, name, why)


def _order(rows: Sequence[Row], layout: Layout) -> _Order:
    if layout.family:
        return _Order()
    texts = list(islice((text for row in rows for text, _family in _parts(row, layout)), 200))
    texts = [text for text in texts if " " in text and "," not in text and could_be_name(text)]
    # "LI Na" has a surname in capitals, but "TJ Smith" has only initials.
    cased = [text for text in texts if capitals_lead(text) is not None]
    capitals = [word for text in cased for word in text.split() if word.isupper()]
    has_surname = any(len(word) > 2 or word[1:] in tuple("AEIOUY") for word in capitals)
    if has_surname and 2 * len(cased) > len(texts):
        return _Order(2 * sum(map(bool, map(capitals_lead, cased))) > len(cased), by_capitals=True)
    if layout.family_first is not None:
        return _Order(layout.family_first)
    lean = sum(givenness(text.split()[-1]) - givenness(text.split()[0]) for text in texts)
    if lean >= max(3, len(texts) / 3):
        return _Order(True, doubt=_("The surnames seem to come first. Check the order."))
    if lean > 0:
        return _Order(doubt=_("The first word was taken as the first name. Check the order."))
    return _Order()


def _role_column(rows: Sequence[Row]) -> int | None:
    """Whatever its heading, a column that mostly says "student" tells pupils from adults."""
    rows = rows[:_SAMPLE_ROWS]
    counts = Counter(
        at for row in rows for at, cell in enumerate(row.cells) if is_pupils_role(cell)
    )
    return next((at for at, count in counts.items() if count >= max(2, len(rows) / 2)), None)
