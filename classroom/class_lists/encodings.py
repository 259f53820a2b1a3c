"""Turns a text file's bytes into letters."""

import codecs
import re
from contextlib import suppress

from django.utils.translation import gettext as _

from classroom.class_lists.sheets import Unreadable

# UTF-32's marks go first, as one of them begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_USUAL = frozenset("àáâãäåæçèéêëìíîïñòóôõöøùúûüýþðßœšž")
_PUNCTUATION = frozenset("‘’´“”«»–—•·…°ºª€\xa0")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_SAMPLE = 50_000


def decode(content: bytes) -> str:
    try:
        text = _decode(content).rstrip("\x00\x1a")
    except UnicodeError:
        text = "\x00"
    if _CONTROLS.search(text):
        raise Unreadable(
            _("This file is damaged, or is not text. Use a .csv or .xlsx file, or paste the names.")
        )
    return text


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    content = content.removeprefix(codecs.BOM_UTF8)
    if b"\x00" in content.rstrip(b"\x00"):
        # UTF-16 with no mark: the zeros are the high halves of its plain letters and line ends.
        little = content[1::2].count(0) > content[::2].count(0)
        text = content.decode("utf-16-le" if little else "utf-16-be")
        if not re.search("[A-Za-z]{2}|[\n\r ,]", text):
            # Other text with a stray zero in it comes out as nothing but Chinese.
            raise UnicodeError
        return text
    with suppress(UnicodeError):
        return content.decode()
    # Lines added in another program may differ from the rest, so each is tried as UTF-8 first.
    lines = content.splitlines(keepends=True)
    older = {line for line in set(lines) if not _is_utf8(line)}
    code_page = _code_page(b"".join(line for line in lines if line in older)[:_SAMPLE])
    return "".join(
        line.decode(code_page if line in older else "utf-8", "replace") for line in lines
    )


def _is_utf8(line: bytes) -> bool:
    return len(line.decode(errors="ignore").encode()) == len(line)


def _code_page(sample: bytes) -> str:
    if _CONTROLS.search(sample.rstrip(b"\x00").decode("latin-1")):
        raise UnicodeError
    oddities = {page: _oddities(sample.decode(page, "replace")) for page in _CODE_PAGES}
    best = min(oddities, key=oddities.__getitem__)
    accented = sum(byte > 127 for byte in sample)
    # Cyrillic, Greek or Arabic read as Western letters is all accents; Polish has symbols in it.
    if oddities[best] * 4 > accented or re.search(rb"[\xc0-\xff]{5}", sample):
        raise Unreadable(
            _(
                "This file's letters are damaged, or in an encoding that cannot be told for sure. "
                "Save it as “CSV UTF-8” or .xlsx, or paste the names."
            )
        )
    return best


def _oddities(text: str) -> int:
    """How many characters stand where no Western European word would have them."""
    count = 0
    for before, letter, after in zip(" " + text, text, text[1:] + " ", strict=False):
        if letter.isascii():
            continue
        if letter in _PUNCTUATION:
            count += before.isalpha() and after.islower() and letter not in "‘’´\xa0"
        elif letter.lower() in _USUAL:
            count += letter.isupper() and before.islower()
        else:
            count += before.isalpha() or after.isalpha()
    return count
