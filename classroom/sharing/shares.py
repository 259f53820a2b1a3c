"""Every change to who teaches a class."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F, Q
from django.utils.text import Truncator

from classroom import access
from classroom.class_lists.limits import LONGEST_NAME
from classroom.classes import short_names
from classroom.lessons import lifecycle
from classroom.lessons.changes import Vanished, class_list_changed, lock_class, pool_changed
from classroom.models import Lesson, SchoolClass, Teacher
from classroom.passes import giving
from races.names import same

_LONGEST_SIGNATURE = 20


@transaction.atomic
def share(school_class: SchoolClass, colleague: Teacher) -> None:
    _lock_for_owner([school_class])
    school_class.shares.get_or_create(teacher=colleague)
    redraw(school_class)


@transaction.atomic
def unshare(school_class: SchoolClass, colleague: Teacher) -> None:
    """Taken back by the owner, or given up by the co-teacher."""
    lock_class(school_class.pk)
    deleted, _ = school_class.shares.filter(teacher=colleague).delete()
    if deleted:
        shut_out(colleague, school_class)


@transaction.atomic
def hand_over(classes: Sequence[SchoolClass], heir: Teacher, *, stays: bool = False) -> None:
    """Co-teachers go on teaching, and so does the old owner who `stays`.

    Pupils' hashes name the teacher that they were made under, so class lists still match.
    """
    _lock_for_owner(classes)
    for school_class in classes:
        giver = school_class.teacher
        school_class.shares.filter(teacher=heir).delete()
        school_class.name, school_class.teacher = _name_beside(school_class, heir), heir
        school_class.save(update_fields=["name", "teacher"])
        if stays:
            share(school_class, giver)
        else:
            shut_out(giver, school_class)


def shut_out(teacher: Teacher, school_class: SchoolClass) -> None:
    """For one who has just lost the class, or their account. The caller holds the class's lock."""
    giving.withdraw_all(teacher, school_class)
    redraw(school_class)
    teachers = Q(classes=school_class) | Q(shares__school_class=school_class)
    is_taught = Teacher.objects.filter(teachers, is_active=True).exists()
    for lesson in school_class.lessons.open():
        if not is_taught:
            # Nobody is left to end it.
            lifecycle.end(lesson)
        elif lesson.can_be_joined:
            # They may have noted its code, which opens the class's names.
            lifecycle.replace_code(lesson)


def redraw(school_class: SchoolClass) -> None:
    """A new version ends every poll key and cached race, so each open page is checked in full."""
    class_list_changed(school_class)
    # Whether a class is in the school's data depends on who teaches it.
    pool_changed()
    Lesson.objects.filter(school_class=school_class).exclude(ended_at=None).update(
        version=F("version") + 1
    )


def lock_taught(teacher: Teacher) -> list[SchoolClass]:
    classes = list(access.classes_of(teacher))
    lock_class(*(school_class.pk for school_class in classes))
    return classes


def _lock_for_owner(classes: Sequence[SchoolClass]) -> None:
    """Another screen may have handed one over while this waited."""
    owners = {school_class.pk: school_class.teacher_id for school_class in classes}
    lock_class(*owners)
    if dict(SchoolClass.objects.filter(pk__in=owners).values_list("pk", "teacher")) != owners:
        raise Vanished


def _name_beside(school_class: SchoolClass, heir: Teacher) -> str:
    """A second "5B" becomes "5B (patel)". Archived classes often share a name, and may."""
    taken = list(heir.classes.filter(archived_at=None).values_list("name", flat=True))
    if school_class.archived_at or same(school_class.name) not in map(same, taken):
        return school_class.name
    signature = f" ({Truncator(school_class.teacher.username).chars(_LONGEST_SIGNATURE)})"
    signed = school_class.name[: LONGEST_NAME - len(signature)].rstrip() + signature
    return short_names.set_apart(signed, taken)
