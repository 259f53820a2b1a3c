"""Every change to who is in a class."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from uuid import UUID, uuid5

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from classroom.class_lists.limits import MOST_PUPILS
from classroom.class_lists.names import Name
from classroom.classes import display, matching
from classroom.classes.matching import Line
from classroom.lessons.changes import class_list_changed, lock_class
from classroom.models import Attendance, Pupil, SchoolClass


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
    school_class: SchoolClass, lines: Sequence[Line], leaving: Sequence[Pupil], *, seen: str
) -> None:
    """`seen` is the class's fingerprint when its preview was made."""
    with _changing(school_class):
        pupils = {pupil.pk.hex: pupil for pupil in school_class.pupils.all()}
        if matching.fingerprint(pupils.values()) != seen:
            raise Refused(_("The class has changed since this preview. Check it again."))
        position, new, known = _next_position(school_class), list[Pupil](), list[Pupil]()
        for line in lines:
            if pupil := pupils.get(line.pupil_id):
                known.append(pupil)
            else:
                pupil = Pupil(school_class=school_class, position=position + len(new))
                new.append(pupil)
            pupil.name, pupil.name_hash, pupil.listed = line.name, line.name_hash, True
        Pupil.objects.bulk_create(new)
        Pupil.objects.bulk_update(known, ["name", "name_hash", "listed"])
        _unlist(leaving)


def add(school_class: SchoolClass, name: Name, *, key: UUID) -> Pupil:
    """`key` comes with the form, so that a double tap adds one pupil."""
    name_hash = matching.name_hash(school_class.teacher, name)
    person = uuid5(key, school_class.pk.hex + name_hash)
    with _changing(school_class):
        if added := school_class.pupils.filter(person=person).first():
            return added
        position = _next_position(school_class)
        pupil = Pupil(
            school_class=school_class, name_hash=name_hash, person=person, position=position
        )
        [shown] = display.propose([name], taken=_names(school_class))
        _list(pupil, shown)
        return pupil


def rename(school_class: SchoolClass, names: Mapping[Pupil, str]) -> None:
    """The hash stays, so the next class list still finds them."""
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


def move(school_class: SchoolClass, pupils: Sequence[Pupil], to: SchoolClass) -> None:
    """Past results stay with the class that they were part of."""
    with _changing(school_class, to):
        for pupil in school_class.listed_pupils().filter(pk__in=[p.pk for p in pupils]):
            arrival, _is_new = to.pupils.get_or_create(
                person=pupil.person, defaults={"position": _next_position(to), "listed": False}
            )
            if not arrival.listed:
                arrival.name_hash = pupil.name_hash
                _list(arrival, pupil.name)
        _unlist(pupils)


def erase(pupils: Sequence[Pupil]) -> None:
    """From every class they were moved through. Their results stay, with no name."""
    rows = Pupil.objects.filter(person__in=[pupil.person for pupil in pupils])
    with _changing(*SchoolClass.objects.filter(pupils__in=rows).distinct()):
        rows.delete()


def _names(school_class: SchoolClass) -> list[str]:
    return list(school_class.listed_pupils().values_list("name", flat=True))


def _list(pupil: Pupil, name: str) -> None:
    pupil.name, pupil.listed = display.set_apart(name, _names(pupil.school_class)), True
    pupil.save()


def _unlist(pupils: Sequence[Pupil]) -> None:
    Pupil.objects.filter(pk__in=[pupil.pk for pupil in pupils]).update(listed=False)
    Attendance.objects.filter(pupil__in=pupils, lesson__ended_at=None).delete()


def _next_position(school_class: SchoolClass) -> int:
    last: int | None = school_class.pupils.aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1
