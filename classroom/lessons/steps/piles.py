"""The class looks at its piles, and argues about their shape."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.rolls import Piles
from classroom.lessons.steps.dice_step import DiceStep
from classroom.lessons.steps.moment import Moment
from classroom.questions import two_dice
from classroom.questions.ready import ReadyQuestion


class PilesStep(DiceStep):
    slug = "piles"
    label = _("Piles")
    minutes = 6
    shares_results = True

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (Piles,)

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "shape",
                _("Look at our piles"),
                ask=_("What shape do our piles make? Is it what you predicted?"),
                listen=_("A hill, low at both ends. Push past “luck”: why the middle?"),
            ),
            Moment(
                "another",
                _("Ask: another class?"),
                ask=_("Would another class get the same piles?"),
                listen=_("The same kind of hill, with different lumps."),
                questions=[two_dice.another_class],
            ),
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return two_dice.why_shape, two_dice.another_class, two_dice.short_pile
