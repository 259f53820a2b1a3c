"""Finds the cells in text that has no columns, such as "1. Nia Holt - 21, 18" in a message."""

import re

from classroom.lessons.grid import cells
from classroom.lessons.grid.paste.headings import Contains, heading, is_heading
from classroom.lessons.grid.paste.reading import Cells, Target
from races.names import tidy

_OPENING = re.compile(r"^\s*(?:\[[\d\s/.,:apm-]+\]\s*|[•·▪◦●○*>\uf0b7]+\s*|[-–—]\s+(?=\S))+", re.I)
_MARKER = re.compile(r"^(\d{1,3})(?:\)\s*|[.:]\s+|\.(?=[^\W\d]))(?=\S)")
_DECIMAL_COMMA = re.compile(r"(?<![\d,])\d+,(\d{1,12})(?![\d,])|\d,(0+)(?!\d)")
_SEPARATOR = re.compile(r"[\t,،;:=|()→]|(?<=\S) [-–—]+ (?=\S)|(?<=[^\W\d])[-–—] ?(?=\d)")
_PHRASE = re.compile(r"(?i)(?:did not|didn['’]t|not) finish(?:ed)?|no result|not here|\S+")
_FILLER = re.compile(r"(?i)\b(?:took|got|had|scored|was|is|and|then)\b|&|(?<=\d) ?turns?\b\.?")
_LONGEST_NAME = 8


def has_decimal_comma(text: str, target: Target) -> bool:
    return _with_points(text, target) != text


def _with_points(text: str, target: Target) -> str:
    """A comma between digits is a decimal one if what follows it cannot be a result."""

    def mend(found: re.Match[str]) -> str:
        is_decimal = int(found[1] or 0) < target.fastest
        return found[0].replace(",", ".") if is_decimal else found[0]

    return _DECIMAL_COMMA.sub(mend, text)


def pieces(line: str, target: Target) -> Cells:
    """Each value, and each run of words."""
    found = []
    parts = _SEPARATOR.split(_with_points(line, target).replace('"', " "))
    for at, part in enumerate(parts):
        words = _PHRASE.findall(tidy(part))
        if any(map(cells.is_value, words)) and not is_heading(part):
            words = _PHRASE.findall(_FILLER.sub(" ", tidy(part)))
        # A gap between two values keeps its place.
        if not words and 0 < at < len(parts) - 1 and re.search(r"\t\t|, ?,|; ?;", line):
            found.append("")
        while words:
            length = _run(words, target)
            found.append(" ".join(words[:length]))
            del words[:length]
    return found


def _run(words: list[str], target: Target) -> int:
    """How many of these words make the first cell."""
    end = next((at for at, word in enumerate(words) if cells.is_value(word)), len(words))
    # "Pupil 7", "Sam X" and "Race 2" end in what looks like a result.
    for longer in range(min(len(words), end + 2, _LONGEST_NAME), end, -1):
        if target.is_on_screen(" ".join(words[:longer])):
            return longer
    label = heading(words[end - 1]) if 0 < end < len(words) else None
    if label and label.holds in (Contains.RACE, Contains.GROUP, Contains.NAME):
        return end + 1
    return end or 1


def rows(text: str, target: Target) -> list[Cells]:
    """With names, each row is a number or a blank, the name, and then the values."""
    lines = [row for line in text.split("\n") for row in _unlabelled(_line(line, target), target)]
    data = [line for line in lines if any(line) and not _is_headings(line, target)]
    paired = [ln for ln in data if any(map(cells.is_text, ln)) and any(map(cells.is_value, ln))]
    has_pupil = any(target.is_pupil(cell) for line in data for cell in line)
    if not has_pupil and 2 * len(paired) <= len(data):
        return [_headings(line) if _is_headings(line, target) else line for line in lines]
    if not paired:
        lines = _unstacked(lines, target)
    table = []
    for line in lines:
        if _is_headings(line, target):
            over_values = [cell for cell in _headings(line) if not _is_over_names(cell)]
            table.append(["", "", *over_values] if over_values else ["", " ".join(line)])
        else:
            table += _pupils(line)
    return table


def _line(line: str, target: Target) -> Cells:
    line = _OPENING.sub("", line).strip()
    if marker := _MARKER.match(line):
        return [f"{marker[1]})", *pieces(line[marker.end() :], target)]
    return pieces(line, target)


def _unlabelled(line: Cells, target: Target) -> list[Cells]:
    """In "Race 2: 21, 18" the heading is on its results' line, and they go down the class."""
    label = heading(line[0]) if len(line) > 1 and _is_headings(line[:1], target) else None
    if not label or label.holds is not Contains.TURNS or any(map(cells.is_text, line[1:])):
        return [line]
    return [[cell or "-"] for cell in line] if label.race else [line[:1], line[1:]]


def _is_headings(line: Cells, target: Target) -> bool:
    return bool(line) and all(is_heading(cell) and not target.is_pupil(cell) for cell in line)


def _headings(line: Cells) -> Cells:
    """Read so that "Name Guess Race 1" is three headings, and "Number of turns" one."""
    one = r"(?i)(?:(?:first|last|full|second|third|our|my|\d+[a-z]{2}|\S+ of) )*\S+(?: \d+\b)?"
    return [found for cell in line for found in re.findall(one, cell)]


def _is_over_names(cell: str) -> bool:
    label = heading(cell)
    return label is not None and label.holds in (Contains.NAME, Contains.NUMBER)


def _unstacked(lines: list[Cells], target: Target) -> list[Cells]:
    """Some programs copy a table as one cell a line."""
    starts = (any(cells.is_value(c) or target.is_pupil(c) for c in line) for line in lines)
    start = next((at for at, is_start in enumerate(starts) if is_start), 0)
    stream: Cells = []
    for line in filter(any, lines[start:]):
        # Two pupils running: the first has no result.
        if stream and target.is_pupil(stream[-1]) and target.is_pupil(line[0]):
            stream.append("-")
        stream += line
    return [*lines[:start], stream]


def _pupils(line: Cells) -> list[Cells]:
    """A line may hold several. If the first has a number before the name, so have the others."""
    is_numbered = bool(line) and cells.is_value(line[0]) and any(map(cells.is_text, line))
    is_numbered_throughout = is_numbered and not line[0].endswith(")")
    found = [[line[0] if is_numbered else "", ""]]
    for cell in line[is_numbered:]:
        last = found[-1]
        if not cells.is_text(cell):
            last.append(cell)
        elif len(last) == 2:
            last[1] = f"{last[1]}, {cell}" if last[1] else cell
        elif is_numbered_throughout and (len(last) > 3 or cells.is_text(line[-1])):
            found.append([last.pop(), cell])
        else:
            found.append(["", cell])
    return found
