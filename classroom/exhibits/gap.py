"""Two groups' results, and what shuffling does to their gap. Nothing here knows the exact odds."""

from fractions import Fraction
from functools import cached_property
from typing import ClassVar
from uuid import UUID

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.exhibits.exhibit import ChartTable, Exhibit
from classroom.lessons.groups.contest import Contest
from classroom.lessons.groups.group import FIRST, RaceGroup
from classroom.lessons.register import LoggedRace
from classroom.models import Lesson, SentQuestion
from classroom.questions import asking, gap
from classroom.questions.tallies import AnswerBar, AnswerTally
from races.charts.exact_gap import GapLine
from races.charts.shuffle_pile import ShufflePile
from races.charts.two_dot_plots import TwoDotPlots
from races.core.shuffling import SHOWN
from races.gaps import tables, words
from races.gaps.groups import TwoGroups
from races.statistics import Summary


def guesses_in(lesson: Lesson) -> list[Fraction]:
    """Signed as gaps are."""
    sent = asking.latest(lesson, gap.which_is_slower)
    if sent is None:
        return []
    tally = AnswerTally.in_time(sent)
    return sorted(map(Fraction, tally.counts.elements()))


def this_rounds_vote(lesson: Lesson) -> SentQuestion | None:
    votes = lesson.questions.filter(slug=gap.luck_vote.slug)
    return votes.filter(data__races_each=lesson.races_each).last()


class GapExhibit(Exhibit):
    shows_averages: ClassVar[bool] = True

    @cached_property
    def contest(self) -> Contest:
        return Contest.of(self.lesson)

    @cached_property
    def groups(self) -> TwoGroups:
        results = zip(
            (each.group for each in self.register.counted), self.register.turns, strict=True
        )
        return self.contest.compare(results, seed=self.lesson.simulation)

    @property
    def sides(self) -> list[tuple[RaceGroup, Summary]]:
        return list(zip(self.contest.sides, self.groups.summaries, strict=True))

    @property
    def is_empty(self) -> bool:
        return not any(self.groups.sizes)

    @property
    def note(self) -> str:
        """Beside the chart."""
        return words.the_sizes(self.groups)


class GapGuesses(GapExhibit):
    slug = "gap-guesses"
    label = gettext_lazy("Our guesses")
    title = gettext_lazy("Which will be slower?")
    when_empty = gettext_lazy("No guesses yet. Tap Back to ask for them.")

    @cached_property
    def guesses(self) -> list[Fraction]:
        return guesses_in(self.lesson)

    @property
    def is_empty(self) -> bool:
        return not self.guesses

    @property
    def line(self) -> GapLine:
        return GapLine(self.contest.names, self.guesses)

    def chart(self) -> SafeString:
        return self.line.draw(self.size)

    def table(self) -> ChartTable:
        return ChartTable(*self.line.table())


class TwoDots(GapExhibit):
    slug = "two-dots"
    label = gettext_lazy("Dots")
    title = gettext_lazy("How many turns did each group take?")
    shows_averages = False

    @cached_property
    def plot(self) -> TwoDotPlots:
        latest = self.register.counted[-1:]
        new = [self._raced.index(each) for each in latest if each.is_new]
        return TwoDotPlots(self.groups, self.size, averages=self.shows_averages, new=new)

    def chart(self) -> SafeString:
        return self.plot.draw()

    def table(self) -> ChartTable:
        return ChartTable(*tables.counts_table(self.groups))

    def caption(self) -> str:
        return words.waiting(self.groups) if self.lesson.step.shares_results else ""

    def stars(self) -> list[tuple[UUID | None, SafeString]]:
        whose = [result and result.pupil_id for result in self._raced]
        return list(zip(whose, self.plot.stars(), strict=True))

    @cached_property
    def _raced(self) -> list[LoggedRace | None]:
        """In the order of the dots. An earlier lesson's are nobody's."""
        own = sorted(self.register.counted, key=lambda result: result.group != FIRST)
        return [*[None] * len(self.contest.earlier_results), *own]


