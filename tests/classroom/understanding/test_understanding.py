import csv
import io
from html import unescape

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from classroom.classes import merging
from classroom.lessons import lifecycle, pacing
from classroom.models import OwnQuestion, Source
from classroom.questions import asking
from classroom.questions.question import AnswerChoice, LessonQuestion, QuestionKind
from classroom.questions.ready import READY, ReadyQuestion
from classroom.tablets import seats
from classroom.understanding.answer_grid import AnswerGrid
from tests import cast

RIGHT, DUE, STREAK = "012"


@pytest.fixture
def ask(monkeypatch):
    """Sends a question about the next roll, and has pupils answer it, each in their own tries."""
    choices = ("Just the same", ""), ("More likely", "due"), ("Less likely", "streaks")
    question = LessonQuestion(
        QuestionKind.CHOICE, "No 7 yet. Next?", tuple(AnswerChoice(*c) for c in choices), right=0
    )
    monkeypatch.setitem(READY, "next", ReadyQuestion("next", lambda rules, data: question))

    def ask(lesson, *tries, is_exit=False):
        [sent] = asking.send(lesson, READY["next"])
        for pupil, own in zip(lesson.school_class.pupils.all(), tries, strict=False):
            for typed in own:
                asking.answer(sent, pupil.pk, typed)
        asking.close(sent)
        if is_exit:
            lesson.questions.filter(pk=sent.pk).update(step="exit", batch=0)

    return ask


def write(lesson, pupil, sentence):
    [sent] = asking.send(lesson, OwnQuestion(written={"kind": "sentence", "words": "=Why?"}))
    asking.answer(sent, pupil.pk, sentence)


def names(pupils):
    return [pupil.name for pupil in pupils]


def found(lesson):
    findings = AnswerGrid(lesson).findings
    return [(f.letter, f.misconception.slug, names(f.holders), names(f.leavers)) for f in findings]


def words(client, route, *things):
    response = client.get(reverse(route, args=[thing.pk for thing in things]))
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text)).split())


def table(client, route, *keys, **query):
    content = client.get(reverse(route, args=keys), query).content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_a_ticket_by_a_show_of_hands_says_what_the_class_thinks(lesson, owner_client):
    pacing.pace(lesson, {"stage": "exit"})
    sent = lesson.step.sent()[0]
    more_likely, just_as_likely = "01"
    asking.count_hands(sent, {more_likely: 3, just_as_likely: 2})
    lifecycle.end(lesson)
    page = words(owner_client, "who_understood", lesson)
    assert "5 hands, without names (2 right)" in page
    assert "3 pupils think that a 7 is due after none." in page
    assert "not finished" not in page
    record = owner_client.get(lesson.school_class.get_absolute_url()).text
    assert reverse("who_understood", args=[lesson.pk]) in record


@pytest.mark.parametrize("route", ["control", "who_understood"])
def test_the_teacher_sees_who_thinks_what_and_what_to_do(ask, lesson, owner_client, route):
    ask(lesson, DUE, DUE + RIGHT, RIGHT, DUE)
    page = words(owner_client, route, lesson)
    assert "2 pupils think that a 7 is due after none. Amara, Dev" in page
    assert "1 thought so, then got it right: Ben Next: Dice have no memory." in page
    assert "Answer: Just the same · 2 of 4 right, 1 at the first try" in page
    assert "Ben Wrong: More likelyA→then Right: Just the same Chloé Right: Just the same" in page
    assert "Elif –not answered" in page


def test_a_poll_redraws_the_control_pages_grid_and_never_the_boards(ask, lesson, owner_client):
    ask(lesson, DUE)
    assert "1 pupil thinks that" in words(owner_client, "control_poll", lesson)
    for route in "board", "board_poll":
        assert "thinks that" not in words(owner_client, route, lesson)


def test_only_a_right_answer_clears_a_misconception(ask, lesson):
    ask(lesson, STREAK, DUE, DUE, RIGHT + DUE, DUE)
    ask(lesson, "", RIGHT, STREAK)
    assert found(lesson) == [
        ("B", "due", ["Chloé", "Dev", "Elif"], ["Ben"]),
        ("A", "streaks", ["Amara", "Chloé"], []),
    ]


def test_the_exit_ticket_sorts_pupils_by_final_answers_and_spares_the_absent(ask, lesson, pupils):
    ask(lesson, DUE, DUE)
    assert AnswerGrid(lesson).exit_groups is None
    ask(lesson, DUE + RIGHT, DUE, DUE, RIGHT, is_exit=True)
    ask(lesson, RIGHT, RIGHT, STREAK, is_exit=True)
    ask(lesson, DUE)
    lesson.questions.filter(number=4).update(step="exit")
    seats.mark_absent(lesson, pupils[4], True)
    groups = AnswerGrid(lesson).exit_groups
    assert list(map(names, groups)) == [["Amara"], ["Ben"], ["Chloé"], ["Dev"]]


