"""Short names for screens: the first name, and as much surname as tells namesakes apart."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from classroom.class_lists.limits import LONGEST_NAME
from classroom.class_lists.names import Name
from races.names import plain_words, same


def propose(
    names: Sequence[Name], *, beside: Sequence[Name] = (), taken: Iterable[str] = ()
) -> list[str]:
    """`beside` are classmates who need no new name, and `taken` the names already on screen."""
    used = set(map(same, taken))
    # What follows each first name: a whole surname, or the part that is on screen.
    endings = defaultdict(set)
    for name in (*names, *beside):
        endings[_look(_first(name))].add(same(name.family))
    on_screen = [shown.partition(" ") for shown in used]
    copies = Counter(same(f"{_first(name)} {name.family}") for name in (*names, *beside))

    proposed = []
    for name in names:
        first = _first(name)
        rivals = endings[_look(first)] - {same(name.family)}
        rivals |= {rest for start, _space, rest in on_screen if _look(start) == _look(first)}
        forms = _forms(first, _cased(name.family), rivals)
        has_twin = copies[same(f"{first} {name.family}")] > 1
        free = [form for form in forms if same(form) not in used and not has_twin]
        proposed.append(free[0] if free else _numbered(forms[0], used))
        used.add(same(proposed[-1]))
    return proposed


def set_apart(name: str, taken: Iterable[str]) -> str:
    """The name as it is, or with a number if a classmate has it."""
    used = set(map(same, taken))
    return _numbered(name, used) if same(name) in used else name


def _numbered(name: str, used: set[str]) -> str:
    numbers = count(2 if same(name) in used else 1)
    forms = (f"{name[: LONGEST_NAME - 4].rstrip()} {number}" for number in numbers)
    return next(form for form in forms if same(form) not in used)


def _forms(first: str, family: str, rivals: set[str]) -> list[str]:
    """The names that would do, the shortest first."""
    starts = [
        family[:end]
        for end in range(len(family))
        if _can_cut(family, end) and not any(r.startswith(same(family[:end])) for r in rivals)
    ]
    return [f"{first} {start}"[:LONGEST_NAME].strip() for start in (*starts, family)]


def _can_cut(family: str, end: int) -> bool:
    """Never after a space or an apostrophe, nor between a letter and its vowel sign."""
    is_joined = family[end].isdigit() or unicodedata.category(family[end]).startswith("M")
    return end == 0 or (family[0].isalpha() and family[end - 1] not in " -'’" and not is_joined)


def _first(name: Name) -> str:
    first = name.known_as or name.given
    # Nobody is called "J." or by the "Md" that stands for Muhammad.
    if name.family and re.fullmatch(r"([A-Z]\.)+|Md\.?|Mohd\.?", first):
        first = f"{first} {name.family.split()[0]}"
    return _cased(first)


def _cased(text: str) -> str:
    """Registers write in capitals. TJ and R2D2 are left alone."""
    is_shouted = text.isupper() and re.fullmatch(r"(?:[^\W\d]|[ '’-]){3,}", text)
    return text.title() if is_shouted else text


def _look(text: str) -> str:
    """Zoe and Zoë are too alike on a tablet."""
    return " ".join(plain_words(text)) or text
