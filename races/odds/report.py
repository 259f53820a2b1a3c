"""Every figure for one set of rules, as `dicerace odds` prints it."""

import math
from collections.abc import Sequence

from django.utils.translation import gettext as _

from races.core.odds import Odds
from races.core.options import spell_squares
from races.figures import decimal, percent
from races.games import game_of

_LEAST_LISTED = 1e-12
# People get a row for each length until less than this chance lies beyond it.
_TAIL = 0.0001
# With more lengths than this, each row holds several.
_MOST_ROWS = 200
_LONGEST_BAR = 30


def for_programs(odds: Odds) -> dict[str, object]:
    rules = odds.rules
    return {
        "game": rules.game,
        "options": rules.options(),
        "mean": float(odds.mean),
        # At most about 2,000 digits each, well within what Python will turn into text.
        "mean_exact": f"{odds.mean.numerator}/{odds.mean.denominator}",
        "sd": odds.sd,
        "fastest": odds.fastest,
        "mode": odds.mode,
        "median": odds.median,
        "chance": {
            turns: odds.chance(turns)
            for turns, chance in enumerate(odds.chances)
            if chance >= _LEAST_LISTED
        },
        "same_round": {size: odds.same_round(size) for size in odds.fields},
        **game_of(rules).figures(rules),
    }


def text(odds: Odds) -> str:
    game = game_of(odds.rules)
    headline = [
        (_("Exact average"), decimal(odds.mean)),
        (_("Standard deviation"), decimal(odds.sd)),
        (_("Most common"), str(odds.mode)),
        (_("Median"), str(odds.median)),
        (_("Fastest possible"), str(odds.fastest)),
    ]
    parts = [f"{game.title}: {game.summary(odds.rules)}", _lined_up(headline), _lengths(odds)]
    for table in game.tables(odds.rules):
        rows = [(str(label), figure) for label, figure, _bar in table.spelled(1)]
        listed = _lined_up([(table.heading, table.figure_heading), *rows])
        parts.append(f"{table.title}\n{table.meaning}\n{listed}")
    return "\n\n".join(parts)


def _lengths(odds: Odds) -> str:
    lengths = range(odds.quantile(_TAIL), odds.quantile(1 - _TAIL) + 1)
    width = math.ceil(len(lengths) / _MOST_ROWS)
    groups = [range(first, first + width) for first in lengths[::width]]
    chances = [odds.between(group[0], group[-1]) for group in groups]
    rows = [
        (spell_squares(group), percent(chance, 2), percent(odds.at_most(group[-1]), 2))
        for group, chance in zip(groups, chances, strict=True)
    ]
    heading, *lines = _lined_up([(_("Turns"), _("Exactly"), _("At most")), *rows]).splitlines()
    bars = ("#" * round(_LONGEST_BAR * chance / max(chances)) for chance in chances)
    return "\n".join(
        [heading, *(f"{line}  {bar}".rstrip() for line, bar in zip(lines, bars, strict=True))]
    )


def _lined_up(rows: Sequence[Sequence[str]]) -> str:
    """The first column to the left, and figures to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]) for label, *cells in rows
    )
