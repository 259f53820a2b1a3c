"""Cleans people's names, for class lists and racers alike."""

import re
import unicodedata
from urllib.parse import urlencode

LONGEST_DESIGN_NAME = 40

# What marks a name in a list: "•", "-", "[ ]", "1." or "(1)".
BULLET = re.compile(
    r"^(?:[•·▪▫◦‣⁃●○■□◆☐☑☒✓✔➢➤►→\ue000-\uf8ff]+\s*|[*+>–—-]\s+|\[[ xX]?\]\s*"
    r"|[#(]?\d{1,4}[.)]{1,2}\s*(?![\d\s]))"
)
# Joiners stay: Persian names and emoji need them.
_INVISIBLE = re.compile(
    "[\x00\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff\ufffe\uffff]"
)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LOOK_ALIKES = str.maketrans(dict.fromkeys("‘’‛ʼʻ`´′", "'") | dict.fromkeys("‐‑‒–—", "-"))


def tidy(text: str) -> str:
    """As typed, but for spacing, invisible marks and how accents are encoded."""
    text = _CONTROLS.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def design_name(text: str) -> str:
    """The boxes take no more than the limit. A longer name in a link shows where it was cut."""
    name = tidy(text[: 10 * LONGEST_DESIGN_NAME])
    return name if len(name) <= LONGEST_DESIGN_NAME else f"{name[: LONGEST_DESIGN_NAME - 1]}…"


def named_query(query: str, name: str) -> str:
    """A link's rules, with their design's name if it has one."""
    return f"{query}&{urlencode({'name': name})}" if name else query


def same(text: str) -> str:
    """Equal for two spellings of one name: any case, either apostrophe, either form of accent."""
    return unicodedata.normalize("NFKC", tidy(text).translate(_LOOK_ALIKES).casefold())


def plain_words(text: str) -> list[str]:
    """Lower case, with no accents or punctuation, to look up in a vocabulary."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", tidy(text))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", text.casefold())
