"""Which class each pupil of a whole-school list is in."""

import re
from itertools import groupby

from classroom.class_lists.entries import ListedPupil, Why
from classroom.class_lists.headings import Holds
from classroom.class_lists.tables import Block
from classroom.class_lists.words import is_class_title
from races.names import same, tidy


def class_key(group: str) -> str:
    """Equal for 5B, 5b and "5 B", and in school order: 9B before 10A."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(9), same(group)).replace(" ", "")


def group_columns(table: Block) -> list[int]:
    """The column that names the classes, or the two that do so together: year 5, group A."""
    classes, years = (table.header.columns(kind)[:3] for kind in (Holds.GROUP, Holds.YEAR))
    labels = {at: {row.cell(at).lower() for row in table.rows} - {""} for at in classes + years}
    # A "Grade" that differs for nearly everyone is a mark.
    years = [at for at in years if 1 < len(labels[at]) <= len(table.rows) / 2]
    columns = [at for at in classes + years if len(labels[at]) > 1][:1] or classes[:1]
    is_lettered = any(at in classes and set(map(len, labels[at])) == {1} for at in columns)
    return years[:1] + columns if is_lettered else columns


def classes_of(entries: list[ListedPupil], columns: list[int]) -> dict[str, list[ListedPupil]]:
    """From the columns, or else from titles over the pupils. A class keeps its first spelling."""
    for entry in entries:
        if columns and entry.why not in (Why.ABOVE, Why.HEADINGS):
            entry.group = tidy(" ".join(map(entry.row.cell, columns)))
    labels = [entry.group for entry in entries if not entry.why]
    written = list(filter(None, labels))
    # Merged cells name each class once, on its first row.
    is_merged = len(set(written)) == len(written) <= len(labels) / 2
    last, spellings = "", dict[str, str]()
    for entry in entries:
        is_lone = entry.why in (Why.ABOVE, Why.TITLE, Why.NO_NAME) and len(entry.row.cells) == 1
        if not columns and is_lone and is_class_title(title := tidy(entry.row.cells[0])):
            last = title.rstrip(": ")
        elif columns or not entry.why:
            last = entry.group or (last if is_merged else "")
            entry.group = spellings.setdefault(class_key(last), last)
    pupils = sorted((e for e in entries if e.group and not e.why), key=lambda e: class_key(e.group))
    return {name: list(members) for name, members in groupby(pupils, lambda entry: entry.group)}
