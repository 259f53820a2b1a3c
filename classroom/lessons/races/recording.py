"""How a race's finish becomes its pupils' results, and what the race says about that."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.lessons import results
from classroom.lessons.changes import changing, tell_tablets
from classroom.lessons.races.racing import owing
from classroom.lessons.register import Register
from classroom.models import Source
from classroom.models.racing import Entry, LessonRace
from races.core.referee import Faces
from races.models.races import Format, Racer
from races.play import writes
from races.play.venue import Known, Stakes


def move(
    race: LessonRace, racers: Sequence[Racer], seen: int, what: writes.Move, faces: Faces = ()
) -> bool:
    """A finish records the turns of those who owe a result, and undoing it takes them back."""
    played = writes.play(race, racers, seen, what, faces)
    if played is None:
        return False
    before, after = (meet.results() for meet in played)
    if not race.counts or before == after:
        return writes.save_move(race)
    with changing(race.lesson):
        if not (race.lesson.is_open and writes.save_move(race)):
            return False
        if what is writes.Move.UNDO:
            _take_back(race, {at: before[at] for at in before.keys() - after.keys()})
        else:
            _record(race, {at: after[at] for at in after.keys() - before.keys()})
    return True


def _entries(race: LessonRace, turns: dict[int, int]) -> list[tuple[Entry, int]]:
    entries = Entry.objects.filter(racer__race=race, racer__drawn__in=turns)
    entries = entries.select_related("racer", "pupil", "result").order_by("racer__drawn")
    return [(entry, turns[entry.racer.drawn]) for entry in entries]


def _record(race: LessonRace, finished: dict[int, int]) -> None:
    # Asked now, since a pupil may have typed their turns in, or gone home, in mid-race.
    owed, group = owing(race.lesson), race.lesson.its_plan.group_at(race.group)
    due = {
        entry.pupil: (entry, turns)
        for entry, turns in _entries(race, finished)
        if entry.pupil and entry.pupil.pk in owed and not entry.result
    }
    added = results.add(race.lesson, {pupil: due[pupil][1] for pupil in due}, Source.RACE, group)
    for (entry, _turns), result in zip(due.values(), added, strict=True):
        entry.result = result
        entry.save(update_fields=["result"])


def _is_as_raced(entry: Entry, turns: int) -> bool:
    """A result that someone has since changed or left out is no longer the race's to remove."""
    return entry.result is not None and entry.result.turns == turns and not entry.result.excluded


def _take_back(race: LessonRace, finished: dict[int, int]) -> None:
    for entry, turns in _entries(race, finished):
        if entry.result and _is_as_raced(entry, turns):
            entry.result.delete()
            tell_tablets(race.lesson, [entry.pupil_id])


def _finished(race: LessonRace) -> dict[int, int]:
    return writes.replay(race, list(race.racers.all())).results()


def at_stake(race: LessonRace) -> tuple[list[Entry], list[Entry]]:
    """The entries whose results would go with a discarded race, and those whose would stay."""
    going = [
        entry for entry, turns in _entries(race, _finished(race)) if _is_as_raced(entry, turns)
    ]
    recorded = Entry.objects.filter(racer__race=race).exclude(result=None)
    return going, [
        entry for entry in recorded.select_related("pupil", "result") if entry not in going
    ]


def discard(race: LessonRace, seen: int) -> bool:
    """Delete a race and its results, unless it has more or fewer than the teacher was shown."""
    with changing(race.lesson):
        latest = race.lesson.races.filter(pk=race.pk).first()
        if latest is None:
            return True
        race = latest
        if len(at_stake(race)[0]) != seen:
            return False
        _take_back(race, _finished(race))
        race.delete()
    return True


def stakes(race: LessonRace) -> Stakes:
    entries = Entry.objects.filter(racer__race=race)
    rows = list(entries.values_list("racer", "pupil", "pupil__name", "result", "result__turns"))
    lines = {line.pupil_id: line for line in Register(race.lesson).lines} if race.counts else {}
    owed = {pupil for pupil, line in lines.items() if line.races_left} & {row[1] for row in rows}
    saved = sum(row[3] is not None for row in rows)
    is_for_fun = not saved and (race.is_over or not owed)
    known = {}
    for racer, pupil, name, result, turns in rows:
        has_earlier = pupil in lines and lines[pupil].results
        known[racer] = Known(
            name or _("A pupil"),
            result is not None,
            turns,
            will_not_save="" if is_for_fun or pupil in owed else _("Just for fun"),
            did_not_save=_("Earlier result kept")
            if has_earlier
            else ""
            if is_for_fun
            else _("Not saved"),
        )
    tag = _("Not recorded") if is_for_fun else _tag(race, saved, len(rows))
    group = race.lesson.its_plan.group_at(race.group)
    return Stakes(known, tag, group.marked_name if group else "")


def _tag(race: LessonRace, saved: int, racers: int) -> str:
    if not race.is_over:
        return _("The heats count") if race.format == Format.HEATS else _("This one counts")
    if saved == racers:
        return _("Results saved")
    words = ngettext(
        "%(saved)d of %(all)d results saved", "%(saved)d of %(all)d results saved", saved
    )
    return words % {"saved": saved, "all": racers}
