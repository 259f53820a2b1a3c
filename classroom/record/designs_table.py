"""The workbook's sheet of designs. docs/teaching/exports.md has the columns."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from uuid import UUID

from classroom.lessons.designs.briefs import brief_of
from classroom.lessons.designs.gallery import WITH_MAKERS, CourseCard
from classroom.models import Lesson, TableDesign
from classroom.record.rule_names import spelled_options
from classroom.record.spreadsheets import Column, Tab, Value


def designs_table(lessons: Sequence[Lesson], numbers: Mapping[UUID, int], *, names: bool) -> Tab:
    columns = [
        *map(Column, ("Lesson", "Course")),
        Column("Course name", 30),
        *([Column("Pupils", 30)] if names else []),
        *(Column(heading, 30) for heading in ("Brief", "Options")),
        *map(Column, ("Handed in", "Tests", "Prediction")),
        Column("Exact", number_format="0.00"),
        Column("Unit", 14),
        Column("Reason", 60),
        Column("Simulated"),
    ]
    found: dict[UUID, list[TableDesign]] = defaultdict(list)
    designs = TableDesign.objects.filter(lesson__in=lessons)
    for design in designs.prefetch_related("tests", WITH_MAKERS):
        found[design.lesson_id].append(design)
    rows: list[list[Value]] = []
    for lesson in lessons:
        brief = brief_of(lesson)
        unit = "races in 100" if brief.is_chance else "turns"
        for design in found[lesson.pk]:
            card = CourseCard(design, brief, shows_exact=True)
            rows.append(
                [
                    *(numbers[lesson.pk], design.number, design.name),
                    *([", ".join(card.pupils)] if names else []),
                    *(
                        brief.words,
                        spelled_options(card.rules),
                        design.is_handed_in,
                        card.tests_run,
                    ),
                    *(design.prediction, card.figure, unit, design.reason, lesson.simulated),
                ]
            )
    return Tab("Designs", columns, rows)
