"""Goes down a table, and says of each row which pupil it names or why it names none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from itertools import islice

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from classroom.class_lists.headings import Holds, is_pupils_role
from classroom.class_lists.layouts import Layout
from classroom.class_lists.limits import MOST_ROWS, SAMPLE_ROWS
from classroom.class_lists.names import NOTE, Name, bare, could_be_name, join_parts, split_column
from classroom.class_lists.sheets import Row
from classroom.class_lists.tables import Block
from classroom.class_lists.words import is_adult, is_title

_NO_ID = re.compile(r"\W*|n/?a|none|null|unknown|tbc")


class Why(Enum):
    ABOVE = _("It comes before the column headings.")
    HEADINGS = _("These are column headings.")
    TITLE = _("It looks like a title, a total or a note.")
    NO_NAME = _("There is no name in the chosen columns.")
    ADULT = _("It looks like a teacher or another adult.")
    LEFT = _("It is marked as left or not active.")
    REPEAT = _("An earlier row has the same name and the same ID or email address.")
    COPY = _("These names came before, in the same order.")
    NO_CLASS = _("The list gives no class for this pupil.")
    HIDDEN = _("The row is hidden in the spreadsheet.")


@dataclass(eq=False)
class ListedPupil:
    """A row, or one of several names in a row. The later steps of reading fill it in."""

    row: Row
    # Only ever what the name columns hold, and what they add in brackets.
    text: str
    notes: str = ""
    name: Name | None = None
    why: Why | None = None
    doubt: str = ""
    group: str = ""
    # Any number or address that tells a repeated row from a namesake.
    identity: str = ""

    @property
    def reason(self) -> str:
        return gettext(self.why.value) if self.why else ""


def read_table(table: Block, layout: Layout, *, swap: bool) -> tuple[list[ListedPupil], str]:
    """The table's entries, and any doubt about which way round its names are."""
    written = dict(islice(_written(table, layout), MOST_ROWS))
    wholes = [parts[0] if len(parts) == 1 else "" for parts in written.values()]
    names, doubt = split_column(wholes, layout.family_first, swap)
    role = _role_column(table)
    identities = _ids(table, Holds.SCHOOL_ID, Holds.ACCOUNT)
    # Row and register numbers change from one list to the next.
    school_ids = _ids(table, Holds.SCHOOL_ID, above=max(len(table.rows), 99))
    for (entry, parts), whole in zip(written.items(), names, strict=True):
        row = entry.row
        if not parts:
            entry.name, entry.why = Name(entry.text) if entry.text else None, Why.NO_NAME
            continue
        name = join_parts(*parts[:: -1 if swap else 1]) if parts[1:] else whole
        known_as = text if could_be_name(text := bare(row.cell(layout.known_as))) else ""
        entry.name = replace(name, known_as=known_as, school_id=school_ids.get(row.number, ""))
        entry.identity = identities.get(row.number, "")
        if any(part.endswith(":") for part in parts) or is_title(entry.text, alone=not parts[1:]):
            entry.why = Why.TITLE
        elif is_adult(entry.text, row.cell(role), entry.notes):
            entry.why = Why.ADULT
        elif row.hidden:
            entry.why = Why.HIDDEN
    return list(written), doubt


def _written(table: Block, layout: Layout) -> Iterator[tuple[ListedPupil, list[str]]]:
    """Each entry, with its whole name, or its first name and surname, or nothing like a name."""
    is_part = bool(table.header.holds and layout.family)
    for row in table.rows:
        people = [[row.cell(at) for at in (layout.given, layout.particle, *layout.family)]]
        if layout.every_cell:
            cells = [*row.cells[:-1], *re.split(" (?:and|&|et|und) ", row.cells[-1])]
            people = [[cell] for cell in cells if cell]
        for cells in people:
            given, *rest = (bare(cell, is_part=is_part) if cell else "" for cell in cells)
            family = " ".join(filter(None, rest))
            text = f"{given} {family}" if could_be_name(given) else f"{family} {given}"
            entry = ListedPupil(row, text.strip(), " ".join(NOTE.findall(" ".join(cells))))
            yield entry, list(filter(could_be_name, (given, family)))


def _role_column(table: Block) -> int | None:
    """Whatever its heading, a column that mostly says "student" tells pupils from adults."""
    rows = table.rows[:SAMPLE_ROWS]
    said = [at for row in rows for at, cell in enumerate(row.cells) if is_pupils_role(cell)]
    likely = (at for at in said if said.count(at) >= max(2, len(rows) / 2))
    return next(iter(table.header.columns(Holds.ROLE) or likely), None)


def _ids(table: Block, *kinds: Holds, above: int = 0) -> dict[int, str]:
    """By row, from the likeliest column that holds more than the numbers up to `above`."""
    for column in table.header.columns(*kinds):
        # A spreadsheet drops the zeros of 00123.
        ids = {row.number: row.cell(column).strip('="').lstrip("0").lower() for row in table.rows}
        ids = {number: each for number, each in ids.items() if not _NO_ID.fullmatch(each)}
        if set(ids.values()) - set(map(str, range(above + 1))):
            return ids
    return {}
