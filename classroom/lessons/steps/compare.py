"""The class's results against the exact odds, which nothing can reach until the reveal."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Dots
from classroom.exhibits.exact import ExactCumulative, Expected, GuessesJudged
from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.more_data import Pooled, Simulated
from classroom.exhibits.rolls import ScreenRolls
from classroom.exhibits.surprise import Running, Surprising
from classroom.lessons.steps.step import LessonStep

_EXACT = (Expected, GuessesJudged, Surprising, Running, Simulated, Pooled, ExactCumulative)


class CompareStep(LessonStep):
    slug = "compare"
    label = _("Compare")
    shares_results = True

    @property
    def shows_exact(self) -> bool:
        return self.lesson.revealed

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (*_EXACT, ScreenRolls) if self.shows_exact else (Dots,)
