"""A racer on a course, marked so that a page can glide it there."""

from collections.abc import Sequence

from django.utils.safestring import SafeString

from races.drawing import svg
from races.drawing.racers import Piece
from races.drawing.shapes import Point, at


def counter(racer: Piece, way: Sequence[Point], *parts: object, turns: bool = False) -> SafeString:
    """`way` ends where the racer now stands, and has other points only if they have just moved."""
    glide = svg.points((round(x), round(y)) for x, y in way) if len(way) > 1 else None
    return at(
        *way[-1],
        *parts,
        data_counter=racer.look,
        data_glide=glide,
        data_jumps="" if racer.jumps else None,
        data_turns="" if turns else None,
    )
