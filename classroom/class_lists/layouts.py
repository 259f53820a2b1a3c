"""Decides which columns hold the names: by their headings, or else by what is in them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from classroom.class_lists.common_names import givenness, vocabulary
from classroom.class_lists.headings import Holds
from classroom.class_lists.limits import SAMPLE_ROWS
from classroom.class_lists.names import bare, capitals_lead, could_be_name
from classroom.class_lists.sheets import Row
from classroom.class_lists.tables import Table
from races.names import plain_words, same

# A column in which this share of the names are common given names is one of given names.
_SOME = 0.3
_NOT_NAMES = vocabulary("""m f w x o male female boy girl yes no y n true false student pupil active
    present absent jr • ● ▪ ☐ 男 女 남 여 м ж""")


@dataclass(frozen=True)
class Layout:
    """With no `family` columns, `given` holds the whole name."""

    given: int | None = None
    family: tuple[int, ...] = ()
    known_as: int | None = None
    # The "von" of "von Berg".
    particle: int | None = None
    # Several pupils to a row, as in "Amara, Ben, Chloé" or a seating plan.
    every_cell: bool = False
    # A heading says that whole names start with the surname.
    family_first: bool = False
    # What was guessed, for the teacher to check.
    doubt: str = ""


class _Column:
    def __init__(self, rows: Sequence[Row], at: int) -> None:
        self.at, self.cells = at, [bare(cell) if (cell := row.cell(at)) else "" for row in rows]
        self.texts = list(filter(None, self.cells))
        # From 1, for all common first names, to -1, for all common surnames.
        self.given = sum(map(givenness, self.texts)) / max(len(self.texts), 1)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 0 < len(self.texts) <= 2 * sum(bool(test(text)) for text in self.texts)

    def has_words(self) -> bool:
        return self.mostly(lambda text: " " in text)

    def has_no_codes(self) -> bool:
        return self.mostly(lambda text: not re.search(r"[\d_]|[a-z]\.[a-z]", text))

    def is_whole(self) -> bool:
        """Not "García López" or "Anna Maria", though they have several words too."""
        if self.mostly(lambda text: "," in text or capitals_lead(text) is not None):
            return True
        last = sum(givenness(text.split()[-1]) for text in self.texts)
        return self.has_words() and (last <= 0 if self.given > 0 else self.given == 0 or last > 0)

    def contains(self, part: "_Column") -> bool:
        pairs = [pair for pair in zip(self.cells, part.cells, strict=True) if pair[1]]
        inside = sum(set(plain_words(short)) <= set(plain_words(long)) for long, short in pairs)
        return 2 * inside > len(pairs)


def find_layout(table: Table, *, comma_spaced: bool) -> Layout:
    rows = table.rows[:SAMPLE_ROWS]
    if table.header.names:
        return _by_headings(table, rows, comma_spaced)
    columns = _name_columns(rows)
    if table.header.holds:
        # With no name column at all, user names and passwords must not stand in for one.
        columns = [c for c in columns if c.at not in table.header.holds and c.has_no_codes()]
    if len(columns) > 1:
        return _by_content(rows, [column.at for column in columns], comma_spaced)
    is_table = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    if is_table and columns and not columns[0].has_words():
        return Layout(
            columns[0].at, doubt=_("No heading says which column has the names. Check it.")
        )
    return Layout(columns[0].at if columns else None)


def _by_headings(table: Table, rows: Sequence[Row], comma_spaced: bool) -> Layout:
    header = table.header

    def filled(*kinds: Holds) -> _Column | None:
        columns = (_Column(rows, at) for at in header.columns(*kinds))
        return next((column for column in columns if any(map(could_be_name, column.texts))), None)

    known_as, name = (
        filled(Holds.KNOWN_AS),
        filled(Holds.NAME, Holds.WHOLE_FAMILY_FIRST, Holds.WHOLE),
    )
    given, family = (
        filled(Holds.GIVEN, Holds.FNAME),
        filled(Holds.FAMILY) or filled(Holds.KNOWN_FAMILY),
    )
    whole = filled(Holds.WHOLE, Holds.WHOLE_FAMILY_FIRST, Holds.NAME, Holds.PUPIL)
    doubt = ""
    if given and whole and not whole.contains(given):
        # Beside "Student name", a plain "First name" that disagrees with it is someone else's.
        is_anothers = whole.at in header.about_pupil and given.at not in header.about_pupil
        if header.holds[given.at] is Holds.FNAME and not family:
            is_anothers, doubt = True, _("“fname” may be the father's name. Check the columns.")
        given = None if is_anothers and whole.has_words() else given
        family = given and (family or name)
    elif family and not given:
        given = name if name and not name.contains(family) else known_as
    if not given and not whole:
        given, family = known_as or family, None
    first = given if given and (family or not whole) else whole
    if not first:
        return Layout()
    if first.at not in header.about_pupil and header.columns(header.holds[first.at])[1:]:
        doubt = _("More than one column has a heading for names. The first was taken.")
    layout = Layout(first.at, known_as=known_as.at if known_as else None, doubt=doubt)
    if given and family:
        families = (family.at, *header.columns(Holds.SECOND_FAMILY)[:1])
        return replace(
            layout, family=families, particle=min(header.columns(Holds.PARTICLE), default=None)
        )
    # One heading merged over two columns, or over "Okafor, Amara".
    if (
        whole
        and not table.headings.cell(whole.at + 1)
        and whole.at + 1 in [c.at for c in _name_columns(rows)]
    ):
        return _by_content(rows, [whole.at, whole.at + 1], comma_spaced)
    if given and whole and not known_as:
        layout = replace(layout, known_as=given.at)
    return replace(layout, family_first=header.holds[first.at] is Holds.WHOLE_FAMILY_FIRST)


def _name_columns(rows: Sequence[Row]) -> list[_Column]:
    """The columns that look like people's names, from the left."""
    columns = [_Column(rows, at) for at in range(max((len(row.cells) for row in rows), default=0))]
    likely = [
        column
        for column in columns
        if 2 * len(column.texts) >= max(len(each.texts) for each in columns)
        and column.mostly(
            lambda text: could_be_name(text) and same(text).strip(".") not in _NOT_NAMES
        )
    ]
    # User names and passwords have digits, dots or no capital.
    likely = [column for column in likely if column.has_no_codes()] or likely
    likely = [
        column for column in likely if column.mostly(lambda text: not text.islower())
    ] or likely
    # Class names and houses repeat, but so do the names of sisters and namesakes.
    varied = [
        c
        for c in likely
        if 2 * len(set(c.texts)) > len(c.texts) or len(c.texts) < 3 or any(map(givenness, c.texts))
    ]
    return varied if len(varied) > 1 or any(map(_Column.is_whole, varied)) else likely


