"""What pupils send from a tablet or the board: a guess or a result, applied exactly once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom.lessons import turns as reading
from classroom.lessons.changes import changing, tell_tablets
from classroom.lessons.groups import dealing
from classroom.lessons.groups.group import RaceGroup, raced_in
from classroom.models import Lesson, Pupil, Result, Source, Tablet
from classroom.tablets import outbox
from classroom.tablets.outbox import Reply

GUESS = 0
# What a screen can show for a race, besides its turns.
NOTHING, UNFINISHED = "none", "x"


class Held(NamedTuple):
    """What the lesson holds for a pupil's race or guess. An unfinished race has no turns."""

    turns: int | None
    excluded: bool = False


@dataclass(frozen=True, kw_only=True)
class TypedEntry:
    key: UUID
    pupil_id: UUID
    # Which of the pupil's races. Their guess at the class average is number 0.
    number: int
    typed: str
    source: Source
    # What the pupil saw there and meant to replace. None replaces anything.
    was: Collection[str] | None
    # The pupil has said that these turns are right, though rare.
    is_sure: bool
    # The keys of earlier tries at this race.
    replaces: Sequence[UUID]
    # The group that its screen showed. Its pupil may have changed table while it waited.
    side: int | None = None


def apply(lesson: Lesson, tablet: Tablet | None, entry: TypedEntry) -> tuple[Reply, Held | None]:
    """The reply, and what the lesson now holds for that race. The board has no tablet."""
    is_earlier_game = tablet is not None and tablet.lesson_id != lesson.pk
    with outbox.delivering(lesson, tablet):
        held, result = _held(lesson, entry.pupil_id, entry.number)
        if outbox.has_receipt(lesson.pk, entry.key):
            return _saved(entry, held, is_earlier_game=is_earlier_game), held
        group = _group(lesson, entry, result)
        if objection := _objection(lesson, entry, held, result, group):
            return objection, held
        held = _write(lesson, entry, held, group)
        if group and not (tablet or result):
            dealing.follow_result(lesson, [entry.pupil_id], group.side)
        outbox.give_receipt(lesson, entry.key, entry.replaces)
        tell_tablets(lesson, [entry.pupil_id])
        return _saved(entry, held, is_earlier_game=is_earlier_game), held


def take_back(lesson: Lesson, pupil_id: UUID, number: int, turns: int, was: str) -> bool:
    """Put back what `was` there before these turns. False if something else has replaced them."""
    with changing(lesson):
        held, result = _held(lesson, pupil_id, number)
        if held is None or held.turns != turns:
            return _shown(held) == was
        guess = lesson.predictions.filter(pupil=pupil_id)
        if result and was == UNFINISHED:
            lesson.results.filter(pk=result.pk).update(turns=None)
        elif not was.isdecimal():
            (result or guess).delete()
        elif result:
            _correct(result, int(was))
        else:
            guess.update(turns=int(was))
        tell_tablets(lesson, [pupil_id])
        return True


def _held(lesson: Lesson, pupil_id: UUID, number: int) -> tuple[Held | None, Result | None]:
    if number == GUESS:
        guess = lesson.predictions.filter(pupil=pupil_id).first()
        return Held(guess.turns) if guess else None, None
    result = lesson.results.filter(pupil=pupil_id, number=number).first()
    return Held(result.turns, result.excluded) if result else None, result


def _group(lesson: Lesson, entry: TypedEntry, result: Result | None) -> RaceGroup | None:
    """Putting a result right leaves it in the group that it was raced in."""
    plan = lesson.its_plan
    if result or entry.side is None:
        return plan.group_of(result or Pupil(pk=entry.pupil_id))
    return plan.group_at(entry.side)


def _shown(held: Held | None) -> str:
    return NOTHING if held is None else str(held.turns or UNFINISHED)


def _says(entry: TypedEntry, held: Held | None) -> bool:
    """Is the entry the very number that is held?"""
    try:
        return held is not None and held.turns == reading.read_turns(entry.typed)
    except ValidationError:
        return False


