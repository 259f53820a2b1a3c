"""What pupils send from a tablet: a guess or a result, applied exactly once."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom.lessons import turns as reading
from classroom.lessons.changes import changing, tell_tablets
from classroom.models import Lesson, Pupil, Receipt, Source


class Doubt(Exception):
    """The entry can happen, but it is rare or changes a saved one. The message asks."""


@dataclass(frozen=True)
class Entry:
    key: UUID
    pupil: Pupil
    # Which of the pupil's races. Their guess at the class average is number 0.
    number: int
    typed: str
    source: Source = Source.KEYPAD
    # The pupil meant to replace their saved result.
    corrects: bool = False
    # The pupil has said yes to the question about this very entry.
    sure: bool = False
    # The keys of earlier tries at this race, which may yet arrive and must then do nothing.
    replaces: Sequence[UUID] = ()


def was_applied(lesson_id: UUID, key: UUID) -> bool:
    return Receipt.objects.filter(pk=key, lesson=lesson_id).exists()


def apply(lesson: Lesson, entry: Entry) -> None:
    """Raises ValidationError or Doubt, and then changes nothing."""
    with changing(lesson):
        if not Receipt.objects.get_or_create(pk=entry.key, defaults={"lesson": lesson})[1]:
            return
        if not lesson.is_open:
            raise ValidationError(_("That lesson has ended. Tell your teacher your number."))
        (_save_result if entry.number else _save_guess)(lesson, entry)
        replaced = [Receipt(pk=key, lesson=lesson) for key in entry.replaces]
        Receipt.objects.bulk_create(replaced, ignore_conflicts=True)
        tell_tablets(lesson, [entry.pupil.pk])


def _save_guess(lesson: Lesson, entry: Entry) -> None:
    turns = reading.read_guess(entry.typed)
    if lesson.revealed:
        raise ValidationError(_("The answer is out, so it is too late to guess."))
    lesson.predictions.update_or_create(pupil=entry.pupil, defaults={"turns": turns})


def _save_result(lesson: Lesson, entry: Entry) -> None:
    turns = reading.read_result(entry.typed, lesson.rules)
    saved = lesson.results.filter(pupil=entry.pupil, number=entry.number).first()
    if saved is None and entry.number > lesson.races_each:
        raise ValidationError(_("Your teacher has not asked for that many races."))
    if saved is not None and saved.turns == turns:
        return
    if not entry.sure:
        questions = [reading.doubt(turns, lesson.rules)]
        if saved is not None and saved.turns is not None and not entry.corrects:
            question = _("We already have %(old)d for that race. Change it to %(new)d?")
            questions.append(question % {"old": saved.turns, "new": turns})
        if any(questions):
            raise Doubt(" ".join(questions).strip())
    if saved is None:
        lesson.results.create(
            pupil=entry.pupil, number=entry.number, turns=turns, source=entry.source
        )
    else:
        first = saved.corrected_from or saved.turns
        saved.corrected_from, saved.turns = None if first == turns else first, turns
        saved.save(update_fields=["corrected_from", "turns"])
