from uuid import UUID, uuid4

from django.core import signing
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models.lessons import Lesson
from classroom.models.teachers import Teacher


class PassKind(models.TextChoices):
    HANDED = "handed", _("Handed-over board")
    PAIRED = "paired", _("Paired board")
    COVER = "cover", _("Cover link")


class LessonPassQuerySet(models.QuerySet["LessonPass"]):
    def unexpired(self) -> "LessonPassQuerySet":
        return self.filter(expires_at__gt=timezone.now())

    def current(self) -> "LessonPassQuerySet":
        return self.unexpired().filter(starts_at__lte=timezone.now())

    def boards(self) -> "LessonPassQuerySet":
        return self.exclude(kind=PassKind.COVER)


class LessonPass(models.Model):
    """Lets a browser into one lesson with no account. `access.py` says which pages it opens."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=PassKind)
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="passes")
    giver = models.ForeignKey(Teacher, models.CASCADE, related_name="passes")
    # The cover link whose holder paired this board, and with which it goes.
    cover = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    # The code that a board was paired with, which opens nothing now.
    token = models.CharField(max_length=32, blank=True, db_index=True)
    starts_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    # A handed-over board that has yet to hear that it is its teacher's again.
    is_taken_back = models.BooleanField(default=False)

    objects = LessonPassQuerySet.as_manager()

    class Meta:
        ordering = ["starts_at", "id"]

    def __str__(self) -> str:
        return f"{self.kind} for {self.lesson_id}"

    def get_absolute_url(self) -> str:
        return reverse("cover_link", args=[self.secret])

    @property
    def secret(self) -> str:
        """A cover link's. It is made from the site's key, so the database alone opens nothing."""
        return signing.Signer(salt="cover").sign(self.pk.hex)

    @staticmethod
    def id_behind(secret: str) -> UUID | None:
        try:
            return UUID(signing.Signer(salt="cover").unsign(secret))
        except signing.BadSignature:
            return None

    @property
    def is_board(self) -> bool:
        return self.kind != PassKind.COVER


class Pairing(models.Model):
    """A computer that is showing a code. Confirming the code turns it into a pass of this id."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    code = models.CharField(max_length=12, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"pairing {self.pk}"