def _by_content(rows: Sequence[Row], places: Sequence[int], comma_spaced: bool) -> Layout:
    """Several columns of names are several pupils, or a pupil and others, or parts of one name."""
    rows = [row for row in rows if len(row.cells) > 1]
    first, second, *rest = columns = [_Column(rows, at) for at in places]
    whole = [column for column in columns if column.is_whole()]
    if comma_spaced and not all(" " in text for text in second.texts):
        # "Zubiri Olano, Unai" shows that "Iker Aitor" above it is no whole name either.
        whole = [column for column in whole if column is not second]
    least_given = min(column.given for column in columns)
    # Names come several to a row when the rows are few, or when no column is of surnames.
    if len(rows) == 1:
        every_cell = bool(rest) or whole == columns or least_given > 0
    elif rest:
        is_squat = len(rows) <= 3 and (len(rest) > 1 or (comma_spaced and least_given >= 0))
        every_cell = is_squat or whole == columns or least_given >= _SOME
    elif comma_spaced:
        # "Tom Lee, Ann Day", but not "Henry, Ben".
        every_cell = whole == columns and least_given >= _SOME
    else:
        every_cell = not whole and least_given >= 2 * _SOME
    if every_cell:
        return Layout(every_cell=True, doubt=_("Each name in a row was taken as another pupil."))
    if first in whole and (second in whole or not comma_spaced or second.given <= 0 < first.given):
        return Layout(
            first.at, doubt=_("More than one column looks like names. The first was taken.")
        )

    doubt = _("No headings say which part is the first name. Check the order.")
    # "García, López, María", and "Amara, Grace, Okafor".
    if rest and rest[0].given >= _SOME > max(first.given, second.given):
        return Layout(rest[0].at, (first.at, second.at), doubt=doubt)
    if rest and rest[0].given < _SOME <= min(first.given, second.given):
        return Layout(first.at, (rest[0].at,), doubt=doubt)
    lead = [capitals_lead(" ".join(pair)) for pair in zip(first.cells, second.cells, strict=True)]
    if comma_spaced:
        family_first = len(rows) < 3 or first.given - second.given < 2 * _SOME
    else:
        family_first = 2 * lead.count(False) <= len(rows) and second.given > first.given
    if not family_first and 2 * lead.count(True) <= len(rows):
        return Layout(first.at, (second.at,), doubt=doubt)
    is_usual = comma_spaced and not rest and len(rows) > 1 and first.given < 2 * _SOME
    return Layout(second.at, (first.at,), doubt="" if is_usual else doubt)
