"""Each pupil predicts which total of two dice will come up most."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.dice_step import DiceStep
from classroom.lessons.steps.moment import Moment
from classroom.questions import two_dice
from classroom.questions.ready import ReadyQuestion


class CommonestStep(DiceStep):
    slug = "commonest"
    label = _("Predict")
    minutes = 5

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "predict",
                _("Make a prediction"),
                do=_("Each pupil taps a total. Hear two or three reasons, and judge none."),
                ask=_("Which total will come up most? Or are they all the same? Why?"),
                listen=_("Who says “all the same” or “the biggest”. Let the rolls correct them."),
                questions=[two_dice.predict],
            )
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return two_dice.predict, two_dice.predict_shape, two_dice.why_predict