def test_a_pupils_page_spans_lessons_and_holds_no_luck(ask, lesson, pupils, owner_client):
    ask(lesson, DUE, STREAK)
    cast.add_result(lesson, pupils[0], 987, Source.KEYPAD)
    write(lesson, pupils[1], "Ben's own words")
    route = owner_client, "pupil_record", lesson.school_class, pupils[0]
    assert "Seems to think that a 7 is due after none." in words(*route)
    ask(lifecycle.start(lesson.school_class, cast.rules("swimming")), RIGHT)
    page = words(*route)
    assert "Thought that a 7 is due after none, but has since got it right." in page
    assert "1 of 2 right" in page
    assert not any(other in page for other in ("987", "Ben", "Less likely", "Seems to"))


def test_a_pupil_is_found_only_under_their_own_class(school_class, colleague, owner_client):
    stranger = cast.make_class(colleague).pupils.first()
    url = reverse("pupil_record", args=[school_class.pk, stranger.pk])
    assert owner_client.get(url).status_code == 404


def test_the_classes_page_names_a_misconception_once_the_lesson_has_ended(
    ask, lesson, owner_client
):
    ask(lesson, DUE, DUE, STREAK)
    assert "think that" not in words(owner_client, "class", lesson.school_class)
    lifecycle.end(lesson)
    assert "2 pupils think that a 7 is due" in words(owner_client, "class", lesson.school_class)


def test_the_export_has_each_pupils_own_answers(ask, lesson, pupils, owner_client):
    ask(lesson, "", DUE + RIGHT, STREAK, is_exit=True)
    rows = table(owner_client, "export_lesson_answers", lesson.pk, names=1)
    asked = "exit ticket|1|No 7 yet. Next?|Just the same"
    streak = "Less likely|wrong|dice keep doing what they have just done"
    assert ["|".join(list(row.values())[9:]) for row in rows] == [
        f"Ben|{asked}|More likely|wrong|a 7 is due after none|Just the same|right|||",
        f"Chloé|{asked}|{streak}|{streak}||",
    ]
    assert "Name" not in table(owner_client, "export_class_answers", lesson.school_class_id)[0]


def test_a_pupil_has_one_number_in_both_tables_and_answers_change_no_result(
    ask, lesson, pupils, owner_client
):
    for pupil in pupils[2:]:
        cast.add_result(lesson, pupil, 20, Source.KEYPAD)
    before = table(owner_client, "export_lesson", lesson.pk, "csv", names=1)
    ask(lesson, *RIGHT * 5)
    assert table(owner_client, "export_lesson", lesson.pk, "csv", names=1) == before
    answers = table(owner_client, "export_lesson_answers", lesson.pk, names=1)
    numbers = {row["Name"]: row["Pupil"] for row in answers}
    assert sorted(numbers.values()) == list("12345")
    assert all(numbers[row["Name"]] == row["Pupil"] for row in before)


@pytest.mark.parametrize("sentence", ["=1+1", "1/6", "<u>luck</u>"])
def test_what_a_pupil_writes_stays_text_until_they_are_erased(
    lesson, pupils, owner_client, sentence
):
    write(lesson, pupils[0], sentence)
    workbook = owner_client.get(reverse("export_lesson", args=[lesson.pk, "xlsx"])).content
    book = openpyxl.load_workbook(io.BytesIO(workbook))
    assert book.sheetnames == ["Results", "Lessons", "Answers"]
    cells = {head.value: (c.value, c.data_type) for head, c in book["Answers"].iter_cols()}
    assert (cells["Question"], cells["Final answer"]) == (("=Why?", "s"), (sentence, "s"))
    [row] = table(owner_client, "export_lesson_answers", lesson.pk)
    assert row["Final answer"] == (sentence if "<" in sentence else f"'{sentence}")
    assert sentence in words(owner_client, "who_understood", lesson)
    merging.erase(pupils[:1])
    assert sentence not in words(owner_client, "who_understood", lesson)
    assert table(owner_client, "export_lesson_answers", lesson.pk) == []


def test_query_counts_are_the_same_for_5_pupils_and_35(ask, owner, owner_client):
    def counts(size):
        school_class = cast.make_class(owner, cast.NAMES[:size])
        lesson = lifecycle.start(school_class, cast.rules())
        for _question in range(size // 5):
            ask(lesson, *[DUE + RIGHT] * size, is_exit=True)
        lifecycle.end(lesson)
        pages = "control", "control_poll", "who_understood", "export_lesson_answers"
        urls = [reverse(page, args=[lesson.pk]) for page in pages]
        urls.append(reverse("class", args=[school_class.pk]))
        urls.append(reverse("pupil_record", args=[school_class.pk, school_class.pupils.last().pk]))
        for url in urls:
            with CaptureQueriesContext(connection) as queries:
                assert owner_client.get(url, {"names": 1}).status_code == 200
            yield len(queries)

    assert list(counts(5)) == list(counts(35))
