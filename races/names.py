"""One spelling for text that looks the same."""

import re
import unicodedata
from contextlib import suppress

# Joiners stay: Persian names and emoji need them.
_INVISIBLE = re.compile(
    "[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff\ufffe\uffff]"
)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LOOK_ALIKES = str.maketrans(dict.fromkeys("‘’‛ʼʻ`´′", "'") | dict.fromkeys("‐‑‒–—", "-"))


def tidy(text: str) -> str:
    """As typed, but for spacing, invisible marks and how accents are encoded."""
    if re.search("[ÃÄÅ][^\x00-\x7f]", text):
        # UTF-8 that a spreadsheet once opened as Windows-1252: "ZoÃ«".
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode()
    text = _CONTROLS.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def same(text: str) -> str:
    """Equal for two spellings of one name: any case, either apostrophe, either form of accent."""
    return unicodedata.normalize("NFKC", tidy(text).translate(_LOOK_ALIKES).casefold())


def plain_words(text: str) -> list[str]:
    """Lower case, with no accents or punctuation, to look up in a vocabulary."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", tidy(text))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", text.casefold())


def unhumped(text: str) -> str:
    """School systems run words together: "givenName", "siteAdministrator"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())
