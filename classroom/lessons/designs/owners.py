"""Whose a design is. It follows its makers from tablet to tablet."""

from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Maker, TableDesign, Tablet


def seated_at(tablet: Tablet) -> set[UUID]:
    return set(tablet.seats.filter(lesson=tablet.lesson_id).values_list("pupil", flat=True))


def _makers_at(tablet: Tablet) -> QuerySet[Maker]:
    seated = tablet.seats.filter(lesson=tablet.lesson_id).values("pupil")
    return Maker.objects.filter(design__lesson=tablet.lesson_id, pupil__in=seated, has_left=False)


def design_at(tablet: Tablet) -> TableDesign | None:
    """That of most of its pupils. In a tie, the one last worked on here, or else last joined."""
    makers: dict[TableDesign, dict[UUID, int]] = defaultdict(dict)
    for maker in _makers_at(tablet).select_related("design"):
        makers[maker.design][maker.pupil_id] = maker.pk

    def claim(design: TableDesign) -> tuple[int, bool, int]:
        return len(makers[design]), design.tablet_id == tablet.pk, max(makers[design].values())

    return max(makers, key=claim, default=None)


def is_at(design: TableDesign, tablet: Tablet) -> bool:
    return _makers_at(tablet).filter(design=design).exists()


def is_shared(design: TableDesign, tablet: Tablet) -> bool:
    """Its table has split, so that another tablet leads to it too."""
    pupils = design.makers.filter(has_left=False).values("pupil")
    seats = {"seats__lesson": design.lesson_id, "seats__pupil__in": pupils}
    others = Tablet.objects.filter(**seats).exclude(pk=tablet.pk).distinct()
    return any(design_at(other) == design for other in others)


def enlist(design: TableDesign, pupil_ids: Collection[UUID]) -> None:
    known = set(design.makers.filter(has_left=False).values_list("pupil", flat=True))
    Maker.objects.bulk_create(
        Maker(design=design, pupil_id=key) for key in pupil_ids if key not in known
    )
