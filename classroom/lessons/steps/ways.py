"""The piles against the 36 ways, which nothing shows until the reveal."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.rolls import Piles, PilesAndWays
from classroom.lessons.steps.piles import PilesStep
from classroom.questions import two_dice
from classroom.questions.ready import ReadyQuestion


class WaysStep(PilesStep):
    slug = "ways"
    label = _("Why?")

    @property
    def shows_exact(self) -> bool:
        return self.lesson.revealed

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (PilesAndWays if self.shows_exact else Piles,)

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        if self.shows_exact:
            return two_dice.on_average, two_dice.off_the_line, two_dice.ways_of_ten
        return two_dice.ways_of_ten, two_dice.why_shape
