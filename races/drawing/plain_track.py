"""A course of numbered squares, for a game that has no art of its own."""

from collections.abc import Iterator, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.drawing import svg
from races.drawing.counters import counter
from races.drawing.palette import PALE_SUN, PAPER
from races.drawing.racers import Piece, runner
from races.drawing.shapes import HEIGHT, SHEET_WIDTH, WIDTH, box, inked, share_squares, words

_MOST_NUMBERS = 25
_ACROSS, _DOWN = 6, 7


def on_screen(goal: int, racers: Sequence[Piece]) -> SafeString:
    """A straight lane for each racer."""
    step, lane = (WIDTH - 100) / goal, (HEIGHT - 60) / max(len(racers), 1)
    parts = []
    for square in (*range(0, goal, goal // _MOST_NUMBERS + 1), goal):
        x = 50 + square * step
        parts.append(box(x - step / 2, 50, step, HEIGHT - 60, PAPER if square < goal else PALE_SUN))
        parts.append(words(square, x, 25, 28))
    for place, racer in enumerate(racers):
        squares = [racer.square] if racer.came_from is None else [racer.came_from, racer.square]
        way = [(50 + square * step, 50 + (place + 0.5) * lane) for square in squares]
        parts.append(counter(racer, way, runner(racer.look, racer.name, 1)))
    return inked(*parts)


def on_paper(goal: int) -> Iterator[SafeString]:
    side = (SHEET_WIDTH - 6) / _ACROSS
    for squares in share_squares(goal + 1, _ACROSS * _DOWN):
        parts = []
        for place, square in enumerate(squares):
            x, y = 3 + place % _ACROSS * side, 3 + place // _ACROSS * side
            label = words(square or _("START"), x + side / 2, y + side / 2, 36)
            parts.append(svg.join([box(x, y, side, side, PAPER), label]))
        yield inked(*parts)
