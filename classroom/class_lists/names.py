"""A pupil's name, and how to find it in a cell."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from classroom.class_lists.limits import MOST_PUPILS
from classroom.class_lists.words import givenness
from races.names import BULLET, tidy

# A team may be called "3 Bears", but in a class list these come before the name too.
LEAD = re.compile(
    rf"^(?:{BULLET.pattern[1:]}|[*–—-](?=[^\W\d])|[#(]?\d+(?:\s?[.):°º–-]{{1,2}}\s*(?![\d\s])|\s+)"
    r"|\(?(?:[a-z]|[ivx]{2,6})[.)]\s+|[A-Z]\)\s+|(?:and|et|und|y|o|&)\s+"
    r"|(?i:table|group|team|groupe|gruppe|tisch|grupo|mesa)\s\w{1,10}\s?:\s+)++"
)
NOTE = re.compile(r"[(\[（]([^()\[\]（）\n\t\"]{1,80})[)\]）]")
SUFFIX = re.compile(r"(?i:Jr|Jnr|Sr|Snr|II|III|IV)\.?")
SUFFIX_COMMA = re.compile(rf", *(?={SUFFIX.pattern} *(,|$))")
# An email address, a date, a class such as 5B, a long number, or the dash before a remark.
_EXTRA = re.compile(
    r"[<(\[]?([^@]++@[^@.]++\.[^@]++|\d+[-/.]\d+[-/.]\d+|(Y|Yr)?\d{1,2}[A-Za-z]{1,3}|Y\d{1,2}"
    r"|\d{4,})[>)\]]?,?|[-–—|]"
)
_NEVER_A_NAME = re.compile(r"\S@[\w-]++\.\w|^(https?:|www\.|```|#[A-Z/]{3}|(n/a|N/A|null|NULL)$)")


@dataclass(frozen=True)
class Name:
    given: str
    family: str = ""
    known_as: str = ""
    # The school's own ID for the pupil, in one spelling. Never a row or register number.
    school_id: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()

    def swapped(self) -> "Name":
        return replace(self, given=self.family, family=self.given) if self.family else self


def bare(cell: str, *, is_part: bool = False) -> str:
    """The cell without bullets before the name, notes in brackets, or addresses and codes after.

    A dash starts a remark, except in "Jean - Luc Martin", or in a cell that `is_part` of a name.
    """
    text = re.sub(r'^="(.*)"$', r"\1", tidy(cell))
    text = LEAD.sub("", text) or text
    # The letter in "Sam (B)" is all that tells two Sams apart.
    if not re.fullmatch(r"\S+ \(\w\)", text):
        text = NOTE.sub(" ", text).strip().replace("  ,", ",") or text
    before, after = ("", "") if is_part else ("^", r" [^\W\da-z]")
    hyphen = rf"({before}[^\W\d]+) - (?=[^\W\da-z][^\W\d]+{after})"
    text = re.sub(hyphen, r"\1-", re.sub(r"^\*\*|\*\*$", "", text))
    words = re.sub(r"(?<=\S)<(?=[^<>@ ]+@)", " <", text).split()
    end = next((at for at, word in enumerate(words) if at and _EXTRA.fullmatch(word)), None)
    text = " ".join(words[:end]).strip(",; ")
    text = re.sub(r"""^(["'])([^"]+)\1$""", r"\2", text) if end else text
    # The full stop that ends a sentence of names, but not an initial's.
    return re.sub(r"(?<=[^\W\d]{3})\.$", "", text)


def could_be_name(text: str) -> bool:
    """Generous, since names hold all sorts: only numbers, dates, codes and addresses are not."""
    has_letter = any(each.isalpha() or unicodedata.category(each) == "So" for each in text)
    is_wordy = (has_letter and not text[0].isdigit()) or re.match("=.*[^= ]", text)
    return bool(is_wordy) and not _NEVER_A_NAME.search(text)


def capitals_lead(text: str) -> bool | None:
    """True for "ROUX Clémentine", False for "Clémentine ROUX", None when case tells nothing."""
    capitals = [_in_capitals(word) for word in text.split()]
    return capitals[0] if capitals and capitals[0] != capitals[-1] else None


def _in_capitals(word: str) -> bool:
    letters = re.sub(r"^(Mc|Mac|d')|ß|[\W\d]", "", word)
    return letters.isupper() and len(letters) > 1 and not SUFFIX.fullmatch(word)


def join_parts(given: str, family: str) -> Name:
    """A suffix belongs after the surname, though "Lowe, Dean III" has it after the first name."""
    rest, _space, last = given.rpartition(" ")
    if rest and SUFFIX.fullmatch(last):
        return Name(rest.rstrip(","), f"{family} {last}")
    return Name(given, family)


def split_whole(text: str, *, family_first: bool = False) -> Name:
    """One cell that holds the whole name. A comma always means "Surname, Given"."""
    if re.search(r"[<>=]", text):
        return Name(text)
    parts = SUFFIX_COMMA.sub(" ", text).split(",")
    first, *rest = [part.strip() for part in parts if could_be_name(part.strip())] or [text]
    if rest:
        return join_parts(" ".join(rest), first)
    words = first.split()
    if not all(any(map(str.isalpha, "".join(part))) for part in (words[:1], words[1:])):
        # "Pupil 7" and "Zoë 🎲" have no surname.
        return Name(first)
    if not family_first:
        return Name(words[0], " ".join(words[1:]))
    # "Ruiz Gil Juan Luis", "Lowe Dean III"
    start = len(words) - 1
    while start > 1 and (givenness(words[start - 1]) > 0 or SUFFIX.fullmatch(words[start])):
        start -= 1
    return join_parts(" ".join(words[start:]), " ".join(words[:start]))


def split_column(texts: Sequence[str], family_first: bool, swap: bool) -> tuple[list[Name], str]:
    """Whole names, and any doubt. Commas tell their order, or else capitals, or common names."""
    plain = [t for t in texts[:MOST_PUPILS] if " " in t and "," not in t and could_be_name(t)]
    cased = [text for text in plain if capitals_lead(text) is not None]
    # "LI Na" has a surname in capitals, but "TJ Smith" has only initials.
    capitals = [word for text in cased for word in text.split() if word.isupper()]
    lean, doubt = sum(givenness(text.split()[-1]) - givenness(text) for text in plain), ""
    if 2 * len(cased) > len(plain) and any(w[2:] or w[1:] in tuple("AEIOUY") for w in capitals):
        family_first = 2 * sum(map(bool, map(capitals_lead, cased))) > len(cased)
        texts = list(map(_comma_after_capitals, texts))
    elif not family_first and lean >= max(3, len(plain) / 3):
        family_first, doubt = True, _("The surnames seem to come first. Check the order.")
    elif not family_first and lean > 0:
        doubt = _("The first word was taken as the first name. Check the order.")
    names = [
        split_whole(text).swapped()
        if swap and "," in text
        else split_whole(text, family_first=family_first != swap)
        for text in texts
    ]
    return names, doubt


def _comma_after_capitals(text: str) -> str:
    family = list(filter(_in_capitals, text.split()))
    given = " ".join(word for word in text.split() if word not in family)
    is_plain = capitals_lead(text) is not None and not re.search("[,<>=]", text)
    return f"{' '.join(family)}, {given}" if is_plain and could_be_name(given) else text
