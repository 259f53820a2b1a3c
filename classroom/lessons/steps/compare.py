"""The class's results against the exact odds, which nothing can reach until the reveal."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Dots
from classroom.exhibits.exact import ExactCumulative, Expected, GuessesJudged
from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.more_data import Pooled, Simulated
from classroom.exhibits.rolls import screen_rolls
from classroom.exhibits.surprise import Running, Surprising
from classroom.lessons.steps.step import LessonStep
from classroom.questions import asking
from classroom.questions.how_long import exact_odds, luck
from classroom.questions.ready import ReadyQuestion
from races.core.odds import odds_for

_EXACT = (Expected, GuessesJudged, Surprising, Running, Simulated, Pooled, ExactCumulative)


class CompareStep(LessonStep):
    slug = "compare"
    label = _("The odds")
    shares_results = True
    runs_itself = (exact_odds.surprise_vote,)

    @property
    def shows_exact(self) -> bool:
        return self.lesson.revealed

    @property
    def exact_mean(self) -> Fraction | None:
        return odds_for(self.lesson.rules).mean if self.shows_exact else None

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (*_EXACT, *screen_rolls(self.lesson)) if self.shows_exact else (Dots,)

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        if not self.shows_exact:
            return luck.two_classes, luck.more_races
        return (
            exact_odds.why_not_exact,
            exact_odds.someone_is_slow,
            luck.two_classes,
            luck.more_races,
        )

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        """The class votes while Surprising? is on the board, until the verdict is given."""
        vote = asking.latest(self.lesson, exact_odds.surprise_vote)
        if settings.get("act") == "verdict" or (vote and vote.revealed):
            asking.settle(self.lesson, exact_odds.surprise_vote)
        elif self.chosen() is not Surprising:
            if vote and vote.is_open:
                asking.close(vote)
        elif "view" in settings:
            asking.put_up(self.lesson, exact_odds.surprise_vote)
