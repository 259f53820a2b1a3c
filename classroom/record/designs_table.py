"""The workbook's sheet of designs. docs/design-a-race.md describes each column."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from classroom.lessons.designs.gallery import WITH_MAKERS, Gallery
from classroom.models import Lesson, TableDesign
from classroom.record.spreadsheets import Column, Tab, Value


def designs_table(lessons: Sequence[Lesson], numbers: Mapping[UUID, int]) -> Tab:
    columns = [
        *map(Column, (_("Lesson"), _("Course"))),
        *(Column(heading, 30) for heading in (_("Name"), _("Pupils"), _("Brief"), _("Rules"))),
        *map(Column, (_("Handed in"), _("Tests"), _("Prediction"))),
        Column(_("Exact"), number_format="0.00"),
        Column(_("Unit"), 14),
        Column(_("Reason"), 60),
        Column(_("Simulated")),
    ]
    found: dict[UUID, list[TableDesign]] = defaultdict(list)
    designs = TableDesign.objects.filter(lesson__in=lessons)
    for design in designs.prefetch_related("tests", WITH_MAKERS):
        found[design.lesson_id].append(design)
    rows: list[list[Value]] = []
    for lesson in lessons:
        for card in Gallery(lesson).as_recorded(found[lesson.pk]):
            design, brief = card.design, card.brief
            unit = _("races in 100") if brief.is_chance else _("turns")
            rows.append(
                [
                    *(numbers[lesson.pk], design.number, design.name, ", ".join(card.pupils)),
                    *(brief.words, design.options, design.is_handed_in, card.tests_run),
                    *(design.prediction, card.figure, unit, design.reason, lesson.simulated),
                ]
            )
    return Tab(_("Designs"), columns, rows)
