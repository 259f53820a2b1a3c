"""What every plan can say. Nothing outside a plan asks which plan a lesson follows."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar
from uuid import UUID

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from classroom.lessons.groups.group import RaceGroup
from classroom.lessons.groups.roster import Roster
from classroom.lessons.plans.setup_form import SetupForm
from classroom.lessons.register import Register
from classroom.lessons.steps.step import LessonStep
from classroom.models import Lesson, LessonRace, Level, Pupil, Result, Tablet
from classroom.record.spreadsheets import Tab
from races.core.rules import Rules
from races.games import game_of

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
    # What each level is called. A plan in which they differ much says how.
    levels: ClassVar[Sequence[tuple[str, "StrOrPromise"]]] = (
        (Level.YOUNGER.value, _("Younger pupils")),
        (Level.OLDER.value, _("Older pupils")),
    )
    # What the class gathers. Anything else that is sent is refused.
    takes_results: ClassVar[bool] = False
    takes_rolls: ClassVar[bool] = False
    takes_designs: ClassVar[bool] = False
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
    def scene(self) -> str:
        """The lesson's own picture: its game's, if the class races."""
        return game_of(self.lesson.rules).picture if self.takes_results else self.picture

    @property
    def level_words(self) -> str:
        return str(dict(self.levels)[self.lesson.level])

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

    @property
    def settings_at_start(self) -> dict[str, Any]:
        """What a prepared lesson's `settings` become as it starts."""
        return dict(self.lesson.settings)

    @property
    def groups(self) -> Sequence[RaceGroup]:
        """Those that race in the lesson, if it has groups. With two, its tables are split."""
        return ()

    @property
    def borrowed_results(self) -> Sequence[tuple[RaceGroup, list[int]]]:
        """Groups that it shows but did not race. They are in no pool, and in no export of its."""
        return ()

    def group_at(self, side: int | None) -> RaceGroup | None:
        """The one that a stored `group` stands for."""
        groups = self.groups
        return next((each for each in groups if each.side == side), groups[-1] if groups else None)

    def group_of(self, who: Tablet | Pupil | Result) -> RaceGroup | None:
        """The one that a table or a pupil is in now, or that a result was raced in."""
        if not self.groups:
            return None
        if isinstance(who, Tablet | Pupil):
            return self._roster.group_of(who.pk)
        return self.group_at(who.group)

    def rules_for(self, who: Tablet | Pupil | Result) -> Rules:
        """Asked for every box of the grid and every row of an export, so never with a query each.

        An export's rows have only the fields that it lists in `_RESULT_FIELDS`.
        """
        group = self.group_of(who)
        return group.rules if group else self.lesson.rules

    @cached_property
    def _roster(self) -> Roster:
        return Register(self.lesson).roster

    def way_back_from_race(self, tablet: Tablet | None) -> tuple[str, str] | None:
        """An address and its words, if a race was not started from the table's page or board."""
        return None

    def race_again(self, race: LessonRace, tablet: Tablet | None) -> LessonRace | None:
        """The next race, if the plan starts its own."""
        return None

    @classmethod
    def cards(cls, lessons: Sequence[Lesson]) -> Mapping[UUID, Mapping[str, object]]:
        """What the record's `card` gains for each of this plan's lessons, found for all at once."""
        return {}

    @classmethod
    def own_sheet(
        cls, lessons: Sequence[Lesson], numbers: Mapping[UUID, int], *, names: bool
    ) -> Tab | None:
        """A sheet for the workbook of these lessons, of any plans, if it has rows.

        It is also the CSV file of one lesson of this plan, in place of the results. It names
        pupils only with `names`.
        """
        return None
