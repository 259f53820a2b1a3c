"""Two charts of a finished race: how the win chances swung, and how lucky each racer was."""

from collections import Counter
from collections.abc import Mapping, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races import figures
from races.charts.frame import Axis, Frame
from races.charts.lengths import LengthChart
from races.core.odds import Odds
from races.drawing import palette, svg
from races.drawing.racers import LOOKS, shape

_SIZE = (1000, 700, 28)
_RADIUS = 20
_MARKS_A_LINE = 3
# Below this per cent a shape would cover the axis.
_LOWEST_MARK = 4


def swing_chart(points: Mapping[int, Sequence[float]], names: Sequence[str]) -> SafeString:
    """`points` holds every racer's chance by number of rolls."""
    rolls = list(points)
    up = Axis(_("Chance of winning"), 0, 100, spell=lambda value: figures.percent(value / 100))
    frame = Frame(Axis(_("Rolls"), 0, rolls[-1]), up, *_SIZE, top=_RADIUS * 1.5)
    lines, marks = [], []
    for look, name in enumerate(names):
        pairs = [(rolled, 100 * chances[look]) for rolled, chances in points.items()]
        lines.append(frame.line(pairs, palette.INK, stroke_width=8))
        lines.append(frame.line(pairs, LOOKS[look].colour, stroke_width=5.5))
        # Each racer's shapes take their turn along the lines, so that few cover another.
        turns = _MARKS_A_LINE * len(names)
        at = {len(pairs) * (turn + 1) // (turns + 1) for turn in range(look, turns, len(names))}
        for x, y in (pairs[index] for index in sorted({*at, len(pairs) - 1})):
            if y >= _LOWEST_MARK:
                marks.append(shape(look, frame.x(x), frame.y(y), _RADIUS, name))
    return frame.draw(_("Each racer's chance of winning, roll by roll"), *lines, *marks)


def turns_chart(odds: Odds, turns: Sequence[int], names: Sequence[str]) -> SafeString:
    """Each racer stands on the bar of their race length."""
    tallest_pile = max(Counter(turns).values())
    headroom = 1.7 + tallest_pile * 2.1 * _RADIUS / _SIZE[2]
    chart = LengthChart(odds, cover=turns, size=_SIZE, headroom=headroom)
    words = _("Exact average %s") % figures.decimal(odds.mean, 1)
    marks = [chart.flag(float(odds.mean), words, palette.INK)]
    piled: Counter[int] = Counter()
    for look, (taken, name) in enumerate(zip(turns, names, strict=True)):
        column = chart.columns.index_of(taken)
        y = chart.y(taken) - _RADIUS * (1.2 + 2.1 * piled[column])
        piled[column] += 1
        marks.append(shape(look, chart.x(taken), y, _RADIUS, name))
    return chart.draw(_("Each racer's turns against the exact chances"), svg.join(marks))
