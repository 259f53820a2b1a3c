"""The workbook's sheet of dice totals. docs/teaching/exports.md has the columns."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from classroom.lessons.rolls.counts import totals_by_lesson
from classroom.models import Lesson
from classroom.record.spreadsheets import Column, Tab, Value
from races.core.dice import ROLLS, WAYS


def totals_table(lessons: Sequence[Lesson], numbers: Mapping[UUID, int]) -> Tab:
    columns = [
        *map(Column, ("Lesson", "Total", "Rolls", "Ways in 36")),
        Column("Expected", number_format="0.00"),
        Column("Simulated"),
    ]
    found = totals_by_lesson(lessons)
    rows: list[list[Value]] = []
    for lesson in lessons:
        if piles := found[lesson.pk]:
            for total, ways in WAYS.items():
                expected = piles.total() * ways / len(ROLLS)
                number = numbers[lesson.pk]
                rows.append([number, total, piles[total], ways, expected, lesson.simulated])
    return Tab("Totals", columns, rows)
