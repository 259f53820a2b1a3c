"""Each pupil predicts which total of two dice will come up most."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.dice_step import DiceStep
from classroom.questions import asking, two_dice
from classroom.questions.ready import ReadyQuestion


class CommonestStep(DiceStep):
    slug = "commonest"
    label = _("Predict")

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return two_dice.predict, two_dice.predict_shape, two_dice.why_predict

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        """The prediction is sent once. Coming back shows it again."""
        if "stage" not in settings:
            return
        if sent := self.lesson.questions.filter(slug=two_dice.predict.slug).first():
            asking.reopen(sent)
        else:
            asking.send(self.lesson, two_dice.predict)
