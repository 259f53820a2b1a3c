"""What the steps of "What do two dice do?" share, with its first step and its last."""

from collections.abc import Sequence
from typing import Any

from classroom.lessons.rolls.counts import ClassRolls
from classroom.lessons.steps.exit_ticket import ExitTicketStep
from classroom.lessons.steps.join import JoinStep
from classroom.lessons.steps.step import LessonStep
from classroom.questions import two_dice
from classroom.questions.how_long import one_roll
from classroom.questions.ready import ReadyQuestion
from races.core.dice import TOTALS


class DiceStep(LessonStep):
    allows_results = False

    def question_data(self) -> dict[str, Any]:
        piles = ClassRolls(self.lesson).piles
        return {"piles": [piles[total] for total in TOTALS]}


class DiceJoinStep(JoinStep):
    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return two_dice.smallest_total, two_dice.biggest_total


class DiceTicketStep(DiceStep, ExitTicketStep):
    ticket = (two_dice.pick_a_total, two_dice.ways_of_four, one_roll.no_seven_yet)
