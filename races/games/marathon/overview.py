"""A course too long to read at once: which stretch to show, and a strip of the whole."""

from collections.abc import Sequence
from itertools import accumulate

from django.utils.safestring import SafeString

from races.core.marathon import MarathonRules
from races.drawing import scenery, svg
from races.drawing.palette import GRASS, INK, PAPER, SUN, TRACK
from races.drawing.racers import Piece, shape
from races.drawing.shapes import SHADE, WIDTH, box, line, path, words

STRETCH = 40
_STRIDE, _AHEAD = 10, 5
_LEFT, _RIGHT, _TOP, _THICK = 44, WIDTH - 64, 52, 16
_MARK = 17


def stretch(rules: MarathonRules, racers: Sequence[Piece]) -> range:
    """It moves ten squares at a time: as the last runner leaves, or to keep up with the active."""

    def behind(racer: Piece) -> int:
        return min(racer.square, racer.square if racer.came_from is None else racer.came_from)

    first = min(map(behind, racers), default=0) // _STRIDE * _STRIDE
    followed = next((racer for racer in racers if racer.active), None)
    if followed is not None:
        # A wrong turn is shown from where it began, if both its ends fit.
        front = max(followed.square, *(start for start, _end in followed.jumps), 0)
        front = min(front, followed.square + STRETCH - _STRIDE - _AHEAD)
        first = max(first, (front + _AHEAD - STRETCH + _STRIDE) // _STRIDE * _STRIDE)
    first = min(first, rules.goal - STRETCH)
    return range(first, first + STRETCH + 1)


def overview(rules: MarathonRules, shown: range, racers: Sequence[Piece]) -> SafeString:
    def x(square: int) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * square / rules.goal)

    def ticks(squares: frozenset[int], top: int) -> str:
        return "".join(f"M{x(square)} {top}v6" for square in sorted(squares))

    parts = [
        box(8, 4, WIDTH - 16, 94, PAPER, rx=16),
        box(x(shown[0]) - 5, _TOP - 7, x(shown[-1]) - x(shown[0]) + 10, _THICK + 14, SUN, rx=8),
        box(_LEFT, _TOP, _RIGHT - _LEFT, _THICK, PAPER),
    ]
    if rules.wall:
        parts.append(box(x(rules.wall), _TOP, _RIGHT - x(rules.wall), _THICK, SHADE))
    parts += [
        line(ticks(rules.hills, _TOP + 6), scenery.DARK_LEAF, 4),
        line(ticks(rules.water, _TOP + 4), scenery.FESTIVE[2], 4),
        line(ticks(rules.rests, _TOP + 5), scenery.WOOD, 6, stroke_linecap="butt"),
        *(_hop(x(start), x(end)) for start, end in rules.jumps),
        scenery.chequers(_RIGHT, _TOP - 8, 3, 4, 8),
    ]
    every = 10 if rules.length <= 120 else 50
    labels = [*range(0, rules.length - every // 2, every), rules.length]
    parts += (words(square, x(square), 86, 19) for square in labels)
    in_order = sorted(racers, key=lambda racer: racer.square)
    places = _spread([x(racer.square) for racer in in_order])
    for racer, place in zip(in_order, places, strict=True):
        parts.append(path(f"M{place} 34L{x(racer.square)} {_TOP + 8}", stroke=INK))
        parts.append(shape(racer.look, place, 27, _MARK, racer.name))
    return svg.element("g", *parts, class_="overview", stroke_width=2)


def _hop(start: int, end: int) -> SafeString:
    """A jump: a short cut is a whole line, and a wrong turn a dotted one."""
    rise = min(20 + abs(end - start) // 6, 56)
    arc = f"M{start} {_TOP}C{start} {_TOP - rise} {end} {_TOP - rise} {end} {_TOP - 6}"
    colour, dots = (GRASS, None) if end > start else (TRACK, "1 6")
    head = path(f"M{end} {_TOP + 3}l-6-10h12z", colour, stroke="none")
    return svg.join([line(arc, colour, 3, stroke_dasharray=dots), head])


def _spread(places: list[int]) -> list[int]:
    """Nudge rising places apart, so that no mark hides another."""
    gap = 2 * _MARK + 3
    # Pushed to the right, and pushed to the left: half way between is nearest the truth.
    right = accumulate(places, lambda before, x: max(x, before + gap))
    left = [*accumulate(reversed(places), lambda after, x: min(x, after - gap))][::-1]
    return [
        min(max((a + b) // 2, _LEFT - 10 + gap * n), _RIGHT + 30 - gap * (len(places) - 1 - n))
        for n, (a, b) in enumerate(zip(left, right, strict=True))
    ]
