"""The open questions with their answers, for the board and the control page."""

from collections import defaultdict
from uuid import UUID

from django.utils.functional import cached_property

from classroom.models import Lesson, PupilAnswer
from classroom.questions.asking import open_questions
from classroom.questions.tallies import AnswerTally


class OpenQuestions:
    """Two queries for any size of class, and one when nothing is being asked."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson

    @cached_property
    def tallies(self) -> list[AnswerTally]:
        questions = list(open_questions(self._lesson)) if self._lesson.is_open else []
        if not questions:
            return []
        answers: dict[UUID, list[PupilAnswer]] = defaultdict(list)
        for answer in PupilAnswer.objects.filter(sent__in=questions).select_related("pupil"):
            answers[answer.sent_id].append(answer)
        return [AnswerTally(sent, answers[sent.pk]) for sent in questions]

    @property
    def is_set(self) -> bool:
        return len(self.tallies) > 1

    @property
    def is_run_by_step(self) -> bool:
        slugs = [each.slug for each in self._lesson.step.runs_itself]
        return bool(self.tallies) and all(each.sent.slug in slugs for each in self.tallies)

    @property
    def shown(self) -> AnswerTally | None:
        """None while the board shows only how far the class has got with a set."""
        return next((each for each in self.tallies if each.sent.on_board or not self.is_set), None)
