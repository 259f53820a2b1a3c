"""Each pupil guesses the class average."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.exhibits.class_data import Guesses
from classroom.exhibits.exhibit import Exhibit
from classroom.lessons.register import Register
from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.questions.how_long import luck, one_roll
from classroom.questions.ready import ReadyQuestion


class PredictStep(LessonStep):
    slug = "predict"
    label = _("Predict")
    minutes = 4

    @property
    def asks_for_guesses(self) -> bool:
        return not self.lesson.revealed

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (Guesses,)

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "guess",
                _("Make a guess"),
                do=_("Each pupil taps in a guess. Hear two or three reasons, and judge none."),
                ask=_("How many turns will a race take, on average? How did you decide?"),
                listen=_("A reason that uses the length of the race and a usual move."),
            )
        ]

    def warning(self, register: Register) -> str:
        count = register.guesses_due - len(register.guesses)
        if not (count and self.asks_for_guesses):
            return ""
        return ngettext("%d guess to come", "%d guesses to come", count) % count

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return luck.why_that_guess, one_roll.commonest_move, luck.same_turns
