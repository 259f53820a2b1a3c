"""Writes tables as `.xlsx` and CSV, so that a spreadsheet reads each cell as it is meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from xlsxwriter import Workbook

from races.drawing import palette

Value = str | int | float | date | None

FORMATS = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_LONGEST_TITLE = 31
_NOT_IN_TITLES = re.compile(r"[\\/*?:\[\]']")
# XlsxWriter takes the first for markup of its own, and escapes the second only in part.
_MISREAD = re.compile(r"^<r>|_x[0-9A-Fa-f]{4}(_x|[\x00-\x1f\ufffe\uffff])")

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


def attachment(content: bytes, stem: str, kind: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{stem}.{kind}")
    return HttpResponse(content, FORMATS[kind], headers={"Content-Disposition": disposition})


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
    file = io.BytesIO()
    with Workbook(file, {"constant_memory": True}) as book:
        book.set_properties({"author": "Dice Races"})
        for table in tables:
            _add_sheet(book, table)
    return file.getvalue()


def _add_sheet(book: Workbook, table: Tab) -> None:
    sheet = book.add_worksheet(_NOT_IN_TITLES.sub(" ", table.title)[:_LONGEST_TITLE].strip())
    sheet.freeze_panes(1, 0)
    heading = book.add_format({"bold": True, "bg_color": palette.PALE_SUN})
    for x, column in enumerate(table.columns):
        sheet.write_string(0, x, column.heading, heading)
        # With room for the filter's button.
        sheet.set_column(x, x, max(column.width, len(column.heading) + 5))
    text = book.add_format({"num_format": "@"})
    formats = [book.add_format({"num_format": c.number_format or "General"}) for c in table.columns]
    for y, row in enumerate(table.rows, 1):
        for x, value in enumerate(row):
            # Plain `write` would take `=1+1` for a formula and a web address for a link.
            if isinstance(value, str) and _MISREAD.search(value):
                sheet.write_rich_string(y, x, *value, text)
            elif isinstance(value, str):
                sheet.write_string(y, x, value, text)
            elif value is not None:
                sheet.write(y, x, value, formats[x])
    if table.chart:
        sheet.insert_chart(1, len(table.columns) + 1, _chart(book, sheet.name, table, *table.chart))
    else:
        sheet.autofilter(0, 0, len(table.rows), len(table.columns) - 1)


def _chart(book: Workbook, sheet: str, table: Tab, title: str, counted: str) -> object:
    chart, last = book.add_chart({"type": "column"}), len(table.rows)
    for x, colour in enumerate((palette.OURS, palette.EXACT), 1):
        cells = {"name": [sheet, 0, x], "categories": [sheet, 1, 0, last, 0]}
        chart.add_series({**cells, "values": [sheet, 1, x, last, x], "fill": {"color": colour}})
    chart.set_title({"name": title})
    chart.set_x_axis({"name": table.columns[0].heading})
    chart.set_y_axis({"name": counted})
    chart.set_size({"width": 907, "height": 454})
    return chart
