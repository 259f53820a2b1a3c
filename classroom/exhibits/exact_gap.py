"""The exact gap, beside the class's own and its guesses. Only a reveal offers these."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.exhibits.exhibit import ChartTable
from classroom.exhibits.gap import GapExhibit, GapGuesses
from races.charts.exact_gap import GapLine, TwoCurves
from races.core.odds import odds_for
from races.gaps.groups import written
from races.gaps.words import the_rounding


class ExactGapExhibit(GapExhibit):
    @property
    def is_empty(self) -> bool:
        return False

    @property
    def exact_gap(self) -> str:
        return written(self.contest.rivals.gap, self.lesson.places)

    @property
    def needs_more_races(self) -> bool:
        return self.contest.rivals.needs_more_races(self.groups)

    @property
    def note(self) -> str:
        """How the class's gap did, and how often that happens."""
        return self.contest.rivals.judge(self.groups)


class BothCurves(ExactGapExhibit):
    slug = "both-curves"
    label = gettext_lazy("The exact gap")
    title = gettext_lazy("What happens in the long run?")

    def chart(self) -> SafeString:
        return TwoCurves(self.contest.rivals, self.groups).draw(self.size)

    def table(self) -> ChartTable:
        return ChartTable(*TwoCurves(self.contest.rivals).table())

    def caption(self) -> str:
        first, second = (odds_for(group.rules).mean for group in self.contest.sides)
        rounding = the_rounding(first, second, self.lesson.places)
        return f"{self.contest.rivals.the_gap()}\n{rounding}".strip()


class GapGuessesJudged(ExactGapExhibit, GapGuesses):
    slug = "gap-guesses-judged"
    title = gettext_lazy("How did our guesses do?")

    @property
    def line(self) -> GapLine:
        ours = self.groups.gap if self.groups.has_gap else None
        exact, places = self.contest.rivals.gap, self.lesson.places
        return GapLine(self.contest.names, self.guesses, ours=ours, exact=exact, places=places)

    def caption(self) -> str:
        return self.contest.rivals.the_guesses(self.guesses) or _("Nobody made a guess.")
