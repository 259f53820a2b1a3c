"""The gaps that shuffling gave, piled up beside the groups' own."""

import math
from collections import Counter
from fractions import Fraction

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.frame import Axis, Frame
from races.charts.sizes import BOARD, Size
from races.drawing import palette, svg
from races.drawing.shapes import ems
from races.figures import decimal
from races.gaps.groups import TwoGroups
from races.gaps.tables import Figures

_FEWEST_BARS, _MOST_BARS = 10, 24
_MOST_AS_DOTS = 10
_MOST_ROWS = 8


class ShufflePile:
    """The first `count` shuffles. The axis is that of all of them, so it stays as they pile up."""

    def __init__(self, groups: TwoGroups, count: int) -> None:
        self._groups, self._count, self._own = groups, count, groups.size_of_gap
        # Gaps come in steps of this, and a bar that held more steps than the next would mislead.
        self._step = Fraction(sum(groups.sizes), math.prod(groups.sizes))
        self._widest = max(self._own, self._step, *groups.shuffled_gaps())

    def _bins(self, most: int, fewest: int = 1) -> list[tuple[Fraction, Fraction, int]]:
        """From, up to, and how many. The groups' own gap is where one of them begins."""
        steps = self._widest / self._step
        # Small groups make few gaps, and a bar a whole step wide would cover some they cannot make.
        own, width = self._own, self._step * math.ceil(steps / most) / math.ceil(fewest / steps)
        counts = Counter((gap - own) // width for gap in self._groups.shuffled_gaps(self._count))
        return [
            (max(own + index * width, Fraction(0)), own + (index + 1) * width, counts[index])
            for index in range(-own // width, (self._widest - own) // width + 1)
        ]

    def draw(self, size: Size = BOARD) -> SafeString:
        bins, font = self._bins(_MOST_BARS, _FEWEST_BARS), size[2]
        tallest = max(5, *(count for *_ends, count in bins))
        # With room beyond our gap to say how many lie there.
        end = max(bins[-1][1], self._own * Fraction(8, 5))
        across = Axis(_("Gap, in turns"), 0, float(end), whole=False)
        frame = Frame(across, Axis(_("Shuffles"), 0, tallest * 1.2), *size, top=font * 2.5)
        own = float(self._own)
        marks = [frame.bar(own, across.high, frame.up.high, fill=palette.PALE_SUN)]
        for low, high, count in bins:
            fill = palette.SIMULATED if low >= self._own else palette.PALE_GRASS
            looks = {"fill": fill, "stroke": palette.SIMULATED, "stroke_width": 2}
            if self._count <= _MOST_AS_DOTS:
                marks += _dots(frame, float(low), float(high), count, looks)
            elif count:
                marks.append(frame.bar(float(low), float(high), count, **looks))
        ours = _("Our gap %(gap)s") % {"gap": self._groups.written_gap}
        tally = _("This big or bigger: %(count)d") % {"count": self._groups.as_big(self._count)}
        # It shrinks a little to keep clear of the line, and past that crosses it.
        font = max(min(font, (frame.right - frame.x(own) - 16) / ems(tally)), font * 0.75)
        half = ems(tally) * font / 2
        x = min((frame.x(own) + frame.right) / 2, frame.right - half - 6)
        halo = {"stroke": palette.PALE_SUN, "stroke_width": 8, "paint_order": "stroke"}
        return frame.draw(
            _("The gaps that shuffling gave.") + f" {ours}. {tally}.",
            *marks,
            frame.flag(own, ours, palette.INK),
            svg.text(tally, x, frame.top + font * 1.2, font, font_weight=900, **halo),
        )

    def table(self) -> Figures:
        places = 2 if self._widest >= Fraction(1, 2) else 3
        rows = [
            (
                _("%(low)s to under %(high)s")
                % {"low": decimal(low, places), "high": decimal(high, places)},
                count,
                _("yes") if low >= self._own else _("no"),
            )
            for low, high, count in self._bins(_MOST_ROWS - 2)
        ]
        return Figures([_("Gap"), _("Shuffles"), _("As big as ours?")], rows)


def _dots(
    frame: Frame, low: float, high: float, count: int, looks: dict[str, object]
) -> list[SafeString]:
    room = min(frame.x(high) - frame.x(low), frame.y(0) - frame.y(1))
    x, radius = frame.x((low + high) / 2), max(room * 0.46, 7)
    return [
        svg.element("circle", cx=x, cy=frame.y(level + 0.5), r=radius, **looks)
        for level in range(count)
    ]
