"""Making, rescuing and switching off teachers' accounts. Sign-up is by one-time link only."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from classroom.lessons.changes import pool_changed
from classroom.models import Teacher
from classroom.models.teachers import Link, Purpose
from classroom.passes import giving
from classroom.sharing import shares
from races import throttle

INVITATION_LIFE = timedelta(days=7)
RESET_LIFE = timedelta(days=1)


class LinkGone(Exception):
    """The link has been used, cancelled or left too long."""


def first_teacher_path() -> str | None:
    """The link that makes the first account, the same in every process. None once there is one."""
    if Teacher.objects.exists():
        return None
    link, _ = Link.objects.get_or_create(purpose=Purpose.FIRST_TEACHER)
    return link.get_absolute_url()


def find_link(purpose: Purpose, token: str) -> Link:
    link = Link.objects.usable().filter(purpose=purpose, token=token).first()
    if link is None or (purpose == Purpose.FIRST_TEACHER and Teacher.objects.exists()):
        raise LinkGone
    return link


def invite(note: str = "") -> Link:
    forget_expired()
    expires_at = timezone.now() + INVITATION_LIFE
    return Link.objects.create(purpose=Purpose.INVITATION, note=note, expires_at=expires_at)


def offer_reset(teacher: Teacher) -> Link:
    """The old password works until the link is used. Asking twice gives the same link."""
    forget_expired()
    fields = {"purpose": Purpose.RESET, "expires_at": timezone.now() + RESET_LIFE}
    return Link.objects.update_or_create(teacher=teacher, defaults=fields)[0]


@transaction.atomic
def sign_up(link: Link, username: str, password: str) -> Teacher:
    _use(link)
    is_first = link.purpose == Purpose.FIRST_TEACHER
    if is_first and Teacher.objects.exists():
        raise LinkGone
    return Teacher.objects.create_user(username, password=password, is_superuser=is_first)


@transaction.atomic
def reset_password(link: Link, teacher: Teacher, password: str) -> None:
    shares.lock_taught(teacher)
    _use(link)
    set_password(teacher, password)


@transaction.atomic
def set_password(teacher: Teacher, password: str) -> None:
    """Signs the teacher out everywhere, and cancels any reset link."""
    for school_class in shares.lock_taught(teacher):
        shares.redraw(school_class)
    Link.objects.filter(teacher=teacher).delete()
    teacher.set_password(password)
    teacher.save(update_fields=["password"])


@transaction.atomic
def switch_off(teacher: Teacher) -> None:
    """Their classes are kept, and so are their shares. A lesson that nobody else teaches ends."""
    taught = shares.lock_taught(teacher)
    Link.objects.filter(teacher=teacher).delete()
    Teacher.objects.filter(pk=teacher.pk).update(
        is_active=False, times_switched_off=F("times_switched_off") + 1
    )
    for school_class in taught:
        shares.shut_out(teacher, school_class)


def switch_on(teacher: Teacher) -> None:
    Teacher.objects.filter(pk=teacher.pk).update(is_active=True)


@transaction.atomic
def delete(teacher: Teacher) -> None:
    shares.lock_taught(teacher)
    teacher.delete()
    pool_changed()


def forget_expired() -> None:
    Link.objects.filter(expires_at__lte=timezone.now()).delete()
    giving.forget_expired()
    throttle.forget_expired()


def _use(link: Link) -> None:
    """Of two people who race to use a link, only one deletes its row."""
    deleted, _ = Link.objects.filter(pk=link.pk, token=link.token).delete()
    if not deleted:
        raise LinkGone
