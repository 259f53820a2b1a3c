"""The lessons on offer. A stored lesson names its plan and its step by their slugs."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.commonest import CommonestStep
from classroom.lessons.steps.compare import CompareStep
from classroom.lessons.steps.demo import DemoStep
from classroom.lessons.steps.dice_step import DiceJoinStep, DiceTicketStep
from classroom.lessons.steps.exit_ticket import RaceTicketStep
from classroom.lessons.steps.join import JoinStep
from classroom.lessons.steps.look import LookStep
from classroom.lessons.steps.paces import PacesStep
from classroom.lessons.steps.piles import PilesStep
from classroom.lessons.steps.predict import PredictStep
from classroom.lessons.steps.race import RaceStep
from classroom.lessons.steps.roll import RollStep
from classroom.lessons.steps.step import LessonStep
from classroom.lessons.steps.ways import WaysStep

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Plan(NamedTuple):
    question: "StrOrPromise"
    steps: tuple[type[LessonStep], ...]
    # Without races there are no results, and the reveal is not of a race's exact average.
    has_races: bool = True


PLANS = {
    "how-long": Plan(
        _("How long is a race?"),
        (JoinStep, DemoStep, PredictStep, RaceStep, LookStep, CompareStep, RaceTicketStep),
    ),
    "two-dice": Plan(
        _("What do two dice do?"),
        (DiceJoinStep, CommonestStep, RollStep, PilesStep, WaysStep, PacesStep, DiceTicketStep),
        has_races=False,
    ),
}
