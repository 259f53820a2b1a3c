"""Every change to who is in a class."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from uuid import UUID, uuid5

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from classroom import access
from classroom.class_lists.limits import MOST_PUPILS
from classroom.class_lists.names import Name
from classroom.classes import likeness, matching, merging, short_names
from classroom.classes.hashes import Hashes, hashed_for, learn
from classroom.classes.likeness import KnownPupil, Likeness, Written
from classroom.classes.matching import Match
from classroom.lessons.changes import Vanished, class_list_changed, lock_class
from classroom.models import Attendance, Lesson, Pupil, SchoolClass


class Refused(Exception):
    """Nothing was changed. Its text tells the teacher why."""


@contextmanager
def _changing(*classes: SchoolClass) -> Iterator[None]:
    """Writes to a class take turns, and must leave it fit for a lesson."""
    with transaction.atomic():
        lock_class(*(school_class.pk for school_class in classes))
        for school_class in classes:
            class_list_changed(school_class)
        yield
        for school_class in classes:
            _check(school_class)


def _check(school_class: SchoolClass) -> None:
    count = school_class.listed_pupils().count()
    if count > MOST_PUPILS:
        raise Refused(
            _("That would make %(count)d pupils, and a class can have %(most)d at most.")
            % {"count": count, "most": MOST_PUPILS}
        )


def save_list(
    school_class: SchoolClass, lines: Sequence[Match], leaving: Sequence[Pupil], *, seen: str
) -> None:
    """`seen` is the class's fingerprint when its preview was made."""
    with _changing(school_class):
        pupils = {pupil.pk.hex: pupil for pupil in school_class.pupils.all()}
        if matching.fingerprint(pupils.values()) != seen:
            raise Refused(_("The class has changed since this preview. Check it again."))
        position, new, back = _next_position(school_class), list[Pupil](), list[Pupil]()
        known = {line.pupil_id: pupils[line.pupil_id] for line in lines if line.pupil_id in pupils}
        for line in lines:
            if not (pupil := known.get(line.pupil_id)):
                pupil = Pupil(school_class=school_class, position=position + len(new))
                new.append(pupil)
            if not line.pupil_id:
                pupil.may_be = next((pupils[key] for key in line.may_be if key not in known), None)
            if line.name:
                pupil.name, pupil.listed = line.name, True
            elif not pupil.listed:
                back.append(pupil)
            learn(pupil, line.hashes)
        Pupil.objects.bulk_create(new)
        Pupil.objects.bulk_update(known.values(), ["name", "hashes", "listed"])
        _unlist(leaving)
        for pupil in back:
            _list(pupil, pupil.name)


class AlreadyHere(Exception):
    """Nobody was added, as the name is that of these pupils."""

    def __init__(self, pupils: Sequence[Pupil]) -> None:
        self.pupils = pupils


def add(school_class: SchoolClass, name: Name, *, key: UUID, same_as: str = "") -> Pupil | None:
    """Returns None if it was a pupil whom the class already had.

    `key` comes with the form, so that a double tap adds one pupil. `same_as` is the teacher's
    answer to `AlreadyHere`: a pupil's key, or `SOMEONE_ELSE`.
    """
    with _changing(school_class):
        everyone = list(school_class.pupils.order_by("-listed", "position"))
        written = Written(name, hashed_for(everyone) | {school_class.teacher_id})
        person = uuid5(key, f"{school_class.pk} {written.hashes.dump()}")
        if added := school_class.pupils.filter(person=person).first():
            return added
        likes = {pupil: written.likeness(KnownPupil(pupil)) for pupil in everyone}
        alike = sorted(filter(likes.get, everyone), key=likes.__getitem__, reverse=True)
        known = next((pupil for pupil in everyone if pupil.pk.hex == same_as), None)
        if same_as == matching.SOMEONE_ELSE:
            alike = []
        elif not known:
            if here := [p for p in alike if p.listed and likes[p] >= Likeness.ON_SCREEN]:
                raise AlreadyHere(here)
            left = [pupil for pupil in alike if name.family and likes[pupil] >= Likeness.RESPELT]
            known = left[0] if len(left) == 1 else None
        if known:
            learn(known, written.hashes)
            known.save(update_fields=["hashes"])
            put_back(school_class, [known])
            return None
        pupil = Pupil(school_class=school_class, person=person, hashes=written.hashes.dump())
        pupil.position, pupil.may_be = _next_position(school_class), next(iter(alike), None)
        [shown] = short_names.propose([name], taken=_names(school_class))
        _list(pupil, shown)
        return pupil


def rename(school_class: SchoolClass, names: Mapping[Pupil, str]) -> None:
    """The hashes stay, so the next class list still finds them."""
    with _changing(school_class):
        for pupil, name in names.items():
            pupil.name = name
        Pupil.objects.bulk_update(names, ["name"])


def remove(school_class: SchoolClass, pupils: Sequence[Pupil]) -> None:
    """Off the list for new lessons. Past results keep the name."""
    with _changing(school_class):
        _unlist(pupils)


