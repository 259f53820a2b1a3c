"""Worked turns for the rules page, played by the game's own turn function."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.core.dice import Roll
from races.core.rules import Position, Rules
from races.drawing import palette, shapes, svg
from races.drawing.racers import shape
from races.games import game_of
from races.games.game import Example

_SQUARE, _ROAD = 80, 104


class WorkedTurn(NamedTuple):
    roll: Roll
    pace: str
    picture: SafeString


def worked_turns(rules: Rules) -> dict[str, WorkedTurn]:
    examples = game_of(rules).examples
    return {name: _work(rules, example) for name, example in examples.items()}


def _work(rules: Rules, example: Example) -> WorkedTurn:
    game, (start, roll, shown) = game_of(rules), example
    end = rules.turn(Position(start), roll.total).position.square
    pace = rules.pace_of(roll.total)

    def middle(square: int) -> int:
        return shown.index(square) * _SQUARE + _SQUARE // 2 + 4

    parts = []
    for square in shown:
        words, colour = game.paint(rules, square)
        x = middle(square)
        tile = shapes.box(x - _SQUARE // 2 + 2, _ROAD, _SQUARE - 4, 56, colour, rx=12)
        parts += [shapes.inked(tile), shapes.words(words, x, _ROAD + 28, 26)]
    for hop, square in enumerate(range(start, end), 1):
        # A hop beyond what the chart gives is a bonus.
        colour = palette.INK if hop <= pace.squares else palette.POOL
        arc = f"M{middle(square) + 6} 56q{_SQUARE // 2 - 6} -44 {_SQUARE - 12} 0l-13-4m13 4l-1-14"
        parts.append(shapes.line(arc, colour, 4, stroke_linecap="round"))
        count = str(hop) if hop <= pace.squares else "+1"
        parts.append(shapes.words(count, middle(square) + _SQUARE / 2, 16, 24, colour))
    if end == start:
        parts.append(shapes.words(_("Stay put!"), middle(start), 34, 26, palette.TRACK))
    else:
        parts.append(svg.element("g", shape(0, middle(start), 82, 19), opacity=0.3))
    parts.append(shape(0, middle(end), 82, 19))
    moved = end - start
    label = ngettext("The counter moves %d square.", "The counter moves %d squares.", moved) % moved
    picture = svg.picture(len(shown) * _SQUARE + 8, _ROAD + 60, label, *parts, class_="chart")
    return WorkedTurn(roll, str(game.pace_words[pace.name]), picture)
