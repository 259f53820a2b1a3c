"""Reads the answers given in some lessons, in three queries for any size of class."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils.translation import get_language

from classroom.lessons.steps.exit_ticket import ExitTicketStep
from classroom.models import ActivityAnswer, Lesson, Pupil, PupilAnswer, SentQuestion
from classroom.questions.question import LessonQuestion
from classroom.understanding.work import Posed, Try, Work
from races.activities.catalogue import ACTIVITIES
from races.misconceptions import MISCONCEPTIONS


class Papers(NamedTuple):
    # Those that the teacher sent, in order, but for any that was passed by with no answer.
    questions: list[Posed]
    # Answers to those, then to activities.
    work: list[Work]


def read(lessons: Sequence[Lesson], pupil: Pupil | None = None) -> Papers:
    whose = {"pupil": pupil} if pupil else {}
    by_key = {lesson.pk: lesson for lesson in lessons}
    posed: dict[UUID, tuple[Posed, Callable[[str], Try]]] = {}
    tickets: dict[UUID, int] = {}
    has_answers = Exists(PupilAnswer.objects.filter(sent=OuterRef("pk")))
    questions = SentQuestion.objects.filter(lesson__in=lessons).annotate(has_answers=has_answers)
    answered = {
        (each.lesson_id, each.batch) for each in questions if each.has_answers or each.hands
    }
    for sent in questions:
        sent.lesson = by_key[sent.lesson_id]
        # The ticket is sent as its step begins. What the teacher asks after it is no part of it.
        is_exit = sent.step == ExitTicketStep.slug and (
            tickets.setdefault(sent.lesson_id, sent.batch) == sent.batch
        )
        # Its row is kept, as a tablet that was offline may yet bring an answer.
        if (sent.lesson_id, sent.batch) not in answered and not _is_being_asked(sent):
            continue
        # A class gives few different answers, so each is marked once.
        posed[sent.pk] = _posed(sent, is_exit=is_exit), cache(partial(_try, sent.question))
    answers = PupilAnswer.objects.filter(sent__lesson__in=lessons, **whose)
    fields = "sent", "pupil", "first", "final", "created_at", "is_late"
    work = []
    for key, pupil_id, first, final, at, is_late in answers.values_list(*fields):
        # Unless it was sent between the two queries.
        if key in posed:
            question, marked = posed[key]
            work.append(Work(pupil_id, question, marked(first), marked(final), at, is_late))
    work.sort(key=lambda each: each.question.number)
    return Papers([each for each, _ in posed.values()], [*work, *_activities(lessons, whose)])


def _is_being_asked(sent: SentQuestion) -> bool:
    return sent.is_open and sent.lesson.is_open and sent.step == sent.lesson.stage


def _posed(sent: SentQuestion, *, is_exit: bool) -> Posed:
    question = sent.question
    return Posed(
        sent.lesson_id,
        sent.number,
        str(question.words),
        question.right_answer,
        frozenset(question.misconceptions),
        is_exit=is_exit,
        hands=tuple((_try(question, answer), count) for answer, count in sent.hands.items()),
    )


def _try(question: LessonQuestion, answer: str) -> Try:
    idea = MISCONCEPTIONS.get(question.misconception(answer))
    return Try(question.show(answer), question.mark(answer), idea)


def _activities(lessons: Sequence[Lesson], whose: dict[str, Pupil]) -> Iterator[Work]:
    titles = {slug: str(activity.title) for slug, activity in ACTIVITIES.items()}
    language = get_language()
    for row in ActivityAnswer.objects.filter(lesson__in=lessons, **whose).order_by("pk"):
        title = titles.get(row.activity, row.activity)
        idea = MISCONCEPTIONS.get(row.pitfall)
        probes = frozenset([idea] if idea else [])
        words = row.worded(language)
        question = Posed(row.lesson_id, row.number, words["prompt"], probes=probes, activity=title)
        first = Try(words["first"], row.first_is_right, idea if row.first_is_in_pitfall else None)
        final = Try(words["final"], row.is_right, idea if row.is_in_pitfall else None)
        yield Work(row.pupil_id, question, first, final, row.created_at)
