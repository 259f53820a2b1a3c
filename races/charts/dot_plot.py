"""One dot for each result, with the things that a lesson lays over them."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from django.utils.safestring import SafeString

from races.charts.columns import Columns
from races.charts.frame import Axis, Frame
from races.charts.sizes import BOARD, Size
from races.drawing import palette, svg
from races.drawing.shapes import ems

MOST_LARGE_DOTS = 300
MOST_DOTS = 4000


class Dot(NamedTuple):
    turns: int
    new: bool = False
    initials: str = ""


class Flag(NamedTuple):
    turns: float | Fraction
    words: str
    colour: str


class DotPlot:
    """Make the marks that you want with its methods, then hand them to `draw`."""

    def __init__(
        self,
        dots: Sequence[Dot],
        columns: Columns,
        *,
        across: str,
        up: str,
        flags: Sequence[Flag] = (),
        expected: Sequence[float] = (),
        size: Size = BOARD,
        headroom: float = 0,
    ) -> None:
        width, height, font = size
        self._dots, self._columns, self._flags, self._expected = dots, columns, flags, expected
        self._counts = columns.counts(dot.turns for dot in dots)
        tallest = max(5, *self._counts, *expected)
        self._band = font * (2.5 if flags else 0.6)
        self.frame = Frame(
            columns.axis(across, size),
            Axis(up, 0, math.ceil(tallest * 1.04)),
            width,
            height,
            font,
            top=self._band + headroom * font,
        )

    def draw(self, label: str, *marks: object, colour: str = palette.OURS) -> SafeString:
        places = [(self._columns.place(f.turns), f.words, f.colour) for f in self._flags]
        under = [self._expected_bars(), self.frame.flags(places), *marks]
        return self.frame.draw(
            label,
            *under,
            self._draw_dots(colour),
            self._outline(),
            breaks(self._columns, self.frame),
        )

    def stars(self, first: int | None = None) -> list[SafeString]:
        """For each dot in turn, or only the `first` few, a star to lay over it: "my dot"."""
        size, places = self._layout(self._dots[:first])
        return [star(x, y, size * 0.46) for x, y in places]

    def shade(self, values: Iterable[int]) -> SafeString:
        """Light up the columns of these values."""
        indexes = sorted({self._columns.index_of(value) for value in values})
        top = self.frame.up.high
        return svg.join(
            self.frame.bar(index - 0.5, index + 0.5, top, fill=palette.PALE_SUN, rx=8)
            for index in indexes
        )

    def span(self, low: float | Fraction, high: float | Fraction) -> SafeString:
        """A measuring line above the dots. It needs 2 of `headroom`."""
        left, right, y = self._x(low), self._x(high), self._band + self.frame.font
        return _span(left, right, y, self.frame.font * 0.5)

    def box(self, lowest: int, quarters: Sequence[Fraction], highest: int) -> SafeString:
        """A box plot above the dots. It needs 2 of `headroom`."""
        places = [self._x(lowest), *map(self._x, quarters), self._x(highest)]
        return box_plot(places, self._band + self.frame.font * 0.3, self.frame.font * 1.4)

    def strip(self, heading: str, words: Sequence[str]) -> SafeString:
        """A number above each column, if there is room. It needs 2 of `headroom`."""
        frame = self.frame
        font = min(frame.font, (frame.x(1) - frame.x(0)) / (max(map(ems, words)) + 0.3))
        if font < frame.font * 0.5:
            return SafeString()
        height, looks = frame.font * 1.4, {"rx": 8, "fill": palette.PALE_TRACK}
        middle = self._band + height / 2
        size = min(frame.font * 0.8, frame.left * 0.95 / ems(heading))
        parts = [
            svg.element("rect", y=self._band, width=frame.right, height=height, **looks),
            frame.note(heading, frame.left / 2, middle + size * 0.35, palette.EXACT, size),
        ]
        for index, word in enumerate(words):
            parts.append(
                frame.note(word, frame.x(index), middle + font * 0.35, palette.EXACT, font)
            )
        return svg.join(parts)

    def _expected_bars(self) -> SafeString:
        bars = enumerate(self._expected)
        return svg.join(
            self.frame.bar(i - 0.5, i + 0.5, h, fill=palette.PALE_TRACK) for i, h in bars
        )

    def _x(self, value: float | Fraction) -> float:
        return self.frame.x(self._columns.place(value))

    def _outline(self) -> SafeString:
        if not self._expected:
            return SafeString()
        return self.frame.steps(self._expected, palette.EXACT, class_="exact")

    def _layout(self, dots: Sequence[Dot]) -> tuple[float, list[tuple[float, float]]]:
        """The room that a dot has, and where each one goes."""
        frame = self.frame
        abreast, size = stack(frame.x(1) - frame.x(0), frame.y(0) - frame.y(1))
        placed, places = [0] * len(self._columns), []
        # Thousands of dots share a few columns and rows.
        index_of, across, up = cache(self._columns.index_of), cache(frame.x), cache(frame.y)
        for dot in dots:
            index = index_of(dot.turns)
            row, seat = divmod(placed[index], abreast)
            placed[index] += 1
            x = across(index) + (seat - (abreast - 1) / 2) * size
            places.append((x, up((row + 0.5) * abreast)))
        return size, places

    def _draw_dots(self, colour: str) -> SafeString:
        if len(self._dots) > MOST_DOTS:
            bars = enumerate(self._counts)
            return svg.join(self.frame.bar(i - 0.4, i + 0.4, n, fill=colour) for i, n in bars)
        size, places = self._layout(self._dots)
        if len(self._dots) <= MOST_LARGE_DOTS:
            placed = zip(self._dots, places, strict=True)
            return svg.join(_large_dot(dot, x, y, size * 0.46, colour) for dot, (x, y) in placed)
        looks = {"stroke": colour, "stroke_width": size * 0.88, "stroke_linecap": "round"}
        return svg.element("path", d="".join(f"M{x:.1f} {y:.1f}h0" for x, y in places), **looks)


def stack(width: float, unit: float) -> tuple[int, float]:
    """How many dots stand abreast in a column with `unit` of height each, and a dot's room."""
    room = width * 0.92
    # Dots stand in single file while they can be seen, then several abreast.
    abreast = 1 if unit >= 14 else max(range(1, 30), key=lambda n: min(room / n, unit * n))
    return abreast, min(room / abreast, unit * abreast)


