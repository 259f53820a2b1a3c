"""Rolls of two dice, piled up over their totals or over the rows of a game's chart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.frame import Axis, Frame, tick_step
from races.charts.sizes import Size
from races.core.dice import ROLLS, TOTALS
from races.drawing import palette, svg
from races.drawing.dice import die_shape
from races.drawing.shapes import ems

_HALF_WIDTH = 0.4
# Thinner bricks than this would blur into stripes.
_THINNEST_BRICK = 4
_WAY_HEIGHT = 35


class Pile(NamedTuple):
    name: str
    rolls: int
    # What fair dice give on average. None until the reveal.
    expected: float | None = None
    is_new: bool = False
    # Lines of small print under its name.
    notes: Sequence[str] = ()
    # How many pupils predicted that it would be the tallest.
    picked: int = 0


def pile_chart(
    piles: Sequence[Pile], label: str, across: str, up: str, size: Size, *, ways: bool = False
) -> SafeString:
    """With `ways`, the piles are those of 2 to 12, and each has its pairs of dice under it."""
    width, height, font = size
    highest = max(max(pile.rolls, pile.expected or 0) for pile in piles)
    # The scale moves in jumps, so that between them the piles are seen to grow.
    # The ways leave no height to spare for that.
    jump = tick_step(max(highest, 10), 3)
    top = max(10, highest if ways else jump * math.ceil(highest / jump))
    below = font * 1.2 * (1 + len(piles[0].notes)) + ways * (6 * _way_height(width) + 6)
    along = Axis("", -0.5, len(piles) - 0.5, marks=())
    has_picks = any(pile.picked for pile in piles)
    above = font * (3.6 if has_picks else 1.7)
    frame = Frame(along, Axis(up, 0, top), width, height - below + font * 1.1, font, top=above)
    most = max(pile.rolls for pile in piles)
    marks = [_pile(frame, at, pile, most) for at, pile in enumerate(piles)]
    names = [_name(frame, at, piles) for at in range(len(piles))]
    heading = frame.heading(across, height - font * 0.3)
    parts = [frame.on_axes(*marks), *names, _ways(frame) if ways else "", heading]
    parts.append(_picks(frame, piles) if has_picks else "")
    return svg.picture(width, height, label, *parts, fill=palette.INK, class_="chart")


def _pile(frame: Frame, at: int, pile: Pile, most: int) -> SafeString:
    low, high = at - _HALF_WIDTH, at + _HALF_WIDTH
    edge = {"stroke": palette.INK, "stroke_width": 3}
    parts = []
    if pile.rolls:
        fill = palette.SUN if pile.rolls == most else palette.OURS
        parts.append(frame.bar(low, high, pile.rolls, fill=fill, rx=5, **edge))
    if frame.y(0) - frame.y(1) >= _THINNEST_BRICK:
        left, right = svg.number(frame.x(low) + 2), svg.number(frame.x(high) - 2)
        joints = "".join(f"M{left} {svg.number(frame.y(n))}H{right}" for n in range(1, pile.rolls))
        parts.append(svg.element("path", d=joints, stroke=palette.PAPER, opacity=0.55))
    if pile.expected is not None:
        ends = [(at - 0.47, pile.expected), (at + 0.47, pile.expected)]
        parts.append(frame.line(ends, palette.PAPER, stroke_width=12))
        parts.append(frame.line(ends, palette.EXACT, stroke_width=7))
    # The count stays on its own pile, unless the line would strike it through.
    gap = frame.y(pile.rolls) - frame.y(pile.expected or 0)
    y = frame.y(pile.rolls) - frame.font * 0.4 - (gap if 0 < gap < frame.font * 1.55 else 0)
    size = min(frame.font * 1.2, (frame.x(1) - frame.x(0)) / ems(str(most)))
    count = frame.note(str(pile.rolls), frame.x(at), y, palette.OURS, size)
    parts.append(svg.element("g", count, class_="pile-count is-new" if pile.is_new else None))
    return svg.join(parts)


def _name(frame: Frame, at: int, piles: Sequence[Pile]) -> SafeString:
    # Any closer, and 10, 11 and 12 read as one number.
    room = (frame.x(1) - frame.x(0)) * (0.92 if piles[0].notes else 0.78)
    lines = []
    for row, words in enumerate(zip(*([pile.name, *pile.notes] for pile in piles), strict=True)):
        size = min(frame.font * (0.95 if row else 1.35), room / max(map(ems, words)))
        y = frame.bottom + frame.font * (1.35 + 1.2 * row)
        lines.append(frame.note(words[at], frame.x(at), y, palette.INK, size))
    return svg.join(lines)


def _picks(frame: Frame, piles: Sequence[Pile]) -> SafeString:
    """A strip over the piles. The more pupils picked one, the larger its badge."""
    height, most = frame.font * 1.9, max(pile.picked for pile in piles)
    largest, heading = min(height, frame.x(1) - frame.x(0)) / 2, _("We picked")
    size = min(frame.font * 0.8, frame.left * 0.92 / ems(heading))
    parts = [
        svg.element("rect", width=frame.right, height=height, rx=8, fill=palette.PALE_PLUM),
        frame.note(heading, frame.left / 2, height / 2 + size * 0.35, palette.PREDICTED, size),
    ]
    for at, pile in enumerate(piles):
        if pile.picked:
            x, y, radius = frame.x(at), height / 2, largest * (0.6 + 0.4 * pile.picked / most)
            parts += [
                svg.element("circle", cx=x, cy=y, r=radius, fill=palette.PREDICTED),
                frame.note(str(pile.picked), x, y + radius * 0.45, palette.PAPER, radius * 1.3),
            ]
    return svg.element("g", *parts, class_="picks")


def _way_height(width: float) -> float:
    """On a narrow chart, a pair of dice shrinks to fit under its pile."""
    return min(_WAY_HEIGHT, width / 28)


def _ways(frame: Frame) -> SafeString:
    side = _way_height(frame.width) - 2
    dice = []
    for at, total in enumerate(TOTALS):
        for row, roll in enumerate(roll for roll in ROLLS if roll.total == total):
            y = svg.number(frame.bottom + frame.font * 1.7 + row * (side + 2))
            for which, face in enumerate(roll):
                x = svg.number(frame.x(at) + (which - 1) * side)
                place = f"translate({x} {y}) scale({side / 100})"
                dice.append(svg.element("g", die_shape(face, which), transform=place))
    return svg.element("g", *dice, class_="ways-of-rolling")
