"""Copying a prepared lesson, to another class or to a colleague."""

from django.db import transaction

from classroom.lessons import preparing
from classroom.lessons.changes import Vanished, lock_class
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import Lesson, LessonOffer, SchoolClass, Teacher

MOST_WAITING = 20


class TooManyWaiting(Exception):
    """The colleague has yet to take `MOST_WAITING` of this sender's lessons."""


def copy(lesson: Lesson, school_class: SchoolClass) -> Lesson:
    """A second tap finds the copy that the first made."""
    questions = preparing.attached_questions(lesson)
    return preparing.prepare(school_class, lesson.rules, _portable(lesson), questions)


@transaction.atomic
def send(lesson: Lesson, sender: Teacher, recipient: Teacher) -> LessonOffer:
    """A second tap finds the offer that the first made."""
    lock_class(lesson.school_class_id)
    sent = {
        "rules": lesson.rules,
        "setup": _portable(lesson)._asdict(),
        "attached": lesson.attached,
    }
    waiting = list(recipient.offers.filter(sender=sender))
    for offer in waiting:
        if all(getattr(offer, name) == value for name, value in sent.items()):
            return offer
    if len(waiting) >= MOST_WAITING:
        raise TooManyWaiting
    return recipient.offers.create(sender=sender, **sent)


@transaction.atomic
def take(offer: LessonOffer, school_class: SchoolClass) -> Lesson:
    lock_class(school_class.pk)
    lesson = as_lesson(offer)
    # Of two screens that race to take it, only one deletes its row.
    if not LessonOffer.objects.filter(pk=offer.pk).delete()[0]:
        raise Vanished
    return copy(lesson, school_class)


def as_lesson(offer: LessonOffer) -> Lesson:
    """Unsaved, and of no class."""
    return Lesson(is_prepared=True, rules=offer.rules, attached=offer.attached, **offer.setup)


def _portable(lesson: Lesson) -> LessonSetup:
    return LessonSetup.of(lesson)._replace(settings=lesson.its_plan.settings_for_a_copy)
