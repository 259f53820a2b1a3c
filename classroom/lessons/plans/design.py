"""Each table builds a course to a brief, and the exact odds judge it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from classroom.lessons.designs import building, owners
from classroom.lessons.designs.briefs import brief_of
from classroom.lessons.designs.forms import BriefForm
from classroom.lessons.designs.gallery import Gallery
from classroom.lessons.plans.plan import Plan
from classroom.lessons.steps.designing import BriefStep, BuildStep, DesignJoinStep, DesignTicketStep
from classroom.lessons.steps.gallery import GalleryStep
from classroom.models import Lesson, LessonRace, TableDesign, Tablet
from classroom.record.designs_table import designs_table
from classroom.record.spreadsheets import Tab


class DesignPlan(Plan):
    slug = "design"
    question = _("Design a race")
    steps = (DesignJoinStep, BriefStep, BuildStep, GalleryStep, DesignTicketStep)
    setup_form = BriefForm
    hint = _("Every table starts from this game and these rules.")
    aim = _(
        "Pupils build a course to a brief, and improve it with a few simulated tests. They find "
        "that tests only estimate the exact figure, and that very different courses can share one."
    )
    needs = _(
        "For each table of three: a tablet. With none, tables sketch on paper and take turns at "
        "the board. To play the printed games afterwards: two dice for each table."
    )
    blurb = _("Build a course to a brief, test it, and let the exact odds judge it.")
    picture = "img/design-a-race.svg"
    takes_designs = True

    @property
    def subtitle(self) -> str:
        return brief_of(self.lesson).words

    @property
    def gallery(self) -> Gallery:
        return Gallery(self.lesson)

    def way_back_from_race(self, tablet: Tablet | None) -> tuple[str, str] | None:
        at_board = self.lesson.designs.filter(at_board=True, figure=None)
        design = owners.design_at(tablet) if tablet else at_board.last()
        if design is None:
            return None
        return reverse("design_tests", args=[self.lesson.pk, design.number]), str(_("Our course"))

    def race_again(self, race: LessonRace, tablet: Tablet | None) -> LessonRace:
        return building.race_on_screen(self.lesson, tablet, race.rules)

    @classmethod
    def cards(cls, lessons: Sequence[Lesson]) -> Mapping[UUID, Mapping[str, object]]:
        handed_in: dict[UUID, list[TableDesign]] = defaultdict(list)
        for design in TableDesign.objects.filter(lesson__in=lessons).exclude(figure=None):
            handed_in[design.lesson_id].append(design)
        return {
            lesson.pk: {"courses": Gallery(lesson).as_recorded(handed_in[lesson.pk])}
            for lesson in lessons
        }

    @classmethod
    def own_sheet(
        cls, lessons: Sequence[Lesson], numbers: Mapping[UUID, int], *, names: bool
    ) -> Tab:
        own = [lesson for lesson in lessons if lesson.plan == cls.slug]
        return designs_table(own, numbers, names=names)
