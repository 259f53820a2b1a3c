"""Sets a class list beside a class: who is new, already here, or no longer listed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from django.utils.crypto import salted_hmac

from classroom.class_lists.names import Name, split_whole
from classroom.classes import display
from classroom.models import Pupil, Teacher
from races.names import same


@dataclass(frozen=True)
class Line:
    """A pupil on the list. This is all that outlives the request that read it."""

    name: str
    name_hash: str
    pupil_id: str = ""


def name_hash(teacher: Teacher, name: Name) -> str:
    """Keyed, so that a copy of the database cannot be tested against a list of names."""
    return salted_hmac(f"pupil of {teacher.pk}", name.key, algorithm="sha256").hexdigest()


def pupils_meant(pupils: Sequence[Pupil], written: str) -> list[Pupil]:
    """Those whom a name can mean, as on screen or in a class list. Several if it is ambiguous."""
    if shown := [pupil for pupil in pupils if same(pupil.name) == same(written)]:
        return shown
    if not pupils or not same(written):
        return []
    name = split_whole(written)
    hashed = name_hash(pupils[0].school_class.teacher, name)
    return [pupil for pupil in pupils if pupil.name_hash == hashed]


def fingerprint(pupils: Iterable[Pupil]) -> str:
    """Changes whenever the class does, so that a stale preview is never saved."""
    states = sorted(f"{pupil.pk} {pupil.listed} {pupil.name}" for pupil in pupils)
    return salted_hmac("class list", "\n".join(states), algorithm="sha256").hexdigest()


def plan(teacher: Teacher, names: Sequence[Name], pupils: Sequence[Pupil]) -> list[Line]:
    """`pupils` are all the class has had, removed ones too, in their order."""
    hashes = [name_hash(teacher, name) for name in names]
    given_hashes = [name_hash(teacher, Name(name.given)) for name in names]
    spelt = [(same(name.known_as or name.given), same(str(name))) for name in names]
    shown = {pupil: same(pupil.name) for pupil in pupils}
    free = sorted(pupils, key=lambda pupil: not pupil.listed)
    found: dict[int, Pupil] = {}

    def match(fits: Callable[[int, Pupil], bool], *, only_if_alone: bool = False) -> None:
        waiting = [at for at in range(len(names)) if at not in found]
        for at in waiting:
            fitting = [pupil for pupil in free if fits(at, pupil)]
            if not fitting:
                continue
            if (
                only_if_alone
                and len(fitting) + sum(fits(other, fitting[0]) for other in waiting) > 2
            ):
                continue
            found[at] = fitting[0]
            free.remove(fitting[0])

    # James Thomas and Thomas James share a hash, so those whose first name fits go first.
    match(
        lambda at, p: p.listed and p.name_hash == hashes[at] and shown[p].startswith(spelt[at][0])
    )
    match(lambda at, p: p.name_hash == hashes[at])
    # A list of the very names on screen, or full names for a class made from first names.
    match(lambda at, p: shown[p] == spelt[at][1])
    match(
        lambda at, p: (
            p.name_hash == given_hashes[at] or (not p.name_hash and shown[p] == spelt[at][0])
        ),
        only_if_alone=True,
    )

    here = {at for at, pupil in found.items() if pupil.listed}
    taken = {shown[pupil] for pupil in pupils if pupil.listed}
    # A pupil who comes back keeps their name, unless a classmate has taken it since.
    for at, pupil in found.items():
        if shown[pupil] not in taken:
            here.add(at)
            taken.add(shown[pupil])
    unnamed = [name for at, name in enumerate(names) if at not in here]
    proposed = iter(display.propose(unnamed, beside=[names[at] for at in here], taken=taken))
    lines = []
    for at, name in enumerate(names):
        if (known := found.get(at)) is None:
            lines.append(Line(next(proposed), hashes[at]))
            continue
        # A shorter form of a name never replaces the hash of a fuller one.
        fuller = not known.name_hash or (name.family and known.name_hash == given_hashes[at])
        kept_hash = hashes[at] if fuller else known.name_hash
        lines.append(Line(known.name if at in here else next(proposed), kept_hash, known.pk.hex))
    return lines
