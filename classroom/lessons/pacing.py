"""The teacher moves the lesson on. Each change names where to go, so a repeat does no harm."""

from collections.abc import Mapping

from classroom.lessons.changes import changing, tell_tablets
from classroom.models import Lesson

# Tablets show nothing that depends on these.
_BOARD_ONLY = {"address", "show_names"}
# Nor on these, but in a step whose chart they mirror.
_CHART = {"view", "as_table", "simulation"}


def pace(lesson: Lesson, settings: Mapping[str, object]) -> None:
    with changing(lesson):
        if settings.get("stage", lesson.stage) != lesson.stage or "address" in settings:
            lesson.view, lesson.as_table = "", False
        for name, value in settings.items():
            if name != "act":
                setattr(lesson, name, value)
        # A screen that has not yet heard of the end may still offer Pause.
        lesson.paused = lesson.paused and lesson.is_open
        lesson.paced_version = lesson.version
        lesson.save()
        if settings.keys() - _BOARD_ONLY - (set() if lesson.step.shares_results else _CHART):
            tell_tablets(lesson)
        if lesson.is_open:
            lesson.step.after_pacing(settings)
