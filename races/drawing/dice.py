"""Dice with pips. The two of a pair differ in colour, so 3-then-4 is not 4-then-3."""

from functools import cache

from django.utils.safestring import SafeString
from django.utils.translation import ngettext

from races.drawing import palette, svg

# Places on a 3 x 3 grid, read like a page.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_COLOURS = ((palette.TRACK, palette.PAPER), (palette.SUN, palette.INK))


@cache
def die_shape(face: int, which: int = 0) -> SafeString:
    """The first (0) or second (1) die, in a box of 100 x 100."""
    body, pips = _COLOURS[which]
    outline = {"stroke": palette.INK, "stroke_width": 6}
    parts = [svg.element("rect", x=4, y=4, width=92, height=92, rx=22, fill=body, **outline)]
    for place in _PIPS[face]:
        row, column = divmod(int(place), 3)
        parts.append(svg.element("circle", cx=28 + 22 * column, cy=28 + 22 * row, r=9, fill=pips))
    return svg.join(parts)


def die(face: int, which: int = 0) -> SafeString:
    label = ngettext("%d pip", "%d pips", face) % face
    return svg.picture(100, 100, label, die_shape(face, which), class_="die")
