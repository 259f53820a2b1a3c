"""Sending, answering, revealing and closing questions."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import F, Max, QuerySet

from classroom.lessons.changes import changing, controls_changed, tell_tablets
from classroom.models import Lesson, OwnQuestion, PupilAnswer, SentQuestion
from classroom.questions.ready import ReadyQuestion

MOST_PICKED = 3


def open_questions(lesson: Lesson) -> QuerySet[SentQuestion]:
    """The question, or the set, that the class has in front of it."""
    return lesson.questions.filter(is_open=True, step=lesson.stage)


def latest(lesson: Lesson, question: ReadyQuestion) -> SentQuestion | None:
    return lesson.questions.filter(slug=question.slug).last()


def put_up(lesson: Lesson, question: ReadyQuestion) -> None:
    """Send it, or else put back the one that was sent, with its answers."""
    if sent := latest(lesson, question):
        reopen(sent)
    else:
        send(lesson, question)


def settle(lesson: Lesson, question: ReadyQuestion) -> None:
    """The board is about to give the answer in its own way, so any later one counts as late."""
    with changing(lesson):
        unsettled = lesson.questions.filter(slug=question.slug).exclude(
            revealed=True, is_open=False
        )
        if unsettled.update(revealed=True, is_open=False):
            _show_everyone(lesson)


def send(lesson: Lesson, *questions: ReadyQuestion | OwnQuestion) -> list[SentQuestion]:
    """One question, or a set for pupils to work through, in place of any that is open.

    One that the data cannot make yet is left out. Sent twice, they are asked once.
    """
    with changing(lesson):
        data = lesson.step.question_data()
        drafts = [
            SentQuestion(data=each.written)
            if isinstance(each, OwnQuestion)
            else SentQuestion(slug=each.slug, data=data)
            for each in questions
            if isinstance(each, OwnQuestion) or each.build(lesson.rules, data)
        ]
        if not drafts:
            return []
        already = list(open_questions(lesson))
        if _which(already) == _which(drafts) and not any(each.revealed for each in already):
            return already
        open_questions(lesson).update(is_open=False)
        batch = lesson.questions.aggregate(last=Max("number", default=0))["last"] + 1
        for number, draft in enumerate(drafts, batch):
            draft.lesson, draft.step = lesson, lesson.stage
            draft.number, draft.batch = number, batch
        _show_everyone(lesson)
        return SentQuestion.objects.bulk_create(drafts)


def _which(questions: Sequence[SentQuestion]) -> list[object]:
    return [each.slug or each.data for each in questions]


def answer(sent: SentQuestion, pupil_id: UUID, typed: str) -> PupilAnswer:
    """Raises ValidationError for what is no answer. One that was held up is still taken."""
    final = sent.question.read(typed)
    with changing(sent.lesson):
        sent.refresh_from_db(fields=["revealed"])
        given, is_new = sent.answers.get_or_create(
            pupil_id=pupil_id, defaults={"first": final, "final": final, "is_late": sent.revealed}
        )
        if not is_new and given.final != final:
            given.final, given.is_late = final, sent.revealed
            given.save(update_fields=["final", "is_late"])
        sent.lesson.tablets.filter(seats__pupil=pupil_id).update(version=F("version") + 1)
        return given


def reveal(sent: SentQuestion) -> None:
    """Show its right answer, on the board and the tablets."""
    with changing(sent.lesson):
        sent.revealed = True
        sent.save(update_fields=["revealed"])
        put_on_board(sent)


def cover(sent: SentQuestion) -> None:
    """Take back a reveal, so that pupils can answer again."""
    with changing(sent.lesson):
        sent.revealed = False
        sent.save(update_fields=["revealed"])
        _show_everyone(sent.lesson)


def put_on_board(sent: SentQuestion) -> None:
    """Of a set, show this one's answers."""
    with changing(sent.lesson):
        show_progress(sent)
        sent.on_board = True
        sent.save(update_fields=["on_board"])


def show_progress(sent: SentQuestion) -> None:
    """Of a set, show only how many have answered each."""
    with changing(sent.lesson):
        sent.lesson.questions.filter(batch=sent.batch).update(on_board=False)
        _show_everyone(sent.lesson)


def pick(sent: SentQuestion, answer_id: UUID, words: str) -> None:
    """Show a sentence on the board, if it is still the one that the teacher read.

    With no words, take it down.
    """
    with changing(sent.lesson):
        given = sent.answers.filter(pk=answer_id)
        if not words:
            given.update(picked="")
            return
        has_room = sent.answers.exclude(picked="").count() < MOST_PICKED
        if has_room and given.filter(final=words).update(picked=words):
            put_on_board(sent)


def count_hands(sent: SentQuestion, hands: dict[str, int]) -> None:
    with changing(sent.lesson):
        sent.hands = hands
        sent.save(update_fields=["hands"])


def close(sent: SentQuestion) -> None:
    """Take it, and the rest of its set, off the board and the tablets."""
    with changing(sent.lesson):
        sent.lesson.questions.filter(batch=sent.batch).update(is_open=False)
        sent.is_open = False
        _show_everyone(sent.lesson)


def reopen(sent: SentQuestion) -> None:
    """Put it back, with the rest of its set and their answers, in place of any that is open."""
    with changing(sent.lesson):
        sent.lesson.questions.filter(step=sent.step).update(is_open=False)
        sent.lesson.questions.filter(batch=sent.batch).update(is_open=True)
        _show_everyone(sent.lesson)


def _show_everyone(lesson: Lesson) -> None:
    controls_changed(lesson)
    tell_tablets(lesson)
