"""Gold, silver and bronze."""

from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from races.drawing import svg
from races.drawing.palette import PAPER, POOL, TRACK
from races.drawing.shapes import (
    SHEET_HEIGHT,
    SHEET_WIDTH,
    at,
    disc,
    inked,
    line,
    line_art,
    path,
    words,
)

MEDALS = {1: gettext_lazy("Gold"), 2: gettext_lazy("Silver"), 3: gettext_lazy("Bronze")}
_METALS = {1: ("#f5b301", "#ffe066"), 2: ("#aab4c4", "#e9edf3"), 3: ("#c4773b", "#eeb583")}
_LEAVES = "M104 8q-17-6-15-24 15 5 15 24zM104 8q15-8 11-26-13 8-11 26z"


@lru_cache(maxsize=4, typed=True)
def medal_shape(place: int) -> SafeString:
    """A disc of radius 30 about the origin, under a ribbon that reaches up to -58."""
    rim, face = _METALS[place]
    return inked(
        path("M28-58H8L-10-24h20z", POOL),
        path("M-28-58h20L10-24h-20z", TRACK),
        disc(0, 0, 30, rim),
        disc(0, 0, 22, face, stroke_width=1.5),
        line("M-16-6a17 17 0 0 1 7-9", PAPER, 3),
        words(place, 0, 0, 34),
    )


def medal(place: int) -> SafeString:
    shown = svg.element("g", medal_shape(place), transform="translate(33 61)")
    return svg.picture(66, 94, str(MEDALS[place]), shown, class_="medal")


def paper_medals() -> SafeString:
    """Four races' worth, to colour, cut out and thread."""
    medals = (
        at(SHEET_WIDTH * (place - 0.5) / 3, SHEET_HEIGHT * (row + 0.5) / 4, _cut_out(place))
        for row in range(4)
        for place in MEDALS
    )
    label = _("Gold, silver and bronze medals to cut out")
    return line_art(svg.picture(SHEET_WIDTH, SHEET_HEIGHT, label, inked(*medals)))


def _cut_out(place: int) -> SafeString:
    leaves = [
        path(_LEAVES, PAPER, transform=f"scale({side} 1) rotate({angle})", stroke_width=2)
        for side in (1, -1)
        for angle in range(24, -60, -14)
    ]
    return svg.join(
        [
            disc(0, 0, 138, PAPER, stroke_width=1.5, stroke_dasharray="7 7"),
            disc(0, 0, 128, PAPER, stroke_width=5),
            disc(0, -106, 9, PAPER, stroke_width=2),
            *leaves,
            words(place, 0, -38, 104, font_weight=1000),
            words(str(MEDALS[place]).upper(), 0, 26, 32),
            path("M-74 84H74", stroke_width=2),
            words(_("Name"), 0, 97, 15, font_weight=700),
        ]
    )
