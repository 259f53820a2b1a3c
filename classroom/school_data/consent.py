"""A teacher's yes or no to the school's data."""

from classroom import access
from classroom.lessons.changes import pool_changed
from classroom.models import SchoolClass, Teacher


def answer(teacher: Teacher, *, gives: bool) -> None:
    Teacher.objects.filter(pk=teacher.pk).update(gives_to_school=gives)
    pool_changed()


def is_worth_asking(teacher: Teacher) -> bool:
    """Once, and not while they are the only teacher here."""
    return teacher.gives_to_school is None and access.colleagues_of(teacher).exists()


def held_back(teacher: Teacher) -> list[SchoolClass]:
    """Their classes that stay out although they said yes, as another of its teachers has not."""
    if not teacher.gives_to_school:
        return []
    return list(access.classes_of(teacher).exclude(pk__in=access.giving_classes()))
