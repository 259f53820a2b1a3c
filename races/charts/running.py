"""The average so far, closing in on the exact average inside its narrowing 95% funnel."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races import figures
from races.charts.frame import Axis, Frame
from races.charts.sizes import Size
from races.core.averages import usual_averages
from races.core.odds import odds_for
from races.core.rules import Rules
from races.drawing import palette, svg
from races.figures import grouped

_FEWEST = 10
# Beyond this, an even axis would squash the early swings into its first few pixels.
_MOST_ON_EVEN_AXIS = 150


class RunningRow(NamedTuple):
    races: int
    average: Fraction
    # 95% of the averages of this many races lie from `low` to `high`.
    low: float
    high: float


def running_chart(
    rules: Rules,
    results: Sequence[int],
    *,
    colour: str = palette.OURS,
    size: Size = (1000, 480, 24),
    shows_band: bool = True,
) -> SafeString:
    """`results` are in the order they came. With none, it is the funnel alone."""
    mean, sums = odds_for(rules).mean, list(accumulate(results))
    most = max(len(sums), _FEWEST)
    funnel = [(count, *usual_averages(rules, count)) for count in _counts(most, 1.4)]
    path = [(count, sums[count - 1] / count) for count in _counts(len(sums), 1.015)]

    place = float if most <= _MOST_ON_EVEN_AXIS else math.log10
    _count, low, high = funnel[0]
    room = max(high - low, 2)
    shown = [low, high, float(mean), *(average for _count, average in path)]
    # One wild early result runs off the edge rather than flatten all the rest.
    low, high = max(min(shown), low - room), min(max(shown), high + room)
    up = Axis(_("Average turns"), max(low - room / 15, 0), high + room / 15)
    frame = Frame(_races_axis(most), up, *size)

    edge = [(frame.x(place(count)), frame.y(top)) for count, _low, top in funnel]
    edge += [(frame.x(place(count)), frame.y(foot)) for count, foot, _top in reversed(funnel)]
    line = [(place(count), average) for count, average in path]
    band = svg.element("polygon", points=svg.points(edge), fill=palette.EXACT, fill_opacity=0.16)
    marks = [
        band if shows_band else "",
        frame.line(
            [(place(count), float(mean)) for count in (1, most)],
            palette.EXACT,
            stroke_dasharray="10 6",
        ),
        _clipped(frame, frame.line(line, colour, stroke_width=frame.font / 5)),
        svg.text(
            _("Exact average %s") % figures.decimal(mean),
            frame.right,
            frame.top + frame.font,
            frame.font,
            text_anchor="end",
            fill=palette.EXACT,
        ),
    ]
    if line and up.low <= line[-1][1] <= up.high:
        x, y = line[-1]
        marks.append(
            svg.element("circle", cx=frame.x(x), cy=frame.y(y), r=frame.font / 3, fill=colour)
        )
    return frame.draw(_("The average so far, beside the exact average"), *marks)


def running_rows(rules: Rules, results: Sequence[int]) -> list[RunningRow]:
    """The chart's table: after 1, 3, 10, 30, ... results, and after the last."""
    rounds = (digit * 10**power for power in range(len(str(len(results)))) for digit in (1, 3))
    counts = sorted(count for count in {*rounds, len(results)} if 0 < count <= len(results))
    return [
        RunningRow(count, Fraction(sum(results[:count]), count), *usual_averages(rules, count))
        for count in counts
    ]


def _clipped(frame: Frame, mark: SafeString) -> SafeString:
    """A drawing within a drawing hides whatever strays above or below the plot."""
    height = frame.bottom - frame.top
    window = " ".join(map(svg.number, (0, frame.top, frame.width, height)))
    return svg.element("svg", mark, y=frame.top, width=frame.width, height=height, viewBox=window)


def _counts(most: int, growth: float) -> list[int]:
    """From 1 to `most`: every count at first, then ever fewer."""
    counts, count = [], 1
    while count < most:
        counts.append(count)
        count = max(count + 1, int(count * growth))
    return [*counts, most] if most else []


def _races_axis(most: int) -> Axis:
    if most <= _MOST_ON_EVEN_AXIS:
        return Axis(_("Races"), 1, most)
    return Axis(
        _("Races (×10 each step)"),
        0,
        math.log10(most) * 1.04,
        spell=lambda power: grouped(10 ** round(power)),
        marks=tuple(range(len(str(most)))),
    )
