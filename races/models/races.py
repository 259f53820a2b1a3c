from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from races.fields import RulesField
from races.names import LONGEST_DESIGN_NAME

LONGEST_NAME = 60


class Format(models.TextChoices):
    SINGLE = "single", _("One race")
    RELAY = "relay", _("Relay")
    HEATS = "heats", _("Heats and a final")


class Race(models.Model):
    """A race, or heats with their final. Its random id is its link."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    rules = RulesField()
    # The name of its design, if it has one.
    name = models.CharField(max_length=LONGEST_DESIGN_NAME, blank=True, default="", db_default="")
    format = models.CharField(max_length=10, choices=Format, default=Format.SINGLE)
    pacemaker = models.BooleanField(default=False)
    # Open to anyone with the link. A class's race is not.
    is_public = models.BooleanField(default=False)
    # Every roll so far, spelled as `races.core.meet` reads it.
    steps = models.TextField(blank=True)
    # Follows from the steps. Kept so that a list of races needs no replay.
    is_over = models.BooleanField(default=False)
    # Rises with every change, an undo included.
    version = models.PositiveIntegerField(default=0)
    # Rises with every change but a move: a new stroke, or a new tablet.
    lineup_version = models.PositiveIntegerField(default=0, db_default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]
        indexes = [models.Index(fields=["is_public", "created_at"])]

    def __str__(self) -> str:
        return f"{self.rules.game} {self.format}"


class Racer(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="racers")
    # Empty in a class's race, which reads its pupils' names as they are now.
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    # Each from 0: the order as listed, as drawn, and as drawn for a final.
    listed = models.PositiveSmallIntegerField()
    drawn = models.PositiveSmallIntegerField()
    final_draw = models.PositiveSmallIntegerField()
    stroke = models.CharField(max_length=20, default="freestyle")

    class Meta:
        ordering = ["drawn"]
        constraints = [models.UniqueConstraint(fields=["race", "drawn"], name="one_racer_a_lot")]

    def __str__(self) -> str:
        return f"racer {self.drawn + 1}"
