"""The picture on each kind of square, in a box 100 across about the origin.

Each has an outline of its own, so that they differ in black and white too.
"""

from functools import cache

from django.utils.safestring import SafeString

from races.drawing import scenery, svg
from races.drawing.palette import INK, PAPER, TRACK
from races.drawing.racers import ornament
from races.drawing.shapes import BRICK, at, box, disc, ems, inked, line, path, words

MINT, ROSE, _TIMBER = "#6fe3b0", "#ffb3b8", "#f2c98b"

DROP = path(
    "M0-47C10-32 35-16 35 8a35 33 0 0 1-70 0C-35-16-10-32 0-47z", scenery.WATER, stroke_width=2.5
)
PEAK = path("M-42 32-12-36q6-10 12 0l7 11 6-7q4-5 7 1L42 32z", "#9be08f", stroke_width=2.5)
UP_ARROW = path("M0-48 44-8H30v40h-60V-8h-14z", MINT)
OCTAGON = path("M-16-42h32l23 23v32L16 36h-32l-23-23v-32z", ROSE)
BENCH = svg.join(
    [
        path("M-33-30v72h8v-72zM25-30v72h8v-72z", scenery.WOOD, stroke_width=2.5),
        box(-38, -24, 76, 40, _TIMBER, rx=8, stroke_width=2.5),
        box(-44, 20, 88, 10, _TIMBER, rx=5, stroke_width=2.5),
    ]
)
BULLSEYE = svg.join([disc(0, 0, 50, TRACK), disc(0, 0, 44, PAPER), disc(0, 0, 37, PAPER)])
CUP = (
    "M-20-30h40v18q0 18-15 22v10h11v9h-32v-9h11V10q-15-4-15-22z"
    "M20-24h12q0 20-14 22 9-8 8-16h-6zM-20-24h-12q0 20 14 22-9-8-8-16h6z"
)
START_ARROWS = line("M-38-20l20 20-20 20M-10-20 10 0-10 20M18-20 38 0 18 20", INK, 6)
_SNORE = "M-20 0h11l-11 12h11M-1-12h17L-1 6h17"
SNORE = svg.join([line(_SNORE, PAPER, 10), line(_SNORE, INK, 4)])


def pointer(destination: str, is_forwards: bool) -> SafeString:
    """Where a jump leads. Going back is white on black, so that it differs on paper."""
    fill, lettering = (PAPER, INK) if is_forwards else (INK, PAPER)
    half = round(ems(destination) * 11 + 16)
    arrow = line(f"M{7 - half} 0h15m-6-6l6 6-6 6", lettering, 3.5)
    board = box(-half, -13, 2 * half, 26, fill, rx=9, stroke_width=2.5)
    return svg.join([board, arrow, words(destination, 11, 0, 22, lettering)])


def bricks(width: int) -> SafeString:
    """A wall with its feet at the origin."""
    left = -width // 2
    joints = "".join(
        f"M{x} {-18 * row}v-18"
        for row in range(3)
        for x in range(left + 14 + 14 * (row % 2), -left - 4, 28)
    )
    mortar = path(f"M{left}-18h{width}M{left}-36h{width}{joints}", stroke_width=2)
    return svg.join([box(left, -54, width, 54, BRICK), mortar])


@cache
def icon(kind: str) -> SafeString:
    """For a button or a key, beside its words."""
    parts = {
        "water": [DROP],
        "hill": [PEAK],
        "wall": [at(0, 27, bricks(84))],
        "short_cut": [UP_ARROW, line("M-11-18v42M11-18v42M-11-9h22M-11 3h22M-11 15h22", INK, 4)],
        "wrong_turn": [OCTAGON, line("M14 18v-26a13 13 0 0 0-26 0v22m-9-10l9 11 9-11", INK, 6)],
        "rest": [BENCH, at(2, -4, SNORE)],
    }
    return ornament("-50 -52 100 100", "square-icon", inked(*parts[kind]))
