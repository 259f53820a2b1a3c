"""The reveal: two rule sets' exact chances on one axis, and their gap beside the guesses at it."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from races.charts.columns import Columns
from races.charts.dot_plot import stack
from races.charts.frame import Axis, Frame, in_two_lines, tick_step
from races.charts.observed import SHOWN_TAIL, Observed
from races.charts.sizes import BOARD, Size
from races.charts.two_lanes import TwoLanes
from races.core.odds import odds_for
from races.drawing import palette, svg
from races.drawing.shapes import ems
from races.figures import brief, decimal, percent
from races.gaps.exact_words import Rivals
from races.gaps.groups import TwoGroups, written
from races.gaps.tables import Figures

_MOST_PILES = 30


class TwoCurves:
    """With `groups`, their gap is drawn under the exact one."""

    def __init__(self, rivals: Rivals, groups: TwoGroups | None = None) -> None:
        self._names, self._places = rivals.names, rivals.places
        self._odds = odds_for(rivals.first), odds_for(rivals.second)
        self._groups = groups if groups and groups.has_gap else None
        ends = [odds.quantile(p) for odds in self._odds for p in (SHOWN_TAIL, 1 - SHOWN_TAIL)]
        means = [round(each.mean) for each in self._groups.summaries] if self._groups else []
        self._columns = Columns([], cover=[*ends, *means])
        self._curves = [Observed(odds, [], self._columns) for odds in self._odds]

    def draw(self, size: Size = BOARD) -> SafeString:
        lanes = TwoLanes(
            self._columns,
            size,
            _("Chance"),
            max(100 * chance for curve in self._curves for chance in curve.chances),
            gaps=2 if self._groups else 1,
            spell=lambda value: percent(value / 100),
        )
        looks = {"fill": palette.PALE_TRACK, "stroke": palette.EXACT, "stroke_width": 1.5}
        marks = [
            lanes.bar(side, index, 100 * chance, **looks)
            for side, curve in enumerate(self._curves)
            for index, chance in enumerate(curve.chances)
            if chance > SHOWN_TAIL / 100
        ]
        if groups := self._groups:
            ours = _("Our gap %(gap)s") % {"gap": groups.written_gap}
            marks.append(lanes.gap([each.mean for each in groups.summaries], ours, palette.INK, 1))
        means = [odds.mean for odds in self._odds]
        exact = _("Exact gap %(gap)s") % {"gap": written(means[1] - means[0], self._places)}
        marks.append(lanes.gap(means, exact, palette.EXACT))
        for side, mean in enumerate(means):
            figure = _("Exact average %(mean)s") % {"mean": decimal(mean, self._places)}
            marks.append(lanes.heading(side, self._names[side], figure))
        label = _("The exact chance of each race length: “%(first)s” above “%(second)s”.")
        label %= {"first": self._names[0], "second": self._names[1]}
        return lanes.draw(f"{label} {exact}.", *marks)

    def table(self) -> Figures:
        """With a row for each tail, so that each column adds up to 1."""
        before, after = self._columns[0].low - 1, self._columns[-1].high + 1
        spans: list[tuple[str, int, float]] = [
            (_("%d or fewer") % before, 0, before),
            *((column.label, column.low, column.high) for column in self._columns),
            (_("%d or more") % after, after, math.inf),
        ]
        chances = {label: [c.chance(low, high) for c in self._curves] for label, low, high in spans}
        rows = [
            (label, *(percent(chance, 1) for chance in pair))
            for label, pair in chances.items()
            if any(pair)
        ]
        return Figures([_("Turns"), *self._names], rows)


class GapLine:
    """Guesses at the gap, with ours and the exact one if given. Above 0, the second is slower."""

    def __init__(
        self,
        names: tuple[str, str],
        guesses: Sequence[int | Fraction],
        *,
        ours: Fraction | None = None,
        exact: Fraction | None = None,
        places: int = 2,
    ) -> None:
        self._names, self._places = names, places
        self._guesses = [Fraction(guess) for guess in guesses]
        flags = (
            (ours, _("Our gap %(gap)s"), palette.INK),
            (exact, _("Exact gap %(gap)s"), palette.EXACT),
        )
        self._flags = [
            (float(gap), words % {"gap": written(gap, places)}, colour)
            for gap, words, colour in flags
            if gap is not None
        ]
        self._known = [(_("Our gap"), ours), (_("Exact gap"), exact)]

    def draw(self, size: Size = BOARD) -> SafeString:
        font, sizes = size[2], sorted(abs(guess) for guess in self._guesses)
        # A few wild guesses wait at the ends, rather than squash the rest.
        usual = min(sizes[-1], 2 * sizes[len(sizes) // 2] + 4) if sizes else 0
        reach = max(3, float(usual), *(abs(gap) for gap, *_looks in self._flags))
        is_whole = all(guess.denominator == 1 for guess in self._guesses)
        step = max(tick_step(2 * reach, _MOST_PILES, whole=is_whole), 0.5)
        last = math.ceil(reach / step)
        # Away from 0, which is only for those who said that neither is slower.
        piles = Counter(
            min(math.ceil(abs(guess) / step), last) * (1 if guess > 0 else -1)
            for guess in self._guesses
        )
        end = (last + 0.5) * step

        def spell(gap: float) -> str:
            is_open = any(guess / gap > 1 for guess in self._guesses) if gap else False
            return brief(abs(gap)) + ("+" if is_open and abs(gap) == last * step else "")

        across = Axis(_("Slower by this many turns"), -end, end, spell=spell)
        up = Axis(_("Guesses"), 0, max([5, *piles.values()]) * 1.3)
        frame = Frame(across, up, *size, top=font * (2.5 if self._flags else 0.6))
        marks = [frame.line([(0, 0), (0, up.high)], palette.SOFT_INK, stroke_width=2)]
        abreast, room = stack(frame.x(step) - frame.x(0), frame.y(0) - frame.y(1))
        looks = {
            "fill": palette.PREDICTED,
            "stroke": palette.INK,
            "stroke_width": min(2, room / 12),
        }
        for pile, count in piles.items():
            for level, seat in (divmod(number, abreast) for number in range(count)):
                x = frame.x(pile * step) + (seat - (abreast - 1) / 2) * room
                y = frame.y((level + 0.5) * abreast)
                marks.append(svg.element("circle", cx=x, cy=y, r=room * 0.46, **looks))
        marks += [frame.flags(self._flags), *(self._half(frame, side) for side in (0, 1))]
        label = " ".join([_("Guesses at the gap."), *(f"{flag[1]}." for flag in self._flags)])
        return frame.draw(label, *marks)

    def _half(self, frame: Frame, side: int) -> SafeString:
        words = _("“%(name)s” is slower") % {"name": self._names[side]}
        room = frame.x(0) - frame.left - 6
        is_tight = room / (ems(words) + 1) < frame.font * 0.7
        lines = in_two_lines(words).split("\n") if is_tight else [words]
        longest = max(map(ems, lines)) + 1
        font = min(frame.font, room / longest)
        # On a plate of its group's tint, which the flags' lines pass behind.
        width, top = longest * font, frame.top + frame.font * 0.3
        left = frame.right - width if side else frame.left
        height = font * (0.3 + 1.1 * len(lines))
        plate = {"width": width, "height": height, "rx": 8, "fill": palette.PALE_GROUPS[side]}
        return svg.join(
            [
                svg.element("rect", x=left, y=top, **plate),
                *(
                    svg.text(line, left + width / 2, top + font * 1.08 * row, font, font_weight=900)
                    for row, line in enumerate(lines, 1)
                ),
            ]
        )

    def table(self) -> Figures:
        known = [
            (label, gap, written(gap, self._places))
            for label, gap in self._known
            if gap is not None
        ]
        counts = sorted(Counter(self._guesses).items())
        guessed = [(count, gap, brief(abs(gap))) for gap, count in counts]
        rows = [
            (self._names[gap > 0] if gap else _("Neither"), turns, who)
            for who, gap, turns in (*known, *guessed)
        ]
        return Figures([_("Slower"), pgettext("slower by how much", "By"), _("Guesses")], rows)
