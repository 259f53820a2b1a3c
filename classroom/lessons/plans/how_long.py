"""The class races, and sets its results against the exact odds."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from classroom.lessons.plans.plan import Plan
from classroom.lessons.steps.compare import CompareStep
from classroom.lessons.steps.demo import DemoStep
from classroom.lessons.steps.exit_ticket import RaceTicketStep
from classroom.lessons.steps.join import JoinStep
from classroom.lessons.steps.look import LookStep
from classroom.lessons.steps.predict import PredictStep
from classroom.lessons.steps.race import RaceStep
from classroom.models import Lesson, Level
from classroom.record.against_exact import outcomes
from races.core.rules import Rules
from races.games import game_of


class HowLongPlan(Plan):
    slug = "how-long"
    question = _("How long is a race?")
    steps = (JoinStep, DemoStep, PredictStep, RaceStep, LookStep, CompareStep, RaceTicketStep)
    aim = _(
        "Pupils guess how many turns a race takes, race, and pool their results. They find that "
        "one race is luck, but that a whole class’s average lands near the exact one."
    )
    needs = _(
        "For each table of three: two dice of different colours, a course, a rules card, counters "
        "and, if you have one, a tablet. For each pupil: a recording sheet from the paper kit."
    )
    blurb = _("Guess the average, race, and set the class’s dots against the exact odds.")
    picture = "marathon.svg"
    levels = Level.choices
    takes_results = True

    @property
    def name(self) -> str:
        return str(game_of(self.lesson.rules).title)

    @property
    def subtitle(self) -> str:
        return game_of(self.lesson.rules).summary(self.lesson.rules)

    @property
    def file_word(self) -> str:
        return self.lesson.rules.game

    @property
    def rules_to_reveal(self) -> Sequence[Rules]:
        return (self.lesson.rules,)

    @classmethod
    def cards(cls, lessons: Sequence[Lesson]) -> Mapping[UUID, Mapping[str, object]]:
        return {
            outcome.lesson.pk: {
                "average": outcome.average,
                "is_under_way": outcome.is_under_way,
            }
            for outcome in outcomes(lessons)
        }
