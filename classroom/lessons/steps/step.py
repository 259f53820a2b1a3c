"""What every kind of step can say. Nothing outside a step asks which step a lesson is at."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar

from classroom.exhibits.exhibit import Exhibit
from classroom.models import Lesson
from classroom.questions.ready import ReadyQuestion

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class LessonStep:
    # Stored as the lesson's `stage`, and the name of the step's template.
    slug: ClassVar[str]
    label: ClassVar["StrOrPromise"]
    # Before anyone has raced, a keypad only invites made-up numbers.
    allows_results: ClassVar[bool] = True
    # Tablets show the whole class's results, and the teacher is warned of any that are missing.
    shares_results: ClassVar[bool] = False
    uncovers_statistics: ClassVar[bool] = False
    asks_for_rolls: ClassVar[bool] = False

    # Questions that the step's own buttons send and settle, so those stay while one is open.
    runs_itself: ClassVar[Sequence[ReadyQuestion]] = ()

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    @property
    def template(self) -> str:
        return f"classroom/lessons/steps/{self.slug}.html"

    @property
    def asks_for_guesses(self) -> bool:
        return False

    @property
    def asks_for_results(self) -> bool:
        return False

    @property
    def shows_exact(self) -> bool:
        return False

    @property
    def exact_mean(self) -> Fraction | None:
        return None

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        """What Ask offers at this step, the best first."""
        return ()

    def sensible(self, questions: Iterable[ReadyQuestion]) -> list[ReadyQuestion]:
        """Those that can be asked under the lesson's rules, with the data so far."""
        data = self.question_data()
        return [each for each in questions if each.build(self.lesson.rules, data)]

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        """Under the lock of an open lesson, once the teacher's tap is saved. Taps may repeat."""

    def question_data(self) -> dict[str, Any]:
        """What its questions are made from, kept with each one sent. JSON, with no names."""
        lesson = self.lesson
        return {
            "turns": sorted(lesson.results.counted().values_list("turns", flat=True)),
            "guesses": sorted(lesson.predictions.values_list("turns", flat=True)),
            "is_older": lesson.is_older,
        }

    def exhibits(self) -> Sequence[type[Exhibit]]:
        """What the board can show. The first is shown until the teacher picks another."""
        return ()

    def on_offer(self) -> list[type[Exhibit]]:
        return [each for each in self.exhibits() if self.lesson.is_older or not each.older_only]

    def chosen(self) -> type[Exhibit] | None:
        offered = self.on_offer()
        picked = (each for each in offered if each.slug == self.lesson.view)
        return next(picked, offered[0] if offered else None)
