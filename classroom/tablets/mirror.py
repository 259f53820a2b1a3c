"""The board's chart, drawn once for all of a lesson's tablets. Each table then adds its stars."""

from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from classroom.exhibits.exhibit import Exhibit
from classroom.lessons.register import Register
from races.charts.sizes import BOARD, NARROW_BOARD, Size, for_device, in_both_sizes
from races.drawing import svg


class _Drawing(NamedTuple):
    chart: SafeString
    # Holds the place of a table's own stars.
    gap: SafeString
    stars: list[tuple[UUID | None, SafeString]]


class Mirror:
    def __init__(self, register: Register, seated: Collection[UUID] | None = None) -> None:
        lesson, kind = register.lesson, register.lesson.step.chosen()
        self._register = register
        self._waits_for_table = bool(kind and kind.is_per_table and seated is None)
        self._drawings: dict[Size, _Drawing] = {}
        exhibit = kind and kind(register, is_nameless=True)
        if exhibit:
            exhibit.seated = seated
        context = {
            "lesson": lesson,
            "register": register,
            "exhibit": exhibit,
            "exact_mean": lesson.step.exact_mean,
        }
        if kind and exhibit and not exhibit.is_empty and not lesson.as_table:
            narrow = kind(register, is_nameless=True)
            narrow.size, narrow.seated = for_device(NARROW_BOARD), seated
            self._drawings = {each.size: _draw(each) for each in (exhibit, narrow)}
            context["chart"] = in_both_sizes(self._chart, BOARD, NARROW_BOARD)
            context["has_stars"] = bool(self._drawings[exhibit.size].stars)
        self._page = render_to_string("classroom/tablets/class_chart.html", context)

    def starring(self, pupil_ids: Collection[UUID]) -> SafeString:
        if self._waits_for_table:
            return Mirror(self._register, pupil_ids).starring(pupil_ids)
        page = str(self._page)
        for _chart, gap, stars in self._drawings.values():
            page = page.replace(gap, svg.join(star for whose, star in stars if whose in pupil_ids))
        return SafeString(page)

    def _chart(self, size: Size) -> SafeString:
        return self._drawings[size].chart


def _draw(exhibit: Exhibit) -> _Drawing:
    gap = svg.element("g", class_=f"stars-{exhibit.size[0]}")
    drawing, end, rest = exhibit.chart().rpartition("</svg>")
    return _Drawing(SafeString(drawing + gap + end + rest), gap, exhibit.stars())
