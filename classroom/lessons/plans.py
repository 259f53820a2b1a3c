"""The lessons on offer. A stored lesson names its plan and its step by their slugs."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.compare import CompareStep
from classroom.lessons.steps.demo import DemoStep
from classroom.lessons.steps.join import JoinStep
from classroom.lessons.steps.look import LookStep
from classroom.lessons.steps.predict import PredictStep
from classroom.lessons.steps.race import RaceStep
from classroom.lessons.steps.step import LessonStep

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Plan(NamedTuple):
    question: "StrOrPromise"
    steps: tuple[type[LessonStep], ...]


PLANS = {
    "how-long": Plan(
        _("How long is a race?"), (JoinStep, DemoStep, PredictStep, RaceStep, LookStep, CompareStep)
    ),
}
