"""One thing that the board can show: a chart, the same figures as a table, and a sentence."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar
from uuid import UUID

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from classroom.lessons.register import Register
from races.charts.sizes import BOARD, HALF_BOARD, LOW_BOARD, WIDE_BOARD, Size, for_device
from races.figures import decimal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# A table is in large type up to this many rows down and columns across, and small beyond the next.
_LARGE, _MEDIUM = (8, 6), (14, 10)


@dataclass(frozen=True)
class ChartTable:
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    # Its cells hold lists, which need the whole width.
    is_wordy: bool = False

    @property
    def type_size(self) -> str:
        if self.is_wordy:
            return "medium" if len(self.rows) <= _MEDIUM[0] else "small"
        for name, (down, across) in (("large", _LARGE), ("medium", _MEDIUM)):
            if math.ceil(len(self.rows) / down) * len(self.headings) <= across:
                return name
        return "small"

    @property
    def blocks(self) -> list[Sequence[Sequence[object]]]:
        """The rows in even blocks that stand side by side, as a board cannot scroll."""
        down, _across = _LARGE if self.type_size == "large" else _MEDIUM
        blocks = 1 if self.is_wordy else math.ceil(len(self.rows) / down)
        depth = math.ceil(len(self.rows) / blocks) if self.rows else 1
        return [self.rows[start : start + depth] for start in range(0, len(self.rows), depth)]


class Exhibit(ABC):
    slug: ClassVar[str]
    label: ClassVar["StrOrPromise"]
    title: ClassVar["StrOrPromise"]
    older_only: ClassVar[bool] = False
    # Without a button under More, only Next leads to it.
    is_in_menu: ClassVar[bool] = True
    # Each tablet has its own drawing, of the pupils who are `seated` at it.
    is_per_table: ClassVar[bool] = False
    when_empty: ClassVar["StrOrPromise"] = gettext_lazy(
        "No results yet. Go back to Race, or tap More and edit the results."
    )

    def __init__(
        self, register: Register, *, is_nameless: bool = False, is_wide: bool = False
    ) -> None:
        """`is_nameless` overrules the teacher's "names on the board", as a tablet must."""
        self.register, self.lesson = register, register.lesson
        self.is_nameless = is_nameless
        self.seated: Collection[UUID] | None = None
        self.size = for_device(WIDE_BOARD if is_wide else BOARD)

    @property
    def is_empty(self) -> bool:
        return not self.register.counted

    @abstractmethod
    def chart(self) -> SafeString: ...

    @abstractmethod
    def table(self) -> ChartTable: ...

    def low_chart(self) -> SafeString:
        return self._chart_at(LOW_BOARD)

    def half_chart(self) -> SafeString:
        return self._chart_at(HALF_BOARD)

    def _chart_at(self, size: Size) -> SafeString:
        resized = type(self)(self.register)
        resized.size = for_device(size)
        return resized.chart()

    def stars(self) -> list[tuple[UUID | None, SafeString]]:
        """For a tablet: whose each of the chart's dots is, and a star to lay over it."""
        return []

    def written(self, average: Fraction) -> str:
        return decimal(average, self.lesson.places)

    def key(self) -> str:
        """What the chart's colours mean. Unlike the caption, it says nothing about the table."""
        return ""

    def caption(self) -> str:
        return ""
