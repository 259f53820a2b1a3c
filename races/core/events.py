"""How often something happens to a racer on the way, such as a drink of water."""

from collections import Counter
from fractions import Fraction

from races.core.chain import chain_for, ways_from
from races.core.dice import ROLLS
from races.core.rules import Rules


def event_counts(rules: Rules, event: str) -> dict[int, Fraction]:
    """The average in one race, by the square landed on. With no way back, that is the chance."""
    turns, out_of = chain_for(rules).visits
    rolls = {position: count * len(ROLLS) for position, count in turns.items()}
    happens: Counter[int] = Counter()
    # A second roll is from a later position, so it is added before that one is looked at.
    for position in turns:
        for total, ways in ways_from(position).items():
            after, events, again = rules.turn(position, total)
            if again:
                rolls[after] += rolls[position] * ways // len(ROLLS)
            if event in events:
                happens[rules.landing(position, total)] += rolls[position] * ways
    out_of *= len(ROLLS) ** 2
    return {square: Fraction(share, out_of) for square, share in sorted(happens.items())}
