from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.functional import cached_property

from classroom.class_lists.limits import LONGEST_NAME


class SchoolClass(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # Its owner. Co-teachers are its `shares`: ask `access.py` who may see it.
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="classes")
    name = models.CharField(max_length=LONGEST_NAME)
    created_at = models.DateTimeField(auto_now_add=True)
    archived_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["name", "created_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.pk])

    @cached_property
    def label(self) -> str:
        """Its name among other classes, which `sharing.labels.told_apart` may lengthen."""
        return self.name

    def listed_pupils(self) -> "models.QuerySet[Pupil]":
        return self.pupils.filter(listed=True)

    def recorded_pupils(self) -> "models.QuerySet[Pupil]":
        """In the order of the class list, never of marks. Those who have left come last."""
        return self.pupils.order_by("-listed", "position", "name")


class Pupil(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=LONGEST_NAME)
    # Keyed, of the full name and the school's ID: see `classes/hashes.py`.
    hashes = models.JSONField(default=dict, blank=True)
    # A classmate who may be the same child, until the teacher says.
    may_be = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    # Moving class makes a new row, so that each class keeps its record. This ties the rows.
    person = models.UUIDField(default=uuid4, editable=False, db_index=True)
    position = models.PositiveIntegerField(default=0)
    # Off once removed from the class. Past results keep the name until the pupil is erased.
    listed = models.BooleanField(default=True)

    class Meta:
        ordering = ["position", "name"]

    def __str__(self) -> str:
        return self.name
