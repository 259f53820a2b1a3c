"""What a lesson's rolls come to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from classroom.lessons.rolls.lists import TEACHERS
from classroom.models import Lesson, LessonRace, RollList
from races.core.dice import TOTALS
from races.core.meet import is_screen_roll

_NEW_FOR = timedelta(seconds=1)


def totals_by_lesson(lessons: Iterable[Lesson]) -> dict[UUID, Counter[int]]:
    """How often each total came up: in the lists that count, and from a race's on-screen dice."""
    lessons = list(lessons)
    found: dict[UUID, Counter[int]] = {lesson.pk: Counter() for lesson in lessons}
    listing = [lesson for lesson in lessons if lesson.its_plan.takes_rolls]
    for each in RollList.objects.filter(lesson__in=listing, excluded=False):
        found[each.lesson_id].update(each.rolled)
    racing = [lesson for lesson in lessons if lesson not in listing]
    for key, steps in LessonRace.objects.filter(lesson__in=racing).values_list("lesson", "steps"):
        # A start die has one face, and is no total.
        pairs = (step[1:] for step in steps.split() if is_screen_roll(step) and len(step) == 3)
        found[key].update(sum(map(int, pair)) for pair in pairs)
    return found


class ClassRolls:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    @cached_property
    def piles(self) -> Counter[int]:
        return totals_by_lesson([self.lesson])[self.lesson.pk]

    @property
    def count(self) -> int:
        return self.piles.total()

    @property
    def tallest(self) -> list[int]:
        most = max(self.piles.values(), default=None)
        return [total for total in TOTALS if self.piles[total] == most]

    @cached_property
    def lists(self) -> list[RollList]:
        return [each for each in self.lesson.roll_lists.all() if each.totals]

    @property
    def just_landed(self) -> set[int]:
        since = timezone.now() - _NEW_FOR
        grown = (each for each in self.lists if each.grew_at and each.grew_at > since)
        return {each.rolled[-1] for each in grown if not each.excluded}

    @property
    def last_tapped_in(self) -> list[int]:
        return next((each.rolled[-4:] for each in self.lists if each.token == TEACHERS), [])

    @property
    def tables(self) -> list[tuple[RollList, list[str], tuple[int, int]]]:
        """Each list, who sits at its tablet now, and its commonest total with how often it came."""
        names: dict[UUID | None, list[str]] = defaultdict(list)
        seats = self.lesson.attendance.exclude(tablet=None).order_by("pupil__position")
        for tablet_id, name in seats.values_list("tablet", "pupil__name"):
            names[tablet_id].append(name)
        return [
            (
                each,
                [_("Tapped in by you")] if each.token == TEACHERS else names[each.tablet_id],
                Counter(each.rolled).most_common(1)[0],
            )
            for each in self.lists
        ]
