"""The one reader of class lists: `read(open_list(source), choices)`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from classroom.class_lists.entries import ListedPupil, Why, read_table
from classroom.class_lists.grouping import class_key, classes_of, group_columns
from classroom.class_lists.layouts import Layout, find_layout
from classroom.class_lists.leavers import mark_leavers
from classroom.class_lists.limits import LONGEST_NAME, MOST_PUPILS
from classroom.class_lists.sheets import Sheet
from classroom.class_lists.skipping import mark_titles, repeats
from classroom.class_lists.tables import Block, find_tables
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


class Reading:
    """One sheet: its tables, each table's pupils, the chosen class, and each pupil once."""

    def __init__(self, sheets: Sequence[Sheet], index: int, choices: Choices) -> None:
        self.sheet, self.doubts, self._choices = index, list[str](), choices
        self._layouts: dict[tuple[str, ...], Layout] = {}
        sheet = sheets[index]
        first, *_others = tables = find_tables(sheet.rows)
        entries = [entry for table in tables for entry in self._entries(sheet, table, first)]
        self.layout = self._layouts[first.headings.cells]
        width = max(len(row.cells) for row in sheet.rows)
        self.headings = [tidy(first.headings.cell(at)) for at in range(width)]
        # A row that the teacher has ticked counts in its class, and no later step skips it.
        self._rescue(entries)
        entries = self._chosen_class(entries, first)
        _drop_shared_ids(entries)
        for entry, why in repeats([e for e in entries if not e.why], len(entries)).items():
            entry.why = why
        self._rescue(entries)

        pupils = [entry for entry in entries if not entry.why]
        self.names = [entry.name for entry in pupils if entry.name]
        self.skipped = [entry for entry in entries if entry.why]
        self.rescued = [entry for entry in pupils if entry.row.number in choices.rescued]
        self.doubts = [*filter(None, dict.fromkeys(self.doubts)), *_doubts_of_rows(entries)]
        can_pick = len(self.groups) > 1 and not self.group
        # A whole school's list is no mistake: the teacher has only to pick from it.
        self.needs_a_class = can_pick and len(pupils) > MOST_PUPILS
        # Why these names cannot be a class. Other choices may mend that.
        self.problem = _problem(pupils, can_pick=can_pick)

    def _entries(self, sheet: Sheet, table: Block, first: Block) -> Iterator[ListedPupil]:
        """Finds the columns of names, takes a name from each row, and marks who is no pupil."""
        for row in [*table.above] if table is first else [*table.above, table.headings]:
            why = Why.HEADINGS if row is table.headings else Why.ABOVE
            yield ListedPupil(row, tidy(next(filter(None, row.cells))), why=why)
        # Headings that come again on each page are read one way.
        layout = self._choices.layout or self._layouts.get(table.headings.cells)
        if not layout or layout == Layout():
            layout = find_layout(table, comma_spaced=sheet.comma_spaced)
        self._layouts[table.headings.cells] = layout
        entries, doubt = read_table(table, layout, swap=self._choices.swap)
        if not layout.every_cell:
            mark_titles(table, entries, in_parts=bool(layout.family))
        mark_leavers(table.header, entries)
        self.doubts += [layout.doubt, doubt]
        yield from entries

    def _chosen_class(self, entries: list[ListedPupil], table: Block) -> list[ListedPupil]:
        """Also sets `groups`, each class's size, and `group`, the one taken if not all."""
        chosen = self._choices.group_column
        columns = group_columns(table) if chosen is None else [chosen]
        classes = classes_of(entries, columns)
        self.group_column = columns[-1] if columns else None
        rows = len(entries)
        self.groups = {name: len(each) - len(repeats(each, rows)) for name, each in classes.items()}
        wanted = class_key(self._choices.group)
        self.group = next((name for name in classes if class_key(name) == wanted), "")
        if self.group:
            for entry in entries:
                if not entry.group and not entry.why:
                    entry.why, entry.doubt = Why.NO_CLASS, _("Pupils with no class were left out.")
            return [entry for entry in entries if entry.group in (self.group, "")]
        if len(classes) > 1:
            doubt = _("This list has %d classes or groups. Everyone was taken.")
            self.doubts.append(doubt % len(classes))
        return entries

    def _rescue(self, entries: Sequence[ListedPupil]) -> None:
        for entry in entries:
            if entry.name and entry.row.number in self._choices.rescued:
                entry.why, entry.doubt = None, ""


def read(sheets: Sequence[Sheet], choices: Choices) -> Reading:
    if choices.sheet is not None or len(sheets) == 1:
        return Reading(sheets, choices.sheet or 0, choices)
    # The first sheet with named columns, or else the first with names: a cover may come before.
    tried = [Reading(sheets, at, choices) for at in range(len(sheets))[:_MOST_SHEETS_TRIED]]
    best = max(
        tried, key=lambda each: 5 if each.names and any(each.headings) else len(each.names[:4])
    )
    doubt = _("This file has %(count)d sheets. Only “%(title)s” was read.")
    best.doubts.append(doubt % {"count": len(sheets), "title": sheets[best.sheet].title})
    return best


def _drop_shared_ids(entries: Sequence[ListedPupil]) -> None:
    """An ID that different names share is only a placeholder."""
    owned = {(entry.identity, entry.text) for entry in entries if not entry.why}
    owners = Counter(identity for identity, _text in owned)
    for entry in entries:
        if entry.name and owners[entry.identity] > 1:
            entry.name = replace(entry.name, school_id="")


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
