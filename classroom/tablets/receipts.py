"""Whatever a tablet's outbox sends is applied once, however often and late it arrives."""

from collections.abc import Iterable
from uuid import UUID

from classroom.models import Lesson, Receipt


def exists(lesson_id: UUID, key: UUID) -> bool:
    return Receipt.objects.filter(pk=key, lesson=lesson_id).exists()


def give(lesson: Lesson, key: UUID, replaces: Iterable[UUID]) -> None:
    """Also to the earlier tries that it replaces, which may yet arrive and must then do nothing."""
    receipts = [Receipt(pk=one, lesson=lesson) for one in (key, *replaces)]
    Receipt.objects.bulk_create(receipts, ignore_conflicts=True)
