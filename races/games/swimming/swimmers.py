"""Swimmers from above, about 130 long and 62 wide, in the four strokes."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from races.drawing import svg
from races.drawing.palette import INK, PAPER
from races.drawing.racers import LOOKS, body
from races.drawing.shapes import at, disc, facing, line, path, tube

# How far a swimmer's middle is from a wall that they are touching.
REACH = 60

STROKES = {
    "freestyle": gettext_lazy("Freestyle"),
    "backstroke": gettext_lazy("Backstroke"),
    "breaststroke": gettext_lazy("Breaststroke"),
    "butterfly": gettext_lazy("Butterfly"),
}


class _Pose(NamedTuple):
    arms: str
    legs: str
    spray: str
    face_up: bool = False


_FLUTTER = "M-14-7l-20-3-17-4M-14 7l-17 4-14-1"
_POSES = {
    "freestyle": _Pose("M10-13l24-8 27 5M8 13l-6 14-19-1", _FLUTTER, "M68-24h0M-27 30h0"),
    "backstroke": _Pose("M10 13l24 8 28-2M8-14l-15-9-17-2", _FLUTTER, "M68 27h0M-33-29h0", True),
    "breaststroke": _Pose(
        "M10-13l22-12 27 18M10 13l22 12 27-18", "M-14-7l-14-17-15 9-7-8M-14 7l-14 17-15-9-7 8", ""
    ),
    "butterfly": _Pose(
        "M8-12q4-18 34-16M8 12q4 18 34 16",
        "M-14-4h-32l-7-6M-14 4h-32l-7 6",
        "M52-30h0M52 30h0M-4-29h0M-4 29h0",
    ),
}
_WAKE = "M-34-17q-8-12-18-5-13-3-11 9-10 6-2 13-8 8 2 13-1 12 11 9 10 7 18-5z"


@lru_cache(maxsize=4096, typed=True)
def swimmer(look: int, name: str, stroke: str, heading: int) -> SafeString:
    colour, pale, *_ = LOOKS[look]
    pose = _POSES[stroke]
    if pose.face_up:
        head = [disc(33, 0, 14, pale), path("M37-13a14 14 0 0 1 0 26z", colour)]
        head += [path("M26-4q-4 4 0 8", stroke_width=2), line("M32-5h0M32 5h0", INK, 5)]
    else:
        goggles = (disc(41, y, 6, PAPER, stroke_width=2) for y in (-6, 6))
        head = [disc(33, 0, 14, colour), *goggles, line("M43-6h0M43 6h0", INK, 5)]
    figure = facing(
        heading,
        path(_WAKE, PAPER, stroke="none"),
        line(pose.spray, PAPER, 7) if pose.spray else "",
        tube(pose.legs + pose.arms, pale, 6),
        *head,
    )
    return svg.join([figure, at(0, 0, body(look, name), scale=0.8)])
