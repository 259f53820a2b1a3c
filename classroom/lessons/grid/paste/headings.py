"""The words that head a column of a paste. Another word costs a place in one table."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from classroom.class_lists.headings import NAME_WORDS
from classroom.lessons.grid import cells
from races.names import plain_words


class Contains(Enum):
    SUMMARY = auto()
    GROUP = auto()
    OTHER = auto()
    TURNS = auto()
    RACE = auto()
    NAME = auto()
    NUMBER = auto()


# The first that fits wins: "Average turns" is no result, and "Number of turns" no register number.
_WORDS = {
    Contains.SUMMARY: "average avg mean median mode range total totals sum best fastest slowest "
    "moyenne media mittelwert summe",
    Contains.GROUP: "table group team class year",
    Contains.OTHER: "guess guesses prediction predicted estimate excluded corrected status source "
    "date age id upn place position rank notes comment comments timestamp",
    Contains.TURNS: "turns turn result results score scores rolls throws goes moves "
    "tours resultat turnos resultado zuge wurfe ergebnis",
    Contains.RACE: "race races r go try trial attempt round game run heat course carrera rennen",
    Contains.NAME: " ".join(["child", *NAME_WORDS]),
    Contains.NUMBER: "no nr n num number register reg roll",
}
_VOCABULARY = {holds: set(words.split()) for holds, words in _WORDS.items()}
_JOINING = "of the s first last full given family taken our my"
_KNOWN = set(_JOINING.split()).union(*_VOCABULARY.values())
_ORDINALS = {"first": 1, "second": 2, "third": 3}


@dataclass(frozen=True)
class Heading:
    holds: Contains
    # "Race 2" says which race.
    race: int | None = None


def heading(cell: str) -> Heading | None:
    """What a column under these words holds, if any of them tells."""
    if cell == "#":
        return Heading(Contains.NUMBER)
    words = _words(cell)
    holds = next((holds for holds, known in _VOCABULARY.items() if known & set(words)), None)
    if holds in (Contains.TURNS, Contains.RACE):
        numbers = [cells.whole(word) or _ORDINALS.get(word) for word in words]
        found = [number for number in numbers if number]
        if len(found) == 1 and is_heading(cell):
            return Heading(Contains.TURNS, found[0])
    if holds is Contains.NAME and _VOCABULARY[Contains.NUMBER] & set(words):
        return Heading(Contains.NUMBER)
    return Heading(holds) if holds else None


def is_heading(cell: str) -> bool:
    """Nothing but headings' words, so that a remark such as "lost count of turns" is not one."""
    words = [word for word in _words(cell) if not word.isdecimal() and word not in _ORDINALS]
    return cell == "#" or (bool(words) and set(words) <= _KNOWN and not cells.is_value(cell))


def names_a_race(cell: str) -> bool:
    return bool((label := heading(cell)) and label.race)


def _words(cell: str) -> list[str]:
    """With "R1" as "r" and "1", and "1st" as "1"."""
    spaced = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", cell)
    return plain_words(re.sub(r"(?<=[^\W\d])(?=\d)", " ", spaced))
