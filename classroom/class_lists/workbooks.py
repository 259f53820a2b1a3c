"""Reads .xlsx files. openpyxl parses with defusedxml, which refuses entity bombs."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.xml.functions import iterparse

from classroom.class_lists.limits import MEGABYTE, MOST_ROWS, MOST_UNPACKED_BYTES, WIDEST_ROW
from classroom.class_lists.sheets import Grid, Sheet, Unreadable, WrongKind, filled_rows

# About a million and a half cells, which is as much as openpyxl reads in a bearable time.
_MOST_TAGS = 6_000_000
_OTHER_KINDS = {
    "word/document.xml": gettext_lazy("This is a Word document."),
    "content.xml": gettext_lazy("This is an OpenDocument file."),
    "Index/Document.iwa": gettext_lazy("This is a Numbers or Pages file."),
    "xl/workbook.bin": gettext_lazy("This is a binary Excel (.xlsb) file."),
}

# They are about styles and extensions, and may quote a cell into the log.
warnings.filterwarnings("ignore", module=r"openpyxl\.(reader|styles|worksheet\._reader)")


def sheets_of(content: bytes) -> list[Sheet]:
    try:
        _check(ZipFile(BytesIO(content)))
        return list(_sheets(content))
    except Unreadable:
        raise
    except Exception:
        # A damaged file can make zipfile, zlib, the XML parser or openpyxl raise anything at all.
        raise WrongKind(_("This spreadsheet is damaged.")) from None


def _check(archive: ZipFile) -> None:
    parts, names = archive.infolist(), archive.namelist()
    for name in _OTHER_KINDS.keys() & names:
        raise WrongKind(_OTHER_KINDS[name])
    is_plain = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts)
    if not is_plain or not any(name.startswith("xl/") for name in names):
        raise Unreadable(_("This is a zip archive. Unpack it and choose the class list inside."))
    # zipfile unpacks no more than a part's stated size, so the stated sizes can be trusted.
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
        message = _("This spreadsheet is over %(most)d MB once unpacked. Export just one class.")
        raise Unreadable(message % {"most": MOST_UNPACKED_BYTES // MEGABYTE})
    if sum(archive.read(part).count(b"<") for part in parts) > _MOST_TAGS:
        raise Unreadable(_("This spreadsheet has too many cells. Copy the names and paste them."))


def _sheets(content: bytes) -> Iterator[Sheet]:
    book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    room = MOST_ROWS
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            rows = filled_rows(_grid(sheet), _hidden_rows(sheet), most=room)
            room -= len(rows)
            yield Sheet(rows, sheet.title)


def _grid(sheet: Any) -> Grid:
    # Other programs often state the wrong size, and Excel may list a million empty rows.
    sheet.reset_dimensions()
    last = 0
    for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
        if any(row):
            last = number
            yield number, ["" if each is None else _text(each) for each in row[:WIDEST_ROW]]
        elif number > last + MOST_ROWS:
            return


def _text(value: object) -> str:
    text = str(value).removesuffix(".0") if isinstance(value, float) else unescape(str(value))
    return text.replace("\0", "")


def _hidden_rows(sheet: Any) -> set[str]:
    """Only openpyxl's other mode tells, and that builds every cell before any limit applies."""
    markup, hidden = sheet._get_source().read(), set()
    for _event, element in iterparse(BytesIO(markup)) if b" hidden=" in markup else ():
        if element.get("hidden") in ("1", "true"):
            hidden.add(element.get("r"))
        element.clear()
    return hidden
