"""Tells what a file is by its bytes, never by its name, and opens it."""

import math
import re
from dataclasses import replace

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.class_lists import text
from classroom.class_lists.limits import MEGABYTE, MOST_BYTES
from classroom.class_lists.sheets import Sheet, Unreadable, WrongKind

# Unicode, and Excel's three kinds of CSV. Guessing among more would garble Western names.
_GUESSED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
_OLD_OFFICE = rb"\xd0\xcf\x11\xe0"
_PACKED = rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a"
_OTHER_KINDS = {
    rb"\s{0,9}%PDF": gettext_lazy("This is a PDF."),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0|RIFF....WEBP|....ftyp|<svg\b": (
        gettext_lazy("This is a picture.")
    ),
    _OLD_OFFICE + b".*" + "EncryptedPack".encode("utf-16-le"): gettext_lazy("This has a password."),
    _OLD_OFFICE: gettext_lazy("This is an old Excel (.xls) or Word (.doc) file."),
    rb"\{\\rtf": gettext_lazy("This is a rich text (.rtf) file."),
    _PACKED: gettext_lazy("This is a packed archive."),
}
_MARKUP = r'(?i)\s*(<(!doctype|html|\?xml|table|head|meta)\b|MIME-Version:|(\[\s*)?\{\s*"\w+"\s*:)'


def too_big() -> str:
    message = _("This list is over %(most)d MB. Export or paste just one class.")
    return message % {"most": MOST_BYTES // MEGABYTE}


def open_list(source: bytes | str, encoding: str = "") -> list[Sheet]:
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
        decoded, encoding = _decoded(source, encoding)
        sheets = [replace(text.split(decoded), encoding=encoding)]
    if not any(sheet.rows for sheet in sheets):
        raise Unreadable(_("This list is empty. Put one pupil's name on each line."))
    return [text.split_again(sheet) for sheet in sheets if sheet.rows]


def _decoded(content: bytes, encoding: str) -> tuple[str, str]:
    """The text, and its encoding unless that is certain."""
    for signature, kind in _OTHER_KINDS.items():
        if re.match(signature, content, re.DOTALL):
            raise WrongKind(kind)
    if encoding:
        return content.decode(encoding, "replace"), encoding
    # No list is too untidy to decode: the teacher is shown the result, and can choose again.
    matches = from_bytes(content, cp_isolation=_GUESSED, threshold=math.inf)
    best = max(matches, key=lambda match: match.encoding == "utf_8" and "\0" not in str(match))
    decoded = str(best).rstrip("\0\x1a")
    has_stray_zero = b"\0" in content.rstrip(b"\0") and not re.search("[\n -~]", decoded)
    if has_stray_zero or re.search(r"[\0-\x08\x0e-\x19\x1b]", decoded):
        raise WrongKind(_("This file is damaged, or is not text."))
    if re.match(_MARKUP, decoded[:1000]):
        raise WrongKind(_("This is a web page, XML or JSON, whatever it is called."))
    return decoded, "" if best.encoding == "utf_8" or best.bom else best.encoding
