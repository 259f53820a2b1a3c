"""The one reader of class lists: `read(open_list(source), choices)`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from classroom.class_lists import grouping
from classroom.class_lists.entries import Entry, read_table
from classroom.class_lists.headers import Header
from classroom.class_lists.layouts import Layout, find_layout
from classroom.class_lists.limits import LONGEST_NAME, MOST_PUPILS
from classroom.class_lists.names import Name
from classroom.class_lists.sheets import Row, Sheet
from classroom.class_lists.skipping import Why
from classroom.class_lists.tables import find_tables
from races.names import same, tidy

_MOST_SHEETS_TRIED = 20


@dataclass(frozen=True)
class Choices:
    """What the teacher has said. The reader decides whatever is left unsaid."""

    sheet: int | None = None
    layout: Layout | None = None
    swap: bool = False
    group_column: int | None = None
    group: str = ""
    # The numbers of skipped rows that are pupils after all.
    rescued: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Reading:
    names: list[Name]
    skipped: list[Entry]
    rescued: list[Entry]
    sheet: int
    # The heading of each column, or an empty string.
    headings: list[str]
    layout: Layout
    group_column: int | None
    # How many pupils each class in the file has, and which was taken, if not all.
    groups: dict[str, int]
    group: str
    doubts: list[str]
    # Why these names cannot be a class. Other choices may mend that.
    problem: str

    @property
    def needs_a_class(self) -> bool:
        """A whole school's list is no mistake: the teacher has only to pick from it."""
        return len(self.names) > MOST_PUPILS and len(self.groups) > 1 and not self.group


def read(sheets: Sequence[Sheet], choices: Choices) -> Reading:
    if choices.sheet is not None:
        return _read_sheet(sheets, choices.sheet, choices)
    # The first sheet with named columns, or else the first with names: a cover may come before.
    fallback = None
    for index in range(min(len(sheets), _MOST_SHEETS_TRIED)):
        reading = _read_sheet(sheets, index, choices)
        if reading.names and any(reading.headings):
            fallback = reading
            break
        if fallback is None or len(fallback.names) < min(4, len(reading.names)):
            fallback = reading
    assert fallback is not None
    if len(sheets) > 1:
        fallback.doubts.append(
            _("This file has %(count)d sheets. Only “%(title)s” was read.")
            % {"count": len(sheets), "title": sheets[fallback.sheet].title}
        )
    return fallback


def _read_sheet(sheets: Sequence[Sheet], index: int, choices: Choices) -> Reading:
    sheet = sheets[index]
    tables = find_tables(sheet.rows)
    entries: list[Entry] = []
    doubts: list[str] = []
    layouts: dict[Header | None, Layout] = {}
    for table in tables:
        # Headings that come again on each page are read one way throughout.
        layout = layouts.get(table.header)
        if layout is None or (layout.given is None and not layout.every_cell):
            layout = layouts[table.header] = choices.layout or find_layout(
                table.header, table.rows, comma_spaced=sheet.comma_spaced
            )
        entries += [_margin(row, Why.ABOVE) for row in table.above]
        if table is not tables[0] and table.headings:
            entries.append(_margin(table.headings, Why.HEADINGS))
        found, guesses = read_table(table, layout, swap=choices.swap)
        entries += found
        doubts += guesses
    entries = [
        replace(entry, why=None) if entry.name and entry.row.number in choices.rescued else entry
        for entry in entries
    ]

    group_columns = grouping.columns_of(tables[0])
    if choices.group_column is not None:
        group_columns = [choices.group_column]
    entries = grouping.grouped(entries, group_columns)
    distinct = _without_repeats(entries, choices, by_group=True)
    groups = Counter(entry.group for entry in distinct if not entry.why)
    del groups[""]
    group = next((known for known in groups if same(known) == same(choices.group)), "")
    if group:
        entries = [entry for entry in entries if entry.group in (group, "" if entry.why else group)]
    elif len(groups) > 1:
        doubts.append(
            _("This list has %(count)d classes or groups. Everyone was taken.")
            % {"count": len(groups)}
        )
    entries = _without_repeats(entries, choices, by_group=False)

    pupils = [entry for entry in entries if entry.why is None]
    doubts += _oddities(pupils)
    headings = tables[0].headings.cells if tables[0].headings else ()
    width = max(len(row.cells) for row in sheet.rows)
    return Reading(
        names=[entry.name for entry in pupils if entry.name],
        skipped=[entry for entry in entries if entry.why],
        rescued=[entry for entry in pupils if entry.row.number in choices.rescued],
        sheet=index,
        headings=[*map(tidy, headings), *[""] * (width - len(headings))],
        layout=layouts[tables[0].header],
        group_column=group_columns[-1] if group_columns else None,
        groups={known: groups[known] for known in sorted(groups, key=grouping.in_school_order)},
        group=group,
        doubts=list(dict.fromkeys(doubts)),
        problem=_problem(pupils, can_pick=len(groups) > 1 and not group),
    )


def _margin(row: Row, why: Why) -> Entry:
    return Entry(row, tidy(next(filter(None, row.cells))), why=why)


def _without_repeats(entries: list[Entry], choices: Choices, *, by_group: bool) -> list[Entry]:
    """Exports repeat a pupil for each course or parent. Only an ID tells that from a namesake."""
    owners = defaultdict(set)
    for entry in entries:
        owners[entry.identity].add(entry.text)
    seen, kept = set(), []
    for entry in entries:
        key = (entry.identity, entry.group if by_group else "")
        # An ID that different names share is only a placeholder.
        if entry.identity and len(owners[entry.identity]) == 1 and not entry.why:
            if key in seen and entry.row.number not in choices.rescued:
                entry = replace(entry, why=Why.REPEAT)
            seen.add(key)
        kept.append(entry)
    return kept


def _oddities(pupils: Sequence[Entry]) -> Iterator[str]:
    if lost := [entry for entry in pupils if "\ufffd" in entry.text or "?" in entry.text]:
        yield _("Some letters were lost when this list was saved, as in row %(row)d.") % {
            "row": lost[0].row.number
        }
    short = [entry for entry in pupils if entry.name and not entry.name.family]
    if len(short) <= 2 < len(pupils) - len(short):
        for entry in short:
            yield _("Row %(row)d has no surname. Check that it is a pupil.") % {
                "row": entry.row.number
            }


def _problem(pupils: Sequence[Entry], *, can_pick: bool) -> str:
    if not pupils:
        return _("No pupils' names were found. Put one name on each line, or choose the columns.")
    for entry in pupils:
        if entry.name and max(len(str(entry.name)), len(entry.name.known_as)) > LONGEST_NAME:
            return _(
                "The name in row %(row)d, “%(start)s…”, is longer than %(most)d characters. "
                "Shorten it, and put one name on each line."
            ) % {"row": entry.row.number, "start": entry.text[:20], "most": LONGEST_NAME}
    if len(pupils) <= MOST_PUPILS:
        return ""
    advice = (
        _("Pick one class from the list.") if can_pick else _("Export or paste just one class.")
    )
    problem = _("This list has more than %(most)d pupils, the most that a class can have.")
    return f"{problem % {'most': MOST_PUPILS}} {advice}"
