"""Sets names beside a class: who is new, who is already here, and whom to ask about."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from classroom.class_lists.names import Name, split_whole
from classroom.classes import short_names
from classroom.classes.hashes import Hashes, hashed_for, plain
from classroom.classes.likeness import KnownPupil, Likeness, Written, first_word
from classroom.models import Pupil, Teacher
from races.names import same

SOMEONE_ELSE = "new"
_MOST_OFFERED = 4


@dataclass(frozen=True)
class Match:
    """A pupil on the list. This is all that outlives the request that read it."""

    # Empty to leave a known pupil's name as it is.
    name: str
    hashes: Hashes
    # Who it is, or `SOMEONE_ELSE`. With `may_be`, that is a guess; empty, there is none.
    pupil_id: str = SOMEONE_ELSE
    may_be: Sequence[str] = ()
    # It is one of `may_be`, so adding it as new for the time being would be wrong.
    needs_answer: bool = False


class _Match(NamedTuple):
    pupil: Pupil | None = None
    may_be: Sequence[Pupil] = ()
    among_namesakes: bool = False


def pupils_meant(pupils: Sequence[Pupil], written: str) -> list[Pupil]:
    """Those whom a name can mean, as on screen or in a class list. Several if it is ambiguous."""
    if not same(written):
        return []
    for spelt in (same, plain):
        wanted = spelt(written)
        if shown := [pupil for pupil in pupils if spelt(pupil.name) == wanted]:
            return shown
    name = Written(split_whole(written), hashed_for(pupils))
    likes = {pupil: name.likeness(KnownPupil(pupil)) for pupil in pupils}
    best = max(likes.values(), default=Likeness.NONE)
    # "Sam" can mean "Sam P", but "Nia Holt" never means Nia Jones.
    if best < (Likeness.CLOSE if name.name.family else Likeness.FAINT):
        return []
    return _unmirrored(name.name, [pupil for pupil in pupils if likes[pupil] == best])


def fingerprint(pupils: Iterable[Pupil]) -> str:
    """Changes whenever the class does, so that a stale preview is never saved."""
    states = sorted(f"{pupil.pk} {pupil.listed} {pupil.name}" for pupil in pupils)
    return salted_hmac("class list", "\n".join(states), algorithm="sha256").hexdigest()


def plan(teacher: Teacher, names: Sequence[Name], pupils: Sequence[Pupil]) -> list[Match]:
    """`pupils` are all the class has had, removed ones too, in their order."""
    teachers = hashed_for(pupils) | {teacher.pk}
    written = [Written(name, teachers) for name in names]
    matches = _match(written, [KnownPupil(p) for p in sorted(pupils, key=lambda p: not p.listed)])

    sure = {at: match.pupil for at, match in enumerate(matches) if match.pupil and not match.may_be}
    kept = {at: pupil.name for at, pupil in sure.items() if pupil.listed}
    taken = {same(pupil.name) for pupil in pupils if pupil.listed}
    # A pupil who comes back keeps their name, unless a classmate has taken it since.
    for at, pupil in sure.items():
        if same(pupil.name) not in taken:
            kept[at] = pupil.name
            taken.add(same(pupil.name))
    unnamed = [name for at, name in enumerate(names) if at not in kept]
    proposed = iter(short_names.propose(unnamed, beside=[names[at] for at in kept], taken=taken))
    return [
        Match(
            kept.get(at) or next(proposed),
            written[at].hashes,
            match.pupil.pk.hex if match.pupil else "" if match.may_be else SOMEONE_ELSE,
            [pupil.pk.hex for pupil in match.may_be],
            match.among_namesakes and not match.pupil,
        )
        for at, match in enumerate(matches)
    ]


def _match(names: Sequence[Written], everyone: Sequence[KnownPupil]) -> list[_Match]:
    """The strongest likenesses are settled first, and take their pupils out of the running."""
    ids_tell = _is_numbered_as_before(names, everyone)
    likes = [
        {k.pupil: like for k in everyone if (like := name.likeness(k, ids_tell=ids_tell))}
        for name in names
    ]
    free = {known.pupil: known for known in everyone}
    found: dict[int, _Match] = {}
    for level in reversed(Likeness):
        rivals = defaultdict(list)
        for at, alike in enumerate(likes):
            fitting = [pupil for pupil in alike if alike[pupil] == level and pupil in free]
            if fitting and at not in found and level > Likeness.FAINT:
                rivals[tuple(_unmirrored(names[at].name, fitting))].append(at)
        for pupils, lines in sorted(rivals.items(), key=lambda group: len(group[0])):
            has_ids = any(names[at].name.school_id for at in lines)
            left = [pupil for pupil in pupils if pupil in free]
            matches = _share_out(level, left, len(lines), has_ids=has_ids)
            found.update(zip(lines, matches, strict=False))
            for match in matches:
                for pupil in filter(None, (match.pupil, *match.may_be)):
                    free.pop(pupil, None)

    def doubt(at: int) -> _Match:
        name, like = names[at], likes[at]
        alike = sorted(
            (pupil for pupil in like if pupil in free), key=like.__getitem__, reverse=True
        )
        alike = alike or [
            pupil
            for pupil, known in free.items()
            if pupil.listed
            and not (ids_tell and name.hashes.has_another_id(known.hashes))
            and name.has_surname_of(known)
        ]
        return _Match(None, alike[:_MOST_OFFERED])

    return [found.get(at) or doubt(at) for at in range(len(names))]


def _share_out(level: Likeness, pupils: list[Pupil], lines: int, *, has_ids: bool) -> list[_Match]:
    """For some lines that all point equally at these pupils. Lines left over are matched later."""
    listed = [pupil for pupil in pupils if pupil.listed]
    if len(listed) >= lines:
        pupils = listed
    if lines == len(pupils) == 1:
        # A newcomer may have a leaver's name.
        is_guess = level == Likeness.CLOSE or (not listed and level < Likeness.SCHOOL_ID)
        return [_Match(pupils[0], pupils if is_guess else ())]
    if level <= Likeness.FIRST_NAME:
        return []
    if lines < len(pupils):
        return [_Match(None, pupils, among_namesakes=True)] * lines
    if not has_ids:
        return [_Match(pupil) for pupil in pupils]
    # Each ID is about to be tied to one of them for good.
    matches = [_Match(pupil, pupils) for pupil in pupils]
    return matches + [_Match(None, pupils)] * (lines - len(pupils))


def _is_numbered_as_before(names: Sequence[Written], everyone: Sequence[KnownPupil]) -> bool:
    """Schools have several kinds of ID. The same names with none of the IDs means another kind."""
    ids = {each for name in names for each in name.hashes.school_id}
    if any(ids & known.hashes.school_id for known in everyone):
        return True
    stored = {each for known in everyone for each in known.hashes.name}
    return len({name.hashes.name for name in names if name.hashes.name & stored}) < 2


def _unmirrored(name: Name, pupils: list[Pupil]) -> list[Pupil]:
    """James Thomas and Thomas James share a hash, but not a name on screen."""
    given, family = first_word(name.given), first_word(name.family)
    return [p for p in pupils if given == family or first_word(p.name) != family] or pupils
