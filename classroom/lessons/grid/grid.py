"""The teacher's grid of results: a row a pupil, a column a race.

Each box is sent with what it held when the page was drawn, and only boxes that the teacher changed
are written. So a result that a tablet sent in the meantime is never wiped.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom.lessons import turns as reading
from classroom.lessons.changes import changing, tell_tablets
from classroom.lessons.grid import cells
from classroom.lessons.groups import dealing
from classroom.lessons.groups.group import RaceGroup, raced_in
from classroom.models import Lesson, Pupil, Result, Source
from races.core.rules import Rules


@dataclass
class Box:
    name: str
    pupil: Pupil | None
    number: int
    result: Result | None
    rules: Rules
    # The one that it will be saved in.
    group: RaceGroup | None
    typed: str = ""
    was: str = ""
    problem: str = ""
    # Saving again with the same number answers yes.
    question: str = ""

    @property
    def stored(self) -> str:
        return "" if self.result is None else str(self.result.turns or cells.UNFINISHED)

    @property
    def is_regrouped(self) -> bool:
        stored = self.result and self.result.group
        return bool(self.group and stored is not None and stored != self.group.side)


@dataclass(frozen=True)
class GridRow:
    name: str
    boxes: list[Box]


def rows(lesson: Lesson, sent: Mapping[str, str] | None = None) -> list[GridRow]:
    """Every listed pupil, then whoever else has results here, holding what was `sent`."""
    stored: dict[UUID | None, list[Result]] = defaultdict(list)
    pupils = {pupil.pk: pupil for pupil in lesson.listed_pupils()}
    for result in lesson.results.select_related("pupil"):
        stored[result.pupil_id].append(result)
        if result.pupil:
            pupils.setdefault(result.pupil.pk, result.pupil)
    numbers = [result.number for results in stored.values() for result in results]
    columns = range(1, max([lesson.races_each, *numbers]) + 1)
    plan = lesson.its_plan

    def box_for(name: str, pupil: Pupil | None, number: int, who: Pupil | Result) -> Box:
        result = who if isinstance(who, Result) else None
        return Box(name, pupil, number, result, plan.rules_for(who), plan.group_of(who))

    grid = []
    for key, pupil in pupils.items():
        own = {result.number: result for result in stored[key]}
        boxes = [box_for(f"{key}-{n}", pupil, n, own.get(n, pupil)) for n in columns]
        grid.append(GridRow(pupil.name, boxes))
    grid += [
        GridRow(_("(erased pupil)"), [box_for(str(r.pk), None, r.number, r)]) for r in stored[None]
    ]
    sent = sent or {}
    for box in _boxes(grid):
        box.typed = box.was = box.stored
        typed, was = sent.get(box.name), sent.get(f"was-{box.name}", "")
        if typed is not None and typed.strip() != was:
            box.typed, box.was = cells.result(typed) or typed.strip(), was
        if group := _chosen_group(box, plan.groups, sent):
            box.group, box.rules = group, group.rules
    return grid


def _chosen_group(
    box: Box, groups: Sequence[RaceGroup], sent: Mapping[str, str]
) -> RaceGroup | None:
    """A new result takes the group on the teacher's screen. An old one moves only if asked to."""
    chosen = sent.get(f"group-{box.name}")
    if box.result and chosen == sent.get(f"shown-group-{box.name}"):
        return None
    return next((group for group in groups if str(group.side) == chosen), None)


def save(lesson: Lesson, sent: Mapping[str, str]) -> tuple[list[GridRow], int]:
    """Write every changed box that can be. Returns the grid, and how many were written."""
    written = 0
    with changing(lesson):
        grid = rows(lesson, sent)
        added = []
        for box in _boxes(grid):
            if box.typed == box.stored and not box.is_regrouped:
                box.was = box.stored
                continue
            try:
                turns = read(box.typed, box.rules)
            except ValidationError as error:
                box.problem = error.messages[0]
                continue
            box.question = _question(box, turns, sent.get(f"sure-{box.name}") == box.typed)
            if not box.question:
                added += _write(box, turns, lesson)
                written += 1
            box.was = box.stored
        Result.objects.bulk_create(added)
        for group in lesson.its_plan.groups:
            raced = [each.pupil_id for each in added if each.pupil_id and each.group == group.side]
            dealing.follow_result(lesson, raced, group.side)
        tell_tablets(lesson)
    return grid, written


def strays(grid: list[GridRow], sent: Mapping[str, str]) -> list[str]:
    """What was typed in boxes that have gone since, with their pupil or their race."""
    names = {box.name for box in _boxes(grid)}
    gone = [key[4:] for key in sent if key.startswith("was-") and key[4:] not in names]
    return [
        typed
        for name in gone
        if (typed := sent.get(name, "").strip()) not in ("", sent[f"was-{name}"])
    ]


def open_boxes(grid: list[GridRow]) -> list[Box]:
    return [box for box in _boxes(grid) if box.problem or box.question]


def _boxes(grid: list[GridRow]) -> list[Box]:
    return [box for row in grid for box in row.boxes]


def read(typed: str, rules: Rules) -> int | None:
    """None for an empty box or an unfinished race."""
    text = cells.result(typed) or typed
    if text in ("", cells.UNFINISHED):
        return None
    return reading.read_result(text, rules)


def _question(box: Box, turns: int | None, is_sure: bool) -> str:
    if box.was != box.stored and not box.stored:
        return _("This has just been deleted on another screen. Save it all the same?")
    if box.was != box.stored:
        return _("This has just changed to “%s” on another screen. Replace it?") % box.stored
    return "" if is_sure or turns is None else reading.doubt(turns, box.rules)


def _write(box: Box, turns: int | None, lesson: Lesson) -> list[Result]:
    """Change or delete the box's result. A new one is returned, to be added with the others."""
    added = []
    if box.result is None:
        box.result = Result(
            lesson=lesson,
            pupil=box.pupil,
            number=box.number,
            turns=turns,
            source=Source.TEACHER,
            **raced_in(box.group),
        )
        added.append(box.result)
    elif box.typed:
        changes = raced_in(box.group)
        if turns != box.result.turns:
            changes |= {"turns": turns, "corrected_from": None}
        for name, value in changes.items():
            setattr(box.result, name, value)
        box.result.save(update_fields=changes)
    else:
        box.result.delete()
        box.result = None
    box.typed = box.stored
    return added
