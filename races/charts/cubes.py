"""The average by levelling: a tower of cubes for each result, and the tall give to the short.

A levelled drawing shows how things end up. `lesson.css` plays it from the start.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString

from races.charts.frame import Axis, Frame
from races.charts.sizes import Size
from races.drawing import palette, svg
from races.drawing.shapes import ems

# Beyond these, towers of one height are drawn as one block, and cubes travel in sticks.
_MOST_TOWERS, _MOST_SINGLE_CUBES = 240, 240
_SMALLEST_CUBE = 5
# As many as `lesson.css` has delays for.
_WAVES = 12


class CubeMove(NamedTuple):
    """A stick of cubes. A place is a tower, and how many cubes are under the stick."""

    source: tuple[int, int]
    target: tuple[int, int]
    cubes: int


def cube_moves(towers: Sequence[int], longest_stick: int) -> Iterator[CubeMove]:
    """Off the tallest and onto the shortest. What is left over ends up one to a tower, on top."""
    level, left_over = divmod(sum(towers), len(towers))
    heights, giver = list(towers), len(towers) - 1
    wanted = [(at, level) for at in range(len(towers))]
    for taker, goal in wanted + [(at, level + 1) for at in range(left_over)]:
        height = towers[taker] if goal == level else level
        while height < goal:
            while heights[giver] <= level:
                giver -= 1
            cubes = min(goal - height, heights[giver] - level, longest_stick)
            heights[giver] -= cubes
            yield CubeMove((giver, heights[giver]), (taker, height), cubes)
            height += cubes


class CubeTowers:
    def __init__(self, results: Sequence[int], across: str, up: str, size: Size) -> None:
        self._towers = towers = sorted(results)
        self._level = sum(towers) // len(towers)
        self._mean = Fraction(sum(towers), len(towers))
        # A few towers stand together in the middle.
        margin = max(12 - len(towers), 0) / 2
        along = Axis(across, -0.5 - margin, len(towers) - 0.5 + margin, marks=())
        self._frame = frame = Frame(along, Axis(up, 0, towers[-1]), *size, top=size[2] * 2)
        self._pitch, self._cube = frame.x(1) - frame.x(0), frame.y(0) - frame.y(1)
        self._width = min(self._pitch * 0.84, max(self._cube * 1.25, frame.font * 0.8))
        self._are_apart = len(towers) <= _MOST_TOWERS

    def standing(self, label: str) -> SafeString:
        towers = (self._stick(at, wide, 0, height) for at, wide, height in self._blocks())
        return self._frame.draw(label, *towers, self._heights())

    def levelled(self, label: str, average: str) -> SafeString:
        frame, level, blocks = self._frame, self._level, self._blocks()
        gone = {"fill": "none", "stroke": palette.SOFT_INK, "stroke_dasharray": "4 4"}
        if self._pitch < 2 * _SMALLEST_CUBE:
            gone = {"fill": palette.LINE}
        shares = [self._stick(at, wide, level, self._mean, palette.SUN) for at, wide, _h in blocks]
        return frame.draw(
            label,
            *(
                self._box(at, wide, level, high, **gone)
                for at, wide, high in blocks
                if high > level
            ),
            *(self._stick(at, wide, 0, min(height, level)) for at, wide, height in blocks),
            svg.element("g", *shares, class_="cubes-shared") if self._mean > level else "",
            *(self._flying() if self._are_apart else self._filled()),
            svg.element("g", self._average(average), class_="cubes-level"),
            self._heights(),
        )

    def _blocks(self) -> list[tuple[int, int, int]]:
        """Each one's first tower, how many towers wide it is, and its height."""
        if self._are_apart:
            return [(at, 1, height) for at, height in enumerate(self._towers)]
        runs = (list(run) for _height, run in groupby(enumerate(self._towers), lambda t: t[1]))
        return [(run[0][0], len(run), run[0][1]) for run in runs]

    def _flying(self) -> Iterator[SafeString]:
        moving = sum(max(height - self._level, 0) for height in self._towers)
        is_few = moving <= _MOST_SINGLE_CUBES and self._cube >= _SMALLEST_CUBE
        moves = list(cube_moves(self._towers, 1 if is_few else moving))
        for index, ((giver, under), (taker, onto), cubes) in enumerate(moves):
            stick = self._stick(giver, 1, under, under + cubes, fill=None)
            if onto == self._level:
                stick = svg.element("g", stick, class_="cube-spare", opacity=0)
            way = svg.points([((taker - giver) * self._pitch, (under - onto) * self._cube)])
            yield svg.element(
                "g",
                svg.element("g", stick, class_="cube-hop", fill=palette.SUN),
                transform=f"translate({way})",
                class_=f"cube-move wave-{index * _WAVES // len(moves)}",
            )

    def _filled(self) -> Iterator[SafeString]:
        for at, wide, height in self._blocks():
            if height < self._level:
                yield self._stick(at, wide, height, self._level, palette.SUN)

    def _box(
        self, at: int, wide: int, low: int, high: int | Fraction, **looks: object
    ) -> SafeString:
        x, y = self._frame.x(at) - self._width / 2, self._frame.y(float(high))
        width, height = self._width + (wide - 1) * self._pitch, float(high - low) * self._cube
        return svg.element("rect", x=x, y=y, width=width, height=height, **looks)

    def _stick(
        self, at: int, wide: int, low: int, high: int | Fraction, fill: str | None = palette.OURS
    ) -> SafeString:
        """Cubes on top of each other, with their joints if those can be seen."""
        if min(self._cube, self._width) < _SMALLEST_CUBE:
            return self._box(at, wide, low, high, fill=fill)
        edge = {"stroke": palette.INK, "stroke_width": min(self._cube / 8, 2.0)}
        left, width = svg.number(self._frame.x(at) - self._width / 2), svg.number(self._width)
        heights = (svg.number(self._frame.y(cubes)) for cubes in range(low + 1, int(high)))
        joints = "".join(f"M{left} {y}h{width}" for y in heights)
        box = self._box(at, wide, low, high, fill=fill, rx=2, **edge)
        if not joints:
            return box
        colour = palette.PALE_POOL if fill == palette.OURS else palette.INK
        return svg.join([box, svg.element("path", d=joints, **edge | {"stroke": colour})])

    def _heights(self) -> SafeString:
        """Each result under its tower, or else under the middle of its equals if there is room."""
        frame, written = self._frame, []
        font = min(frame.font, self._pitch / (ems(str(self._towers[-1])) + 0.15))
        places: list[tuple[float, int]] = list(enumerate(self._towers))
        if font < frame.font * 0.6:
            runs = (list(run) for _height, run in groupby(places, lambda place: place[1]))
            places, font = [((run[0][0] + run[-1][0]) / 2, run[0][1]) for run in runs], frame.font
        free_from = 0.0
        for at, height in places:
            x, half = frame.x(at), (ems(str(height)) + 0.1) * font / 2
            if x - half >= free_from:
                written.append(svg.text(height, x, frame.bottom + frame.font * 1.2, font))
                free_from = x + half
        return svg.join(written)

    def _average(self, words: str) -> SafeString:
        frame, mean = self._frame, float(self._mean)
        ends = [(frame.across.low, mean), (frame.across.high, mean)]
        width, height = (ems(words) + 1.2) * frame.font, frame.font * 1.5
        top = frame.y(mean) - height - 10
        plate = {"width": width, "height": height, "rx": 8, "fill": palette.OURS}
        middle, base = frame.left + width / 2, top + frame.font * 1.1
        return svg.join(
            [
                frame.line(ends, palette.INK, stroke_dasharray="10 6"),
                svg.element("rect", x=frame.left, y=top, **plate),
                svg.text(words, middle, base, frame.font, fill=palette.PAPER),
            ]
        )
