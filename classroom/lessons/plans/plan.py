"""What every plan can say. Nothing outside a plan asks which plan a lesson follows."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar
from uuid import UUID

from classroom.lessons.plans.setup_form import SetupForm
from classroom.lessons.steps.step import LessonStep
from classroom.models import Lesson, Pupil, Result, Tablet
from classroom.record.spreadsheets import Tab
from races.core.rules import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Plan:
    # Stored as the lesson's `plan`, and the name of the plan's template.
    slug: ClassVar[str]
    question: ClassVar["StrOrPromise"]
    steps: ClassVar[Sequence[type[LessonStep]]]
    # For the teacher's notes: what pupils will learn, and what to have ready.
    aim: ClassVar["StrOrPromise"] = ""
    needs: ClassVar["StrOrPromise"] = ""
    # For its tile in the unit: what pupils do, in one sentence, and a 480 x 300 static file.
    blurb: ClassVar["StrOrPromise"] = ""
    picture: ClassVar[str] = "img/two-dice.svg"
    # Its own fields on the new-lesson page. A plan that has some cannot start with one tap.
    setup_form: ClassVar[type[SetupForm] | None] = None
    # Said under the choice of lesson.
    hint: ClassVar["StrOrPromise"] = ""
    # What the class gathers. Anything else that is sent is refused.
    takes_results: ClassVar[bool] = False
    takes_rolls: ClassVar[bool] = False
    # The unit's pages list the classes themselves.
    do_not_call_in_templates = True

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    @property
    def template(self) -> str:
        return f"classroom/lessons/plans/{self.slug}.html"

    @property
    def name(self) -> str:
        return str(self.question)

    @property
    def subtitle(self) -> str:
        return ""

    @property
    def file_word(self) -> str:
        """What an export's file name calls the lesson."""
        return self.slug

    @property
    def rules_to_reveal(self) -> Sequence[Rules]:
        """Those whose exact odds are the lesson's answer, and so are hidden until the reveal."""
        return ()

    @property
    def settings_for_a_copy(self) -> Mapping[str, Any]:
        """What goes to another class or a colleague: never what names a lesson or a pupil."""
        return dict(self.lesson.settings)

    def rules_for(self, who: Tablet | Pupil | Result) -> Rules:
        """Asked for every box of the grid and every row of an export, so never with a query each.

        An export's rows have only the fields that it lists in `_RESULT_FIELDS`.
        """
        return self.lesson.rules

    @classmethod
    def cards(cls, lessons: Sequence[Lesson]) -> Mapping[UUID, Mapping[str, object]]:
        """What the record's `card` gains for each of this plan's lessons, found for all at once."""
        return {}

    @classmethod
    def own_sheet(cls, lessons: Sequence[Lesson], numbers: Mapping[UUID, int]) -> Tab | None:
        """A sheet for the workbook of these lessons, of any plans, if it has rows.

        It is also the CSV file of one lesson of this plan, in place of the results.
        """
        return None
