"""Several small bar charts on equal scales, to compare their shapes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.columns import Columns
from races.charts.frame import Axis, Frame
from races.charts.lettering import lettered
from races.drawing import palette, svg

_MOST_ACROSS, _NARROWEST, _HEIGHT, _FONT = 3, 240, 290, 21


class Panel(NamedTuple):
    title: str
    counts: Sequence[int]
    colour: str


def side_by_side(
    panels: Sequence[Panel],
    columns: Columns,
    expected: Sequence[float],
    label: str,
    whole_width: float,
) -> SafeString:
    tallest = max(*expected, *(count for panel in panels for count in panel.counts))
    abreast = min(int(whole_width // _NARROWEST), _MOST_ACROSS)
    size = whole_width / abreast, _HEIGHT, lettered(_FONT)
    across = columns.axis(_("Turns"), size)
    frame = Frame(across, Axis(_("Races"), 0, math.ceil(tallest)), *size, top=48)
    parts = []
    for index, panel in enumerate(panels):
        bars = [
            frame.bar(place - 0.42, place + 0.42, count, fill=panel.colour)
            for place, count in enumerate(panel.counts)
            if count
        ]
        title = frame.note(
            panel.title, frame.width * 0.55, 32, panel.colour, size=min(26, frame.width / 12)
        )
        outline = frame.steps(expected, palette.EXACT, stroke_width=2.5)
        row, column = divmod(index, abreast)
        place = f"translate({svg.number(column * frame.width)} {row * _HEIGHT})"
        parts.append(svg.element("g", frame.on_axes(title, *bars, outline), transform=place))
    height = _HEIGHT * math.ceil(len(panels) / abreast)
    return svg.picture(whole_width, height, label, *parts, fill=palette.INK, class_="chart")
