"""What the record can compare: a lesson's or a class's results under one rule set."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from classroom import access
from classroom.lessons.groups.group import RaceGroup
from classroom.models import Lesson, Result, SchoolClass, Teacher
from classroom.models.lessons import LessonQuerySet
from classroom.models.results import RACED_UNDER, ResultQuerySet
from classroom.record import comparison
from classroom.sharing.labels import told_apart
from races.core.rules import Rules
from races.gaps.matchups import side_names

LESSONS_OFFERED = 200
_LONGEST_NAME = 30


class ResultSet(NamedTuple):
    school_class: SchoolClass
    # None for all the class's lessons.
    lesson: Lesson | None
    rules: Rules
    label: str
    # Of a lesson that has groups.
    group: RaceGroup | None = None

    @property
    def key(self) -> str:
        """For an address. It stays the same whatever else is taught or deleted."""
        digest = hashlib.sha256(self.rules.query.encode()).hexdigest()[:8]
        side = self.group.side if self.group else ""
        return f"{(self.lesson or self.school_class).pk}.{digest}{side}"

    @property
    def when(self) -> str:
        if self.lesson is None:
            return _("all lessons")
        # Translators: like all such, a date in the letters of Django's `date` filter.
        return date_format(timezone.localtime(self.lesson.created_at), _("j M Y"))

    def holds(self, other: "ResultSet") -> bool:
        same = (self.school_class, self.rules) == (other.school_class, other.rules)
        return same and self.lesson is None and other.lesson is not None

    def results(self, beside: "ResultSet") -> ResultQuerySet:
        """No result may be on both sides, so a class leaves out a lesson that it is set against."""
        lessons = self.school_class.lessons.settled()
        results = Result.objects.counted().under(self.rules).filter(lesson__in=lessons)
        if self.lesson:
            return results.filter(lesson=self.lesson, group=self.group and self.group.side)
        return results.exclude(lesson=beside.lesson) if self.holds(beside) else results


def of_lessons(offered: LessonQuerySet) -> list[ResultSet]:
    """One for each group or rule set that has results, the latest lesson first."""
    lessons = {each.pk: each for each in offered.select_related("school_class")}
    told_apart(lesson.school_class for lesson in lessons.values())
    results = Result.objects.counted().filter(lesson__in=offered).order_by("group", RACED_UNDER)
    counts = results.values_list("lesson", RACED_UNDER, "group").annotate(Count("turns"))
    rows = [(lessons[key], rules, side) for key, rules, side, _count in counts if key in lessons]
    rows.sort(key=lambda row: row[0].created_at, reverse=True)
    titles = comparison.named(list({rules for _lesson, rules, _side in rows}))
    sets = []
    for lesson, rules, side in rows:
        when = date_format(timezone.localtime(lesson.created_at), _("j M Y, H:i"))
        group = None if side is None else lesson.its_plan.group_at(side)
        label = " · ".join(filter(None, [when, lesson.title, group and group.name, titles[rules]]))
        sets.append(ResultSet(lesson.school_class, lesson, rules, label, group))
    return sets


def on_offer(teacher: Teacher, wanted: Sequence[str]) -> list[ResultSet]:
    """The latest lessons' and then their classes', with those of any `wanted` keys however old."""
    own = access.lessons_of(teacher).settled()
    ids = [key for key in map(_id_in, wanted) if key]
    offered = Q(pk__in=own.values("pk")[:LESSONS_OFFERED]) | Q(pk__in=ids) | Q(school_class__in=ids)
    sets = of_lessons(own.filter(offered))
    titles = comparison.named(list({each.rules for each in sets}))
    pooled = dict.fromkeys((each.school_class, each.rules) for each in sets)
    return sets + [
        ResultSet(school_class, None, rules, _("All lessons") + f" · {titles[rules]}")
        for school_class, rules in pooled
    ]


def _id_in(key: str) -> UUID | None:
    with suppress(ValueError):
        return UUID(key.partition(".")[0])
    return None


def pick(sets: Sequence[ResultSet], key: str) -> ResultSet | None:
    """A lesson's or a class's id alone stands for its first rule set."""
    return next((each for each in sets if key in (each.key, each.key.partition(".")[0])), None)


def partner(sets: Sequence[ResultSet], first: ResultSet) -> ResultSet | None:
    """The likeliest to set against it: its lesson's other group, or the latest most like it."""
    others = [each for each in sets if each.lesson and each != first]
    return min(
        others,
        key=lambda each: (
            each.lesson != first.lesson,
            each.rules.game != first.rules.game,
            each.school_class != first.school_class,
        ),
        default=None,
    )


def names(first: ResultSet, second: ResultSet) -> tuple[str, str]:
    """Whatever tells the two apart: their classes and their rules, or else their days."""
    parts = [(first.school_class.label, second.school_class.label)]
    if first.group and second.group and first.lesson == second.lesson:
        parts.append((first.group.name, second.group.name))
    elif first.rules != second.rules:
        parts.append(side_names(first.rules, second.rules))
    parts = [pair for pair in parts if pair[0] != pair[1]]
    if not parts and (first.holds(second) or second.holds(first)):
        other = _("Other lessons")
        parts = [(first.when if first.lesson else other, second.when if second.lesson else other)]
    short = [[Truncator(name).chars(_LONGEST_NAME) for name in pair] for pair in parts]
    one, two = map(", ".join, zip(*(short or [[first.when, second.when]]), strict=True))
    return (one, two) if one != two else (f"{one} (1)", f"{two} (2)")
