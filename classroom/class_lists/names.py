"""A pupil's name, and how to find it in a cell."""

import re
import unicodedata
from dataclasses import dataclass, replace

from classroom.class_lists.common_names import givenness
from races.names import same, tidy

_BULLET = re.compile(
    r"(?:[•·▪▫◦‣⁃●○■□◆☐☑☒✓✔➢➤►→\ue000-\uf8ff]+\s*|[*+>o–—-]\s+|[*–—-](?=[^\W\d])"
    r"|\[[ xX]?\]\s*|[#(]?\d{1,4}(?:\s?[.):°º–-]{1,2}\s*(?![\d\s])|\s+)|\d{5,}\s+"
    r"|\(?(?:[a-z]|[ivx]{2,6})[.)]\s+|[A-Z]\)\s+|(?:and|et|und|y|&)\s+"
    r"|(?i:table|group|team|groupe|gruppe|tisch|grupo|mesa)\s\w{1,10}\s?:\s+)+"
)
# An email address, a date, a class such as 5B, a long number, or an account's tag.
_EXTRA = re.compile(
    r"[<(\[]?(?:[^@]++@[^@.]++\.[^@]++|\d+[-/.]\d+[-/.]\d+|(?:Y|Yr)?\d{1,2}[A-Za-z]{1,3}|Y\d{1,2}|\d{4,})"
    r"[>)\]]?,?|\((?i:guest|external|unverified|student|pupil|absente?|new)\)|[-–—|]"
)
# A dash starts a remark, except in "Jean - Luc Martin".
_SPACED_HYPHEN = re.compile(r"^([^\W\d]+) - (?=[^\W\da-z][^\W\d]+ [^\W\da-z])")
SUFFIX = re.compile(r"(?:Jr|Jnr|Sr|II|III|IV)\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Name:
    given: str
    family: str = ""
    known_as: str = ""
    # The school's own ID for the pupil, in one spelling. Never a row or register number.
    school_id: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def key(self) -> str:
        """The same whichever way round a list writes it."""
        return " ".join(sorted(same(str(self)).split()))

    def swapped(self) -> "Name":
        return replace(self, given=self.family, family=self.given) if self.family else self


def bare(cell: str) -> str:
    """The cell without numbering and bullets before the name, or addresses and codes after."""
    text = tidy(cell)
    if wrapped := re.fullmatch(r'="(.*)"', text):
        text = wrapped[1]
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :] or text
    text = _SPACED_HYPHEN.sub(r"\1-", re.sub(r"^\*\*|\*\*$", "", text))
    words = re.sub(r"(?<=\S)<(?=[^<>@ ]+@)", " <", text).split()
    end = next((at for at, word in enumerate(words) if at and _EXTRA.fullmatch(word)), None)
    text = " ".join(words[:end]).strip(",; ")
    if end and re.fullmatch(r"""(["'])[^"]+\1""", text):
        text = text[1:-1]
    # The full stop that ends a sentence of names, but not an initial's.
    return re.sub(r"(?<=[^\W\d]{3})\.$", "", text)


def bare_part(cell: str) -> str:
    """A first name or surname under a heading of its own, where "Smith - Jones" is all one name."""
    return bare(re.sub(r"(?<=[^\W\d]) - (?=[^\W\da-z][^\W\d])", "-", cell))


def bullet_of(cell: str) -> str:
    """The numbering or bullet that a cell starts with, if any."""
    bullet = _BULLET.match(tidy(cell))
    return bullet[0] if bullet else ""


def could_be_name(text: str) -> bool:
    """Generous, since names hold all sorts: only numbers, dates, codes and addresses are not."""
    if re.search(r"\S@[\w-]++\.\w|^https?:|^www\.|^```|^#[A-Z/]{3}|^(n/a|N/A|null|NULL)$", text):
        return False
    if text.startswith("=") and text.strip("= "):
        return True
    has_letter = any(each.isalpha() or unicodedata.category(each) == "So" for each in text)
    return has_letter and not text[0].isdigit()


def capitals_lead(text: str) -> bool | None:
    """True for "ROUX Clémentine", False for "Clémentine ROUX", None when case tells nothing."""
    capitals = [_in_capitals(word) for word in text.split()]
    if not capitals or capitals[0] == capitals[-1]:
        return None
    return capitals[0]


def _in_capitals(word: str) -> bool:
    letters = re.sub(r"^(Mc|Mac|d')|ß|[\W\d]", "", word)
    return letters.isupper() and len(letters) > 1 and not SUFFIX.fullmatch(word)


def split_whole(text: str, *, family_first: bool = False, by_capitals: bool = False) -> Name:
    """One cell that holds the whole name. A comma always means "Surname, Given"."""
    if re.search(r"[<>=]", text):
        return Name(text)
    parts = [part.strip() for part in text.split(",") if could_be_name(part.strip())]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes] or [text]
    if len(parts) > 1:
        return Name(" ".join(parts[1:]), " ".join([parts[0], *suffixes]))
    words = [*parts[0].split(), *suffixes]
    if by_capitals and capitals_lead(parts[0]) is not None:
        family = [word for word in words if _in_capitals(word)]
        return Name(" ".join(word for word in words if word not in family), " ".join(family))
    if not any(letter.isalpha() for word in words[1:] for letter in word) or not any(
        letter.isalpha() for letter in words[0]
    ):
        # "Pupil 7" and "Zoë 🎲" have no surname.
        return Name(" ".join(words))
    if family_first:
        start = len(words) - 1
        # "Ruiz Gil Juan Luis"
        while start > 1 and givenness(words[start - 1]) > 0:
            start -= 1
        return Name(" ".join(words[start:]), " ".join(words[:start]))
    return Name(words[0], " ".join(words[1:]))
