import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone


class Teacher(AbstractUser):
    """The first teacher is the superuser, who looks after colleagues' accounts."""

    # Part of the session's hash, so that switching an account back on revives no old sign-in.
    times_switched_off = models.PositiveIntegerField(default=0)
    # Their yes or no to the school's data. None, which is also a no, until they have answered.
    gives_to_school = models.BooleanField(null=True, blank=True)

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Tablets capitalise the first letter, so case makes no difference."""
        return super().normalize_username(username).lower()

    def get_session_auth_hash(self) -> str:
        return f"{super().get_session_auth_hash()}:{self.times_switched_off}"


class Purpose(models.TextChoices):
    """Each value is also the name of its link's route."""

    FIRST_TEACHER = "first_teacher"
    INVITATION = "invitation"
    RESET = "reset_password"


def _new_token() -> str:
    return secrets.token_hex(16)


class LinkQuerySet(models.QuerySet["Link"]):
    def usable(self) -> "LinkQuerySet":
        return self.filter(Q(expires_at=None) | Q(expires_at__gt=timezone.now()))


class Link(models.Model):
    """A one-time link that makes an account or sets its password. Using it deletes it."""

    token = models.CharField(max_length=32, unique=True, default=_new_token)
    purpose = models.CharField(max_length=20, choices=Purpose)
    # Whose password it resets.
    teacher = models.OneToOneField(Teacher, models.CASCADE, null=True, blank=True)
    # Whom an invitation is for, to tell several apart.
    note = models.CharField(max_length=60, blank=True)
    expires_at = models.DateTimeField(null=True, blank=True)

    objects = LinkQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["purpose"], condition=Q(purpose="first_teacher"), name="one_first_link"
            )
        ]

    def __str__(self) -> str:
        return self.purpose

    def get_absolute_url(self) -> str:
        return reverse(self.purpose, args=[self.token])
