"""One lesson, pupil by question, and what it adds up to."""

from collections import defaultdict
from collections.abc import Collection
from string import ascii_uppercase
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils.functional import cached_property

from classroom.models import Lesson, Pupil
from classroom.understanding import reading
from classroom.understanding.beliefs import beliefs
from classroom.understanding.work import Posed, Score, Try, Work
from races.misconceptions import Misconception


class Learner(NamedTuple):
    pk: UUID
    name: str
    is_listed: bool
    is_absent: bool


class Finding(NamedTuple):
    # Stands for the misconception in the grid's cells.
    letter: str
    misconception: Misconception
    holders: list[Learner]
    leavers: list[Learner]


class AnswerRow(NamedTuple):
    pupil: Learner
    # For each question: the pupil's work, if any, and each try with its misconception's letter.
    cells: list[tuple[Work | None, list[tuple[Try, str]]]]
    activities: list[Score]


class QuestionTally(NamedTuple):
    question: Posed
    answered: int
    score: Score


class ExitGroups(NamedTuple):
    secure: list[Learner]
    nearly: list[Learner]
    needing_help: list[Learner]
    # Here, but with no answer or with only some, none of them wrong.
    unfinished: list[Learner]


class AnswerGrid:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    @cached_property
    def papers(self) -> reading.Papers:
        return reading.read([self.lesson])

    @property
    def is_empty(self) -> bool:
        return not any(self.papers)

    @cached_property
    def activities(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (w.question.activity for w in self.papers.work))))

    @cached_property
    def tallies(self) -> list[QuestionTally]:
        answers = defaultdict(list)
        for work in self.papers.work:
            answers[work.question].append(work)
        return [
            QuestionTally(each, len(answers[each]), Score.of(answers[each]))
            for each in self.papers.questions
        ]

    @cached_property
    def findings(self) -> list[Finding]:
        found = beliefs(self.papers.work)
        # Lettered as they first appeared, so that a letter keeps its meaning as answers arrive.
        in_turn = sorted(self.papers.work, key=lambda work: work.at)
        met = (each.misconception for work in in_turn for each in work.tries if each.misconception)
        letters = dict(zip(dict.fromkeys(met), ascii_uppercase, strict=False))
        return [
            Finding(letters.get(idea, "?"), idea, self._named(holders), self._named(leavers))
            for idea, holders, leavers in found
        ]

    @cached_property
    def rows(self) -> list[AnswerRow]:
        letters: dict[Misconception | None, str] = {None: ""}
        letters.update((each.misconception, each.letter) for each in self.findings)

        def cell(work: Work | None) -> tuple[Work | None, list[tuple[Try, str]]]:
            return work, [
                (each, letters[each.misconception]) for each in work.tries
            ] if work else []

        rows = []
        for pupil in self._pupils:
            own = self._work[pupil.pk]
            answers = {work.question: work for work in own}
            scores = [
                Score.of(work for work in own if work.question.activity == title)
                for title in self.activities
            ]
            cells = [cell(answers.get(question)) for question in self.papers.questions]
            rows.append(AnswerRow(pupil, cells, scores))
        return rows

    @cached_property
    def exit_groups(self) -> ExitGroups | None:
        asked = sum(q.is_exit and bool(q.solution) for q in self.papers.questions)
        if not asked:
            return None
        groups = ExitGroups([], [], [], [])
        for pupil in self._pupils:
            score = Score.of(work for work in self._work[pupil.pk] if work.question.is_exit)
            if score.right == asked:
                groups.secure.append(pupil)
            elif wrong := score.marked - score.right:
                is_nearly = wrong == 1 and asked > 1
                (groups.nearly if is_nearly else groups.needing_help).append(pupil)
            elif score.marked or not pupil.is_absent:
                groups.unfinished.append(pupil)
        return groups

    @cached_property
    def _work(self) -> dict[UUID, list[Work]]:
        by_pupil = defaultdict(list)
        for work in self.papers.work:
            by_pupil[work.pupil_id].append(work)
        return by_pupil

    @cached_property
    def _pupils(self) -> list[Learner]:
        """In the order of the class list, never of marks. Those who have left come last."""
        absent = self.lesson.attendance.filter(pupil=OuterRef("pk"), absent=True)
        pupils = Pupil.objects.filter(school_class=self.lesson.school_class_id)
        ordered = pupils.annotate(is_absent=Exists(absent)).order_by("-listed", "position", "name")
        everyone = map(Learner._make, ordered.values_list("pk", "name", "listed", "is_absent"))
        return [pupil for pupil in everyone if pupil.is_listed or self._work[pupil.pk]]

    def _named(self, keys: Collection[UUID]) -> list[Learner]:
        return [pupil for pupil in self._pupils if pupil.pk in keys]
