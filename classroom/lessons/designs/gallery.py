"""Designs as pages show them. Nothing here works out any odds."""

import math
from collections.abc import Iterable
from functools import cached_property

from django.db.models import Prefetch
from django.http import QueryDict
from django.urls import reverse

from classroom.lessons.designs.briefs import Brief, Judgement, brief_of
from classroom.lessons.designs.forms import MOST_TESTS
from classroom.models import Lesson, Maker, TableDesign
from races.core.dice import TOTALS
from races.core.rules import Rules
from races.designer.design import Design
from races.games import game_of

# The step, and its views of every course. One course's are `course-3` and `exact-3`.
GALLERY, ALL, RESULTS = "gallery", "all", "results"
_MORE_TESTS = 3
WITH_MAKERS = Prefetch("makers", Maker.objects.select_related("pupil"))


class CourseCard:
    def __init__(self, design: TableDesign, brief: Brief, *, shows_exact: bool) -> None:
        self.design, self.brief = design, brief
        self.figure = design.figure if shows_exact else None

    @property
    def picture(self) -> str:
        design = self.design
        url = reverse("design_picture", args=[design.lesson_id, design.number])
        return f"{url}?drawn={design.version}"

    @property
    def covered_view(self) -> str:
        return f"course-{self.design.number}"

    @property
    def exact_view(self) -> str:
        return f"exact-{self.design.number}"

    @property
    def rules(self) -> Rules:
        """As drawn, so they may be unplayable until the course is handed in."""
        game = game_of(self.brief.start)
        return self.design.rules or Design(game, QueryDict(self.design.options)).as_drawn

    @property
    def summary(self) -> str:
        return game_of(self.brief.start).summary(self.rules)

    @property
    def own_chart(self) -> list[tuple[int, int]]:
        """Each total with its move, if the table changed any."""
        rules = self.design.rules
        is_own = rules and rules.pace != self.brief.start.pace
        return list(zip(TOTALS, rules.pace, strict=True)) if rules and is_own else []

    @property
    def pupils(self) -> list[str]:
        makers = self.design.makers.all()
        return list({one.pupil_id: one.pupil.name for one in makers if not one.has_left}.values())

    @property
    def tests_run(self) -> int:
        return len(self.design.tests.all())

    @property
    def more_tests(self) -> int | None:
        more = self.design.tests_allowed + _MORE_TESTS
        return more if more <= MOST_TESTS else None

    @property
    def tested(self) -> str:
        """What the tests of the very course that was handed in came to."""
        tests = (test for test in self.design.tests.all() if test.rules == self.design.rules)
        outcomes = [outcome for test in tests for outcome in test.outcomes]
        return self.brief.written(self.brief.estimate(outcomes)) if outcomes else ""

    @property
    def predicted(self) -> str:
        prediction = self.design.prediction
        return "" if prediction is None else self.brief.said(prediction)

    @property
    def exact(self) -> str:
        return "" if self.figure is None else self.brief.written(self.figure)

    @property
    def judgement(self) -> Judgement | None:
        return None if self.figure is None else self.brief.judge(self.figure)

    @property
    def against_prediction(self) -> str:
        if self.figure is None or self.design.prediction is None:
            return ""
        return self.brief.judge_prediction(self.figure, self.design.prediction)


class Gallery:
    """A lesson's designs, in a fixed number of queries."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.brief = lesson, brief_of(lesson)

    @property
    def has_squares(self) -> bool:
        """Without squares to tap there are no short cuts, and all the pictures look alike."""
        return game_of(self.lesson.rules).toolbox is not None

    def _cards(self, designs: Iterable[TableDesign], *, uncover: bool) -> list[CourseCard]:
        return [
            CourseCard(design, self.brief, shows_exact=design.is_revealed or uncover)
            for design in designs
        ]

    def as_recorded(self, designs: Iterable[TableDesign]) -> list[CourseCard]:
        """The teacher's pages may be on the projector, so they too wait for a reveal or the end."""
        return self._cards(designs, uncover=not self.lesson.is_open)

    @cached_property
    def for_teacher(self) -> list[CourseCard]:
        return self.as_recorded(self.lesson.designs.prefetch_related("tests", WITH_MAKERS))

    @cached_property
    def begun(self) -> list[CourseCard]:
        return self._cards(self.lesson.designs.prefetch_related("tests"), uncover=False)

    @cached_property
    def handed_in(self) -> list[CourseCard]:
        # Looking through an ended lesson stores nothing, so there the view alone uncovers.
        uncover = not self.lesson.is_open and self.lesson.view == RESULTS
        return self._cards(self.lesson.designs.exclude(figure=None), uncover=uncover)

    @cached_property
    def enlarged(self) -> CourseCard | None:
        view = self.lesson.view
        for card in self.handed_in:
            if view in (card.covered_view, card.exact_view):
                may_show = card.design.is_revealed or not self.lesson.is_open
                shows_exact = may_show and view == card.exact_view
                return CourseCard(card.design, self.brief, shows_exact=shows_exact)
        return None

    @property
    def across(self) -> int:
        """How many tiles in a row fill a board best."""
        count = len(self.handed_in)
        return min(count, math.ceil(math.sqrt(count * 1.2)))
