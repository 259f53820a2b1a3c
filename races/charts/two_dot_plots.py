"""Two groups' results as dots on one axis: as they were raced, or as one shuffle deals them."""

from collections import Counter
from collections.abc import Container, Sequence
from fractions import Fraction
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.charts.dot_plot import MOST_DOTS, MOST_LARGE_DOTS, box_plot, breaks, stack, star
from races.charts.sizes import BOARD, Size
from races.charts.two_lanes import TwoLanes, group_mark
from races.drawing import palette, svg
from races.figures import decimal
from races.gaps.groups import TwoGroups
from races.gaps.tables import columns_for
from races.gaps.words import shuffled_names

Spots = list[tuple[float, float]]


class TwoDotPlots:
    """Dots are counted through the first group's results and then the second's.

    `shuffle` is which shuffle to show, from 1. Its dots keep their own group's look, and with
    `moving` they glide from where the shuffle before left them.
    """

    def __init__(
        self,
        groups: TwoGroups,
        size: Size = BOARD,
        *,
        averages: bool = False,
        boxes: bool = False,
        shuffle: int = 0,
        moving: bool = True,
        new: Container[int] = (),
    ) -> None:
        self._groups, self._averages, self._boxes = groups, averages or bool(shuffle), boxes
        self._is_shuffled, self._new = bool(shuffle), new
        self._turns = groups.results[0] + groups.results[1]
        self._sides = [side for side in (0, 1) for _result in groups.results[side]]
        self._shown = groups.shuffled(shuffled_names(), shuffle) if shuffle else groups
        self._rows = groups.rows_after(shuffle) if shuffle else self._sides
        before = groups.rows_after(shuffle - 1) if shuffle > 1 else self._sides
        self._rows_before = before if moving else self._rows

        self._columns = columns = columns_for(groups)
        indexes = {turns: columns.index_of(turns) for turns in set(self._turns)}
        self._indexes = [indexes[turns] for turns in self._turns]
        self._piles = Counter(zip(self._rows, self._indexes, strict=True))
        own = Counter(zip(self._sides, self._indexes, strict=True))
        tallest = max([4, *self._piles.values(), *own.values()])
        gaps, headroom = int(self._averages and groups.has_gap), 1.5 * boxes
        self._lanes = TwoLanes(columns, size, _("Races"), tallest, gaps=gaps, headroom=headroom)

    def draw(self, *marks: object) -> SafeString:
        shown, lanes = self._shown, self._lanes
        parts = [self._dots(), breaks(self._columns, lanes.frame)]
        label = _("Two dot plots on one axis: “%(first)s” above “%(second)s”.")
        label %= {"first": shown.names[0], "second": shown.names[1]}
        if self._averages and shown.has_gap:
            words = _("Shuffled gap %(gap)s") if self._is_shuffled else _("Gap %(gap)s")
            words %= {"gap": shown.written_gap}
            colour = palette.SIMULATED if self._is_shuffled else palette.INK
            parts.append(lanes.gap([each.mean for each in shown.summaries], words, colour))
            label = f"{label} {words}."
        for side, summary in enumerate(shown.summaries):
            count = summary.count
            figure = ngettext("%(count)d result", "%(count)d results", count) % {"count": count}
            if self._averages and count:
                figure = _("Average %(mean)s") % {"mean": decimal(summary.mean, shown.places)}
            parts.append(
                lanes.heading(side, shown.names[side], figure, marked=not self._is_shuffled)
            )
            if self._boxes and count:
                low, high = summary.quartiles
                five: list[float | Fraction] = [
                    summary.lowest,
                    low,
                    summary.median,
                    high,
                    summary.highest,
                ]
                top = lanes.tops[side] + lanes.frame.font * 1.55
                parts.append(box_plot(list(map(lanes.x, five)), top, lanes.frame.font * 1.1))
        return lanes.draw(label, *parts, *marks)

    def stars(self) -> list[SafeString]:
        """For each dot in turn, a star to lay over it: "my dot"."""
        return [star(x, y, self._packing[1] * 0.4) for x, y in self._spots(self._rows)]

    @cached_property
    def _packing(self) -> tuple[int, float]:
        frame = self._lanes.frame
        # With a lane's few rows, dots are soon abreast, and full columns would run together.
        return stack((frame.x(1) - frame.x(0)) * 0.85, self._lanes.unit)

    def _spots(self, rows: Sequence[int]) -> Spots:
        (abreast, size), lanes = self._packing, self._lanes
        middles = [lanes.frame.x(index) for index in range(len(self._columns))]
        placed: Counter[tuple[int, int]] = Counter()
        spots = []
        for side, index in zip(rows, self._indexes, strict=True):
            level, seat = divmod(placed[side, index], abreast)
            placed[side, index] += 1
            x = middles[index] + (seat - (abreast - 1) / 2) * size
            spots.append((x, lanes.y(side, (level + 0.5) * abreast)))
        return spots

    def _dots(self) -> SafeString:
        if len(self._turns) > MOST_DOTS:
            return svg.join(
                self._lanes.bar(side, index, count, fill=palette.GROUPS[side])
                for (side, index), count in self._piles.items()
            )
        spots, size = self._spots(self._rows), self._packing[1]
        if len(spots) > MOST_LARGE_DOTS:
            return svg.join(self._specks(side, spots, size) for side in (0, 1))
        ways = enumerate(zip(self._sides, self._spots(self._rows_before), spots, strict=True))
        dots = []
        for place, (side, (from_x, from_y), (x, y)) in ways:
            mark = group_mark(side, from_x, from_y, size * 0.46)
            if (from_x, from_y) == (x, y):
                looks = {"class_": "dot is-new" if place in self._new else "dot"}
            else:
                # The style sheet plays this shift from nothing. Without it the dot is just there.
                shift = f"translate({svg.number(x - from_x)} {svg.number(y - from_y)})"
                looks = {"class_": "dot is-dealt", "transform": shift}
            dots.append(svg.element("g", mark, **looks))
        return svg.join(dots)

    def _specks(self, side: int, spots: Spots, size: float) -> SafeString:
        own = (spot for spot, whose in zip(spots, self._sides, strict=True) if whose == side)
        return svg.element(
            "path",
            d="".join(f"M{x:.1f} {y:.1f}h0" for x, y in own),
            stroke=palette.GROUPS[side],
            stroke_width=size * 0.88,
            stroke_linecap=("round", "square")[side],
        )
