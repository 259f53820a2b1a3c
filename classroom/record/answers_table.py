"""The Answers sheet and CSV file, whose columns are in docs/teaching/exports.md."""

from collections.abc import Callable, Sequence
from uuid import UUID

from classroom.record.spreadsheets import Column, Tab, Value
from classroom.understanding.work import Try, Work


def answers_table(
    work: Sequence[Work],
    columns: Sequence[Column],
    order: Sequence[UUID],
    about: Callable[[UUID, UUID], tuple[Sequence[Value], Value]],
) -> Tab:
    """`about` a lesson and a pupil gives the cells of `columns`, and the pupil's group.

    Rows follow the `order` of the lessons' keys, and then of the pupils'.
    """
    own_columns = [
        Column("Asked in", 24),
        Column("Number"),
        Column("Question", 50),
        Column("Right answer", 20),
        Column("First try", 20),
        Column("First mark"),
        Column("First misconception", 30),
        Column("Final answer", 20),
        Column("Final mark"),
        Column("Final misconception", 30),
        Column("Note", 24),
        Column("Group", 20),
    ]
    marks = {True: "right", False: "wrong", None: None}
    in_lesson, in_exit_ticket, late = "lesson", "exit ticket", "arrived after the reveal"
    places = {key: place for place, key in enumerate(order)}

    def cells(attempt: Try) -> list[Value]:
        idea = attempt.misconception
        return [attempt.words, marks[attempt.is_right], str(idea.belief) if idea else None]

    def row(each: Work) -> list[Value]:
        question = each.question
        opening, group = about(question.lesson_id, each.pupil_id)
        return [
            *opening,
            question.activity or (in_exit_ticket if question.is_exit else in_lesson),
            question.number,
            question.prompt,
            question.solution or None,
            *cells(each.first),
            *cells(each.final),
            late if each.is_late else None,
            group,
        ]

    ordered = sorted(work, key=lambda w: (places[w.question.lesson_id], places[w.pupil_id]))
    return Tab("Answers", [*columns, *own_columns], list(map(row, ordered)))
