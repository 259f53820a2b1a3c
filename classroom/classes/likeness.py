"""How strongly a written name, or a pupil of another class, points at a pupil."""

from collections.abc import Collection, Iterable
from enum import IntEnum, auto

from classroom.class_lists.names import Name
from classroom.classes.hashes import Hashes, hashed, hashed_for, plain
from classroom.models import Pupil
from races.names import same


class Likeness(IntEnum):
    NONE = 0
    # Worth a question. The first name is alike, or the name is but the school's ID is another.
    FAINT = auto()
    # A question, with "same pupil" chosen. A middle name has come or gone, or only the ID fits.
    CLOSE = auto()
    # The first name is all that is known of the pupil.
    FIRST_NAME = auto()
    ON_SCREEN = auto()
    RESPELT = auto()
    WRITTEN = auto()
    SCHOOL_ID = auto()


class KnownPupil:
    """A stored pupil, ready to be set beside many names."""

    def __init__(self, pupil: Pupil) -> None:
        self.pupil, self.hashes = pupil, Hashes.load(pupil.hashes)
        self.shown, self.first = same(pupil.name), first_word(pupil.name)


class Written:
    """A name from a list or a box."""

    def __init__(self, name: Name, teachers: Collection[int]) -> None:
        self.name, self.hashes, self._teachers = name, Hashes.of(name, teachers), teachers
        self._text = same(str(name))
        self._firsts = {first_word(name.given), first_word(name.known_as or name.given)}
        givens = [name.given, plain(name.given), name.known_as or name.given, *self._firsts]
        self._givens = {plain(given) for given in givens}
        self._given_hashes = hashed(givens, teachers)

    def likeness(self, known: KnownPupil, *, ids_tell: bool = True) -> Likeness:
        """`ids_tell` is off for a list that numbers pupils another way than the last one."""
        ours, theirs = self.hashes, known.hashes
        by_name = self._by_name(known)
        if ours.school_id & theirs.school_id:
            return Likeness.SCHOOL_ID if by_name else Likeness.CLOSE
        if ids_tell and ours.has_another_id(theirs):
            return Likeness.FAINT if by_name >= Likeness.RESPELT else Likeness.NONE
        return by_name

    def has_surname_of(self, known: KnownPupil) -> bool:
        """Bob Smith may be Robert Smith, or his brother."""
        texts = [f"{first} {self.name.family}" for first in (known.shown.split()[:1] or [""])]
        tried = hashed([*texts, *map(plain, texts)], self._teachers)
        return bool(self.name.family and tried & known.hashes.spellings)

    def _by_name(self, known: KnownPupil) -> Likeness:
        ours, theirs = self.hashes, known.hashes
        if ours.name & theirs.name:
            return Likeness.WRITTEN
        # The first release kept a lone first name under `name`.
        if ours.shares_spelling(theirs) or ours.first_name & (theirs.first_name | theirs.name):
            return Likeness.RESPELT
        if self._text == known.shown:
            return Likeness.ON_SCREEN
        if stored := theirs.name or theirs.first_name:
            if theirs.name <= self._given_hashes and stored & self._given_hashes:
                return Likeness.FIRST_NAME
        elif known.first in self._firsts and plain(known.shown) in self._givens:
            return Likeness.FIRST_NAME
        if ours.differs_by_a_word(theirs):
            return Likeness.CLOSE
        # "Pupil 31" is not much like "Pupil 7".
        is_alike = known.first in self._firsts and not self._text[-1:].isdigit()
        return Likeness.FAINT if is_alike else Likeness.NONE


def between(pupil: Pupil, others: Iterable[KnownPupil]) -> dict[Pupil, bool]:
    """Those of other classes who may be this pupil, and for each whether that is sure."""
    ours, found = KnownPupil(pupil), dict[Pupil, bool]()
    full_names = _full_names(ours)
    for theirs in others:
        is_alike, has_id = (
            theirs.first == ours.first,
            ours.hashes.school_id & theirs.hashes.school_id,
        )
        has_name = bool(full_names & theirs.hashes.spellings)
        if theirs.pupil.person == pupil.person or (has_id and (has_name or is_alike)):
            found[theirs.pupil] = True
        elif has_name:
            found[theirs.pupil] = is_alike and not ours.hashes.has_another_id(theirs.hashes)
        elif (
            has_id
            or ours.hashes.differs_by_a_word(theirs.hashes)
            or (theirs.shown == ours.shown and not (full_names and _can_tell(ours, theirs)))
            or ours.hashes.name & theirs.hashes.name
        ):
            found[theirs.pupil] = False
    return found


def _can_tell(ours: KnownPupil, theirs: KnownPupil) -> bool:
    """A class that was handed over has only its old owner's hashes, until its next class list."""
    return bool(_full_names(theirs) and hashed_for([ours.pupil]) & hashed_for([theirs.pupil]))


def _full_names(known: KnownPupil) -> frozenset[str]:
    """Many children are just "Ben" or "Pupil 7", which the first release kept under `name`."""
    if known.hashes.respelt or known.hashes.shortened:
        return known.hashes.spellings
    short = [known.shown, *known.shown.split()[:1]]
    return known.hashes.name - hashed(short, hashed_for([known.pupil]))


def first_word(name: str) -> str:
    return plain(name).partition(" ")[0]
