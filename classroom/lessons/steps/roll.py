"""Tables roll two dice, and the class's totals pile up on the board."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.rolls import GrowingPiles
from classroom.lessons.rolls.lists import MOST_ROLLS
from classroom.lessons.steps.dice_step import DiceStep
from classroom.questions import two_dice
from classroom.questions.ready import ReadyQuestion
from races.core.dice import TOTALS


class RollStep(DiceStep):
    slug = "roll"
    label = _("Roll")
    asks_for_rolls = True
    totals = TOTALS
    most_rolls = MOST_ROLLS
    # Enough for the hill to show. A multiple of 36 would hint at the reveal.
    goal = 400

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (GrowingPiles,)

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return two_dice.predict_again, two_dice.short_pile
