"""The few strokes that all our pictures are made of: flat colour inside an ink outline."""

import re
import unicodedata
from functools import lru_cache

from django.utils.safestring import SafeString

from races.drawing import svg
from races.drawing.palette import EXACT, INK, LINE, PAPER, SOFT_INK

Point = tuple[float, float]

# Every course fills this box on screen. Its scenery runs on past the edges, to fill any other.
WIDTH, HEIGHT = 1200, 750
BLEED = 600
# And this one on paper, at five to the millimetre.
SHEET_WIDTH, SHEET_HEIGHT = 930, 1130

# The colours that mean something without colour, and so stay grey on paper.
SHADE, DEEP_SHADE, BRICK = "#ffc2a6", "#ffa581", "#d9532c"
_GREYS = {
    INK: "#000",
    SOFT_INK: "#555",
    **dict.fromkeys((BRICK, EXACT), "#999"),
    **dict.fromkeys((SHADE, DEEP_SHADE, LINE), "#d4d4d4"),
}
_PAINT = re.compile(r' (fill|stroke)="(#[0-9a-f]{6})"')


def line_art(drawing: SafeString) -> SafeString:
    """The same drawing in black and white, like a page of a colouring book."""
    return SafeString(_PAINT.sub(lambda m: f' {m[1]}="{_GREYS.get(m[2], "#fff")}"', drawing))


def share_squares(count: int, most: int) -> list[range]:
    """Squares from 0, shared evenly among as few sheets as will hold them."""
    sheets = -(-count // most)
    return [range(count * n // sheets, count * (n + 1) // sheets) for n in range(sheets)]


def inked(*parts: object, width: float = 3) -> SafeString:
    """Outline everything inside."""
    rounded = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return svg.element("g", *parts, stroke=INK, stroke_width=width, **rounded)


def at(x: float, y: float, *parts: object, scale: float = 1, **attributes: object) -> SafeString:
    zoom = "" if scale == 1 else f" scale({svg.number(scale)})"
    return svg.element("g", *parts, transform=f"translate({x:.0f} {y:.0f}){zoom}", **attributes)


def facing(heading: float, *parts: object) -> SafeString:
    """Things are drawn facing right, and mirrored for a heading below zero."""
    return svg.element("g", *parts, transform="scale(-1 1)") if heading < 0 else svg.join(parts)


def path(outline: str, fill: str = "none", **attributes: object) -> SafeString:
    return svg.element("path", d=outline, fill=fill, **attributes)


def line(outline: str, colour: str, width: float, **attributes: object) -> SafeString:
    return path(outline, "none", stroke=colour, stroke_width=width, **attributes)


def tube(outline: str, colour: str, width: float) -> SafeString:
    """A thick line with an outline of its own: a limb, a pole."""
    return svg.join([line(outline, INK, width + 5), line(outline, colour, width)])


def disc(x: float, y: float, radius: float, fill: str, **attributes: object) -> SafeString:
    return svg.element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def box(
    x: float, y: float, width: float, height: float, fill: str, **attributes: object
) -> SafeString:
    return svg.element("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def words(
    text: object, x: float, y: float, size: float, fill: str = INK, **attributes: object
) -> SafeString:
    """Heavy text, with the middle of its capitals at (x, y)."""
    looks = {"fill": fill, "stroke": "none", "font_weight": 900} | attributes
    return svg.text(text, round(x), round(y + size * 0.35), round(size), **looks)


def ems(text: str) -> float:
    """About how wide heavy Nunito sets this text, in font sizes, erring on the wide side."""

    def width(letter: str) -> float:
        if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
            return 0
        if letter in "MWmw@%…" or unicodedata.east_asian_width(letter) in "WF":
            return 1.12 if letter not in "mw" else 0.9
        if letter in " .,'’-()iIjlfrt":
            return 0.37
        return 0.74 if letter.isupper() else 0.6

    return sum(map(width, text))


@lru_cache(maxsize=4096, typed=True)
def fitted(text: str, room: float, size: float) -> tuple[str, float, float]:
    """Text, size and width that fit: a little smaller first, and then cut short.

    The last two characters are kept, since they are what tells namesakes apart.
    """
    size = max(size * 0.72, min(size, room / max(ems(text), 1)))
    shown, keep = text, min(len(text) - 3, 40)
    while ems(shown) * size > room + 0.5 and keep > 0:
        shown = f"{text[:keep].rstrip()}…{text[-2:].lstrip()}"
        keep -= 1
    return shown, size, ems(shown) * size


@lru_cache(maxsize=4096, typed=True)
def sign(
    text: str, x: float, y: float, size: float, fill: str = PAPER, room: float = 240
) -> SafeString:
    """Words on a rounded board, centred on (x, y)."""
    shown, fitted_size, width = fitted(text, room, size)
    width, height = round(width + size * 0.7), round(size * 1.35)
    board = box(round(x - width / 2), round(y - height / 2), width, height, fill, rx=height // 3)
    return svg.join([board, words(shown, x, y, fitted_size, PAPER if fill == INK else INK)])
