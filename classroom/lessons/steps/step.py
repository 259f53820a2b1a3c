"""What every kind of step can say. Nothing outside a step asks which step a lesson is at."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar

from django.utils.translation import ngettext

from classroom.exhibits.exhibit import Exhibit
from classroom.lessons.register import Register
from classroom.lessons.steps.moment import Moment
from classroom.models import Lesson, SentQuestion
from classroom.questions.ready import ReadyQuestion

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class LessonStep:
    # Stored as the lesson's `stage`, and the name of the step's template.
    slug: ClassVar[str]
    label: ClassVar["StrOrPromise"]
    # Its share of the lesson, for the teacher's notes.
    minutes: ClassVar[int]
    # Before anyone has raced, a keypad only invites made-up numbers.
    allows_results: ClassVar[bool] = True
    # Tablets show the whole class's results, and the teacher is warned of any that are missing.
    shares_results: ClassVar[bool] = False
    uncovers_statistics: ClassVar[bool] = False
    asks_for_rolls: ClassVar[bool] = False

    # Its moments' questions that the board answers in its own way, at the moment after.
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
    def takes_taps(self) -> bool:
        """Pupils with no tablet can tap what it asks for onto the board."""
        return self.lesson.is_open and (self.asks_for_guesses or self.asks_for_results)

    @property
    def shows_exact(self) -> bool:
        return False

    @property
    def exact_mean(self) -> Fraction | None:
        return None

    def moments(self) -> Sequence[Moment]:
        """What Next goes through, in order. The notes ask too, of a lesson that is not saved."""
        raise NotImplementedError

    def script(self) -> Sequence[Moment]:
        """What the notes print, where that is not every moment."""
        return self.moments()

    def route(self) -> list[Moment]:
        """The moments that have something to show or to ask, as the lesson stands."""
        moments = self.moments()
        usable = [each for each in moments if not each.is_skipped and self._can_ask(each)]
        return usable or [moments[0]]

    def _can_ask(self, moment: Moment) -> bool:
        if not moment.questions:
            return True
        return self.lesson.is_open and bool(self.sensible(moment.questions))

    def moment_now(self, route: Sequence[Moment], open_slugs: Sequence[str]) -> Moment:
        """The one whose questions are open, or else the last that the board is set for."""
        fitting = [each for each in route if self.is_set_for(each)]
        for each in fitting:
            if open_slugs and open_slugs == [question.slug for question in each.questions]:
                return each
        if plain := [each for each in fitting if not each.questions]:
            return plain[-1]
        # The teacher has picked a chart that no moment shows.
        return next((each for each in route if self.is_set_for(each, but_for="view")), route[0])

    def is_set_for(self, moment: Moment, *, but_for: str = "") -> bool:
        wanted = moment.settings.keys() - {"act", but_for}
        return all(self.setting(name) == moment.settings[name] for name in wanted)

    def setting(self, name: str) -> object:
        """A field of the lesson, as the board takes it."""
        if name == "view" and (chosen := self.chosen()):
            return chosen.slug
        return getattr(self.lesson, name)

    def warning(self, register: Register) -> str:
        """A few words beside Next, while it is too soon to go on. Asked at every redraw."""
        if not ((self.asks_for_results or self.shares_results) and (count := register.missing)):
            return ""
        return ngettext("%d result to come", "%d results to come", count) % count

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        """What Ask offers at this step, the best first."""
        return ()

    def sensible(self, questions: Iterable[ReadyQuestion]) -> list[ReadyQuestion]:
        """Those that can be asked under the lesson's rules, with the data so far."""
        data = self.question_data()
        return [each for each in questions if each.build(self.lesson.rules, data)]

    def already_sent(self, question: ReadyQuestion) -> SentQuestion | None:
        """The sending that a moment opens again, in place of asking afresh."""
        return self.lesson.questions.filter(step=self.slug, slug=question.slug).first()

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
