"""Splits text into rows and cells, at whichever separator it turns out to use."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from classroom.class_lists.headers import read_header
from classroom.class_lists.limits import MOST_ROWS
from classroom.class_lists.names import SUFFIX
from classroom.class_lists.sheets import WIDEST_ROW, Row, Sheet, filled_rows
from classroom.class_lists.skipping import is_title

_SEPARATORS = "\t;|,"
_PADDING = f"{_SEPARATORS} \xa0"
_SAMPLE_LINES = 60
_SAMPLE_WIDTH = 4000
# A quoted cell may run over a few lines, as an address does.
_TALLEST_CELL = 50

# What may stand between the names on one line.
_NUMBERING = re.compile(r" (?=\d{1,3}[.)] ?[^\W\d])")
_MARK = re.compile(r" [/•·] ")
_AND = re.compile(r" (?:and|&|et|und) ")
_GAP = re.compile(r" [-–—] | {2,}")

_Grid = Iterator[tuple[int, list[str]]]


def split(text: str) -> Sheet:
    lines = re.sub("[、，،] ?", ", ", text.replace("\ufeff", "").replace("\x00", "")).splitlines()
    lines = _one_a_line(lines)
    if stated := re.match(r'"?sep=([^\w" ])', "".join(lines[:1]), re.IGNORECASE):
        return _sheet(["", *lines[1:]], stated[1])
    written = (line for line in lines if line and line.strip(_PADDING))
    sample = [line[:_SAMPLE_WIDTH] for line in islice(written, _SAMPLE_LINES)]
    headers = {mark: _header_strength(sample, mark) for mark in _SEPARATORS}
    best = max(headers, key=headers.__getitem__)
    if headers[best]:
        return _sheet(lines, best)
    if _header_strength([_untabbed(line) for line in sample], "\t") > 1:
        return _sheet([_untabbed(line) for line in lines], "\t")
    sample = [line for line in sample if not is_title(line[:200], alone=True)] or sample
    for mark in _SEPARATORS:
        if 2 * sum(len(cells) > 1 for _number, cells in _cells(sample, mark)) > len(sample):
            return _sheet(lines, mark)
    # One column. A stray tab is then only a space.
    filled = (each for each in enumerate(lines, start=1) if each[1].strip(_PADDING))
    return Sheet(filled_rows((number, [_unquoted(line.strip())]) for number, line in filled))


def split_again(sheet: Sheet) -> Sheet:
    """Excel leaves each line of a CSV file in one cell when it expects another separator."""
    if any(len(row.cells) > 1 or row.hidden for row in sheet.rows):
        return sheet
    sample = [row.cells[0] for row in sheet.rows[:_SAMPLE_LINES]]
    mark = max(_SEPARATORS, key=lambda mark: _header_strength(sample, mark))
    if _header_strength(sample, mark) < 2:
        return sheet
    rows = [
        Row(row.number, cut.cells)
        for row in sheet.rows
        for cut in filled_rows(_cells(row.cells, mark))
    ]
    return Sheet(rows, sheet.title)


def _one_a_line(lines: list[str]) -> list[str]:
    """Parts names that share a line in a way that no table does: "Otters: Amara / Ben"."""
    written = list(islice(filter(str.strip, lines), 2))
    if len(written) > 1 and len(lines) <= MOST_ROWS:
        # Copied from a page that has two columns.
        return [part for line in lines for part in _by_numbers(line)]
    if len(written) != 1 or "\t" in written[0]:
        return lines
    line = written[0].strip()
    label = re.findall(r"^[^:,;]{1,40}: ", line)
    line = line.removeprefix("".join(label))
    parts = _by_numbers(line)
    if len(parts) == 1:
        parts = _MARK.split(line)
    if len(parts) == 1 and not re.search("[,;|]", line):
        parts = _GAP.split(line)
        parts = parts if len(parts) > 2 else _AND.split(line)
    return [*label, *parts] if label or len(parts) > 1 else lines


def _by_numbers(line: str) -> list[str]:
    """Parts "1. Amara 2. Ben", but no table's row, nor a date such as "3. März 2016"."""
    is_numbered = re.match(r" *\d{1,3}[.)]", line) and not re.search(r"[\t;|]|\d{4}", line)
    return _NUMBERING.split(line) if is_numbered else [line]


def _untabbed(line: str) -> str:
    """Columns lined up with spaces, as text copied from a report has them."""
    return re.sub(r" {2,}", "\t", line.strip())


def _header_strength(sample: Sequence[str], mark: str) -> int:
    headers = (read_header(cells) for _number, cells in _cells(sample, mark) if len(cells) > 1)
    return max((header.known for header in headers if header and header.has_names), default=0)


def _sheet(lines: Sequence[str], mark: str) -> Sheet:
    grid = _cells(lines, mark)
    rows = filled_rows(_rejoined(grid) if mark == "," else grid)
    top = "\n".join(lines[:_SAMPLE_LINES])
    return Sheet(rows, comma_spaced=mark == "," and 2 * top.count(", ") > top.count(","))


def _cells(lines: Sequence[str], mark: str) -> _Grid:
    """CSV, except that a quote which is never closed spoils no row and swallows none."""
    done, padding = 0, f'{mark} "'
    for number, line in enumerate(lines, start=1):
        if number <= done or not line.strip(padding):
            continue
        if '"' not in line:
            yield number, line.split(mark, WIDEST_ROW)
            continue
        rest = (f"{each}\n" for each in lines[number - 1 : number + _TALLEST_CELL])
        reader = csv.reader(rest, delimiter=mark, strict=True, skipinitialspace=True)
        try:
            cells = next(reader)
            done = number + reader.line_num - 1
        except csv.Error:
            cells = [_unquoted(cell.strip()) for cell in _outside_quotes(line, mark)]
        yield number, cells[:WIDEST_ROW]


def _outside_quotes(line: str, mark: str) -> list[str]:
    if line.count('"') % 2:
        return line.replace('"', "").split(mark)
    parts = line.split('"')
    parts[::2] = [part.replace(mark, "\x00") for part in parts[::2]]
    return '"'.join(parts).split("\x00")


def _unquoted(cell: str) -> str:
    if re.fullmatch(r'"[^"]*(""[^"]*)*"', cell):
        return cell[1:-1].replace('""', '"')
    return cell


def _rejoined(grid: _Grid) -> _Grid:
    """Mend "Okafor, Amara" written without quotes under one heading, and "King, Jr., Leo"."""
    width, column = 0, None
    for index, (number, cells) in enumerate(grid):
        header = read_header(cells) if not width and index < _SAMPLE_LINES else None
        if header and header.has_names and len(cells) > 1:
            width, column = len(cells), header.whole_name
        elif column is not None and len(cells) == width + 1 and cells[column + 1].startswith(" "):
            cells[column : column + 2] = [",".join(cells[column : column + 2])]
        elif not width and len(cells) == 3 and cells[1].startswith(" "):
            at = next((at for at in (1, 2) if SUFFIX.fullmatch(cells[at].strip())), None)
            if at:
                cells[0] += cells.pop(at)
        yield number, cells
