"""Next alone teaches each plan, from a bar of one row. German, our longest language, must fit."""

import pytest
from django.urls import reverse
from django.utils import translation
from playwright.sync_api import expect

from classroom.lessons import pacing
from classroom.lessons.plans import PLANS
from tests.browser.fingers import press
from tests.classroom.past import add_results

# What has left the bar's row or its own button, and what has left the screen above the bar.
OUT_OF_LINE = """() => {
  const next = document.getElementById("next").getBoundingClientRect();
  const parts = document.querySelectorAll(".bar-row > :is(.btn, .progress-note), .bar-row #more");
  const strays = [...parts].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.top < next.top - 2 || box.bottom > next.bottom + 2 || box.right > innerWidth
      || part.scrollWidth > part.clientWidth + 2 || part.scrollHeight > part.clientHeight + 2;
  });
  const floor = document.getElementById("bar").getBoundingClientRect().top;
  const words = document.querySelectorAll("main :is(h1, h2, p, li, figcaption, .stat, svg.chart)");
  const spilt = [...words].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.width > 1
      && (Math.min(box.top, box.left) < -2 || box.right > innerWidth + 2 || box.bottom > floor + 2);
  });
  return [...strays, ...spilt].map((part) => part.textContent);
}"""


@pytest.mark.parametrize("plan", PLANS)
def test_next_leads_from_joining_to_the_end(open_as_teacher, lesson, plan):
    add_results(lesson, [18, 18, 21, 25, 28])
    lesson.predictions.create(turns=20)
    pacing.pace(lesson, {"plan": plan})
    board = open_as_teacher(lesson.get_absolute_url(), reduced_motion="reduce", locale="de-DE")
    seen = []
    while board.locator("button#next").count():
        seen.append(board.locator("#step-now").inner_text())
        assert board.evaluate(OUT_OF_LINE) == []
        button = board.locator("#next").element_handle()
        # A scripted click does not wait out the rest that follows a finger's.
        button.evaluate("button => button.click()")
        button.wait_for_element_state("hidden")
        expect(board.locator(".htmx-settling, .htmx-added")).to_have_count(0)
    with translation.override("de"):
        assert list(dict.fromkeys(seen)) == [step.label for step in lesson.steps.values()]
        board.locator("#next").click()
        press(board, translation.gettext("End the lesson"))
    board.wait_for_url(f"**{reverse('class', args=[lesson.school_class_id])}")