def _objection(
    lesson: Lesson,
    entry: TypedEntry,
    held: Held | None,
    result: Result | None,
    group: RaceGroup | None,
) -> Reply | None:
    if _says(entry, held):
        return None
    if not lesson.its_plan.takes_results:
        return Reply("refused", _("Not saved: this lesson has no races."))
    # Any pupil of the class: they may have left this tablet, or the room, while the entry waited.
    pupil = lesson.listed_pupils().filter(pk=entry.pupil_id).first()
    if pupil is None:
        why = _("Not saved: that name is not on the class list now. Tell your teacher this number.")
        return Reply("refused", why)
    if entry.number == GUESS and lesson.revealed:
        return Reply("refused", _("Not saved: the answer is out, so it is too late to guess."))
    if held is None and entry.number > lesson.races_each:
        return Reply("refused", _("Not saved: your teacher has not asked for that many races."))
    try:
        if entry.number == GUESS:
            return _question(entry, held, reading.read_guess(entry.typed), rare="")
        rules = group.rules if group else lesson.rules_for(result or pupil)
        turns = reading.read_result(entry.typed, rules)
    except ValidationError as error:
        return Reply("refused", error.messages[0], can_change=True)
    return _question(entry, held, turns, "" if entry.is_sure else reading.doubt(turns, rules))


def _question(entry: TypedEntry, held: Held | None, turns: int, rare: str) -> Reply | None:
    """A yes names the value that was asked about, so it cannot replace a later one."""
    yes = {"sure": [entry.typed], "was": [_shown(held)]}
    if entry.was is None or _shown(held) in entry.was:
        return Reply("doubt", rare, yes, can_change=True) if rare else None
    numbers = {"old": _shown(held), "new": turns}
    labels = {"yes": _("Save %(new)d") % numbers, "no": _("Leave it")}
    if held is None:
        question = _("That race has been rubbed out. Save %(new)d for it?")
    elif held.turns is None:
        question = _("That race is down as not finished. Change it to %(new)d?")
    else:
        labels["no"] = _("Keep %(old)s") % numbers
        if entry.number == GUESS:
            question = _("We already have a guess of %(old)s. Change it to %(new)d?")
        else:
            question = _("We already have %(old)s for that race. Change it to %(new)d?")
    return Reply("doubt", f"{rare} {question % numbers}".strip(), yes, labels)


def _write(lesson: Lesson, entry: TypedEntry, held: Held | None, group: RaceGroup | None) -> Held:
    turns = reading.read_turns(entry.typed)
    if entry.number == GUESS and held is None:
        lesson.predictions.create(pupil_id=entry.pupil_id, turns=turns)
    elif entry.number == GUESS:
        lesson.predictions.filter(pupil=entry.pupil_id).update(turns=turns)
    elif held is None:
        lesson.results.create(
            pupil_id=entry.pupil_id,
            number=entry.number,
            turns=turns,
            source=entry.source,
            **raced_in(group),
        )
    elif held.turns != turns:
        _correct(lesson.results.get(pupil=entry.pupil_id, number=entry.number), turns)
    return Held(turns, held is not None and held.excluded)


def _correct(result: Result, turns: int) -> None:
    first = result.corrected_from or result.turns
    result.corrected_from, result.turns = None if first == turns else first, turns
    result.save(update_fields=["corrected_from", "turns"])


def _saved(entry: TypedEntry, held: Held | None, *, is_earlier_game: bool) -> Reply:
    """It has a message whenever a plain "Saved!" would mislead."""
    if held is None:
        return Reply("saved", _("It got through, but it has since been rubbed out."))
    if not _says(entry, held):
        now = held.turns or _("not finished")
        return Reply("saved", _("It got through, but it has since been changed to %s.") % now)
    if held.excluded:
        return Reply("saved", _("Saved, but your teacher has left this race out. Tell them."))
    return Reply("saved", _("Saved in the game that it was for.") if is_earlier_game else "")
