"""Writes tables as `.xlsx` and CSV, so that a spreadsheet reads each cell as it is meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.worksheet import Worksheet

from races.drawing import palette

Value = str | int | float | date | None

_LONGEST_TITLE = 31
_NOT_IN_TITLES = re.compile(r"[\\/*?:\[\]']")
# What XML cannot carry, and any underscore that would be read as the start of such an escape.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")

_FORMULA = re.compile(r"[\s\x00-\x1f]*[-=+@#]|[\t\r\n]|\s*(true|false)\s*$")
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")
_EXPONENT = re.compile(r"(?<=\d)e(?=[-+]?\d)|(?<=\d)t(?=\d)")
# The words of dates and times in English, French, German and Spanish. Any start of one will do.
_MONTHS = (
    "january february march april may june july august september october november december "
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
    "januar februar märz mrz juni juli oktober dezember "
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
)
_DATE_WORDS = {month[:end] for month in _MONTHS.split() for end in range(3, len(month) + 1)}
_HALF_DAY = re.compile(r"(?<=\d)(\s+[ap]|\s*[ap]m)\b")


@dataclass(frozen=True)
class Column:
    heading: str
    width: int = 10
    number_format: str | None = None


@dataclass(frozen=True)
class Tab:
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Value]]
    # For a bar chart of the second and third columns: its title and what their numbers count.
    chart: tuple[str, str] | None = None


def as_csv(table: Tab) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(column.heading for column in table.columns)
    writer.writerows(
        [_kept_as_text(value) if isinstance(value, str) else value for value in row]
        for row in table.rows
    )
    return text.getvalue().encode("utf-8-sig")


def _kept_as_text(text: str) -> str:
    """CSV has no types: only a leading apostrophe stops `=1+1` or `5-6` from being converted."""
    plain = unicodedata.normalize("NFKC", text).lower()
    return f"'{text}" if _FORMULA.match(plain) or _would_be_converted(plain) else text


def _would_be_converted(text: str) -> bool:
    if _WHOLE_NUMBER.fullmatch(text) or not any(map(str.isdigit, text)):
        return False
    words = re.findall(r"[^\W\d]+", _HALF_DAY.sub("", _EXPONENT.sub("", text)))
    return _DATE_WORDS.issuperset(words)


def as_xlsx(tables: Iterable[Tab]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Dice Races"
    for table in tables:
        sheet = book.create_sheet(_NOT_IN_TITLES.sub(" ", table.title)[:_LONGEST_TITLE].strip())
        _add_headings(sheet, table.columns)
        for row in table.rows:
            sheet.append([_cell(sheet, *pair) for pair in zip(row, table.columns, strict=True)])
        if table.chart:
            _add_chart(sheet, table, *table.chart)
        else:
            sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _add_headings(sheet: Worksheet, columns: Sequence[Column]) -> None:
    sheet.freeze_panes = "A2"
    for index, column in enumerate(columns, 1):
        cell = sheet.cell(1, index, column.heading)
        cell.font = Font(name="Calibri", size=11, bold=True)
        cell.fill = PatternFill("solid", fgColor=palette.PALE_SUN[1:])
        # With room for the filter's button.
        width = max(column.width, len(column.heading) + 5)
        sheet.column_dimensions[cell.column_letter].width = width


def _cell(sheet: Worksheet, value: Value, column: Column) -> Cell:
    cell = Cell(sheet, row=1, column=1)
    if isinstance(value, str):
        cell.value = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", value)
        # openpyxl would take `=1+1` for a formula and `#N/A` for an error.
        cell.data_type = "s"
        cell.number_format = "@"
    else:
        cell.value = value
        if column.number_format:
            cell.number_format = column.number_format
    return cell


def _add_chart(sheet: Worksheet, table: Tab, title: str, counted: str) -> None:
    last = len(table.rows) + 1
    chart = BarChart()
    chart.add_data(Reference(sheet, 2, 1, 3, last), titles_from_data=True)
    chart.set_categories(Reference(sheet, 1, 2, 1, last))
    for series, colour in zip(chart.series, (palette.OURS, palette.EXACT), strict=True):
        series.graphicalProperties.solidFill = colour[1:]
    chart.title, chart.width, chart.height = title, 24, 12
    chart.x_axis.title, chart.y_axis.title = table.columns[0].heading, counted
    # Unless told otherwise, Excel hides the axes and lays the titles over the bars.
    chart.x_axis.delete = chart.y_axis.delete = False
    for heading in filter(None, (chart.title, chart.x_axis.title, chart.y_axis.title)):
        heading.overlay = False
    sheet.add_chart(chart, sheet.cell(2, len(table.columns) + 2).coordinate)
