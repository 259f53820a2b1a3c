"""Our average among the averages that chance alone gives."""

import math
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.exhibits.exhibit import ChartTable, Exhibit
from classroom.models import SentQuestion
from classroom.questions import asking
from classroom.questions.how_long.exact_odds import surprise_vote, surprised
from classroom.questions.tallies import AnswerTally
from classroom.record.against_exact import Average
from races.charts.frame import Axis, Frame
from races.charts.running import running_chart, running_rows
from races.core.averages import Sums, sums_for
from races.core.odds import odds_for
from races.drawing import palette, svg
from races.figures import decimal, percent

_MOST_BARS = 90


class Surprising(Exhibit):
    """Judged on the sum of the results: rounded averages would blur the edge."""

    slug = "surprising"
    label = gettext_lazy("Surprising?")
    title = gettext_lazy("Is our average surprising?")

    @property
    def holds_verdict(self) -> bool:
        """The class has been asked to vote, so nothing may yet say where the usual range ends."""
        return self._vote is not None and not self._vote.revealed and self.lesson.is_open

    def chart(self) -> SafeString:
        summary, (low, high) = self.register.summary, self._sums.usual
        count, spread = summary.count, max(high - low, 4)
        # An average far off the scale is flagged at its edge.
        ours = min(max(summary.total, low - 2 * spread), high + 2 * spread)
        first = max(min(low - spread // 2, ours - 1), 0)
        last = max(high + spread // 2, ours + 1)
        width = math.ceil((last - first + 1) / _MOST_BARS)
        starts = range(low - math.ceil((low - first) / width) * width, last + 1, width)
        chances = [self._sums.between(start, start + width - 1) for start in starts]
        edges = (starts[0] - 0.5) / count, (starts[-1] + width - 0.5) / count
        across = Axis(_("A class’s average turns"), *edges, whole=False)
        up = Axis(_("Classes in 100"), 0, max(chances) * 105, whole=False)
        frame = Frame(across, up, *self.size, top=self.size[2] * 3.8)
        marks = []
        for start, chance in zip(starts, chances, strict=True):
            is_unusual = not (low <= start <= high or self.holds_verdict)
            fill = palette.SOFT_INK if is_unusual else palette.EXACT
            left = (start - 0.5 + width * 0.08) / count
            marks.append(frame.bar(left, left + width * 0.84 / count, chance * 100, fill=fill))
        band = frame.bar(
            (low - 0.5) / count, (high + 0.5) / count, up.high, fill=palette.PALE_TRACK
        )
        # An extra decimal place would tell the class that it is just past the edge.
        shown = self.written(summary.mean) if self.holds_verdict else self._average.written["mean"]
        words = _("Our average %s") % shown
        if ours != summary.total:
            words = f"{words} →" if ours < summary.total else f"← {words}"
        flag = frame.flag(ours / count, words, palette.OURS)
        if self.holds_verdict:
            return frame.draw(self.caption(), *marks, flag)
        middle = frame.x((low + high) / 2 / count)
        note = frame.note(_("95 in 100 classes"), middle, frame.top - 10, palette.EXACT)
        return frame.draw(
            self.caption(),
            band,
            *marks,
            flag,
            svg.element("g", note, stroke=palette.PAPER, stroke_width=12, paint_order="stroke"),
        )

    def table(self) -> ChartTable:
        sums, summary = self._sums, self.register.summary
        if self.holds_verdict:
            both = [self.written(self._average.exact), self.written(summary.mean)]
            return ChartTable([_("Exact average"), _("Our average")], [both])
        low, high = sums.usual
        rows = [
            (_("Under %(low)s"), sums.at_most(low - 1)),
            (_("%(low)s to %(high)s"), sums.between(low, high)),
            (_("Over %(high)s"), sums.at_least(high + 1)),
            (_("%(mean)s or lower"), sums.at_most(summary.total)),
            (_("%(mean)s or higher"), sums.at_least(summary.total)),
        ]
        shown = [(words % self._average.written, percent(chance, 1)) for words, chance in rows]
        return ChartTable([_("A class’s average"), _("Chance")], shown)

    def caption(self) -> str:
        if self.holds_verdict:
            return _("Every class is different. Is our average surprising? Vote first!")
        usual = _("95 in 100 classes like ours average between %(low)s and %(high)s.")
        ours = _("Our average is %(mean)s. %(verdict)s.")
        facts = self._average.written | {"verdict": self._average.verdict}
        return f"{usual}\n{ours}" % facts + self._votes

    def checks(self) -> list[str]:
        """What to look into when the average is unusual."""
        if self.is_empty or self.holds_verdict or self._average.is_usual:
            return []
        if self._average.mean < self._average.low:
            checks = [
                _("Did everyone finish, not just the winners?"),
                _("Did we count the rolls that moved nothing?"),
                _("Are slow races still to come in?"),
            ]
        else:
            checks = [
                _("Is there a slip in the typing?"),
                _("Did we take every extra square?"),
                _("Did we count only our own turns?"),
            ]
        return [*checks, _("All fine? Then it was luck!")]

    @cached_property
    def _vote(self) -> SentQuestion | None:
        return asking.latest(self.lesson, surprise_vote)

    @cached_property
    def _votes(self) -> str:
        tally = self._vote and AnswerTally.in_time(self._vote)
        if not (tally and tally.total):
            return ""
        yes = surprised(self.lesson.rules, tally.sent.data, tally.counts)
        words = _("%(surprised)d of %(voters)d voted “surprising”.")
        return " " + words % {"surprised": yes, "voters": tally.total}

    @cached_property
    def _sums(self) -> Sums:
        return sums_for(self.lesson.rules, self.register.summary.count)

    @cached_property
    def _average(self) -> Average:
        summary = self.register.summary
        return Average(self.lesson.rules, summary.count, summary.total, self.lesson.places)


class Running(Exhibit):
    slug = "running"
    label = gettext_lazy("Funnel")
    title = gettext_lazy("Our average, as the results came in")
    older_only = True

    @cached_property
    def shows_band(self) -> bool:
        """Its narrow end is the usual range, so it waits for the verdict."""
        odds = odds_for(self.lesson.rules)
        if not self.lesson.is_open or odds.fastest == odds.slowest:
            return True
        vote = asking.latest(self.lesson, surprise_vote)
        return vote is not None and vote.revealed

    def chart(self) -> SafeString:
        rules, turns = self.lesson.rules, self.register.turns
        return running_chart(rules, turns, size=self.size, shows_band=self.shows_band)

    def table(self) -> ChartTable:
        usual = _("%(low)s to %(high)s")
        headings = [_("Races"), _("Our average"), _("95 in 100 classes")]
        rows = [
            [races, decimal(average), usual % {"low": decimal(low), "high": decimal(high)}]
            for races, average, low, high in running_rows(self.lesson.rules, self.register.turns)
        ]
        shown = slice(None if self.shows_band else -1)
        return ChartTable(headings[shown], [row[shown] for row in rows])

    def key(self) -> str:
        if self.shows_band:
            return _("95 in 100 averages are inside the funnel.")
        return _("The funnel appears after the verdict.")

    def caption(self) -> str:
        return _(
            "With more races, an average tends to stay closer to the exact one. "
            "Fast races finish first, so our average may start low."
        )
