"""A link as a QR code."""

from functools import lru_cache

import segno
from django.utils.safestring import SafeString

from races.drawing import palette, svg

# A code with more in it is too fine for a tablet's camera to read from a screen.
LONGEST_LINK = 1200


def qr_code(link: str, label: str) -> SafeString:
    size, squares = _squares(link)
    return svg.picture(
        size,
        size,
        label,
        svg.element("rect", width=size, height=size, fill=palette.PAPER),
        svg.element("path", d=squares, fill="#000", shape_rendering="crispEdges"),
        class_="qr",
    )


@lru_cache(maxsize=128)
def _squares(link: str) -> tuple[int, str]:
    rows = list(segno.make_qr(link, error="l").matrix_iter(border=4))
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return len(rows), "".join(dark)
