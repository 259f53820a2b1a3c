"""The chance that something happens to a racer on the way, such as a drink of water."""

from collections import Counter
from fractions import Fraction
from math import prod

from races.core.chain import chain_for
from races.core.dice import FACES, WAYS
from races.core.rules import Position, Rules


def event_chances(rules: Rules, event: str) -> dict[int, Fraction]:
    """By the square that it moves a racer to. It must be an event that comes with a move."""
    chain = chain_for(rules)
    onward = {
        position: [
            (turn, ways)
            for total, ways in WAYS.items()
            if (turn := rules.turn(position, total)).position != position
        ]
        for position in chain.steps
    }
    # A racer leaves each position sooner or later, so rolls that stay put can be left out.
    leaving = {position: sum(ways for _, ways in turns) for position, turns in onward.items()}
    one = len(FACES) * prod(leaving.values())
    reached: Counter[Position] = Counter()
    reached.update({start: ways * one // len(FACES) for start, ways in chain.starts.items()})
    happens: Counter[int] = Counter()
    for position, turns in onward.items():
        each_way = reached[position] // leaving[position]
        for turn, ways in turns:
            reached[turn.position] += each_way * ways
            if event in turn.events:
                happens[turn.position.square] += each_way * ways
    return {square: Fraction(share, one) for square, share in happens.items()}
