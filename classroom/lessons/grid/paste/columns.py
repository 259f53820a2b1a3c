"""Which columns of a pasted table hold names, register numbers and each race's results."""

from dataclasses import dataclass, field
from itertools import pairwise

from django.utils.translation import gettext as _

from classroom.class_lists.names import bare
from classroom.lessons.grid import cells
from classroom.lessons.grid.paste.headings import Contains, Heading, heading, is_heading
from classroom.lessons.grid.paste.reading import Cells, Paste, Target, Unclear
from races.core.rules import MOST_TURNS

_MOST_NAME_COLUMNS = 3
_MOST_CHOICES = 6


@dataclass
class PastedColumns:
    # The race that each column of results is for.
    races: dict[int, int] = field(default_factory=dict)
    register_number: int | None = None
    # In a table with a line for each race, as our own export has.
    race_number: int | None = None


def name_in(row: Cells, columns: range) -> str:
    return bare(" ".join(row[x] for x in columns if not cells.is_value(row[x])))


def name_columns(rows: list[Cells], target: Target) -> range:
    """Empty if the paste names nobody.

    Where two cells together name pupils, they do so on every line: otherwise Nia Jones, who is
    in another class, would pass for our Nia.
    """
    width = len(rows[0])
    worded = [x for x in range(width) if any(cells.is_text(bare(row[x])) for row in rows)]
    named = {
        x: [row[x] for row in rows if _names_pupil(row, range(x, x + 1), target)] for x in worded
    }
    best = max(worded, key=lambda x: len(named[x]), default=0)
    alone = named.get(best, [])
    has_surnames = 2 * sum(" " in bare(cell) for cell in alone) > len(alone)
    for count in () if has_surnames else range(_MOST_NAME_COLUMNS, 1, -1):
        spans = [range(x, x + count) for x in worded if set(range(x, x + count)) <= set(worded)]
        scores = [sum(_names_pupil(row, span, target) for row in rows) for span in spans]
        if any(scores) and 2 * max(scores) >= len(alone):
            return spans[scores.index(max(scores))]
    if alone:
        return range(best, best + 1)
    with_results = [row for row in rows if any(map(cells.result, row))]
    # Nobody is known. Words after a headed column of results are remarks, not strangers' names.
    labels = [heading(cell) if is_heading(cell) else None for cell in rows[0]]
    holds = [label.holds if label else None for label in labels]
    for x in worded:
        if Contains.TURNS in holds[:x] and holds[x] is not Contains.NAME:
            continue
        if 2 * sum(cells.is_text(row[x]) for row in with_results) > len(with_results):
            return range(x, x + 1 + (x + 1 in worded))
    return range(0)


def _names_pupil(row: Cells, span: range, target: Target) -> bool:
    is_whole = all(cells.is_text(bare(row[x])) for x in span)
    return is_whole and target.is_pupil(name_in(row, span))


def columns(
    top: Cells, rows: list[Cells], names: range, target: Target, out: Paste
) -> PastedColumns:
    """`top` is the row of headings, blank if there is none, and `rows` are the pupils' lines."""
    found = PastedColumns()
    labels = [_label(cell) for cell in top]
    holds = [label.holds if label else None for label in labels]
    filled = [x for x in range(len(top)) if any(cells.is_value(row[x]) for row in rows)]
    filled = [x for x in filled if x not in names]
    if not names:
        found.register_number = _register_column(holds, rows, filled, target)
    headed = [x for x, kind in enumerate(holds) if kind is Contains.TURNS and x not in names]
    plain_races = [x for x, kind in enumerate(holds) if kind is Contains.RACE and x not in names]
    if len(headed) == 1 and len(plain_races) == 1 and plain_races[0] in filled:
        found.race_number = plain_races[0]
    else:
        headed = sorted(headed + plain_races)
    # A lone heading may be a title, which stands over nothing in particular.
    if sum(map(bool, top)) > 1 and set(headed) & set(filled):
        chosen = headed
    else:
        others = [x for x in filled if x != found.register_number]
        if sum(map(bool, top)) > 1:
            others = [x for x in others if holds[x] in (None, Contains.TURNS, Contains.RACE)]
        first = max(names.stop, 0 if found.register_number is None else found.register_number + 1)
        after = [x for x in others if x >= first] or _before_names(top, rows, others, names, target)
        chosen = _unheaded(after, min([first, *after]), rows, target)
        titles = [label for label in labels if label and label.race]
        labels = [
            titles[0] if len(titles) == 1 and [x] == chosen[:1] else None for x in range(len(top))
        ]
    race = target.race - 1
    for x in chosen:
        label = labels[x]
        race = found.races[x] = label.race if label and label.race else race + 1
    if len(set(found.races.values())) < len(chosen):
        raise Unclear(_("Two columns are headed as the same race. Copy only one of them."))
    for x in filled:
        if x not in (*chosen, found.register_number, found.race_number):
            out.note(_("Left out: the column “%s”.") % (top[x] or _sample(rows, [x])))
    return found


