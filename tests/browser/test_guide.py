"""Next alone teaches each plan, from a bar of one row. German, our longest language, must fit."""

import pytest
from django.urls import reverse
from django.utils import translation

from classroom.lessons import pacing
from classroom.lessons.plans import PLANS
from tests.browser.fingers import press
from tests.browser.room import go_on
from tests.classroom.past import add_results


@pytest.mark.parametrize("plan", PLANS)
def test_next_leads_from_joining_to_the_end(open_as_teacher, lesson, plan):
    add_results(lesson, [18, 18, 21, 25, 28])
    lesson.predictions.create(turns=20)
    pacing.pace(lesson, {"plan": plan})
    board = open_as_teacher(lesson.get_absolute_url(), reduced_motion="reduce", locale="de-DE")
    seen = []
    while board.locator("button#next").count():
        seen.append(board.locator("#step-now").inner_text())
        go_on(board)
    with translation.override("de"):
        assert list(dict.fromkeys(seen)) == [step.label for step in lesson.steps.values()]
        board.locator("#next").click()
        press(board, translation.gettext("End the lesson"))
    board.wait_for_url(f"**{reverse('class', args=[lesson.school_class_id])}")
