"""The class looks at its piles, and argues about their shape."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.rolls import Piles
from classroom.lessons.steps.dice_step import DiceStep
from classroom.questions import two_dice
from classroom.questions.ready import ReadyQuestion


class PilesStep(DiceStep):
    slug = "piles"
    label = _("Piles")
    shares_results = True

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (Piles,)

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return two_dice.why_shape, two_dice.another_class, two_dice.short_pile
