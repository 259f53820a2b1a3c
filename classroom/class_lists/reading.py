"""The one reader of class lists: `read(open_list(source), choices)`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from classroom.class_lists.entries import ListedPupil, read_table
from classroom.class_lists.grouping import class_key, group_columns, mark_groups
from classroom.class_lists.layouts import Layout, find_layout
from classroom.class_lists.leavers import mark_leavers
from classroom.class_lists.limits import LONGEST_NAME, MOST_PUPILS
from classroom.class_lists.margins import mark_margins
from classroom.class_lists.names import Name
from classroom.class_lists.sheets import Sheet
from classroom.class_lists.skipping import Why
from classroom.class_lists.tables import find_tables
from races.names import tidy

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
    skipped: list[ListedPupil]
    rescued: list[ListedPupil]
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
    if choices.sheet is not None or len(sheets) == 1:
        return _read_sheet(sheets, choices.sheet or 0, choices)
    # The first sheet with named columns, or else the first with names: a cover may come before.
    tried = [_read_sheet(sheets, at, choices) for at in range(len(sheets))[:_MOST_SHEETS_TRIED]]
    best = max(
        tried, key=lambda each: 5 if each.names and any(each.headings) else len(each.names[:4])
    )
    doubt = _("This file has %(count)d sheets. Only “%(title)s” was read.")
    best.doubts.append(doubt % {"count": len(sheets), "title": sheets[best.sheet].title})
    return best


def _read_sheet(sheets: Sequence[Sheet], index: int, choices: Choices) -> Reading:
    sheet, entries, doubts = sheets[index], list[ListedPupil](), list[str]()
    layouts: dict[tuple[str, ...], Layout] = {}
    # 1. Cut the sheet into tables, at its rows of headings.
    first, *_others = tables = find_tables(sheet.rows)
    for table in tables:
        margins = dict.fromkeys(table.above, Why.ABOVE)
        margins |= {} if table is first else {table.headings: Why.HEADINGS}
        entries += [
            ListedPupil(row, tidy(next(filter(None, row.cells))), why=why)
            for row, why in margins.items()
        ]
        # 2. Find the columns of names. Headings that come again on each page are read one way.
        layout = choices.layout or layouts.get(table.headings.cells)
        if not layout or layout == Layout():
            layout = find_layout(table, comma_spaced=sheet.comma_spaced)
        layouts[table.headings.cells] = layout
        # 3. Take a name from each row, and mark the rows that are not today's pupils.
        found, doubt = read_table(table, layout, swap=choices.swap)
        if not layout.every_cell:
            mark_margins(table, found, in_parts=bool(layout.family))
        mark_leavers(table.header, found)
        entries += found
        doubts += [layout.doubt, doubt]
    # 4. Keep the chosen class, and each pupil once.
    columns = group_columns(first) if choices.group_column is None else [choices.group_column]
    _rescue(entries, choices)
    mark_groups(entries, columns)
    sizes = Counter(
        entry.group for entry in _once_each(entries, by_group=True) if entry.group and not entry.why
    )
    group = next((each for each in sizes if class_key(each) == class_key(choices.group)), "")
    if group:
        entries = [entry for entry in entries if entry.group in (group, "")]
        for entry in entries:
            if not entry.group and not entry.why:
                entry.why, entry.doubt = Why.NO_CLASS, _("Pupils with no class were left out.")
    elif len(sizes) > 1:
        doubts.append(_("This list has %d classes or groups. Everyone was taken.") % len(sizes))
    entries = _once_each(entries, by_group=False)
    _rescue(entries, choices)

    pupils = [entry for entry in entries if not entry.why]
    width = max(len(row.cells) for row in sheet.rows)
    return Reading(
        names=[entry.name for entry in pupils if entry.name],
        skipped=[entry for entry in entries if entry.why],
        rescued=[entry for entry in pupils if entry.row.number in choices.rescued],
        sheet=index,
        headings=[tidy(first.headings.cell(at)) for at in range(width)],
        layout=layouts[first.headings.cells],
        group_column=columns[-1] if columns else None,
        groups={each: sizes[each] for each in sorted(sizes, key=class_key)},
        group=group,
        doubts=[*filter(None, dict.fromkeys(doubts)), *_doubts_of_rows(entries)],
        problem=_problem(pupils, can_pick=len(sizes) > 1 and not group),
    )


def _rescue(entries: Sequence[ListedPupil], choices: Choices) -> None:
    for entry in entries:
        if entry.name and entry.row.number in choices.rescued:
            entry.why, entry.doubt = None, ""


def _once_each(entries: Sequence[ListedPupil], *, by_group: bool) -> list[ListedPupil]:
    """A name that comes again is a namesake, unless its ID or its neighbours come again too."""
    entries = [replace(entry) for entry in entries]
    pupils = [entry for entry in entries if not entry.why]
    keys = [(entry.text, entry.identity, entry.group if by_group else "") for entry in pupils]
    # An ID that different names share is only a placeholder.
    owners = Counter(identity for _text, identity in {key[:2] for key in keys})
    # Four names in a row, or half of a short list, are past coincidence.
    length = min(4, max(2, len(entries) // 2))
    seen, runs = set(), dict[object, int]()
    for at, (entry, key) in enumerate(zip(pupils, keys, strict=True)):
        run = tuple(keys[at : at + length])
        if entry.identity and owners[entry.identity] == 1 and key in seen:
            entry.why = Why.REPEAT
        elif len(run) == length and len(set(run)) > 1 and runs.setdefault(run, at) <= at - length:
            for each in pupils[at : at + length]:
                each.why = Why.COPY
        if entry.name and owners[entry.identity] > 1:
            entry.name = replace(entry.name, school_id="")
        seen.add(key)
    return entries


def _doubts_of_rows(entries: Sequence[ListedPupil]) -> Iterator[str]:
    pupils = [entry for entry in entries if not entry.why]
    short = [entry for entry in pupils if entry.name and not entry.name.family]
    doubted = defaultdict(list)
    for entry in entries:
        if not entry.why and ("\ufffd" in entry.text or "?" in entry.text):
            doubted[_("Some letters were lost when this list was saved.")].append(entry)
        elif entry.doubt and entry.why in (None, Why.NO_CLASS):
            doubted[entry.doubt].append(entry)
        elif len(short) <= 2 < len(pupils) - len(short) and entry in short:
            doubted[_("Not everyone has a surname.")].append(entry)
    for doubt, found in doubted.items():
        names = ", ".join(f"“{entry.text[:30]}”" for entry in found[:5]) + "…" * (len(found) > 5)
        yield _("%(doubt)s Check %(names)s.") % {"doubt": doubt, "names": names}


def _problem(pupils: Sequence[ListedPupil], *, can_pick: bool) -> str:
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
    problem = _("This list has more than %d pupils, the most that a class can have.") % MOST_PUPILS
    advice = _("Pick one class.") if can_pick else _("Export or paste just one class.")
    return f"{problem} {advice}"