def put_back(school_class: SchoolClass, pupils: Sequence[Pupil]) -> None:
    with _changing(school_class):
        for pupil in school_class.pupils.filter(pk__in=[p.pk for p in pupils], listed=False):
            _list(pupil, pupil.name)


def move(school_class: SchoolClass, pupils: Sequence[Pupil], to: SchoolClass) -> int:
    """Past results stay with the class that they were part of. Returns how many were there."""
    with _changing(school_class, to):
        arrived = to.listed_pupils().values("person")
        gone = school_class.pupils.filter(pk__in=[p.pk for p in pupils], listed=False)
        if gone.exclude(person__in=arrived).exists():
            raise Refused(
                _("A ticked pupil has been removed or moved already. Put them back first.")
            )
        others, were_there = {other: KnownPupil(other) for other in to.pupils.all()}, 0
        for pupil in school_class.listed_pupils().filter(pk__in=[p.pk for p in pupils]):
            alike = likeness.between(pupil, others.values())
            sure = [other for other in alike if other.person == pupil.person]
            sure = sure[:1] or [other for other in alike if alike[other]]
            if len(sure) == 1:
                [arrival] = sure
                del others[arrival]
                Pupil.objects.filter(person=arrival.person).update(person=pupil.person)
            else:
                arrival = Pupil(school_class=to, position=_next_position(to), listed=False)
                arrival.may_be = next(iter(sure or alike), None)
            arrival.person = pupil.person
            learn(arrival, Hashes.load(pupil.hashes))
            if arrival.listed:
                were_there += 1
                arrival.save()
            else:
                _list(arrival, pupil.name)
        _unlist(pupils)
        return were_there


def merge(school_class: SchoolClass, named: Pupil, other: Pupil) -> None:
    """The two become one, with the name of the first."""
    with _changing(school_class):
        both = list(school_class.pupils.filter(pk__in=[named.pk, other.pk]))
        if len(both) < 2:
            raise Vanished
        # A tablet's entries that are still on their way are for the one who sits at it.
        seated = Attendance.objects.filter(pupil__in=both, tablet__isnull=False)
        at_a_tablet = set(seated.values_list("pupil", flat=True))
        pupil, double = sorted(both, key=lambda each: (each.pk not in at_a_tablet, each != named))
        pupil.name, pupil.position = named.name, both[0].position
        pupil.listed = pupil.listed or double.listed
        merging.merge(pupil, double)
        if pupil.listed:
            _list(pupil, pupil.name)


def keep_apart(school_class: SchoolClass, pupils: Sequence[Pupil]) -> None:
    with _changing(school_class):
        school_class.pupils.filter(pk__in=[p.pk for p in pupils], may_be__in=pupils).update(
            may_be=None
        )


def elsewhere(school_class: SchoolClass, pupils: Sequence[Pupil]) -> dict[Pupil, bool]:
    """Who in the owner's other classes may be these pupils, and for each whether that is sure."""
    rows = Pupil.objects.filter(school_class__in=access.owners_classes(school_class))
    rows = rows.exclude(school_class=school_class).exclude(person__in=[p.person for p in pupils])
    others, found = list(map(KnownPupil, rows.select_related("school_class"))), dict[Pupil, bool]()
    for pupil in pupils:
        alike, ids = likeness.between(pupil, others), Hashes.load(pupil.hashes).school_id
        namesakes = Counter(other.school_class_id for other in alike if alike[other])
        for other, is_sure in alike.items():
            # With no ID to go by, one name in two of today's classes may well be two children.
            may_be_two = namesakes[other.school_class_id] > 1 or _is_taught(pupil, other)
            is_doubted = may_be_two and ids.isdisjoint(Hashes.load(other.hashes).school_id)
            found[other] = found.get(other) or (is_sure and not is_doubted)
    return found


def erase(pupils: Sequence[Pupil]) -> None:
    """From each of their owner's classes that they moved through. Results stay, with no name."""
    if not pupils:
        return
    rows = Pupil.objects.filter(
        person__in=[pupil.person for pupil in pupils],
        school_class__in=access.owners_classes(pupils[0].school_class),
    )
    with _changing(*SchoolClass.objects.filter(pupils__in=rows).distinct()):
        merging.erase(list(rows))


def _is_taught(*pupils: Pupil) -> bool:
    return all(pupil.listed and not pupil.school_class.archived_at for pupil in pupils)


def _names(school_class: SchoolClass, but: Pupil | None = None) -> list[str]:
    return [pupil.name for pupil in school_class.listed_pupils() if pupil != but]


def _list(pupil: Pupil, name: str) -> None:
    pupil.name, pupil.listed = short_names.set_apart(name, _names(pupil.school_class, pupil)), True
    pupil.save()


def _unlist(pupils: Sequence[Pupil]) -> None:
    Pupil.objects.filter(pk__in=[pupil.pk for pupil in pupils]).update(listed=False)
    Attendance.objects.filter(pupil__in=pupils, lesson__in=Lesson.objects.open()).delete()


def _next_position(school_class: SchoolClass) -> int:
    last: int | None = school_class.pupils.aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1
