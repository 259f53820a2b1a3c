"""Decides which columns hold the names: by their headings, or else by what is in them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.class_lists.headings import Holds
from classroom.class_lists.limits import SAMPLE_ROWS
from classroom.class_lists.names import bare, capitals_lead, could_be_name
from classroom.class_lists.sheets import Row
from classroom.class_lists.tables import Block
from classroom.class_lists.words import givenness, vocabulary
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
        self.texts = texts = list(filter(None, self.cells))
        # From 1, for all common first names, to -1, for all common surnames.
        self.given = sum(map(givenness, texts)) / max(len(texts), 1)
        self.has_words = self.mostly(lambda text: " " in text)
        self.has_no_codes = self.mostly(lambda text: not re.search(r"[\d_]|[a-z]\.[a-z]", text))
        # Class names and houses repeat, but so do the names of sisters and namesakes.
        self.is_varied = (
            not texts[2:] or 2 * len(set(texts)) > len(texts) or any(map(givenness, texts))
        )

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 0 < len(self.texts) <= 2 * sum(bool(test(text)) for text in self.texts)

    def is_wordy(self) -> bool:
        return self.mostly(lambda t: could_be_name(t) and same(t).strip(".") not in _NOT_NAMES)

    def is_whole(self) -> bool:
        """Not "García López" or "Anna Maria", though they have several words too."""
        if self.mostly(lambda text: "," in text or capitals_lead(text) is not None):
            return True
        last = sum(givenness(text.split()[-1]) for text in self.texts)
        return self.has_words and (last <= 0 if self.given > 0 else self.given == 0 or last > 0)

    def contains(self, part: "_Column") -> bool:
        pairs = [pair for pair in zip(self.cells, part.cells, strict=True) if pair[1]]
        inside = sum(set(plain_words(short)) <= set(plain_words(long)) for long, short in pairs)
        return 2 * inside > len(pairs)


def find_layout(table: Block, *, comma_spaced: bool) -> Layout:
    rows = table.rows[:SAMPLE_ROWS]
    if table.header.names:
        return _by_headings(table, rows, comma_spaced)
    columns = _name_columns(rows)
    if table.header.holds:
        # With no name column at all, user names and passwords must not stand in for one.
        columns = [c for c in columns if c.at not in table.header.holds and c.has_no_codes]
    if len(columns) > 1:
        return _by_content(rows, [column.at for column in columns], comma_spaced)
    if not columns:
        return Layout()
    is_bare = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows) and not columns[0].has_words
    doubt = _("No heading says which column has the names. Check it.")
    return Layout(columns[0].at, doubt=doubt if is_bare else "")


def _by_headings(table: Block, rows: Sequence[Row], comma_spaced: bool) -> Layout:
    header = table.header

    def filled(*kinds: Holds) -> _Column | None:
        columns = (_Column(rows, at) for at in header.columns(*kinds))
        return next((column for column in columns if any(map(could_be_name, column.texts))), None)

    given, known_as = filled(Holds.GIVEN, Holds.FNAME), filled(Holds.KNOWN_AS, Holds.CALLED)
    family = filled(Holds.FAMILY) or filled(Holds.KNOWN_FAMILY)
    whole = filled(Holds.WHOLE, Holds.WHOLE_FAMILY_FIRST, Holds.NAME, Holds.PUPIL)
    # Single words are no whole names, whatever their heading seems to say.
    short = filled(Holds.WHOLE, Holds.WHOLE_FAMILY_FIRST, Holds.NAME)
    short = None if short and short.has_words else short
    name, doubt = filled(Holds.NAME) or short, ""
    if short and not given and not family:
        given = filled(Holds.CALLED)
    # "Name" is the missing part, unless it has the other part inside it.
    if family and not given:
        given = name if name and not name.contains(family) else known_as
    elif given and whole and not whole.contains(given):
        # Beside "Student name", a plain "First name" that disagrees with it is someone else's.
        is_anothers = whole.at in header.about_pupil and given.at not in header.about_pupil
        if header.holds[given.at] is Holds.FNAME and not family:
            is_anothers, doubt = True, _("“fname” may be the father's name. Check the columns.")
        given, family = (None, None) if is_anothers and whole.has_words else (given, family or name)

    first = given if given and family else whole or given or known_as or family
    if not first:
        return Layout()
    if first.at not in header.about_pupil and header.columns(header.holds[first.at])[1:]:
        doubt = _("More than one column has a heading for names. The first was taken.")
    if given and family:
        families = (family.at, *header.columns(Holds.SECOND_FAMILY)[:1])
        particle = header.first(Holds.PARTICLE)
        return Layout(given.at, families, known_as.at if known_as else None, particle, doubt=doubt)
    # One heading merged over two columns, or over "Okafor, Amara".
    is_open = whole and not table.headings.cell(first.at + 1)
    if is_open and any(column.at == first.at + 1 for column in _name_columns(rows)):
        return _by_content(rows, [first.at, first.at + 1], comma_spaced)
    called = known_as or (whole and given)
    family_first = header.holds[first.at] is Holds.WHOLE_FAMILY_FIRST
    return Layout(
        first.at, (), called.at if called else None, family_first=family_first, doubt=doubt
    )


def _name_columns(rows: Sequence[Row]) -> list[_Column]:
    """The columns that look like people's names, from the left."""
    columns = [_Column(rows, at) for at in range(max((len(row.cells) for row in rows), default=0))]
    tallest = max((len(column.texts) for column in columns), default=0)
    likely = [each for each in columns if 2 * len(each.texts) >= tallest and each.is_wordy()]
    # User names and passwords have digits, dots or no capital.
    likely = [each for each in likely if each.has_no_codes] or likely
    likely = [each for each in likely if each.mostly(lambda text: not text.islower())] or likely
    varied = [each for each in likely if each.is_varied]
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
        doubt = _("More than one column looks like names. The first was taken.")
        return Layout(first.at, doubt=doubt)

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
