"""The real swimming races behind the game."""

from fractions import Fraction

from django.utils.translation import gettext as _

from races.activities.answer_kinds import Choice, Exact
from races.activities.sheet import Question, Setting, Worksheet
from races.core.swimming import SwimmingRules
from races.games.swimming.activities import pictures


def swimming_story(setting: Setting[SwimmingRules]) -> Worksheet:
    questions = [
        Question(
            _("How many times does a swimmer turn in a 100 m race in a 25 m pool?"),
            Exact(100 // 25 - 1, _("times")),
            _("Count the lengths. There is no turn after the last one."),
            _("100 ÷ 25 = 4 lengths, with 3 turns between them. A 50 m pool has only 1 turn."),
            pictures.two_pools(),
            _(
                "Racing pools are 25 m long (short course) or 50 m long (long course). The "
                "Olympics use 50 m. Pushing off a wall is quicker than swimming, so times are "
                "faster in a short pool, and each kind has its own records."
            ),
        ),
        Question(
            _("By how much did Phelps win?"),
            Exact(Fraction("50.59") - Fraction("50.58"), _("seconds")),
            _("Take 50.58 from 50.59. Your answer starts 0.0…"),
            _("50.59 − 50.58 = 0.01 seconds: one hundredth. A blink takes far longer."),
            pictures.stopwatch(),
            _(
                "A pad on the wall stops each swimmer’s clock, to a hundredth of a second. In the "
                "2008 Olympic 100 m butterfly, Michael Phelps took 50.58 seconds and Milorad Čavić "
                "took 50.59."
            ),
        ),
        Question(
            _("Which medal went to the next swimmer home?"),
            Choice([_("Gold"), _("Silver"), _("Bronze")], 2),
            _("Two swimmers finished ahead of her. So what place was she in?"),
            _("She was third, so she won bronze. Nobody got silver. Our game does the same."),
            pictures.shared_gold(),
            _(
                "Equal times share the place. In the 2016 Olympic 100 m freestyle, Simone Manuel "
                "and Penny Oleksiak both took 52.70 seconds. Each won a gold medal."
            ),
        ),
        Question(
            _("What does a false start cost a real swimmer?"),
            Choice([_("One second"), _("Just a warning"), _("The whole race")], 2),
            _("What does “disqualified” mean?"),
            _("They are out. Our game is kinder: with false starts on, you miss only one round."),
            pictures.starting_block(),
            _(
                "At “Take your marks”, swimmers must keep still. Anyone who starts before the "
                "signal has made a false start and is disqualified. There is no second chance."
            ),
        ),
    ]
    return Worksheet(_("Four years of training, and it comes down to a fingertip."), questions)
