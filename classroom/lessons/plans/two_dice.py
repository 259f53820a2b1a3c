"""The class pools its rolls, and sets the piles against the 36 ways."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from classroom.lessons.plans.plan import Plan
from classroom.lessons.rolls.counts import totals_by_lesson
from classroom.lessons.steps.commonest import CommonestStep
from classroom.lessons.steps.dice_step import DiceJoinStep, DiceTicketStep
from classroom.lessons.steps.paces import PacesStep
from classroom.lessons.steps.piles import PilesStep
from classroom.lessons.steps.roll import RollStep
from classroom.lessons.steps.ways import WaysStep
from classroom.models import Lesson
from classroom.record.spreadsheets import Tab
from classroom.record.totals_table import totals_table


class TwoDicePlan(Plan):
    slug = "two-dice"
    question = _("What do two dice do?")
    steps = (DiceJoinStep, CommonestStep, RollStep, PilesStep, WaysStep, PacesStep, DiceTicketStep)
    hint = _("The two-dice lesson has no races. It uses only the game’s chart.")
    aim = _(
        "Pupils predict the commonest total of two dice, and pool hundreds of rolls. They find "
        "that the middle totals come up most because there are more ways to make them."
    )
    needs = _(
        "For each table of three: two dice of different colours and, if you have one, a tablet. "
        "Scrap paper helps with listing the ways."
    )
    blurb = _("Guess the commonest total, pile up hundreds of rolls, and find the 36 ways.")
    takes_rolls = True

    @classmethod
    def cards(cls, lessons: Sequence[Lesson]) -> Mapping[UUID, Mapping[str, object]]:
        return {key: {"rolls": piles.total()} for key, piles in totals_by_lesson(lessons).items()}

    @classmethod
    def own_sheet(
        cls, lessons: Sequence[Lesson], numbers: Mapping[UUID, int], *, names: bool
    ) -> Tab:
        return totals_table(lessons, numbers)
