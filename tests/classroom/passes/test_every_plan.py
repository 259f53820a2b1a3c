"""With only its own buttons, a pass teaches each plan from Join to the end."""

import re
from datetime import timedelta
from html import unescape
from random import Random

import pytest
from django.db.models import F
from django.urls import resolve, reverse

from classroom.demo import lessons as invented
from classroom.lessons import lifecycle, pacing
from classroom.lessons.designs.briefs import brief_of
from classroom.lessons.groups.contest import settings_for
from classroom.lessons.guide import Guide
from classroom.lessons.plans import PLANS
from classroom.passes import routes
from classroom.questions import asking
from classroom.questions.open_questions import OpenQuestions
from tests import cast, holders
from tests.classroom.lessons.designs.teams import Team
from tests.classroom.passes.test_boards import at

SECRET = "Sneaky"
NEXT = re.compile(r'<button id="next"[^>]* name="(\w+)" value="([^"]+)"[^>]* hx-post="([^"]+)"')


def offered(*pages):
    text = "".join(page.text for page in pages if page.status_code == 200)
    links = re.findall(r'(?:href|action|src|hx-get|hx-post)="(/(?!static)[^"?#]*)', text)
    return {resolve(link).url_name for link in links}


def with_work_in(school_class, plan):
    settings = settings_for(cast.rules(wall="none")) if plan == "does-it-matter" else {}
    setup = lifecycle.LessonSetup(plan, settings=settings)
    lesson = invented.begin(school_class, cast.rules(), setup, timedelta(), Random(1))
    lesson.designs.filter(number__gt=2).delete()
    lesson.designs.update(name=SECRET, is_name_allowed=False, is_revealed=False)
    lesson.designs.update(reason=SECRET, is_reason_picked=False)
    # Far from any test's estimate, which the board may show.
    lesson.designs.update(figure=F("number") + 70.3)
    pacing.pace(lesson, {"stage": "join"})
    return lesson


def covered(lesson, pupil):
    """What the room must not read just now. The pupil answers any open sentence."""
    lesson.refresh_from_db()
    asked = OpenQuestions(lesson)
    words = [SECRET, str(Guide(lesson, asked).now.listen)]
    for tally in asked.tallies:
        if tally.question.is_sentence:
            asking.answer(tally.sent, pupil.pk, SECRET)
        if tally.sent.revealed:
            # The prompt is then the reason, which the board gives too.
            words = [each for each in words if each != tally.question.why]
        else:
            words.append(tally.question.why)
    return [each for each in (*words, *figures(lesson, is_revealed=False)) if each]


def figures(lesson, **which):
    designs = lesson.designs.filter(**which)
    return [f"<b>{brief_of(lesson).written(design.figure)}</b>" for design in designs]


@pytest.mark.parametrize("plan", PLANS)
def test_cover_and_a_board_teach_it_and_are_offered_only_what_they_may_open(
    school_class, pupils, owner, plan
):
    lesson = with_work_in(school_class, plan)
    cover, (board, code) = holders.cover_teacher(lesson, owner), holders.waiting_board()
    holders.confirm(cover, code, lesson)
    stages, shown, on_board, for_cover = [], "", set(), offered(cover.get(reverse("cover")))
    for _tap in range(60):
        hidden, page = covered(lesson, pupils[0]), board.get(at(lesson, "board"))
        assert [words for words in hidden if words in unescape(page.text)] == [], lesson.stage
        on_board |= offered(page)
        shown += page.text
        if lesson.stage not in stages:
            stages.append(lesson.stage)
            on_board |= offered(board.get(at(lesson, "ask")))
            for_cover |= offered(cover.get(at(lesson, "control")))
        if not (tap := NEXT.search(page.text)):
            break
        assert board.post(tap[3], {tap[1]: tap[2]}).url == at(lesson, "board")
    assert stages == list(lesson.steps)
    assert all(figure in shown for figure in figures(lesson))

    on_board |= offered(board.get(at(lesson, "lesson_races")))
    pages = ("lesson_results", "lesson_kit", "lesson_designs", "lesson_groups", "ask")
    for_cover |= offered(*(cover.get(at(lesson, route)) for route in pages))
    # Next ends with "End the lesson", which asks a board for the teacher.
    assert on_board - routes.BOARD_ROUTES - routes.DOORS == {"end_lesson"}
    assert for_cover - routes.COVER_ROUTES - routes.DOORS <= {"cover", "privacy", "join"}
    assert {"pair_board", "lesson_notes"} <= for_cover
    assert "Thank you!" in cover.post(at(lesson, "end_lesson"), follow=True).text


def test_a_course_that_was_made_at_the_board_shows_its_name_only_once_allowed(school_class, owner):
    lesson = lifecycle.start(school_class, cast.rules(), lifecycle.LessonSetup("design"))
    pacing.pace(lesson, {"stage": "build"})
    team = Team(lesson, client=holders.handed_board(lesson, owner))
    team.hand_in(name=SECRET, reason=SECRET)
    assert SECRET not in team.client.get(team.url("workshop")).text
    allow = {"allow": SECRET}
    holders.cover_teacher(lesson, owner).post(team.url("review_design"), allow)
    assert SECRET in team.client.get(team.url("workshop")).text
