"""The class's own guesses and results. Nothing here knows the exact odds."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from uuid import UUID

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from classroom.exhibits.exhibit import ChartTable, Exhibit
from classroom.exhibits.statistics import Statistic, statistics
from races.charts.columns import Columns, TurnsColumn
from races.charts.dot_plot import Dot, DotPlot, Flag
from races.charts.frame import Axis, Frame
from races.charts.tally import tally_chart
from races.drawing import palette
from races.figures import brief, percent

# Unicode's isolates keep a right-to-left name from reordering its neighbours.
_ISOLATED = "\u2068{}\u2069"


class Guesses(Exhibit):
    slug = "guesses"
    label = title = gettext_lazy("Our guesses")

    @property
    def is_empty(self) -> bool:
        return not self.register.guesses

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.register.guessed.values)

    @cached_property
    def plot(self) -> DotPlot:
        return DotPlot(
            [Dot(turns) for turns in self.register.guessed.values],
            self.columns,
            across=_("Turns"),
            up=_("Guesses"),
            flags=self._flags(),
            size=self.size,
        )

    def chart(self) -> SafeString:
        count = self.register.guessed.count
        label = ngettext("Dot plot of %d guess", "Dot plot of %d guesses", count) % count
        return self.plot.draw(label, colour=palette.PREDICTED)

    def table(self) -> ChartTable:
        rows = zip(self.columns, self.columns.counts(self.register.guessed.values), strict=True)
        return ChartTable(
            [_("Turns"), _("Guesses")], [(c.label, count) for c, count in rows if count]
        )

    def stars(self) -> list[tuple[UUID | None, SafeString]]:
        in_order = sorted(self.register.guesses, key=lambda guess: guess[1])
        return list(zip([whose for whose, _turns in in_order], self.plot.stars(), strict=True))

    def _flags(self) -> list[Flag]:
        return []


class Dots(Exhibit):
    slug = "dots"
    label = gettext_lazy("Dots")
    title = gettext_lazy("How many turns did we take?")
    has_dots = True

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.register.turns)

    @cached_property
    def counts(self) -> list[int]:
        return self.columns.counts(self.register.turns)

    @cached_property
    def statistics(self) -> list[Statistic]:
        if not self.lesson.step.uncovers_statistics:
            return []
        return statistics(self.lesson, self.register.summary)

    @cached_property
    def plot(self) -> DotPlot:
        summary, latest = self.register.summary, self._latest.slug
        flags = []
        if latest in ("mean", "median", "mad"):
            words = _("Our average %s") % self.written(summary.mean)
            flags.append(Flag(summary.mean, words, palette.OURS))
        if latest in ("median", "quartiles"):
            flags.append(Flag(summary.median, _("Median %s") % brief(summary.median), palette.INK))
        return self._plot(flags=flags, headroom=2 * (latest in ("range", "quartiles", "mad")))

    def chart(self) -> SafeString:
        summary, latest, plot = self.register.summary, self._latest.slug, self.plot
        mark = SafeString()
        if latest == "mode" and len(summary.modes) < max(summary.count, 2):
            mark = plot.shade(summary.modes)
        elif latest == "range":
            mark = plot.span(summary.lowest, summary.highest)
        elif latest == "quartiles":
            low, high = summary.quartiles
            mark = plot.box(summary.lowest, (low, summary.median, high), summary.highest)
        elif latest == "mad":
            mark = plot.span(summary.mean - summary.mad, summary.mean + summary.mad)
        return plot.draw(self._description, mark)

    def table(self) -> ChartTable:
        headings = [_("Turns"), _("Races")]
        rows: list[list[object]] = [[column.label, count] for column, count in self._rows]
        if self.lesson.is_older:
            headings.append(pgettext("proportion of all", "Share"))
            for row, (_column, count) in zip(rows, self._rows, strict=True):
                row.append(percent(Fraction(count, self.register.summary.count)))
        if self._names:
            headings.append(_("Who"))
            who = defaultdict(list)
            for result in self.register.counted:
                if result.turns and (name := self._names.get(result.pupil_id)):
                    who[self.columns[self.columns.index_of(result.turns)]].append(name)
            for row, (column, _count) in zip(rows, self._rows, strict=True):
                row.append(", ".join(map(_ISOLATED.format, dict.fromkeys(who[column]))))
            return ChartTable(headings, [row for row in rows if row[1]], is_wordy=True)
        return ChartTable(headings, rows)

    def caption(self) -> str:
        return self._latest.working

    def stars(self) -> list[tuple[UUID | None, SafeString]]:
        whose = [result.pupil_id for result in self.register.counted]
        return list(zip(whose, self.plot.stars(), strict=True)) if self.has_dots else []

    @property
    def _latest(self) -> Statistic:
        return next((s for s in reversed(self.statistics) if s.value), Statistic("", ""))

    @property
    def _description(self) -> str:
        count = self.register.summary.count
        return ngettext("Dot plot of %d race", "Dot plot of %d races", count) % count

    @cached_property
    def _rows(self) -> list[tuple[TurnsColumn, int]]:
        """From the fastest result to the slowest, with the gaps between them."""
        rows = list(zip(self.columns, self.counts, strict=True))
        used = [index for index, (column, count) in enumerate(rows) if count and not column.far]
        return [row for index, row in enumerate(rows) if row[1] or used[0] < index < used[-1]]

    @cached_property
    def _names(self) -> dict[UUID | None, str]:
        if not self.lesson.show_names or self.is_nameless:
            return {}
        return {line.pupil_id: line.name for line in self.register.lines}

    def _plot(
        self, flags: list[Flag], headroom: float = 0, expected: Sequence[float] = ()
    ) -> DotPlot:
        dots = [
            Dot(
                turns,
                new=result.is_new and result is self.register.counted[-1],
                initials=self._names.get(result.pupil_id, "")[:2],
            )
            for result, turns in zip(self.register.counted, self.register.turns, strict=True)
        ]
        return DotPlot(
            dots,
            self.columns,
            across=_("Turns"),
            up=_("Races"),
            flags=flags,
            expected=expected,
            size=self.size,
            headroom=headroom,
        )


class Tally(Dots):
    slug = "tally"
    label = gettext_lazy("Tally")
    has_dots = False

    def chart(self) -> SafeString:
        rows = [(column.label, count) for column, count in self._rows]
        return tally_chart(rows, _("Tally chart of our races"), self.size[0])


class Cumulative(Dots):
    slug = "cumulative"
    label = gettext_lazy("At most")
    title = gettext_lazy("How many had finished by each turn?")
    older_only = True
    has_dots = False

    def chart(self) -> SafeString:
        up = Axis(_("Finished so far"), 0, 1, whole=False, spell=percent)
        frame = Frame(self.columns.axis(_("Turns, at most"), self.size), up, *self.size)
        looks = {"fill": palette.PALE_POOL, "stroke": palette.OURS, "stroke_width": 3}
        bars = [frame.bar(i - 0.4, i + 0.4, float(s), **looks) for i, s in enumerate(self._shares)]
        return frame.draw(str(self.title), *bars, self._overlay(frame))

    def table(self) -> ChartTable:
        count = self.register.summary.count
        rows = [
            [column.high, int(share * count), percent(share)]
            for column, share in zip(self.columns, self._shares, strict=True)
        ]
        return ChartTable([_("At most"), _("Races"), pgettext("proportion of all", "Share")], rows)

    def key(self) -> str:
        return _("Each bar shows the share of our races that took that many turns or fewer.")

    def caption(self) -> str:
        return ""

    @cached_property
    def _shares(self) -> list[Fraction]:
        return [Fraction(so_far, self.register.summary.count) for so_far in accumulate(self.counts)]

    def _overlay(self, frame: Frame) -> SafeString:
        return SafeString()
