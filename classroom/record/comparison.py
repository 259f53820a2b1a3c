"""A teacher's classes side by side, under one rule set."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Exists, Max, OuterRef, QuerySet
from django.utils.translation import gettext as _

from classroom import access
from classroom.models import Lesson, Result, SchoolClass, Teacher
from classroom.models.lessons import LessonQuerySet
from classroom.models.results import RACED_UNDER, ResultQuerySet
from classroom.record.against_exact import Average, totals
from classroom.record.rule_names import rules_title, spelled_options
from classroom.sharing.labels import told_apart
from races.core.rules import Rules

_LESSONS_SEARCHED = 200
_MOST_CHOICES = 12


class Side(NamedTuple):
    # None for all the classes shown, pooled.
    school_class: SchoolClass | None
    average: Average
    simulated: bool

    @property
    def name(self) -> str:
        return self.school_class.label if self.school_class else _("All together")


def _pool(lessons: LessonQuerySet, rules: Rules) -> ResultQuerySet:
    return Result.objects.counted().under(rules).filter(lesson__in=lessons.settled())


def recent_rules(teacher: Teacher) -> list[Rules]:
    """The rule sets that there are results for, the last played first."""
    own = access.lessons_of(teacher).started()
    recent = Lesson.objects.settled().filter(pk__in=own.values("pk")[:_LESSONS_SEARCHED])
    results = Result.objects.counted().filter(lesson__in=recent)
    played = results.values(rules=RACED_UNDER).annotate(last=Max("lesson__created_at"))
    return [row["rules"] for row in played.order_by("-last")[:_MOST_CHOICES]]


def named(rule_sets: Sequence[Rules]) -> dict[Rules, str]:
    """A name for each. Those with the same summary, as own charts have, spell out their options."""
    names = {rules: rules_title(rules) for rules in rule_sets}
    uses = Counter(names.values())
    return {
        rules: name if uses[name] == 1 else f"{name} ({spelled_options(rules)})"
        for rules, name in names.items()
    }


def classes_that_played(teacher: Teacher, rules: Rules) -> QuerySet[SchoolClass]:
    played = _pool(Lesson.objects.filter(school_class=OuterRef(OuterRef("pk"))), rules)
    return access.classes_of(teacher).filter(Exists(played)).order_by("-created_at", "pk")


def sides(classes: Sequence[SchoolClass], rules: Rules) -> list[Side]:
    """In order of name, so that nothing looks like a ranking."""
    results = _pool(Lesson.objects.filter(school_class__in=classes), rules)
    found = totals(results, "lesson__school_class")
    made_up = results.filter(lesson__simulated=True).order_by()
    simulated = set(made_up.values_list("lesson__school_class", flat=True).distinct())
    each = [
        Side(school_class, Average(rules, *found[school_class.pk]), school_class.pk in simulated)
        for school_class in sorted(told_apart(classes), key=lambda each: each.label.casefold())
        if school_class.pk in found
    ]
    if len(each) < 2:
        return each
    pooled = Average(rules, *map(sum, zip(*found.values(), strict=True)))
    return [*each, Side(None, pooled, bool(simulated))]
