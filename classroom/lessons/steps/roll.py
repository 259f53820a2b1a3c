"""Tables roll two dice, and the class's totals pile up on the board."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.rolls import GrowingPiles
from classroom.lessons.register import Register
from classroom.lessons.rolls.lists import MOST_ROLLS
from classroom.lessons.steps.dice_step import DiceStep
from classroom.lessons.steps.moment import Moment
from classroom.questions import two_dice
from classroom.questions.ready import ReadyQuestion
from races.core.dice import TOTALS


class RollStep(DiceStep):
    slug = "roll"
    label = _("Roll")
    minutes = 12
    asks_for_rolls = True
    totals = TOTALS
    most_rolls = MOST_ROLLS
    # Enough for the hill to show. A multiple of 36 would hint at the reveal.
    goal = 400

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (GrowingPiles,)

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "roll",
                _("Start rolling"),
                do=_("Tables tap in every roll. With no tablets, use “Tap in rolls”."),
                ask=_("Your total is behind. Is it more likely to come up next?"),
                listen=_("No: dice have no memory. Watch for tables that skip rolls they dislike."),
            )
        ]

    def warning(self, register: Register) -> str:
        if (count := self.goal - register.rolls.count) <= 0:
            return ""
        return ngettext("%d roll to go", "%d rolls to go", count) % count

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return two_dice.predict_again, two_dice.short_pile
