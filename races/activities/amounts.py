"""Reads a number as a child might write it: 65, 65 m, 21,4, 42 195, 105½, 10 in 36, 3 tenths."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

LONGEST_ANSWER = 40
METRES_A_MILE = Fraction("1609.344")

_AMOUNT = re.compile(
    r"""[^\d.,+\-−]*?
    (?:
        (?:(?P<whole>\d+)\ +)?(?P<top>\d+)
        # A child may write in one language on a tablet that is set to another.
        \ *(?:/|in|out\ of|of|de|de\ cada|entre|sur|von|aus)\ *(?P<bottom>\d+)
      | (?P<digits>\d*[.,·]?\d(?:[\d.,· ]*\d)?)
    )
    \ *(?P<unit>\D*)""",
    re.VERBOSE,
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[., ])\d{3}(?:(?P=mark)\d{3})*(?P<rest>[.,]\d+)?")


class Amount(NamedTuple):
    # "42,195" is forty-two thousand to some and forty-two and a bit to others.
    readings: tuple[Fraction, ...]
    # What one of its unit measures, if it names a unit of length.
    metres: Fraction | None
    is_fraction: bool
    is_percentage: bool


def read_amount(typed: str) -> Amount | None:
    found = _AMOUNT.fullmatch(_plain(typed)) if len(typed) <= LONGEST_ANSWER else None
    if found is None:
        return None
    if found["digits"]:
        readings = _decimals(found["digits"].replace("·", "."))
    elif int(found["bottom"]):
        readings = (int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"])),)
    else:
        readings = ()
    if not readings:
        return None
    unit, *_others = *re.findall(r"\w+|%", found["unit"]), ""
    readings = tuple(value * _parts().get(unit, 1) for value in readings)
    # Translators: as a pupil might type it after a number, in lower case.
    marks = "%", "percent", _("percent").replace(" ", "").lower()
    is_percentage = found["unit"].replace(" ", "").startswith(marks)
    return Amount(readings, _lengths().get(unit), not found["digits"], is_percentage)


def _plain(typed: str) -> str:
    # Working may come first, as in "50 + 15 = 65".
    answer = typed.lower().rpartition("=")[2].replace("and a half", "½")
    # Translators: as a pupil might type it after a whole number, in lower case.
    answer = answer.replace(_("and a half"), "½")
    # The space keeps 105½ from becoming 1051/2.
    spaced = re.sub("[¼-¾⅐-⅞]", r" \g<0>", answer)
    text = unicodedata.normalize("NFKC", spaced).translate({0x2044: "/", 0x66B: "."})
    return "".join(str(unicodedata.decimal(letter, letter)) for letter in text).strip().lower()


def _decimals(digits: str) -> tuple[Fraction, ...]:
    spellings = []
    if re.fullmatch(r"\d*[.,]?\d+", digits):
        spellings.append(digits)
    if (grouped := _GROUPED.fullmatch(digits)) and grouped["mark"] not in (grouped["rest"] or ""):
        spellings.append(digits.replace(grouped["mark"], ""))
    return tuple(Fraction(spelling.replace(",", ".")) for spelling in spellings)


def _lengths() -> dict[str, Fraction]:
    spellings = {
        # Translators: every one-word spelling that a pupil might type.
        gettext_noop("cm centimetre centimetres centimeter centimeters"): Fraction(1, 100),
        # Translators: every one-word spelling that a pupil might type.
        gettext_noop("m metre metres meter meters"): Fraction(1),
        # Translators: every one-word spelling that a pupil might type.
        gettext_noop("km kilometre kilometres kilometer kilometers"): Fraction(1000),
        # Translators: every one-word spelling that a pupil might type.
        gettext_noop("mi mile miles"): METRES_A_MILE,
    }
    return _by_word(spellings)


def _parts() -> dict[str, Fraction]:
    spellings = {
        # Translators: every one-word spelling that a pupil might type.
        gettext_noop("tenth tenths"): Fraction(1, 10),
        # Translators: every one-word spelling that a pupil might type.
        gettext_noop("hundredth hundredths hundreth hundreths"): Fraction(1, 100),
        # Translators: every one-word spelling that a pupil might type.
        gettext_noop("thousandth thousandths ms millisecond milliseconds"): Fraction(1, 1000),
    }
    return _by_word(spellings)


def _by_word(spellings: dict[str, Fraction]) -> dict[str, Fraction]:
    """English is understood beside the reader's own language."""
    both = {f"{words} {_(words)}".lower(): size for words, size in spellings.items()}
    return {word: size for words, size in both.items() for word in words.split()}
