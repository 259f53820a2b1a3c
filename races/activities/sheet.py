"""What an activity is made of. Nothing is stored: a setting always makes the same sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, TypeVar

from django.utils.safestring import SafeString

from races.activities.answers import Answer
from races.core.rules import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

R = TypeVar("R", bound=Rules)


@dataclass(frozen=True)
class Setting:
    rules: Rules
    seed: int = 0
    # The class's own race lengths, in the order that they came in. None outside a lesson.
    results: Sequence[int] | None = None
    # Off in a lesson until its teacher reveals the exact average.
    shows_odds: bool = True

    def rules_of(self, kind: type[R]) -> R:
        """For a task about one game: the rules in force if they are its, or else its standard."""
        return self.rules if isinstance(self.rules, kind) else kind.from_options()

    def source(self) -> Random:
        return Random(self.seed)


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


@dataclass(frozen=True)
class Sheet:
    intro: str
    questions: Sequence[Question]
    # The rules that it follows, if any do.
    rules: Rules | None = None
    # What stays in view beside every question.
    exhibit: SafeString | None = None
    # The words for a link that deals the numbers again, if they ever change.
    again: str = ""


@dataclass(frozen=True)
class Activity:
    slug: str
    title: "StrOrPromise"
    topic: "StrOrPromise"
    tint: str
    picture: Callable[[], SafeString]
    sheet: Callable[[Setting], Sheet]
    # It would give the exact average away.
    needs_odds: bool = False
    # In a lesson, its numbers are the class's results.
    uses_results: bool = False
