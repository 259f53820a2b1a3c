"""Gives each line of a paste its pupil: by name, by register number, or else by its order."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from classroom.lessons.grid import cells
from classroom.lessons.grid.paste import columns, tables
from classroom.lessons.grid.paste.headings import Contains, heading, is_heading
from classroom.lessons.grid.paste.reading import Cells, Paste, PastedLine, Target, Unclear


@dataclass
class _Part:
    """A row of headings, and the lines under it."""

    top: Cells
    lines: list[tuple[PastedLine, Cells]] = field(default_factory=list)


def read(text: str, target: Target) -> Paste:
    """Raises Unclear, with a question where the teacher can settle it."""
    out, rows = Paste(), tables.table(text, target)
    if not any(cells.result(cell) for row in rows for cell in row):
        raise Unclear(_("There are no results in what you pasted. Copy the pupils’ turns too."))
    names = columns.name_columns(rows, target)
    # Where the next nameless line goes, for each race that a part can start at.
    next_row: dict[int, int] = defaultdict(lambda: target.row)
    for part in _parts(rows, names, target, out):
        if names:
            _by_name(part, names, target, out)
        else:
            _drop_spacing(part, target)
        known = [row for line, row in part.lines if line.row is not None]
        judged = known or [row for _line, row in part.lines if any(row)]
        found = columns.columns(part.top, judged, names, target, out)
        for line, row in part.lines:
            line.values = _values(row, found)
        if not names:
            race = min(found.races.values(), default=target.race)
            _by_place(part, found.register_number, next_row[race], target, out)
            next_row[race] += len(part.lines)
        _fit(part, found, target)
    _refuse_repeats(out, target)
    out.lines = [line for line in out.lines if line.text or line.row is not None]
    return out


def _parts(rows: list[Cells], names: range, target: Target, out: Paste) -> Iterator[_Part]:
    part = _Part([""] * len(rows[0]))
    scoring = [at for at, row in enumerate(rows) if any(map(cells.result, row))]
    # A title with a date in it has numbers too, but no nameless result starts with words.
    body = next((at for at in scoring if names or not cells.is_text(rows[at][0])), scoring[0])
    titled = max((at for at in range(body) if any(map(is_heading, rows[at]))), default=0)
    for at, row in enumerate(rows):
        line = PastedLine(" · ".join(filter(None, row)))
        out.lines.append(line)
        kinds = {label.holds for cell in row if is_heading(cell) and (label := heading(cell))}
        if target.is_pupil(columns.name_in(row, names)):
            part.lines.append((line, row))
        elif kinds and kinds <= {Contains.SUMMARY, Contains.GROUP} and _opens_with_heading(row):
            line.skipped = _("Not a pupil")
        elif _is_top(row, kinds, at <= body, target):
            line.skipped = _("Heading")
            yield part
            part = _Part(row)
        elif at < titled or (at < body and _is_title(line, row, names, target)):
            line.skipped = _("Heading")
        else:
            part.lines.append((line, row))
    yield part


def _opens_with_heading(row: Cells) -> bool:
    filled = list(filter(None, row))
    return is_heading(filled[0]) and not any(map(cells.is_text, filled[1:]))


def _is_top(row: Cells, kinds: set[Contains], is_early: bool, target: Target) -> bool:
    numbers = [cells.whole(cell) for cell in row if cells.is_value(cell)]
    if numbers:
        counts = numbers == list(range(1, len(numbers) + 1)) and target.fastest > 1
        return is_early and counts and (len(numbers) > 1 or bool(kinds))
    return bool(kinds if is_early else kinds & {Contains.TURNS, Contains.RACE, Contains.NAME})


def _is_title(line: PastedLine, row: Cells, names: range, target: Target) -> bool:
    """Words above the first result. Without names, a wrong guess would move everyone by one."""
    if all(map(cells.is_no_result, row)) or any(map(cells.is_value, row if names else row[:1])):
        return False
    if names or any(map(heading, row)):
        return True
    question = _("Is “%s” a heading, or does it stand for a pupil with no result?") % line.text
    choices = {"heading": _("A heading"), "pupil": _("A pupil")}
    return target.ask("top", question, choices) == "heading"


def _drop_spacing(part: _Part, target: Target) -> None:
    """An empty line is a pupil with no result, unless it may be there just for its looks."""
    while part.lines and not any(part.lines[-1][1]):
        part.lines.pop()
    blank = [not any(row) for _line, row in part.lines]
    is_double_spaced = len(blank) > 2 and all(blank[1::2]) and not any(blank[::2])
    is_under_heading = any(part.top) and blank[:1] == [True]
    overflows = any(blank) and len(blank) > len(target.names) - target.row
    if is_double_spaced or is_under_heading or overflows:
        question = _("Does each empty line stand for a pupil with no result?")
        choices = {"pupils": _("Yes, a pupil"), "spacing": _("No, it is just a gap")}
        if target.ask("gaps", question, choices) == "spacing":
            part.lines = [(line, row) for line, row in part.lines if any(row)]


def _values(row: Cells, found: columns.PastedColumns) -> dict[int, str]:
    written = {race: row[x] for x, race in found.races.items() if not cells.is_no_result(row[x])}
    if found.race_number is not None and (race := cells.whole(row[found.race_number])):
        return dict.fromkeys([race], *written.values()) if written else {}
    return written


def _by_name(part: _Part, names: range, target: Target, out: Paste) -> None:
    part.lines = [(line, row) for line, row in part.lines if any(row)]
    places = {id(line): at for at, line in enumerate(out.lines)}
    for line, row in part.lines:
        line.name = columns.name_in(row, names)
        meant = _meant(line.name, target)
        if len(meant) == 1:
            line.row = meant[0]
            continue
        if not any(map(cells.result, row)):
            line.skipped = _("No result")
            continue
        line.whose = f"whose-{places[id(line)]}"
        chosen = cells.whole(target.answers.get(line.whose, ""))
        if chosen is not None and chosen < len(target.names):
            line.row = chosen
        elif meant:
            could_be = ", ".join(target.names[row] for row in meant)
            line.problem = _("“%(name)s” could be any of: %(pupils)s.") % {
                "name": line.name,
                "pupils": could_be,
            }
        elif line.name:
            line.problem = _("Nobody in this class is called “%s”.") % line.name
        else:
            line.problem = _("This line has no name, and the others have.")


def _meant(name: str, target: Target) -> list[int]:
    """Beside pupils called Nia and Ben, "Nia, Ben" may be two of them."""
    parts = [part for part in name.split(", ") if target.is_on_screen(part)]
    written = parts if len(parts) > 1 else [name]
    return sorted({row for each in written if each for row in target.meant(each)})


def _by_place(part: _Part, numbered: int | None, start: int, target: Target, out: Paste) -> None:
    if not part.lines:
        return
    if numbered is not None:
        part.lines = [(line, row) for line, row in part.lines if any(row)]
    in_order = [
        row if row < len(target.names) else None for row in range(start, start + len(part.lines))
    ]
    rows, problem = in_order, _("There is no pupil left for this line.")
    note = _("There are no names, so the results go down the class from %s. Check the order.")
    note %= target.names[target.row]
    if numbered is not None:
        by_number = [_numbered(row[numbered], target) for _line, row in part.lines]
        question = _(
            "The lines’ numbers do not match the rows that you pasted into. Which is right?"
        )
        choices = {
            "numbers": _("The numbers: 1 is %s") % target.names[_numbered("1", target) or 0],
            "order": _("In order from %s") % target.names[target.row],
        }
        if by_number == in_order or target.ask("numbers", question, choices) == "numbers":
            rows, problem = by_number, _("No pupil has this line’s number.")
            note = _(
                "The first column is taken as each pupil’s number in this list. Check the order."
            )
    out.note(note)
    for (line, _row), row in zip(part.lines, rows, strict=True):
        line.row = row
        if row is None and line.values:
            line.problem = problem
            out.note(_("Some lines are left over. Is one of the lines above them not a pupil’s?"))


def _numbered(cell: str, target: Target) -> int | None:
    """In a class of "Pupil 1", "Pupil 2"..., the name has the number."""
    own = [cells.whole(name.rpartition(" ")[2]) for name in target.names]
    numbers = own if all(own) else list(range(1, len(own) + 1))
    number = columns.register_number(cell)
    return numbers.index(number) if number is not None and number in numbers else None


def _fit(part: _Part, found: columns.PastedColumns, target: Target) -> None:
    """A pupil's second line is their next race, unless a column says which race it is."""
    last: dict[int, int] = {}
    for line, _row in part.lines:
        if line.row is None or not line.values:
            continue
        if line.row in last and found.race_number is None:
            shift = last[line.row] + 1 - min(found.races.values())
            if max(line.values) + shift <= target.races:
                line.values = {race + shift: value for race, value in line.values.items()}
        last[line.row] = max(line.values)
        if last[line.row] > target.races:
            words = _("This line goes up to race %(race)d, but the grid stops at race %(races)d.")
            line.problem = words % {"race": last[line.row], "races": target.races}


def _refuse_repeats(out: Paste, target: Target) -> None:
    """Two lines that disagree about one box are both held back."""
    claims: dict[tuple[int, int], list[PastedLine]] = defaultdict(list)
    for line in out.lines:
        if line.row is not None and not line.problem:
            for race in line.values:
                claims[line.row, race].append(line)
    for (row, race), lines in claims.items():
        if len({cells.result(line.values[race]) for line in lines}) > 1:
            for line in lines:
                line.problem = _("%s is on more than one line.") % target.names[row]
