"""The ways to read the letters of a file that is not Unicode, for the teacher to choose from."""

import re
from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

ALPHABETS = {
    "utf_8": _("Unicode (UTF-8)"),
    "cp1252": _("Western European"),
    "cp1250": _("Central European"),
    "cp1254": _("Turkish"),
    "cp1257": _("Baltic"),
    "cp1251": _("Cyrillic"),
    "cp1253": _("Greek"),
    "cp1256": _("Arabic"),
    "cp1255": _("Hebrew"),
    "cp874": _("Thai"),
    "gb18030": _("Simplified Chinese"),
    "cp950": _("Traditional Chinese"),
    "cp932": _("Japanese"),
    "cp949": _("Korean"),
    "mac_roman": _("Western European (Mac)"),
    "cp850": _("Western European (DOS)"),
    "utf_16_le": _("Unicode (UTF-16)"),
    "utf_16_be": _("Unicode (UTF-16 BE)"),
    "utf_16": _("Unicode (UTF-16)"),
    "utf_32": _("Unicode (UTF-32)"),
}
_MOST_SAMPLED = 20_000


@dataclass(frozen=True)
class Spelling:
    encoding: str
    alphabet: str
    example: str
    is_taken: bool


def spellings(content: bytes, taken: str) -> list[Spelling]:
    """The one taken, and each other alphabet that can read the file and reads it differently."""
    texts = {content.decode(taken, "replace"): taken}
    for encoding in ALPHABETS:
        # Any bytes pass for UTF-16, but a real list in it has zeros.
        if not encoding.startswith(("utf_16", "utf_32")) or b"\0" in content:
            with suppress(UnicodeError):
                texts.setdefault(content.decode(encoding), encoding)
    examples = {encoding: _example(text) for text, encoding in texts.items()}
    return [
        Spelling(encoding, str(alphabet), examples[encoding], encoding == taken)
        for encoding, alphabet in ALPHABETS.items()
        if encoding in examples
    ]


def _example(text: str) -> str:
    """The two words with the most letters that depend on the alphabet."""
    words = dict.fromkeys(re.split(r'[\0- ,;|"]+', text[:_MOST_SAMPLED]))
    ranked = sorted(words, key=lambda word: -sum(not each.isascii() for each in set(word)))
    return ", ".join(word[:14] for word in ranked[:2])
