"""Where a class has got to in the unit: what is taught, what is prepared, and what is next."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from classroom.lessons.plans import PLANS
from classroom.lessons.plans.plan import Plan
from classroom.models import Lesson

LESSONS_A_PAGE = 8


@dataclass
class UnitPart:
    """One plan, and a class's lessons of it. The started ones are the latest first."""

    plan: type[Plan]
    running: list[Lesson] = field(default_factory=list)
    taught: list[Lesson] = field(default_factory=list)
    prepared: list[Lesson] = field(default_factory=list)
    is_next: bool = False
    # The page of the record that lists the latest taught one.
    record_page: int = 1

    @property
    def is_begun(self) -> bool:
        return bool(self.running or self.taught)

    @property
    def is_untouched(self) -> bool:
        return not (self.is_begun or self.prepared)


class Unit:
    def __init__(self, lessons: Iterable[Lesson]) -> None:
        """From all of a class's lessons, found by `noting_work`, with no query of its own."""
        parts = {slug: UnitPart(plan) for slug, plan in PLANS.items()}
        self.parts = list(parts.values())
        place = 0
        for lesson in sorted(lessons, key=lambda each: (each.created_at, each.pk), reverse=True):
            part = parts[lesson.plan]
            if lesson.is_prepared:
                part.prepared.insert(0, lesson)
                continue
            # One that was never ended is over when its code runs out.
            if lesson.can_be_joined:
                part.running.append(lesson)
            elif lesson.has_moved_on or lesson.has_work:
                if not part.taught:
                    part.record_page = place // LESSONS_A_PAGE + 1
                part.taught.append(lesson)
            place += 1
        self.next = self._next()
        if self.next:
            self.next.is_next = True

    def _next(self) -> UnitPart | None:
        """What is under way, or else prepared, or else untaught: onwards first, then any gap."""
        if running := [part for part in self.parts if part.running]:
            return max(running, key=lambda part: part.running[0].created_at)
        furthest = max((at for at, part in enumerate(self.parts) if part.is_begun), default=0)
        untaught = [part for part in self.parts[furthest:] + self.parts if not part.is_begun]
        return next(iter([part for part in self.parts if part.prepared] + untaught), None)
