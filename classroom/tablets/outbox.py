"""Whatever a tablet's outbox sends is applied once, however often and late it arrives."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Literal
from uuid import UUID

from django.http import Http404, JsonResponse

from classroom.lessons.changes import changing
from classroom.models import Lesson, Receipt, Tablet


@dataclass
class Reply:
    """What the pupil is told, in the form that `static/js/tablet/outbox.js` reads."""

    state: Literal["saved", "doubt", "refused"]
    message: str = ""
    # For a doubt: the fields that a yes adds, and any words for the two buttons.
    yes: dict[str, list[str]] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    # Whether it is the typing that is in question, so that changing it may help.
    can_change: bool = False

    def as_json(self, **news: object) -> JsonResponse:
        return JsonResponse(asdict(self) | news)


@contextmanager
def delivering(lesson: Lesson, tablet: Tablet | None) -> Iterator[None]:
    """`changing`, unless the tablet has gone by the time that the lock is ours."""
    with changing(lesson):
        if tablet and not Tablet.objects.filter(pk=tablet.pk).exists():
            raise Http404("The lesson ended while this entry waited for it.")
        yield


def has_receipt(lesson_id: UUID, key: UUID) -> bool:
    return Receipt.objects.filter(pk=key, lesson=lesson_id).exists()


def give_receipt(lesson: Lesson, key: UUID, replaces: Iterable[UUID]) -> None:
    """Also to the earlier tries that it replaces, which may yet arrive and must then do nothing."""
    receipts = [Receipt(pk=one, lesson=lesson) for one in (key, *replaces)]
    Receipt.objects.bulk_create(receipts, ignore_conflicts=True)
