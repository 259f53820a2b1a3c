"""All 36 ways that two dice can fall."""

from collections.abc import Callable

from django.utils.safestring import SafeString

from races.core.dice import FACES, ROLLS
from races.drawing import palette, svg
from races.drawing.dice import die_shape

_CELL = 100


def dice_grid(label: str, colours: Callable[[int], tuple[str, str]] | None = None) -> SafeString:
    """`colours` gives a total's cells their background and ink. Each cell has a `data-total`."""
    parts = [svg.text("+", _CELL / 2, _CELL * 0.7, 60)]
    for face in FACES:
        for which, (x, y) in enumerate([(0, face * _CELL), (face * _CELL, 0)]):
            place = f"translate({x + 12} {y + 12}) scale(0.76)"
            parts.append(svg.element("g", die_shape(face, which), transform=place))
    for roll in ROLLS:
        fill, ink = colours(roll.total) if colours else (palette.PALE_POOL, palette.INK)
        x, y, side = roll.second * _CELL, roll.first * _CELL, _CELL - 8
        cell = svg.element("rect", x=x + 4, y=y + 4, width=side, height=side, rx=16, fill=fill)
        total = svg.text(roll.total, x + _CELL / 2, y + _CELL * 0.66, 46, fill=ink, font_weight=900)
        parts.append(svg.element("g", cell, total, data_total=roll.total))
    side = _CELL * (len(FACES) + 1)
    return svg.picture(side, side, label, *parts, fill=palette.INK, class_="chart dice-grid")
