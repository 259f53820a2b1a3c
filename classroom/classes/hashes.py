"""All that is kept of a pupil's full name and school ID: keyed hashes, to know them again."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from django.utils.crypto import salted_hmac

from classroom.class_lists.names import Name
from classroom.models import Pupil
from races.names import same

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
# What is left of an accent or a join once Unicode has taken letters apart.
_UNMARKED = str.maketrans("øłđðı-.", "olddi  ") | str.maketrans({"æ": "ae", "œ": "oe", "'": ""})
_MOST_WORDS = 6


@dataclass(frozen=True)
class Hashes:
    """Each is "teacher:digest", so it can still be checked when a class has changed hands.

    Every one is of a whole name. The hash of a surname alone would show who are family.
    """

    school_id: frozenset[str] = frozenset()
    name: frozenset[str] = frozenset()
    # Without accents or hyphens, or as the pupil is known.
    respelt: frozenset[str] = frozenset()
    # Without a middle name or a second surname.
    shortened: frozenset[str] = frozenset()
    # Of a name with no surname, until a fuller one is known.
    first_name: frozenset[str] = frozenset()

    @classmethod
    def of(cls, name: Name, teachers: Collection[int]) -> "Hashes":
        school_id = hashed([f"#{name.school_id}"] if name.school_id else [], teachers)
        if not name.family:
            return cls(school_id, first_name=hashed([name.given, plain(name.given)], teachers))
        written = hashed([str(name)], teachers)
        respelt, shortened = hashed(_respelt(name), teachers), hashed(_shortened(name), teachers)
        return cls(school_id, written, respelt - written, shortened)

    @classmethod
    def load(cls, stored: Mapping[str, Iterable[str]]) -> "Hashes":
        return cls(**{kind: frozenset(hashes) for kind, hashes in stored.items()})

    def dump(self) -> dict[str, list[str]]:
        return {kind: sorted(hashes) for kind, hashes in vars(self).items() if hashes}

    def __or__(self, other: "Hashes") -> "Hashes":
        both = {kind: hashes | vars(other)[kind] for kind, hashes in vars(self).items()}
        return Hashes(**both | ({"first_name": frozenset()} if both["name"] else {}))

    @property
    def spellings(self) -> frozenset[str]:
        return self.name | self.respelt

    def shares_spelling(self, other: "Hashes") -> bool:
        return not self.spellings.isdisjoint(other.spellings)

    def differs_by_a_word(self, other: "Hashes") -> bool:
        return bool(self.shortened & other.spellings or other.shortened & self.spellings)

    def has_another_id(self, other: "Hashes") -> bool:
        has_both = bool(self.school_id and other.school_id)
        return has_both and self.school_id.isdisjoint(other.school_id)


def hashed(texts: Iterable[str], teachers: Collection[int]) -> frozenset[str]:
    """Keyed, so that a copy of the database cannot be tested against a list of names.

    Stored hashes depend on every detail here, and on `same`.
    """
    keys = {" ".join(sorted(same(text).split())) for text in texts}
    return frozenset(
        f"{teacher}:{salted_hmac(f'pupil of {teacher}', key, algorithm='sha256').hexdigest()}"
        for teacher in teachers
        for key in keys
    )


def hashed_for(pupils: Iterable[Pupil]) -> set[int]:
    """The teachers under whom these pupils' hashes were made."""
    stored = (each for pupil in pupils for kind in pupil.hashes.values() for each in kind)
    return {int(each.partition(":")[0]) for each in stored}


def learn(pupil: Pupil, hashes: Hashes) -> None:
    """The pupil is known by these too, once saved."""
    pupil.hashes = (Hashes.load(pupil.hashes) | hashes).dump()


def plain(text: str) -> str:
    """Only the accents of alphabets go. The vowel signs of other scripts tell names apart."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", same(text)))
    return " ".join(unaccented.translate(_UNMARKED).split()) or same(text)


def _respelt(name: Name) -> list[str]:
    written = same(str(name))
    return [
        plain(written),
        plain(written.translate(_UMLAUTS)),
        plain(written.replace("'", " ")),
        plain(f"{name.known_as or name.given} {name.family}"),
        f"{name.given} {name.family.replace(' ', '-')}",
    ]


def _shortened(name: Name) -> list[str]:
    first, *rest = plain(str(name)).split()[:_MOST_WORDS] or [""]
    if len(rest) < 2:
        return []
    without_one = (" ".join([first, *rest[:at], *rest[at + 1 :]]) for at in range(len(rest)))
    return [*without_one, *(f"{first} {word}" for word in rest)]
