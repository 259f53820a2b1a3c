"""Splits text into rows and cells, at whichever separator it turns out to use."""

import csv
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from classroom.class_lists.headings import read_header
from classroom.class_lists.limits import MOST_ROWS, SAMPLE_ROWS, WIDEST_ROW
from classroom.class_lists.names import NOTE, SUFFIX_COMMA
from classroom.class_lists.sheets import Grid, Sheet, filled_rows
from classroom.class_lists.words import is_title

_SEPARATORS = "\t;|,"
_PADDING = f'{_SEPARATORS} \xa0"'
# A quoted cell may run over a few lines, as an address does.
_TALLEST_CELL = 50
# What parts the names of a list that is all on one line, and how many it takes to be sure.
_BETWEEN_NAMES = {r" [/•·] ": 2, r" [-–—] | {2,}": 3, r" (?:and|&|et|und) ": 2}


def split(text: str) -> Sheet:
    text = re.sub("[、，،] ?", ", ", re.sub("\ufeff|ï»¿|\0", "", text))
    # A comma in "(EAL, FSM)" parts nothing.
    lines = _one_a_line(NOTE.sub(lambda note: re.sub("[,;]", " ", note[0]), text).splitlines())
    if stated := re.match(r'(?i)"?sep=([^\w" ])', "".join(lines[:1])):
        return _sheet(["", *lines[1:]], stated[1])
    sample = [line[:4000] for line in islice(filter(_is_written, lines), SAMPLE_ROWS)]
    # Text copied from a report has its columns lined up with spaces.
    if mark := _parts_headings(sample, _SEPARATORS, 1) or _parts_headings(sample, " ", 2):
        return _sheet(lines, mark)
    # With no headings, "King, Jr., Leo" is two cells, and the separator is what parts most lines.
    top = lines[:MOST_ROWS]
    lines[:MOST_ROWS] = [SUFFIX_COMMA.sub(" ", line) if ", " in line else line for line in top]
    sample = [line for line in sample if not is_title(line[:200])] or sample
    for mark in _SEPARATORS:
        if 2 * sum(len(cells) > 1 for _number, cells in csv_rows(sample, mark)) > len(sample):
            return _sheet(lines, mark)
    return _sheet(lines, "\0")


def split_again(sheet: Sheet) -> Sheet:
    """Excel leaves each line of a CSV file in one cell when it expects another separator."""
    lines = [row.cells[0] for row in sheet.rows]
    is_one_column = not any(len(row.cells) > 1 or row.hidden for row in sheet.rows)
    if is_one_column and (mark := _parts_headings(lines[:SAMPLE_ROWS], _SEPARATORS, 2)):
        grid = ((sheet.rows[at - 1].number, cells) for at, cells in csv_rows(lines, mark))
        return replace(sheet, rows=filled_rows(grid))
    return sheet


def _one_a_line(lines: list[str]) -> list[str]:
    """Parts names that share a line in a way that no table does: "Otters: Amara / Ben"."""
    written = [line.strip() for line in islice(filter(str.strip, lines), 2)]
    if len(written) == 1 and "\t" not in written[0]:
        label = re.findall(r"^[^:,;]{1,40}: ", written[0])
        line = written[0].removeprefix("".join(label))
        ways = [*_BETWEEN_NAMES][: 1 if re.search("[,;|]", line) else None]
        splits = (parts for way in ways if len(parts := re.split(way, line)) >= _BETWEEN_NAMES[way])
        lines = [*label, *next(splits, [line])]
    if len(lines) > MOST_ROWS:
        return lines
    return [part for line in lines for part in _by_numbers(line)]


def _by_numbers(line: str) -> list[str]:
    """Parts "1. Amara 2. Ben", but no table's row, nor a date such as "3. März 2016"."""
    is_numbered = re.match(r" *\d{1,3}[.)]", line) and not re.search(r"[\t;|]|\d{4}", line)
    return re.split(r" (?=\d{1,3}[.)] ?[^\W\d])", line) if is_numbered else [line]


def _is_written(line: str) -> bool:
    return bool(line.strip(_PADDING))


def _parts_headings(sample: Sequence[str], marks: str, least: int) -> str:
    """The separator that brings out the most headings, if any brings out enough."""
    known = dict.fromkeys(marks, 0)
    for mark in known:
        headers = (
            read_header(cells) for _number, cells in csv_rows(sample, mark) if len(cells) > 1
        )
        known[mark] = max((len(each.holds) for each in headers if each.names), default=0)
    return max(known, key=known.__getitem__) if max(known.values()) >= least else ""


def _sheet(lines: Sequence[str], mark: str) -> Sheet:
    if mark != ",":
        return Sheet(filled_rows(csv_rows(lines, mark)))
    top = "\n".join(lines[:SAMPLE_ROWS])
    rows = filled_rows(_rejoined(csv_rows(lines, mark)))
    return Sheet(rows, comma_spaced=2 * top.count(", ") > top.count(","))


def csv_rows(lines: Sequence[str], mark: str) -> Grid:
    """A row at a time, so that one stray quote swallows no other row. Pasted results use it too."""
    if mark == " ":
        lines, mark = [re.sub(r" {2,}", "\t", line.strip()) for line in lines], "\t"
    done = 0
    for number, line in enumerate(lines, start=1):
        if number <= done:
            continue
        if not _is_written(line):
            yield number, []
            continue
        rest = (f"{each[:100_000]}\n" for each in lines[number - 1 : number + _TALLEST_CELL])
        reader = csv.reader(rest, delimiter=mark, strict=True, skipinitialspace='"' in line)
        try:
            cells, done = next(reader), number + reader.line_num - 1
        except csv.Error:
            line = line[:100_000].replace('"', "") if line.count('"') % 2 else line[:100_000]
            cells = [line] if mark == "\0" else next(csv.reader([line], delimiter=mark))
        yield number, cells[:WIDEST_ROW]


def _rejoined(grid: Grid) -> Grid:
    """Mends "Okafor, Amara" written without quotes under one heading."""
    width, column = 0, None
    for number, cells in grid:
        is_top = not width and number <= SAMPLE_ROWS and len(cells) > 1
        if is_top and (header := read_header(cells)).names:
            width, column = len(cells), next(iter(header.whole_names), None)
        elif column is not None and len(cells) == width + 1 and cells[column + 1].startswith(" "):
            cells[column : column + 2] = [",".join(cells[column : column + 2])]
        yield number, cells
