"""Tells what a file is by its bytes, never by its name, and opens it."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.class_lists import encodings, text
from classroom.class_lists.limits import MEGABYTE, MOST_BYTES
from classroom.class_lists.sheets import Sheet, Unreadable

_OTHER_KINDS = (
    (rb"\s{0,9}%PDF", gettext_lazy("This is a PDF. Open it, copy the names and paste them.")),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM....\x00\x00|RIFF....WEBP"
        rb"|....ftyp(hei|mif|avi)|<svg\b",
        gettext_lazy("This is a picture. Type or paste the names, or use a .csv or .xlsx file."),
    ),
    (
        rb"\xd0\xcf\x11\xe0.*E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k",
        gettext_lazy(
            "This file is locked with a password. Open it, copy the names and paste them."
        ),
    ),
    (
        rb"\xd0\xcf\x11\xe0",
        gettext_lazy(
            "This is an old Excel (.xls) or Word (.doc) file. "
            "Save it as .xlsx or .csv, or copy the names and paste them."
        ),
    ),
    (
        rb"\{\\rtf",
        gettext_lazy("This is a rich text (.rtf) file. Open it, copy the names and paste them."),
    ),
    (
        rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
        gettext_lazy("This is a packed archive. Unpack it and choose the class list inside."),
    ),
)
_MARKUP = re.compile(
    r"""\s*(<(!doctype|html|\?xml|table|head|meta)\b|MIME-Version:|(\[\s*)?\{\s*"\w+"\s*:)""", re.I
)


def too_big() -> str:
    return _("This list is over %(most)d MB. Export or paste just one class.") % {
        "most": MOST_BYTES // MEGABYTE
    }


def open_list(source: bytes | str) -> list[Sheet]:
    """The sheets of an uploaded file or of pasted text. None of them is empty."""
    if len(source) > MOST_BYTES:
        raise Unreadable(too_big())
    if isinstance(source, str):
        sheets = [text.split(source)]
    elif source.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        # Imported late: openpyxl takes longer to load than a text file takes to read.
        from classroom.class_lists import workbooks

        sheets = workbooks.sheets_of(source)
    else:
        sheets = [text.split(_text_of(source))]
    filled = [text.split_again(sheet) for sheet in sheets if sheet.rows]
    if not filled:
        raise Unreadable(_("This list is empty. Put one pupil's name on each line."))
    return filled


def _text_of(content: bytes) -> str:
    for signature, message in _OTHER_KINDS:
        if re.match(signature, content, re.DOTALL):
            raise Unreadable(str(message))
    decoded = encodings.decode(content)
    if _MARKUP.match(decoded[:1000]):
        raise Unreadable(
            _(
                "This is a web page, XML or JSON, as some school systems' .xls files are. "
                "Open it and save it as .xlsx or .csv, or copy the names and paste them."
            )
        )
    return decoded
