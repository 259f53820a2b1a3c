"""The teacher's notes for any plan, made from its steps. They never give the exact average."""

from typing import NamedTuple

from classroom.lessons.steps.exit_ticket import ExitTicketStep
from classroom.lessons.steps.step import LessonStep
from classroom.models import Lesson
from classroom.questions.question import LessonQuestion
from races.paper import kit


class TimedStep(NamedTuple):
    step: LessonStep
    begins: int
    ends: int


class NotesSheet(kit.KitSheet):
    """In a lesson's kit, it takes the place of the notes for a lesson on paper."""

    @property
    def template(self) -> str:
        return "classroom/lessons/notes/sheet.html"


def notes_sheet(lesson: Lesson) -> NotesSheet:
    """One page to read beforehand, and one to hold. The lesson need not be saved."""

    def pages(rules: object) -> list[kit.Page]:
        steps = timed_steps(lesson)
        before = {"plan": lesson.its_plan, "minutes": steps[-1].ends, "ticket": _ticket(lesson)}
        return [before | {"steps": steps}, {"steps": steps}]

    return NotesSheet(*kit.NOTES._replace(pages=pages))


def timed_steps(lesson: Lesson) -> list[TimedStep]:
    timed, clock = [], 0
    for step in lesson.steps.values():
        timed.append(TimedStep(step, clock, clock + step.minutes))
        clock += step.minutes
    return timed


def _ticket(lesson: Lesson) -> list[LessonQuestion]:
    built = (
        each.build(lesson.rules, step.question_data())
        for step in lesson.steps.values()
        if isinstance(step, ExitTicketStep)
        for each in step.ready_questions()
    )
    return [question for question in built if question]
