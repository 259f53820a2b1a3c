"""A tablet's side of a question: what it is shown, and its answers, applied exactly once."""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from classroom.models import PupilAnswer, SentQuestion, Tablet
from classroom.questions import asking
from classroom.questions.line_drawing import LineDrawing
from classroom.questions.question import LIKELIHOODS, LONGEST_SENTENCE, QuestionKind
from classroom.tablets import outbox
from classroom.tablets.outbox import Reply


class TabletQuestion(NamedTuple):
    sent: SentQuestion
    answers: list[PupilAnswer]
    longest: int = LONGEST_SENTENCE

    @property
    def held_json(self) -> str:
        return json.dumps({str(each.pupil_id): held(self.sent, each) for each in self.answers})

    @property
    def drawing(self) -> LineDrawing:
        return LineDrawing(self.sent.question, None, shows_right=self.sent.revealed)

    @property
    def buttons(self) -> list[tuple[str, str]]:
        """For a plain form. Several places on the line of chances share a word."""
        question = self.sent.question
        answers = LIKELIHOODS if question.kind == QuestionKind.LIKELIHOOD else question.options
        return [(answer, question.show(answer)) for answer in answers]

    def plain_fields(self, pupil_id: UUID) -> dict[str, object]:
        was = next((_stamp(each) for each in self.answers if each.pupil_id == pupil_id), "")
        return {"plain": 1, "key": uuid4(), "pupil": pupil_id, "was": was}


def tablet_questions(
    questions: Sequence[SentQuestion], pupil_ids: Collection[UUID]
) -> list[TabletQuestion]:
    if not questions:
        return []
    answers = PupilAnswer.objects.filter(sent__in=questions, pupil__in=pupil_ids)
    return [
        TabletQuestion(sent, [each for each in answers if each.sent_id == sent.pk])
        for sent in questions
    ]


def held(sent: SentQuestion, given: PupilAnswer) -> dict[str, object]:
    """What a tablet may know of an answer. Anyone can tap a name, so never a sentence."""
    question = sent.question
    if question.is_sentence:
        return {"stamp": _stamp(given)}
    return {
        "stamp": _stamp(given),
        "answer": given.final if question.options else question.show(given.final),
        "shown": question.show(given.final),
        "isRight": question.mark(given.final) if sent.revealed else None,
    }


def _stamp(given: PupilAnswer) -> str:
    return salted_hmac("answer", f"{given.pk}{given.final}").hexdigest()[:12]


@dataclass(frozen=True, kw_only=True)
class TypedAnswer:
    key: UUID
    replaces: Sequence[UUID]
    pupil: UUID
    answer: str
    # The pupil's first try, if this one took its place while it waited on the tablet.
    first: str
    # The stamp of the answer that the pupil meant to replace, if any.
    was: str


def apply(
    sent: SentQuestion, tablet: Tablet, typed: TypedAnswer
) -> tuple[Reply, PupilAnswer | None]:
    """The reply, and the answer that the lesson now holds."""
    lesson = sent.lesson
    with outbox.delivering(lesson, tablet):
        given = sent.answers.filter(pupil=typed.pupil).first()
        if outbox.has_receipt(lesson.pk, typed.key):
            return Reply("saved"), given
        if objection := _objection(sent, typed, given):
            return objection, given
        if given is None and typed.first:
            with suppress(ValidationError):
                asking.answer(sent, typed.pupil, typed.first)
        outbox.give_receipt(lesson, typed.key, typed.replaces)
        return Reply("saved"), asking.answer(sent, typed.pupil, typed.answer)


def _objection(sent: SentQuestion, typed: TypedAnswer, given: PupilAnswer | None) -> Reply | None:
    lesson = sent.lesson
    if not lesson.listed_pupils().filter(pk=typed.pupil).exists():
        return Reply("refused", _("Not saved: that name is not on the class list now."))
    try:
        answer = sent.question.read(typed.answer)
    except ValidationError as error:
        return Reply("refused", error.messages[0], can_change=True)
    if given is None or given.final == answer or typed.was == _stamp(given):
        return None
    # An earlier try got through, but the tablet never heard so.
    if lesson.receipts.filter(pk__in=typed.replaces).exists():
        return None
    return Reply(
        "doubt",
        _("We have a different answer from you, from another tablet. Which one counts?"),
        {"was": [_stamp(given)]},
        {"yes": _("This one"), "no": _("The other one")},
    )
