"""Decides which columns hold the names: by their headings, or else by what is in them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from classroom.class_lists.common_names import givenness
from classroom.class_lists.headers import Header, Holds
from classroom.class_lists.names import bare, capitals_lead, could_be_name
from classroom.class_lists.sheets import Row
from races.names import plain_words, same, vocabulary

_SAMPLE_ROWS = 60
# A column in which this share of the names are common given names is one of given names.
_SOME = 0.3
_NOT_NAMES = vocabulary(
    "m f w x o male female boy girl yes no y n true false student pupil active present absent jr"
)


@dataclass(frozen=True)
class Layout:
    """With no `family` columns, `given` holds the whole name."""

    given: int | None = None
    family: tuple[int, ...] = ()
    known_as: int | None = None
    # Several pupils to a row, as in "Amara, Ben, Chloé" or a seating plan.
    every_cell: bool = False
    # For whole names. None leaves it to the look of them.
    family_first: bool | None = None
    # What was guessed, for the teacher to check.
    doubt: str = ""
    # The "von" of "von Berg".
    particle: int | None = None


def find_layout(header: Header | None, rows: Sequence[Row], *, comma_spaced: bool) -> Layout:
    rows = rows[:_SAMPLE_ROWS]
    if header and header.has_names:
        return _by_headings(header, rows, comma_spaced)
    columns = _name_columns(rows)
    is_table = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    if header:
        # With no name column at all, user names and passwords must not stand in for one.
        unknown = [at for at in columns if not any(header.holds[at : at + 1])]
        columns = [at for at in unknown if _has_no_codes(_texts(rows, at))]
    layout = _by_content(rows, columns, comma_spaced)
    if is_table and len(columns) == 1 and not _mostly(_texts(rows, columns[0]), _has_words):
        return replace(layout, doubt=_("No heading says which column has the names. Check it."))
    return layout


def _by_headings(header: Header, rows: Sequence[Row], comma_spaced: bool) -> Layout:
    def filled(*kinds: Holds) -> int | None:
        columns = header.all(*kinds)
        return next((at for at in columns if any(map(could_be_name, _texts(rows, at)))), None)

    known_as = filled(Holds.KNOWN_AS)
    given, family = filled(Holds.GIVEN), _first(filled(Holds.FAMILY), filled(Holds.KNOWN_FAMILY))
    name = filled(Holds.NAME)
    whole = filled(Holds.WHOLE, Holds.WHOLE_FAMILY_FIRST, Holds.NAME, Holds.PUPIL)
    if given is None and family is not None:
        given = known_as if name is None or _repeats(rows, name, family) else name
    elif family is None and given is not None and name is not None:
        family = None if _repeats(rows, name, given) else name

    # Beside "Student name", a plain "First name" that disagrees with it is someone else's.
    is_anothers = (
        whole in header.about_pupil - {given, family}
        and given not in header.about_pupil
        and not _repeats(rows, whole, given)
        and _mostly(_texts(rows, whole), _has_words)
    )
    if given is not None and family is not None and not is_anothers:
        second = header.all(Holds.SECOND_FAMILY)[:1]
        doubt, particle = _twins(header, given), header.find(Holds.PARTICLE)
        return Layout(given, (family, *second), known_as, doubt=doubt, particle=particle)
    if whole is None:
        return Layout(_first(given, known_as, family), known_as=known_as)
    if whole + 1 in header.blank or whole + 1 == len(header.holds):
        # One heading merged over two columns, or over "Okafor, Amara".
        beside = [at for at in _name_columns(rows) if at == whole + 1]
        if beside:
            return _by_content(rows, [whole, *beside], comma_spaced)
    family_first = True if header.holds[whole] is Holds.WHOLE_FAMILY_FIRST else None
    if given is not None and not is_anothers:
        known_as = _first(known_as, given)
    return Layout(whole, (), known_as, family_first=family_first, doubt=_twins(header, whole))


def _twins(header: Header, column: int) -> str:
    if column in header.about_pupil or header.holds.count(header.holds[column]) == 1:
        return ""
    return _("More than one column has a heading for names. The first was taken.")


def _by_content(rows: Sequence[Row], columns: Sequence[int], comma_spaced: bool) -> Layout:
    if len(columns) < 2:
        return Layout(columns[0] if columns else None)
    rows = [row for row in rows if len(row.cells) > 1]
    texts = {at: _texts(rows, at) for at in columns}
    given = {at: sum(map(givenness, texts[at])) / max(len(texts[at]), 1) for at in columns}
    whole = [at for at in columns if _holds_whole_names(texts[at])]
    first, second = columns[:2]
    if comma_spaced and not all(map(_has_words, texts[second])):
        # "Zubiri Olano, Unai" shows that "Iker Aitor" above it is no whole name either.
        whole = [at for at in whole if at != second]

    width, least_given = len(columns), min(given.values())
    # Names come several to a row when the rows are few, or when no column is of surnames.
    if len(rows) == 1:
        every_cell = width > 2 or whole == columns or least_given > 0
    elif width == 2:
        # "Tom Lee, Ann Day" and "Tom<tab>Ann", but not "Henry, Ben" or a column of parents.
        is_alike = whole == columns if comma_spaced else not whole
        every_cell = is_alike and least_given >= (_SOME if comma_spaced else 2 * _SOME)
    else:
        is_squat = len(rows) <= 3 and (width > 3 or (comma_spaced and least_given >= 0))
        every_cell = is_squat or whole == columns or least_given >= _SOME
    if every_cell:
        return Layout(every_cell=True, doubt=_("Each name in a row was taken as another pupil."))
    if first in whole and (
        second in whole or not comma_spaced or given[second] <= 0 < given[first]
    ):
        return Layout(first, doubt=_("More than one column looks like names. The first was taken."))

    return _two_parts(rows, given, comma_spaced)


def _two_parts(rows: Sequence[Row], given: dict[int, float], comma_spaced: bool) -> Layout:
    """`given` says how much each column of names looks like given names."""
    columns = list(given)
    first, second = columns[:2]
    doubt = _("No headings say which part is the first name. Check the order.")
    for third in columns[2:3]:
        # "García, López, María", and "Amara, Grace, Okafor".
        if given[third] >= _SOME > max(given[first], given[second]):
            return Layout(third, (first, second), doubt=doubt)
        if given[third] < _SOME <= min(given[first], given[second]):
            return Layout(first, (third,), doubt=doubt)
    lead = [capitals_lead(f"{bare(row.cell(first))} {bare(row.cell(second))}") for row in rows]
    if 2 * lead.count(True) > len(rows):
        family_first = True
    elif comma_spaced:
        family_first = len(rows) < 3 or given[first] - given[second] < 2 * _SOME
    else:
        family_first = 2 * lead.count(False) <= len(rows) and given[second] > given[first]
    if not family_first:
        return Layout(first, (second,), doubt=doubt)
    is_usual = comma_spaced and len(columns) == 2 and len(rows) > 1 and given[first] < 2 * _SOME
    return Layout(second, (first,), doubt="" if is_usual else doubt)


def _name_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that look like people's names, from the left."""
    rows = rows[:_SAMPLE_ROWS]
    columns = {
        at: _texts(rows, at) for at in range(max((len(row.cells) for row in rows), default=0))
    }
    tallest = max(map(len, columns.values()), default=0)
    likely = [
        at
        for at, texts in columns.items()
        if 2 * len(texts) >= tallest and _mostly(texts, _is_wordy)
    ]
    # User names and passwords have digits, dots or no capital.
    for test in (_has_no_codes, _has_capitals):
        likely = [at for at in likely if test(columns[at])] or likely
    # Class names and houses repeat, but so do the names of sisters and namesakes.
    varied = [at for at in likely if _is_varied(columns[at]) or any(map(givenness, columns[at]))]
    is_enough = len(varied) > 1 or any(_holds_whole_names(columns[at]) for at in varied)
    return varied if is_enough else likely


