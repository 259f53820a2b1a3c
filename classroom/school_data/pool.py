"""What other finished lessons add to one. Counts are all that leaves the database."""

from collections import Counter

from django.db.models import Count, Exists, OuterRef, Q
from django.utils.functional import cached_property

from classroom import access
from classroom.models import Lesson, Result, RollList
from classroom.models.lessons import LessonQuerySet
from classroom.models.results import ResultQuerySet
from races.core.dice import TOTALS

# Fewer of colleagues' races or rolls than this might be one table's, and stay out.
FEWEST_GIVEN = 10


class SchoolPool:
    """Never the lesson's own work, which its exhibits add."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson

    @cached_property
    def turns(self) -> Counter[int]:
        """How many races under the lesson's rules took each number of turns."""
        own, given = (
            Counter(dict(self._races(lessons).values_list("turns").annotate(races=Count("*"))))
            for lessons in self._sources
        )
        return _together(own, given)

    @property
    def has_races(self) -> bool:
        """Whether `turns` has any, without counting ten years of them."""
        own, given = map(self._races, self._sources)
        return own.exists() or given[FEWEST_GIVEN - 1 :].exists()

    @cached_property
    def totals(self) -> Counter[int]:
        """How often two dice gave each total. No rule changes that, so all games pool."""
        return _together(*map(_totals, self._sources))

    @cached_property
    def _sources(self) -> tuple[LessonQuerySet, LessonQuerySet]:
        return access.lessons_pooled_with(self._lesson)

    def _races(self, lessons: LessonQuerySet) -> ResultQuerySet:
        rules = self._lesson.rules
        # Only for speed: it spares reading the results of lessons that cannot have any.
        has_group = Exists(Result.objects.filter(lesson=OuterRef("pk"), own_rules=rules))
        likely = lessons.filter(Q(rules=rules) | has_group)
        return Result.objects.counted().under(rules).filter(lesson__in=likely).order_by()


def _totals(lessons: LessonQuerySet) -> Counter[int]:
    lists = RollList.objects.filter(lesson__in=lessons, excluded=False).order_by()
    digits = "".join(lists.values_list("totals", flat=True))
    return +Counter({total: digits.count(RollList.digit(total)) for total in TOTALS})


def _together(own: Counter[int], given: Counter[int]) -> Counter[int]:
    return own + given if given.total() >= FEWEST_GIVEN else own