def _label(cell: str) -> Heading | None:
    """Races may be headed just 1, 2, 3."""
    return Heading(Contains.TURNS, race) if (race := cells.whole(cell)) else heading(cell)


def _before_names(
    top: Cells, rows: list[Cells], filled: list[int], names: range, target: Target
) -> list[int]:
    """In "21 Nia" it is a result, unless a headed column after the name was meant for that."""
    later = [x for x in range(names.stop, len(top)) if not _is_remarks(rows, x)]
    if not names or any(top[x] for x in later):
        return []
    before = [x for x in filled if not _is_numbering(_numbers(rows, x), target)][-1:]
    # An empty column may be a stray one, or the results that a register still waits for.
    if before and later:
        numbers = _numbers(rows, before[0])
        if _could_be_register(numbers, target) and _is_register(rows, before[0], target):
            return []
    return before


def _unheaded(after: list[int], first: int, rows: list[Cells], target: Target) -> list[int]:
    """The columns of results, where no heading says which they are."""
    while len(after) > 1 and _holds_no_results(rows, after, target):
        first = after.pop(0) + 1
    if not after:
        return []
    # An empty column keeps its race's place, if there is room for that.
    spaced = [x for x in range(first, after[-1] + 1) if not _is_remarks(rows, x)]
    if len(spaced) <= target.room:
        return spaced
    too_long = sum(sum(bool(row[x]) for x in after) > target.room for row in rows)
    if 2 * too_long < len(rows) or len(after) <= target.room:
        return after
    starts = range(min(len(after) - target.room + 1, _MOST_CHOICES))
    question = _(
        "There are %(count)d columns of numbers, but room for %(room)d from the box that you "
        "pasted in. Which are the results?"
    ) % {"count": len(after), "room": target.room}
    choices = {str(at): _sample(rows, after[at : at + target.room]) for at in starts}
    start = int(target.ask("columns", question, choices))
    return after[start : start + target.room]


def _is_remarks(rows: list[Cells], x: int) -> bool:
    return any(row[x] for row in rows) and not any(cells.is_value(row[x]) for row in rows)


def _holds_no_results(rows: list[Cells], filled: list[int], target: Target) -> bool:
    """Is the first of these columns ages, IDs or numbering? One odd number may be just a slip."""
    numbers = _numbers(rows, filled[0])
    if _is_numbering(numbers, target):
        return True
    is_telling = len(numbers) > 2 or (bool(numbers) and len(filled) > target.room)
    return is_telling and not any(target.fastest <= number <= MOST_TURNS for number in numbers)


def _register_column(
    holds: list[Contains | None], rows: list[Cells], filled: list[int], target: Target
) -> int | None:
    if not filled:
        return None
    x, numbers = filled[0], _numbers(rows, filled[0])
    is_marked = all(row[x].endswith((".", ")")) for row in rows if row[x])
    if _is_numbering(numbers, target):
        return x
    if len(filled) == 1 or holds[x] in (Contains.TURNS, Contains.RACE):
        return None
    if is_marked or holds[x] in (Contains.NUMBER, Contains.NAME):
        return x
    if len(numbers) < 2 or not _could_be_register(numbers, target):
        return None
    counts_up = _counts_up(numbers) and (len(numbers) > 2 or len(filled) > target.room)
    if not counts_up and sum(number < target.fastest for number in numbers) < 2:
        return None
    return x if _is_register(rows, x, target) else None


def _could_be_register(numbers: list[int], target: Target) -> bool:
    return 0 < len(numbers) == len(set(numbers)) and max(numbers) <= len(target.names)


def _is_register(rows: list[Cells], x: int, target: Target) -> bool:
    question = _("The first column (%s) could be register numbers or results. Which is it?")
    choices = {"numbers": _("Register numbers"), "results": _("Results")}
    return target.ask("first", question % _sample(rows, [x]), choices) == "numbers"


def register_number(cell: str) -> int | None:
    return cells.whole(cell.strip("#)"))


def _numbers(rows: list[Cells], x: int) -> list[int]:
    return [number for row in rows if (number := register_number(row[x])) is not None]


def _counts_up(numbers: list[int]) -> bool:
    return len(numbers) > 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _is_numbering(numbers: list[int], target: Target) -> bool:
    return _counts_up(numbers) and numbers[0] < target.fastest


def _sample(rows: list[Cells], shown: list[int]) -> str:
    lines = [" ".join(row[x] for x in shown).strip() for row in rows]
    lines = list(filter(None, lines))
    return ", ".join(lines[:3]) + "…" * (len(lines) > 3)