def _has_no_codes(texts: Sequence[str]) -> bool:
    return _mostly(texts, lambda text: not re.search(r"[\d_]|[a-z]\.[a-z]", text))


def _is_varied(texts: Sequence[str]) -> bool:
    return len(texts) < 3 or 2 * len(set(texts)) > len(texts)


def _has_capitals(texts: Sequence[str]) -> bool:
    return _mostly(texts, lambda text: not text.islower())


def _holds_whole_names(texts: Sequence[str]) -> bool:
    """Not "García López" or "De La Tour", though they have several words too."""
    if _mostly(texts, lambda text: "," in text or capitals_lead(text) is not None):
        return True
    if not _mostly(texts, _has_words):
        return False
    first, last = (sum(givenness(text.split()[end]) for text in texts) for end in (0, -1))
    both_surnames, both_given = first < 0 and last <= 0, first > 0 and last > 0
    return not both_surnames and not both_given


def _repeats(rows: Sequence[Row], whole: int | None, part: int | None) -> bool:
    """Whether one column's names have the other's inside them."""
    pairs = [(row.cell(whole), row.cell(part)) for row in rows if row.cell(part)]
    inside = sum(set(plain_words(short)) <= set(plain_words(long)) for long, short in pairs)
    return 2 * inside > len(pairs)


def _texts(rows: Sequence[Row], column: int | None) -> list[str]:
    return [text for row in rows if row.cell(column) and (text := bare(row.cell(column)))]


def _mostly(texts: Sequence[str], test: Callable[[str], bool]) -> bool:
    return bool(texts) and 2 * sum(map(test, texts)) >= len(texts)


def _is_wordy(text: str) -> bool:
    return (
        could_be_name(text)
        and same(text).strip(".") not in _NOT_NAMES
        and not re.fullmatch("[•●▪☐]", text)
    )


def _has_words(text: str) -> bool:
    return " " in text


def _first(*columns: int | None) -> int | None:
    return next((column for column in columns if column is not None), None)
