"""Lessons that are saved for later. `lifecycle.start_prepared` starts one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from classroom.lessons.changes import changing, lock_class
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import Lesson, OwnQuestion, SchoolClass
from races.core.rules import Rules

MOST_ATTACHED = 12


class AlreadyStarted(Exception):
    """Another screen started the lesson first."""


class TooManyQuestions(Exception):
    """The lesson has `MOST_ATTACHED` already."""


@transaction.atomic
def prepare(
    school_class: SchoolClass,
    rules: Rules,
    setup: LessonSetup,
    questions: Sequence[OwnQuestion] = (),
) -> Lesson:
    """A second tap finds the lesson that the first saved."""
    lock_class(school_class.pk)
    attached = list(map(_copy, questions))
    for lesson in school_class.lessons.prepared():
        if (lesson.rules, LessonSetup.of(lesson), lesson.attached) == (rules, setup, attached):
            return lesson
    return school_class.lessons.create(
        is_prepared=True, rules=rules, attached=attached, **setup._asdict()
    )


def revise(lesson: Lesson, rules: Rules, setup: LessonSetup) -> None:
    with _still_prepared(lesson):
        lesson.rules = rules
        for name, value in setup._asdict().items():
            setattr(lesson, name, value)
        lesson.save()


def attach(lesson: Lesson, question: OwnQuestion) -> None:
    """The lesson keeps a copy, which outlives the teacher's own and can go to a colleague."""
    with _still_prepared(lesson):
        if question not in attached_questions(lesson):
            if len(lesson.attached) >= MOST_ATTACHED:
                raise TooManyQuestions
            lesson.attached.append(_copy(question))
            lesson.save(update_fields=["attached"])


def detach(lesson: Lesson, question_id: UUID) -> None:
    with _still_prepared(lesson):
        lesson.attached = [each for each in lesson.attached if each["id"] != question_id.hex]
        lesson.save(update_fields=["attached"])


def discard(lesson: Lesson) -> None:
    with _still_prepared(lesson):
        lesson.delete()


def attached_questions(lesson: Lesson) -> list[OwnQuestion]:
    """Unsaved, and each equal to the question that it was copied from."""
    return [OwnQuestion(id=UUID(each["id"]), written=each["written"]) for each in lesson.attached]


def _copy(question: OwnQuestion) -> dict[str, object]:
    return {"id": question.pk.hex, "written": question.written}


@contextmanager
def _still_prepared(lesson: Lesson) -> Iterator[None]:
    with changing(lesson):
        if not lesson.is_prepared:
            raise AlreadyStarted
        yield
