"""Counters to colour and cut out: one that folds and stands, and one that lies flat, for each."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.drawing import svg
from races.drawing.palette import PAPER
from races.drawing.racers import cheering, huddled
from races.drawing.shapes import SHEET_HEIGHT, SHEET_WIDTH, at, box, disc, inked, line_art, path

# 20 mm, which every square takes.
_SIDE = 100
_SETS = 2


def paper_counters(count: int) -> SafeString:
    counters = (
        at(SHEET_WIDTH * (look + 0.5) / count, SHEET_HEIGHT * row / _SETS + 216, *_pair(look))
        for row in range(_SETS)
        for look in range(count)
    )
    label = _("Counters to cut out")
    return line_art(svg.picture(SHEET_WIDTH, SHEET_HEIGHT, label, inked(*counters)))


def _pair(look: int) -> list[SafeString]:
    """The standing one folds at the origin, like a tent."""
    cut, half = {"stroke_width": 1.5, "stroke_dasharray": "7 7"}, _SIDE // 2
    side = at(0, 76, cheering(look, ""), scale=0.95)
    folds = "".join(f"M{-half} {y}h{_SIDE}" for y in (-145, 0, 145))
    return [
        box(-half, -200, _SIDE, 400, PAPER, **cut),
        path(folds, stroke_width=1.5),
        side,
        svg.element("g", side, transform="rotate(180)"),
        disc(0, 272, half, PAPER, **cut),
        at(0, 274, huddled(look, ""), scale=1.1),
    ]
