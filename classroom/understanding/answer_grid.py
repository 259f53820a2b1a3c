"""One lesson, pupil by question, and what it adds up to."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classroom.models import Lesson
from classroom.understanding import stored_answers
from classroom.understanding.beliefs import beliefs
from classroom.understanding.work import Posed, Score, Try, Work
from races.misconceptions import Misconception

_PARTS = "classroom/understanding/parts.html"


class Learner(NamedTuple):
    pk: UUID
    name: str
    link: SafeString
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
    # One for each question, then one for each activity.
    cells: list[SafeString]


class QuestionTally(NamedTuple):
    question: Posed
    answered: int
    score: Score

    @property
    def hands(self) -> int:
        return sum(count for _answer, count in self.question.hands)

    @property
    def right_hands(self) -> int:
        return sum(count for answer, count in self.question.hands if answer.is_right)

    @property
    def hands_beliefs(self) -> list[tuple[Misconception, int]]:
        """A question at a time: with no names, two questions' hands cannot be added up."""
        held: Counter[Misconception] = Counter()
        for answer, count in self.question.hands:
            if answer.misconception:
                held[answer.misconception] += count
        return held.most_common()


class ExitGroups(NamedTuple):
    secure: list[Learner]
    nearly: list[Learner]
    needing_help: list[Learner]
    # Here, but with no answer or with only some, none of them wrong.
    unfinished: list[Learner]


class AnswerGrid:
    def __init__(self, lesson: Lesson, *, has_links: bool = True) -> None:
        """A cover teacher's has no links to the pupils' records."""
        self._has_links = has_links
        self.lesson = lesson

    @cached_property
    def papers(self) -> stored_answers.Papers:
        return stored_answers.read([self.lesson])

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

        # The control page redraws as answers arrive, and most cells are alike: draw each kind once.
        @cache
        def cell(tries: tuple[Try, ...] = (), is_late: bool = False) -> SafeString:
            lettered = [(each, letters[each.misconception]) for each in tries]
            return render_to_string(f"{_PARTS}#cell", {"tries": lettered, "is_late": is_late})

        @cache
        def score_cell(score: Score) -> SafeString:
            return render_to_string(f"{_PARTS}#score_cell", {"score": score})

        rows = []
        for pupil in self._pupils:
            own = self._work[pupil.pk]
            answers = {work.question: work for work in own}
            cells = [
                cell(work.tries, work.is_late) if work else cell()
                for work in map(answers.get, self.papers.questions)
            ]
            for title in self.activities:
                cells.append(score_cell(Score.of(w for w in own if w.question.activity == title)))
            rows.append(AnswerRow(pupil, cells))
        return rows

    @cached_property
    def exit_groups(self) -> ExitGroups | None:
        asked = sum(q.is_exit and bool(q.solution) for q in self.papers.questions)
        ticket = [tally for tally in self.tallies if tally.question.is_exit]
        is_by_hands = any(t.hands for t in ticket) and not any(t.answered for t in ticket)
        if not asked or is_by_hands:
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
        absent = self.lesson.attendance.filter(pupil=OuterRef("pk"), absent=True)
        pupils = self.lesson.school_class.recorded_pupils().annotate(is_absent=Exists(absent))
        rows = pupils.values_list("pk", "name", "listed", "is_absent")
        return [
            Learner(key, name, self._link(key, name), is_listed, is_absent)
            for key, name, is_listed, is_absent in rows
            if is_listed or self._work[key]
        ]

    def _link(self, pupil_id: UUID, name: str) -> SafeString:
        if not self._has_links:
            return format_html("<bdi>{}</bdi>", name)
        page = reverse("pupil_record", args=[self.lesson.school_class_id, pupil_id])
        return format_html('<a href="{}"><bdi>{}</bdi></a>', page, name)

    def _named(self, keys: Collection[UUID]) -> list[Learner]:
        return [pupil for pupil in self._pupils if pupil.pk in keys]
