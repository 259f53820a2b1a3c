"""What an activity is made of. Nothing is stored: a setting always makes the same sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from races.activities.answer_kinds import Answer
from races.core.rules import Rules
from races.misconceptions import Misconception

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from races.games.game import Game

R = TypeVar("R", bound=Rules)


@dataclass(frozen=True)
class Setting(Generic[R]):
    game: "Game[R]"
    rules: R
    seed: int = 0
    # The class's own race lengths, in the order that they came in. None outside a lesson.
    results: Sequence[int] | None = None
    # Off in a lesson until its teacher reveals the exact average.
    shows_odds: bool = True

    def source(self) -> Random:
        return Random(self.seed)


class Pitfall(NamedTuple):
    """A misconception, and which wrong numbers point to it."""

    misconception: Misconception
    catches: Callable[[Fraction], bool]


@dataclass(frozen=True)
class Question:
    prompt: str
    answer: Answer
    hint: str
    working: str
    picture: SafeString | None = None
    # Something to read first.
    story: str = ""
    # Joins the exhibit once the working is shown.
    working_picture: str = ""
    pitfall: Pitfall | None = None


@dataclass(frozen=True)
class Worksheet:
    intro: str
    questions: Sequence[Question]
    # The rules that it follows, if any do.
    rules: Rules | None = None
    # What stays in view beside every question.
    exhibit: SafeString | None = None
    # The words for a link that deals the numbers again, if they ever change.
    again: str = ""


class Topic(NamedTuple):
    title: "StrOrPromise"
    tint: str


TOPICS = WAYS_TO_ROLL, AVERAGES, CHANCE, MEASURING, HISTORY = (
    Topic(_("Count the ways"), "track"),
    Topic(_("Averages"), "plum"),
    Topic(pgettext_lazy("topic in maths", "Chance"), "grass"),
    Topic(_("Measuring"), "pool"),
    Topic(_("History"), "sun"),
)


@dataclass(frozen=True, eq=False)
class Activity:
    slug: str
    title: "StrOrPromise"
    topic: Topic
    picture: Callable[[], SafeString]
    sheet: Callable[[Setting[Any]], Worksheet]
    # Within a topic, the harder ones are listed last.
    is_harder: bool = False
    # It would give the exact average away.
    needs_odds: bool = False
    # In a lesson, its numbers are the class's results.
    uses_results: bool = False