def breaks(columns: Columns, frame: Frame) -> SafeString:
    """A zigzag before each column of far results."""
    parts = []
    for index, column in enumerate(columns):
        if column.far:
            x = frame.x(index + (0.5 if index == 0 else -0.5))
            heights = range(int(frame.bottom), int(frame.top), -14)
            zigzag = svg.points((x + (-4, 4)[step % 2], y) for step, y in enumerate(heights))
            looks = {"fill": "none", "stroke": palette.SOFT_INK, "stroke_width": 2}
            parts.append(svg.element("polyline", points=zigzag, **looks))
    return svg.join(parts)


def box_plot(places: Sequence[float], top: float, height: float) -> SafeString:
    """`places` are those of the lowest result, the three quartiles and the highest."""
    first, left, middle, right, last = places
    looks = {"fill": palette.PALE_SUN, "stroke": palette.INK, "stroke_width": 4}
    box = svg.element("rect", x=left, y=top, width=right - left, height=height, **looks)
    median = _stroke((middle, top), (middle, top + height))
    return svg.join([_span(first, last, top + height / 2, height / 2.8), box, median])


def _span(left: float, right: float, y: float, reach: float) -> SafeString:
    ends = (_stroke((x, y - reach), (x, y + reach)) for x in (left, right))
    return svg.join([_stroke((left, y), (right, y)), *ends])


def _stroke(*places: tuple[float, float]) -> SafeString:
    looks = {"stroke": palette.INK, "stroke_width": 4, "stroke_linecap": "round"}
    return svg.element("polyline", points=svg.points(places), fill="none", **looks)


def _large_dot(dot: Dot, x: float, y: float, radius: float, colour: str) -> SafeString:
    looks = {"stroke": palette.INK, "stroke_width": min(2.5, radius / 6)}
    parts = [svg.element("circle", cx=x, cy=y, r=radius, fill=colour, **looks)]
    if dot.initials and radius >= 10:
        parts.append(svg.text(dot.initials, x, y + radius * 0.35, radius, fill=palette.PAPER))
    return svg.element("g", *parts, class_="dot is-new" if dot.new else "dot")


def star(x: float, y: float, radius: float) -> SafeString:
    reach = max(radius * 1.45, 12)
    corners = [(math.pi * step / 5, reach * (0.55 if step % 2 else 1)) for step in range(10)]
    star = svg.points((x + r * math.sin(turn), y - r * math.cos(turn)) for turn, r in corners)
    looks = {"fill": palette.SUN, "stroke": palette.INK, "stroke_width": 2.5}
    return svg.element("polygon", points=star, class_="dot mine", **looks)
