"""Answers across a class's lessons: one pupil's in full, and the whole class's in brief."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from classroom.models import Lesson, Pupil, SchoolClass
from classroom.understanding import stored_answers
from classroom.understanding.beliefs import Belief, beliefs
from classroom.understanding.work import Posed, Score, Work


class PupilsLesson(NamedTuple):
    lesson: Lesson
    was_absent: bool
    score: Score
    # Every question that was sent, answered or not, then what the pupil did of activities.
    lines: list[tuple[Posed, Work | None]]


class PupilsUnit:
    def __init__(self, pupil: Pupil) -> None:
        lessons = list(pupil.school_class.lessons.started())
        papers = stored_answers.read(lessons, pupil)
        absences = set(pupil.attendance.filter(absent=True).values_list("lesson", flat=True))
        lines: dict[UUID, dict[Posed, Work | None]] = defaultdict(dict)
        for question in papers.questions:
            lines[question.lesson_id][question] = None
        for work in papers.work:
            lines[work.question.lesson_id][work.question] = work
        self.lessons = [
            PupilsLesson(
                lesson, lesson.pk in absences, Score.of(filter(None, own.values())), [*own.items()]
            )
            for lesson in lessons
            if (own := lines[lesson.pk])
        ]
        self.score = Score.of(papers.work)
        found = beliefs(papers.work)
        self.held: list[Belief] = [belief for belief in found if belief.holders]
        self.left: list[Belief] = [belief for belief in found if belief.leavers]


class ClassOverview:
    """For the class's page: which lessons have answers, and each pupil's marks in them."""

    def __init__(self, school_class: SchoolClass, lessons: Sequence[Lesson]) -> None:
        self._class = school_class
        self._work: dict[UUID, list[Work]] = defaultdict(list)
        papers = stored_answers.read(lessons)
        self.with_hands = {each.lesson_id for each in papers.questions if each.hands}
        for work in papers.work:
            self._work[work.question.lesson_id].append(work)
        self.lessons = [lesson for lesson in lessons if self._work[lesson.pk]]

    def commonest(self, lesson: Lesson) -> Belief | None:
        return next((belief for belief in beliefs(self._work[lesson.pk]) if belief.holders), None)

    def rows(self) -> list[tuple[Pupil, list[Score]]]:
        own: dict[tuple[UUID, UUID], list[Work]] = defaultdict(list)
        for lesson in self.lessons:
            for work in self._work[lesson.pk]:
                own[work.pupil_id, lesson.pk].append(work)
        answered = {pupil_id for pupil_id, _ in own}
        return [
            (pupil, [Score.of(own[pupil.pk, lesson.pk]) for lesson in self.lessons])
            for pupil in self._class.recorded_pupils()
            if pupil.listed or pupil.pk in answered
        ]
