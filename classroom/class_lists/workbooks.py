"""Reads .xlsx files. openpyxl parses with defusedxml, which refuses entity bombs."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from classroom.class_lists.limits import MEGABYTE, MOST_ROWS, MOST_UNPACKED_BYTES
from classroom.class_lists.sheets import WIDEST_ROW, Sheet, Unreadable, filled_rows, too_many_rows

_LAST_ROW = 1_048_576
# About a million and a half cells, which is as much as openpyxl reads in a bearable time.
_MOST_TAGS = 6_000_000
_VALUE = re.compile(rb"</(?<!<[vt]></)(?:\w{1,9}:)?[vt]>")
_HIDDEN_ROW = re.compile(rb'<row r="(\d{1,7})"[^<>]{0,300} hidden="(?:1|true)"')

# They are about styles and extensions, and may quote a cell into the log.
warnings.filterwarnings("ignore", module=r"openpyxl\.(reader|styles|worksheet\._reader)")


def sheets_of(content: bytes) -> list[Sheet]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            _check(archive)
            return list(_sheets(content, archive))
    except Unreadable:
        raise
    except Exception:
        # A damaged file can make zipfile, zlib, the XML parser or openpyxl raise anything at all.
        raise Unreadable(
            _("This spreadsheet is damaged. Save it again as .xlsx or .csv, or paste the names.")
        ) from None


def _check(archive: ZipFile) -> None:
    parts = archive.infolist()
    # zipfile unpacks no more than a part's stated size, so the stated sizes can be trusted.
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
        raise Unreadable(
            _("This spreadsheet is over %(most)d MB once unpacked. Export just one class.")
            % {"most": MOST_UNPACKED_BYTES // MEGABYTE}
        )
    names = set(archive.namelist())
    if "word/document.xml" in names:
        raise Unreadable(_("This is a Word document. Open it, copy the names and paste them."))
    if "content.xml" in names:
        raise Unreadable(_("This is an OpenDocument file. Save it as .xlsx or .csv."))
    if any(name.endswith(".iwa") for name in names):
        raise Unreadable(_("This is a Numbers or Pages file. Export it as .xlsx or .csv."))
    if "xl/workbook.bin" in names:
        raise Unreadable(_("This is a binary Excel (.xlsb) file. Save it as .xlsx or .csv."))
    is_plain = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts)
    if not is_plain or not any(name.startswith("xl/") for name in names):
        raise Unreadable(_("This is a zip archive. Unpack it and choose the class list inside."))


def _sheets(content: bytes, archive: ZipFile) -> Iterator[Sheet]:
    reader = ExcelReader(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.read()
    paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    room = MOST_ROWS
    sheet: Any
    for sheet in reader.wb.worksheets:
        if sheet.sheet_state != "visible":
            continue
        # Other programs often state the wrong size.
        sheet.reset_dimensions()
        # The markup tells at once what openpyxl is slow to find, and which rows a filter hides.
        markup = archive.read(paths[sheet.title])
        if b"worksheet>" not in markup[-200:]:
            raise ValueError("cut short")
        if markup.count(b"<") > _MOST_TAGS:
            raise Unreadable(
                _("This spreadsheet has too many cells. Copy the names and paste them.")
            )
        filled = sum(bool(_VALUE.search(row)) for row in markup.split(b"row>"))
        if filled > room:
            raise too_many_rows()
        hidden = frozenset(map(int, _HIDDEN_ROW.findall(markup)))
        rows = filled_rows(islice(_grid(sheet), filled), hidden=hidden)
        room -= len(rows)
        yield Sheet(rows, sheet.title)


def _grid(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    rows = islice(sheet.iter_rows(max_col=WIDEST_ROW, values_only=True), _LAST_ROW)
    for number, row in enumerate(rows, start=1):
        if any(row):
            yield number, ["" if value is None else _text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return unescape(str(value))
