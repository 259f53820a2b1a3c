"""The piles, grouped by the game's chart: why one move is common and another rare."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.rolls import PilesByPace
from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.ways import WaysStep
from classroom.questions import two_dice
from classroom.questions.how_long import one_roll
from classroom.questions.ready import ReadyQuestion


class PacesStep(WaysStep):
    slug = "paces"
    label = _("Game")
    minutes = 5

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (PilesByPace,)

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "game",
                _("Use it in the game"),
                ask=_("Which move will we make most in a race? Which will be rare? Why?"),
                listen=_("Adding up the ways of a move’s totals, not just counting the totals."),
            )
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        if self.shows_exact:
            return one_roll.biggest_move, two_dice.ways_of_a_pace, one_roll.commonest_move
        return one_roll.read_the_chart, two_dice.ways_of_a_pace
