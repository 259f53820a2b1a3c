"""The board fills its screen and never spills from it."""

import pytest
from playwright.sync_api import expect

from classroom.lessons import lifecycle, pacing
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import Source
from tests import cast
from tests.browser.sizes import BIG_BOARD, BOARD

SPILLING = """boxes => boxes.filter(box => box.scrollHeight > box.clientHeight + 2
    || box.scrollWidth > box.clientWidth + 2).map(box => box.className)"""


@pytest.mark.sweep
def test_the_longest_rules_and_the_most_notices_fit(open_as_teacher, owner):
    rules = cast.rules(length=220, pace="0,1,2,3,4,5,6,7,8,9,10", hills="14-16", second_wind=1)
    lesson = lifecycle.start(cast.make_class(owner, cast.NAMES), rules, LessonSetup(level="older"))
    pupils = lesson.school_class.pupils.all()
    for pupil, turns in zip(pupils, [999, None, *range(36, 54)], strict=False):
        cast.add_result(lesson, pupil, turns, Source.KEYPAD)
    lesson.predictions.create(turns=50)
    pacing.pace(lesson, {"paused": True, "revealed": True, "uncovered": 3})
    board = open_as_teacher(lesson.get_absolute_url())
    scenes = [{"stage": stage} for stage in ("demo", "race", "look", "compare")]
    scenes += [{"as_table": True}, {"view": "surprising", "as_table": False}]
    scenes += [{"act": "verdict"}, {"stage": "exit"}]
    for size, chart_width in ((BOARD, 1000), (BIG_BOARD, 1400)):
        board.set_viewport_size(size)
        for scene in scenes:
            pacing.pace(lesson, scene)
            board.locator(f"#live[hx-get*='?v={lesson.version}&']").wait_for()
            boxes = board.locator("html, .card, .stat, .board-side, .figures")
            assert boxes.evaluate_all(SPILLING) == [], (size, scene)
        pacing.pace(lesson, {"stage": "compare"})
        expect(board.locator(".chart")).to_have_attribute("viewBox", f"0 0 {chart_width} 600")


def test_the_pictured_rules_fit_however_many_there_are(open_as_teacher, owner):
    school_class, board = cast.make_class(owner, cast.NAMES[:1]), open_as_teacher(None)
    for rules in (
        cast.rules(),
        cast.rules(hills="14-16,24-26"),
        cast.rules(jumps="5:13,27:14", rests="13", hills="14-16", second_wind=1),
    ):
        lesson = lifecycle.start(school_class, rules, LessonSetup())
        pacing.pace(lesson, {"stage": "demo"})
        board.goto(lesson.get_absolute_url())
        for size in (BOARD, BIG_BOARD):
            board.set_viewport_size(size)
            board.evaluate("document.fonts.ready")
            assert board.locator("html, .card").evaluate_all(SPILLING) == [], (size, rules)
