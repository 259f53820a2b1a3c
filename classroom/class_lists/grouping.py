"""Which class each pupil of a whole-school list is in."""

import re
from collections.abc import Sequence
from dataclasses import replace

from classroom.class_lists.entries import Entry
from classroom.class_lists.headers import Holds
from classroom.class_lists.skipping import Why, class_title
from classroom.class_lists.tables import Table
from races.names import tidy


def columns_of(table: Table) -> list[int]:
    """The column that names the classes, or the two that do so together: year 5, group A."""
    if table.header is None:
        return []

    def labels(column: int) -> set[str]:
        return {row.cell(column) for row in table.rows} - {""}

    classes = table.header.all(Holds.GROUP)[:3]
    # A "Grade" that differs for nearly everyone is a mark.
    years = [
        at for at in table.header.all(Holds.YEAR)[:3] if 1 < len(labels(at)) <= len(table.rows) / 2
    ]
    column = next((at for at in classes + years if len(labels(at)) > 1), None)
    if column is None:
        return classes[:1]
    if years and column in classes and all(len(label) == 1 for label in labels(column)):
        return [years[0], column]
    return [column]


def in_school_order(group: str) -> str:
    """A sort key that puts 9B before 10A."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(9), group.casefold())


def grouped(entries: list[Entry], columns: Sequence[int]) -> list[Entry]:
    return _by_columns(entries, columns) if columns else _by_titles(entries)


def _by_columns(entries: list[Entry], columns: Sequence[int]) -> list[Entry]:
    labels = [
        ""
        if entry.why in (Why.ABOVE, Why.HEADINGS)
        else tidy(" ".join(map(entry.row.cell, columns)))
        for entry in entries
    ]
    of_pupils = [label for label, entry in zip(labels, entries, strict=True) if not entry.why]
    written = list(filter(None, of_pupils))
    # Merged cells name each class once, on its first row.
    is_merged = len(set(written)) == len(written) <= len(of_pupils) / 2
    found, last = [], ""
    for label, entry in zip(labels, entries, strict=True):
        last = label or (last if is_merged else "")
        found.append(replace(entry, group=last))
    return found


def _by_titles(entries: list[Entry]) -> list[Entry]:
    found, title, titles = [], "", list[str]()
    for entry in entries:
        if entry.why in (Why.ABOVE, Why.TITLE, Why.NO_NAME) and len(entry.row.cells) == 1:
            titles.append(tidy(entry.row.cells[0]))
        elif not entry.why and titles:
            title, titles = class_title(titles) or title, []
        found.append(entry if entry.why else replace(entry, group=title))
    return found