class TwoAverages(TwoDots):
    slug = "two-averages"
    label = gettext_lazy("Averages")
    title = gettext_lazy("How big is the gap?")
    shows_averages = True

    def table(self) -> ChartTable:
        return ChartTable(*tables.averages_table(self.groups))

    def caption(self) -> str:
        groups = self.groups
        if not groups.has_gap:
            return words.waiting(groups)
        first, second = (summary.mean for summary in groups.summaries)
        rounding = words.the_rounding(first, second, groups.places)
        return f"{words.the_gap(groups)}\n{rounding}".strip()


class TwoBoxes(TwoAverages):
    slug = "two-boxes"
    label = gettext_lazy("Box plots")
    title = gettext_lazy("Is the gap big beside the spread?")
    older_only = True

    @cached_property
    def plot(self) -> TwoDotPlots:
        return TwoDotPlots(self.groups, self.size, averages=True, boxes=True)

    def table(self) -> ChartTable:
        return ChartTable(*tables.boxes_table(self.groups))

    def caption(self) -> str:
        return words.in_mads(self.groups)


class Unshuffled(TwoAverages):
    slug = "unshuffled"
    label = gettext_lazy("Our groups")
    title = gettext_lazy("Could it be luck?")

    def caption(self) -> str:
        return words.the_shuffles(self.groups, 0)


class OneShuffle(Unshuffled):
    slug = "one-shuffle"
    label = gettext_lazy("1 shuffle")
    when_empty = gettext_lazy("Shuffling needs results from both groups. Go back to Race.")

    @property
    def is_empty(self) -> bool:
        return not self.groups.has_gap

    @cached_property
    def plot(self) -> TwoDotPlots:
        # The dots glide at the teacher's tap, and not again at a pupil's save or on a tablet.
        is_tap = self.lesson.paced_version == self.lesson.version and not self.is_nameless
        return TwoDotPlots(self.groups, self.size, shuffle=1, moving=is_tap)

    def table(self) -> ChartTable:
        return ChartTable(*tables.averages_table(self.groups.shuffled(words.shuffled_names(), 1)))

    def caption(self) -> str:
        return words.the_shuffles(self.groups, 1)

    @property
    def note(self) -> str:
        return words.shuffle_key(self.groups)


class TenShuffles(GapExhibit):
    slug = "ten-shuffles"
    label = gettext_lazy("10 shuffles")
    title, when_empty = Unshuffled.title, OneShuffle.when_empty
    count: ClassVar[int] = SHOWN[1]

    @property
    def is_empty(self) -> bool:
        return not self.groups.has_gap

    def chart(self) -> SafeString:
        return ShufflePile(self.groups, self.count).draw(self.size)

    def table(self) -> ChartTable:
        return ChartTable(*ShufflePile(self.groups, self.count).table())

    def caption(self) -> str:
        return words.the_shuffles(self.groups, self.count)

    @property
    def note(self) -> str:
        return _("Each shuffle makes one gap, by luck alone.")


class ManyShuffles(TenShuffles):
    slug = "many-shuffles"
    label = gettext_lazy("1,000 shuffles")
    count = SHOWN[2]


class LuckJudged(ManyShuffles):
    slug = "luck-verdict"
    label = gettext_lazy("The verdict")

    def caption(self) -> str:
        return f"{words.the_share(self.groups)}\n{words.the_verdict(self.groups)}"

    @property
    def note(self) -> str:
        return ""

    @cached_property
    def votes(self) -> list[AnswerBar]:
        """With the choice that the shuffles bear out."""
        sent = this_rounds_vote(self.lesson)
        if sent is None or self.is_empty:
            return []
        tally = AnswerTally.in_time(sent)
        right = gap.VOTES.index(words.verdict(self.groups))
        bars = [bar._replace(is_right=place == right) for place, bar in enumerate(tally.bars)]
        return bars if tally.total else []
