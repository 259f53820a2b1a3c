from typing import TYPE_CHECKING
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import Pupil, SchoolClass
from races.core.rules import Rules
from races.fields import RulesField

if TYPE_CHECKING:
    from classroom.lessons.plans.plan import Plan
    from classroom.lessons.steps.step import LessonStep
    from classroom.models.results import Result

MOST_RACES_EACH = 20
LONGEST_TITLE = 50
FIRST_STEP = "join"
FIRST_PLAN = "how-long"


class Level(models.TextChoices):
    YOUNGER = "younger", _("Younger: tally, dots, mode, range, and the average with cubes")
    OLDER = "older", _("Older: also median, quartiles, MAD and relative frequency")


class LessonQuerySet(models.QuerySet["Lesson"]):
    """Whatever lists or counts lessons by their state asks one of these."""

    def prepared(self) -> "LessonQuerySet":
        """Those that wait for their start, in the order that they were made."""
        return self.filter(is_prepared=True).order_by("created_at", "id")

    def started(self) -> "LessonQuerySet":
        """What a class's record is made of, the latest first."""
        return self.filter(is_prepared=False).order_by("-created_at", "-id")

    def open(self) -> "LessonQuerySet":
        return self.started().filter(ended_at=None)

    def ended(self) -> "LessonQuerySet":
        return self.started().exclude(ended_at=None)

    def joinable(self) -> "LessonQuerySet":
        return self.open().filter(code_expires_at__gt=timezone.now())

    def noting_work(self) -> "LessonQuerySet":
        """With `has_work`: the class has raced, rolled or answered, whatever step it is at."""
        same = Lesson.objects.filter(pk=models.OuterRef("pk"))
        raced, rolled, answered = (
            models.Exists(same.filter(**{f"{work}__isnull": False}))
            for work in ("results", "roll_lists", "questions__answers")
        )
        # The type checker takes the model's annotation for a field of the same name.
        return self.annotate(has_work=raced | rolled | answered)  # type: ignore[no-redef]

    def settled(self) -> "LessonQuerySet":
        """Not those still under way: fast results arrive first, and would pull an average down."""
        return self.started().filter(models.Q(revealed=True) | models.Q(ended_at__isnull=False))


class Lesson(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="lessons")
    # A key of `classroom.lessons.plans.PLANS`.
    plan = models.CharField(max_length=20, default=FIRST_PLAN)
    rules = RulesField()
    level = models.CharField(max_length=10, choices=Level, default=Level.YOUNGER)
    races_each = models.PositiveSmallIntegerField(default=1)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True, default="")
    # What the plan's own `setup_form` gave. Only the plan reads it.
    settings = models.JSONField(default=dict, blank=True)
    # Copies of the teacher's own questions, each an `id` and what is `written`.
    attached = models.JSONField(default=list, blank=True)
    # Saved for later. Until it starts it has no code, and is in no record.
    is_prepared = models.BooleanField(default=False)
    # Only on the throw-away demo site, whose results were made up.
    simulated = models.BooleanField(default=False)
    # When it started or, until then, when it was prepared.
    created_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    # Where "play another game" took the class, so that the teacher's other screens follow.
    followed_by = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # Shared by the games that "play another game" strings together, with one set of tablets.
    sitting = models.UUIDField(default=uuid4, editable=False)

    # The two ways in, both empty once the lesson has ended: one to type, one for the QR.
    code = models.CharField(max_length=12, blank=True)
    join_token = models.CharField(max_length=32, blank=True)
    code_expires_at = models.DateTimeField(null=True, blank=True)
    # Which of this computer's addresses the teacher picked for the tablets, if any.
    address = models.CharField(max_length=15, blank=True, default="")

    # What the board shows. `stage` is the slug of one of the plan's steps.
    stage = models.CharField(max_length=20, default=FIRST_STEP)
    view = models.CharField(max_length=20, blank=True)
    as_table = models.BooleanField(default=False)
    uncovered = models.PositiveSmallIntegerField(default=0)
    revealed = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    show_names = models.BooleanField(default=False)
    simulation = models.PositiveIntegerField(default=0)

    # Rises with every change. `paced_version` is its value when the teacher's controls last moved.
    version = models.PositiveIntegerField(default=0)
    paced_version = models.PositiveIntegerField(default=0)

    objects = LessonQuerySet.as_manager()
    # Only from `noting_work`.
    has_work: bool

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["code"], condition=~models.Q(code=""), name="one_lesson_a_code"
            ),
            models.CheckConstraint(
                condition=models.Q(races_each__range=(1, MOST_RACES_EACH)), name="races_each_range"
            ),
        ]
        indexes = [models.Index(fields=["code"]), models.Index(fields=["join_token"])]

    def __str__(self) -> str:
        return f"{self.rules.game} {self.created_at:%Y-%m-%d}"

    def get_absolute_url(self) -> str:
        return reverse("board", args=[self.pk])

    def rules_for(self, who: "Tablet | Pupil | Result") -> Rules:
        """What a table or a pupil plays under now, or what a result was raced under."""
        return self.its_plan.rules_for(who)

    @property
    def is_open(self) -> bool:
        return self.ended_at is None and not self.is_prepared

    @property
    def is_older(self) -> bool:
        return self.level == Level.OLDER

    @property
    def places(self) -> int:
        """The decimal places that the class sees of an average."""
        return 2 if self.is_older else 1

    @property
    def its_plan(self) -> "Plan":
        from classroom.lessons.plans import PLANS  # Plans import the models.

        return PLANS[self.plan](self)

    @property
    def shows_race_odds(self) -> bool:
        return self.revealed and self.rules in self.its_plan.rules_to_reveal

    @property
    def name(self) -> str:
        return self.title or self.its_plan.name

    @property
    def subtitle(self) -> str:
        plan = self.its_plan
        return ", ".join(filter(None, [self.title and plan.name, plan.subtitle]))

    @property
    def full_name(self) -> str:
        # A title may end in its own punctuation, as a question does. A brief has a capital.
        is_closed = self.title or not self.name[-1].isalnum() or self.subtitle[:1].isupper()
        return (" · " if is_closed else ", ").join(filter(None, [self.name, self.subtitle]))

    @property
    def steps(self) -> "dict[str, LessonStep]":
        return {kind.slug: kind(self) for kind in self.its_plan.steps}

    @property
    def step(self) -> "LessonStep":
        return next(kind(self) for kind in self.its_plan.steps if kind.slug == self.stage)

    def listed_pupils(self) -> "models.QuerySet[Pupil]":
        """Its class's, without a query for the class."""
        return Pupil.objects.filter(school_class=self.school_class_id, listed=True)

    @property
    def has_moved_on(self) -> bool:
        return self.stage != FIRST_STEP

    @property
    def can_be_joined(self) -> bool:
        return self.code_expires_at is not None and self.code_expires_at > timezone.now()


class Tablet(models.Model):
    """A device that has joined. Its signed cookie names this row and nothing else."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="tablets")
    # Its own, so that one pupil's save does not make thirty tablets redraw.
    version = models.PositiveIntegerField(default=0)
    joined_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"tablet in {self.lesson_id}"


class Attendance(models.Model):
    """A pupil who has joined, or whom the teacher has marked absent."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="attendance")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="attendance")
    tablet = models.ForeignKey(Tablet, models.SET_NULL, null=True, blank=True, related_name="seats")
    absent = models.BooleanField(default=False)
    # In a lesson with two groups: 0 or 1, the same for all at one tablet.
    group = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lesson", "pupil"], name="one_seat_each")]

    def __str__(self) -> str:
        return f"{self.pupil_id} in {self.lesson_id}"
