"""A tally chart, in gates of five."""

import math
from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.lettering import lettered
from races.drawing import palette, svg
from races.drawing.shapes import ems

_HEIGHT, _NARROWEST = 600, 300
_ROWS_A_BLOCK = 9


def tally_marks(count: int, x: float, y: float, height: float, room: float) -> SafeString:
    """Marks from (x, y) at the top left. Too many for the `room` are one gate, multiplied."""
    gap = height * 0.26
    gate = gap * 5.4
    gates, ones = divmod(count, 5)
    times = SafeString()
    starts = [x + gate * index for index in range(gates + 1)]
    if gates > 1 and gate * gates + gap * ones > room:
        words = f"× {gates} +" if ones else f"× {gates}"
        font = height * 0.75
        times = svg.text(words, x + gate * 0.85, y + height * 0.78, font, text_anchor="start")
        gates, starts = 1, [x, x + gate + ems(words) * font]
    path = []
    for start, uprights in zip(starts, [4] * gates + [ones], strict=True):
        path += [f"M{start + gap * index:.1f} {y:.1f}v{height:.1f}" for index in range(uprights)]
    for start in starts[:gates]:
        path.append(
            f"M{start - gap * 0.6:.1f} {y + height * 0.8:.1f}l{gap * 4.2:.1f} {-height * 0.6:.1f}"
        )
    looks = {"stroke": palette.OURS, "stroke_width": height / 9, "stroke_linecap": "round"}
    return svg.join([svg.element("path", d="".join(path), **looks), times])


def tally_chart(
    rows: Sequence[tuple[str, int]], label: str, whole_width: float = 1000
) -> SafeString:
    """`rows` are each a number of turns, as it is written, and how many took that many."""
    most = min(int(whole_width // _NARROWEST), 3)
    blocks = max(min(math.ceil(len(rows) / _ROWS_A_BLOCK), most), 1)
    depth = max(math.ceil(len(rows) / blocks), 1)
    step = min(_HEIGHT / (depth + 1), 84)
    if most < 2:
        # A phone has the height to spare.
        step = max(step, lettered(50))
    width = whole_width / blocks
    longest = max((ems(turns) for turns, _count in rows), default=1)
    font = min(step * 0.6, width / 11, width * 0.24 / longest)
    first, last, rule = width * 0.14, width * 0.84, {"rx": 10, "fill": palette.PALE_POOL}
    parts = []
    for block in range(blocks):
        left = block * width
        for words, x in ((_("Turns"), first), (_("Tally"), width * 0.45), (_("Races"), last)):
            parts.append(svg.text(words, left + x, step * 0.7, font * 0.8, fill=palette.SOFT_INK))
        for line, (turns, count) in enumerate(rows[block * depth : (block + 1) * depth], 1):
            top = line * step
            base = top + step * 0.46 + font * 0.35
            parts += [
                svg.element("rect", x=left, y=top, width=width - 16, height=step * 0.92, **rule),
                svg.text(turns, left + first, base, font, font_weight=900),
                tally_marks(count, left + width * 0.3, base - font * 0.85, font, width * 0.46),
                svg.text(count, left + last, base, font),
            ]
    return svg.picture(
        whole_width, step * (depth + 1), label, *parts, fill=palette.INK, class_="chart"
    )
