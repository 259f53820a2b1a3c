"""The rules, and a few turns of a race."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.questions.how_long import luck, one_roll
from classroom.questions.ready import ReadyQuestion


class DemoStep(LessonStep):
    slug = "demo"
    label = _("Demo")
    minutes = 4
    allows_results = False

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "rules",
                _("How to play"),
                do=_("Tap “Show a race” and play a few turns together. It is not recorded."),
                ask=_("What is the total? What does the chart say to do?"),
                listen=_("The chart gives the move. The total is not the number of squares."),
            ),
            Moment(
                "still",
                _("Ask: does it count?"),
                ask=_("You roll, and you do not move. Was that a turn?"),
                listen=_("Every roll is a turn. Leaving some out makes races look too short."),
                questions=[one_roll.standing_still],
            ),
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return (
            one_roll.read_the_chart,
            one_roll.standing_still,
            one_roll.biggest_move,
            luck.who_wins,
        )
