"""Two groups, one above the other, on one axis of turns. The gap is drawn between them."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.columns import Columns
from races.charts.frame import Axis, Frame, tick_step
from races.charts.sizes import Size
from races.drawing import palette, svg
from races.drawing.shapes import ems

Means = Sequence[Fraction]
_HALO = {"stroke": palette.PAPER, "stroke_width": 6, "paint_order": "stroke"}


def group_mark(side: int, x: float, y: float, radius: float, **attributes: object) -> SafeString:
    """The first group is round and the second square, so that colour is not needed."""
    edge = min(2.5, radius / 6)
    looks = {"fill": palette.GROUPS[side], "stroke": palette.INK, "stroke_width": edge} | attributes
    if side == 0:
        return svg.element("circle", cx=x, cy=y, r=radius, **looks)
    half = radius * 0.92
    return svg.element("rect", x=x - half, y=y - half, width=2 * half, height=2 * half, **looks)


class TwoLanes:
    """Each lane has a heading, `headroom` lines for a box, and marks up to `tallest`."""

    def __init__(
        self,
        columns: Columns,
        size: Size,
        up: str,
        tallest: float,
        *,
        gaps: int = 0,
        headroom: float = 0,
        spell: Callable[[float], str] = lambda count: str(round(count)),
    ) -> None:
        width, height, font = size
        across = columns.axis(_("Turns"), size)
        bottom = Frame(across, across, *size).bottom
        self._columns, self._between = columns, font * (0.3 + 1.5 * gaps)
        self._lane = (bottom - self._between) / 2
        self.tops = 0.0, self._lane + self._between
        room = self._lane - font * (1.5 + headroom)
        # The height of one result, or one per cent.
        self.unit = room / tallest
        step = tick_step(tallest, max(int(room / (font * 1.1)), 1))
        ticks = {
            bottom - self.y(side, tick * step): spell(tick * step)
            for side in (0, 1)
            for tick in range(math.floor(tallest / step) + 1)
        }
        heights = Axis(up, 0, bottom, spell=ticks.__getitem__, marks=tuple(ticks))
        self.frame = Frame(across, heights, width, height, font, top=0)

    def x(self, turns: float | Fraction) -> float:
        return self.frame.x(self._columns.place(turns))

    def y(self, side: int, height: float) -> float:
        return self.tops[side] + self._lane - height * self.unit

    def bar(self, side: int, index: int, height: float, **looks: object) -> SafeString:
        left, right = self.frame.x(index - 0.43), self.frame.x(index + 0.43)
        box = {"width": right - left, "height": height * self.unit}
        return svg.element("rect", x=left, y=self.y(side, height), **box, **looks)

    def heading(self, side: int, name: str, figure: str, *, marked: bool = True) -> SafeString:
        frame = self.frame
        left = frame.left + (frame.font * 1.2 if marked else 0)
        font = min(frame.font, (frame.right - left) / (ems(name) + ems(figure) + 1))
        y = self.tops[side] + frame.font
        mark = group_mark(side, frame.left + frame.font * 0.5, y - font * 0.35, frame.font * 0.42)
        return svg.join(
            [
                mark if marked else "",
                svg.text(name, left, y, font, text_anchor="start", font_weight=900, **_HALO),
                svg.text(figure, frame.right, y, font, text_anchor="end", **_HALO),
            ]
        )

    def gap(self, means: Means, words: str, colour: str, row: int = 0) -> SafeString:
        """A dashed line through each lane at its average, and a bar from one to the other."""
        frame, font = self.frame, self.frame.font
        y, ends = self._lane + font * (0.95 + 1.5 * row), [self.x(mean) for mean in means]
        left, right = sorted(ends)
        # A long label on a narrow chart gives way to the axis's title.
        size = min(font, (frame.width - font * 1.4) / (ems(words) + 1))
        half = (ems(words) + 1) * size / 2
        if right + 2 * half + 12 <= frame.width:
            middle = right + half + 12
        elif left - 2 * half - 12 >= frame.left:
            middle = left - half - 12
        else:
            middle = min(max((left + right) / 2, font * 1.4 + half), frame.width - half)
        line = {"stroke": colour, "stroke_width": 4}
        dashed = {**line, "stroke_dasharray": "10 6"}
        pill = {"width": 2 * half, "height": font * 1.3, "rx": 8, "fill": colour}
        return svg.join(
            [
                svg.element("line", x1=ends[0], x2=ends[0], y1=font * 1.4, y2=y, **dashed),
                svg.element("line", x1=ends[1], x2=ends[1], y1=y, y2=frame.bottom, **dashed),
                svg.element(
                    "rect", x=left - 2, y=y - 6, width=right - left + 4, height=12, fill=colour
                ),
                svg.element("rect", x=middle - half, y=y - font * 0.65, **pill),
                svg.text(words, middle, y + size * 0.35, size, fill=palette.PAPER),
            ]
        )

    def draw(self, label: str, *marks: object) -> SafeString:
        frame, y = self.frame, self.y(0, 0)
        ends = {"x1": frame.left, "x2": frame.right, "y1": y, "y2": y}
        floor = svg.element("line", stroke=palette.INK, stroke_width=3, **ends)
        return frame.draw(label, floor, *marks)
