"""The axes that every chart is drawn on."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from django.utils.formats import number_format
from django.utils.safestring import SafeString

from races.drawing import palette, svg
from races.drawing.shapes import ems


def tick_step(span: float, most: int, *, whole: bool = True) -> float:
    """The smallest of 1, 2, 5, 10, ... that cuts `span` into at most `most` parts."""
    power = 10.0 ** math.floor(math.log10(max(span, 1e-9) / most))
    step = next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= most)
    return max(step, 1) if whole else step


def _plain(value: float) -> str:
    return number_format(f"{value:g}")


def in_two_lines(words: str) -> str:
    splits = [(words[:at], words[at + 1 :]) for at, letter in enumerate(words) if letter == " "]
    return "\n".join(min(splits, key=lambda lines: max(map(ems, lines)), default=[words]))


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    whole: bool = True
    spell: Callable[[float], str] = _plain
    # For ticks that are not evenly spaced round numbers.
    marks: tuple[float, ...] | None = None

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def ticks(self, most: int) -> Iterable[float]:
        if self.marks is not None:
            return self.marks
        step = tick_step(self.high - self.low, max(most, 1), whole=self.whole)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [round(index * step, 9) for index in range(first, last + 1)]


@dataclass(frozen=True)
class Frame:
    """Maps values to places. Draw marks with `x` and `y`, then wrap them with `draw`."""

    across: Axis
    up: Axis
    width: float = 1000
    height: float = 480
    font: float = 22
    # Room above the plot, for flags and keys.
    top: float = field(default=16, kw_only=True)

    @property
    def left(self) -> float:
        # A school's counts run to five digits.
        return self.font * (4.2 if self.up.high < 10_000 else 4.9)

    @property
    def right(self) -> float:
        return self.width - self.font

    @property
    def bottom(self) -> float:
        return self.height - self.font * 3.1

    def x(self, value: float) -> float:
        return self.left + self.across.share(value) * (self.right - self.left)

    def y(self, value: float) -> float:
        return self.bottom - self.up.share(value) * (self.bottom - self.top)

    def line(
        self, pairs: Iterable[tuple[float, float]], colour: str, **attributes: object
    ) -> SafeString:
        places = svg.points((self.x(x), self.y(y)) for x, y in pairs)
        looks = {"fill": "none", "stroke_width": 4, "stroke_linejoin": "round"} | attributes
        return svg.element("polyline", points=places, stroke=colour, **looks)

    def bar(self, low: float, high: float, value: float, **attributes: object) -> SafeString:
        """A bar from `low` to `high` along the bottom, `value` tall."""
        x, y = self.x(low), self.y(value)
        return svg.element(
            "rect", x=x, y=y, width=self.x(high) - x, height=self.bottom - y, **attributes
        )

    def flag(self, value: float, words: str, colour: str) -> SafeString:
        """A dashed line at `value` under a label. It needs `font * 1.7` of `top`."""
        return self.flags([(value, words, colour)])

    def flags(self, flags: Sequence[tuple[float, str, str]]) -> SafeString:
        """Labels side by side, each tied to its line. They need `font * 2.4` of `top`."""
        flags = sorted(flags)
        largest = self.font
        # On a narrow chart, labels take two lines and then the lettering gives way.
        if flags[1:] and sum(self._label_width(flag[1]) for flag in flags) > self.width * 1.15:
            flags = [(value, in_two_lines(words), colour) for value, words, colour in flags]
            largest *= 0.85
        widths = [self._label_width(words) + 6 for _value, words, _colour in flags]
        font = min(largest, self.font * self.width / max(sum(widths), 1))
        widths = [width * font / self.font for width in widths]
        wanted = [self.x(value) for value, _words, _colour in flags]
        middles = wanted[:1]
        for index in range(1, len(flags)):
            middles.append(max(wanted[index], middles[-1] + sum(widths[index - 1 : index + 1]) / 2))
        # Pushing has moved them right: share the shift out, then keep them in the picture.
        shift = (sum(middles) - sum(wanted)) / max(len(flags), 1)
        middles = [
            min(max(x - shift, sum(widths[:i]) + half), self.width - sum(widths[i:]) + half)
            for i, (x, half) in enumerate(zip(middles, (w / 2 for w in widths), strict=True))
        ]
        return svg.join(self._flag(*flag, x, font) for flag, x in zip(flags, middles, strict=True))

    def steps(self, heights: Iterable[float], colour: str, **attributes: object) -> SafeString:
        """The outline of touching bars, centred on 0, 1, 2 and so on."""
        corners = ((i + side, height) for i, height in enumerate(heights) for side in (-0.5, 0.5))
        return self.line(corners, colour, **attributes)

    def note(self, words: str, x: float, y: float, colour: str, size: float = 0) -> SafeString:
        return svg.text(words, x, y, size or self.font, fill=colour, font_weight=900)

    def heading(self, words: str, y: float) -> SafeString:
        """Under the middle of the plot, unless it is so long that it must move or shrink."""
        size = min(self.font, self.width / max(ems(words), 1))
        x = min((self.left + self.right) / 2, self.width - ems(words) * size / 2)
        return svg.text(words, x, y, size)

    def on_axes(self, *marks: object) -> SafeString:
        return svg.join([self._up_axis(), *marks, self._across_axis()])

    def draw(self, label: str, *marks: object, **attributes: object) -> SafeString:
        looks = {"fill": palette.INK, "class_": "chart"} | attributes
        return svg.picture(self.width, self.height, label, self.on_axes(*marks), **looks)

    def _label_width(self, words: str) -> float:
        return (max(map(ems, words.split("\n"))) + 1.2) * self.font

    def _flag(
        self, value: float, words: str, colour: str, middle: float, font: float
    ) -> SafeString:
        lines = words.split("\n")
        x, y, height = self.x(value), 2, self.font * (2 if lines[1:] else 1.5)
        first = y + height / 2 + font * (0.9 - 0.55 * len(lines))
        width = self._label_width(words) * font / self.font
        tie = svg.points([(middle, y + height), (x, y + self.font * 2.25), (x, self.bottom)])
        line = {"fill": "none", "stroke": colour, "stroke_width": 4, "stroke_dasharray": "10 6"}
        return svg.element(
            "g",
            svg.element("polyline", points=tie, **line),
            svg.element(
                "rect", x=middle - width / 2, y=y, width=width, height=height, rx=8, fill=colour
            ),
            *(
                svg.text(each, middle, first + row * font * 1.1, font, fill=palette.PAPER)
                for row, each in enumerate(lines)
            ),
        )

    def _across_axis(self) -> SafeString:
        longest = self.across.spell(math.floor(self.across.high)) + "00" * (not self.across.whole)
        room = (self.right - self.left) / (self.font * (ems(longest) + 0.4))
        parts = [self._rule(self.bottom, palette.INK, 3)]
        for tick in self.across.ticks(int(room)):
            words = self.across.spell(tick)
            x = min(self.x(tick), self.width - ems(words) * self.font / 2)
            parts.append(svg.text(words, x, self.bottom + self.font * 1.25, self.font))
        parts.append(self.heading(self.across.label, self.height - self.font * 0.4))
        return svg.join(parts)

    def _up_axis(self) -> SafeString:
        parts = []
        for tick in self.up.ticks(int((self.bottom - self.top) / (self.font * 1.8))):
            y = self.y(tick)
            parts.append(self._rule(y, palette.LINE, 1.5))
            words = self.up.spell(tick)
            parts.append(
                svg.text(words, self.left - 8, y + self.font * 0.35, self.font, text_anchor="end")
            )
        middle = (self.top + self.bottom) / 2
        size = min(self.font, 2 * middle / max(ems(self.up.label), 1))
        parts.append(svg.text(self.up.label, -middle, self.font, size, transform="rotate(-90)"))
        return svg.join(parts)

    def _rule(self, y: float, colour: str, width: float) -> SafeString:
        return svg.element(
            "line", x1=self.left, x2=self.right, y1=y, y2=y, stroke=colour, stroke_width=width
        )
