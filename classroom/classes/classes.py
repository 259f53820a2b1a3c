"""Making, renaming and archiving classes."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from classroom.classes import matching, pupils
from classroom.classes.matching import Match
from classroom.lessons import lifecycle
from classroom.lessons.changes import class_list_changed, lock_class, pool_changed
from classroom.models import Lesson, SchoolClass, Teacher
from classroom.models.lessons import FIRST_PLAN, FIRST_STEP
from races.core.rules import Rules


@transaction.atomic
def create(teacher: Teacher, name: str, lines: Sequence[Match], *, key: UUID) -> SchoolClass:
    """`key` comes with the preview, so that a double tap makes one class."""
    if SchoolClass.objects.filter(pk=key).exclude(teacher=teacher).exists():
        # The class that this preview made has since been handed over.
        key = uuid4()
    school_class, is_new = teacher.classes.get_or_create(pk=key, defaults={"name": name})
    if is_new:
        pupils.save_list(school_class, lines, [], seen=matching.fingerprint([]))
        return school_class
    saved = [school_class.name, *(pupil.name for pupil in school_class.listed_pupils())]
    if saved == [name, *(line.name for line in lines)]:
        return school_class
    # The teacher went back to the preview and changed it.
    return create(teacher, name, lines, key=uuid4())


@transaction.atomic
def start_game(school_class: SchoolClass, rules: Rules, plan: str = FIRST_PLAN) -> Lesson:
    """A second tap finds the lesson that the first began."""
    lock_class(school_class.pk)
    for lesson in school_class.lessons.joinable().filter(stage=FIRST_STEP, results=None):
        if (lesson.rules, lesson.plan) == (rules, plan):
            return lesson
    return lifecycle.start(school_class, rules, lifecycle.LessonSetup(plan=plan))


@transaction.atomic
def rename(school_class: SchoolClass, name: str) -> None:
    lock_class(school_class.pk)
    school_class.name = name
    school_class.save(update_fields=["name"])
    class_list_changed(school_class)


@transaction.atomic
def archive(school_class: SchoolClass) -> None:
    lock_class(school_class.pk)
    for lesson in school_class.lessons.open():
        lifecycle.end(lesson)
    school_class.archived_at = school_class.archived_at or timezone.now()
    school_class.save(update_fields=["archived_at"])


def bring_back(school_class: SchoolClass) -> None:
    school_class.archived_at = None
    school_class.save(update_fields=["archived_at"])


@transaction.atomic
def delete(school_class: SchoolClass) -> None:
    lock_class(school_class.pk)
    school_class.delete()
    pool_changed()
