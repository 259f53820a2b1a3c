"""Next alone teaches each plan, from a bar of one row."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.lessons import pacing
from classroom.lessons.plans import PLANS
from tests.browser.fingers import press
from tests.classroom.past import add_results

# With every label 40% longer, as in German: what has left the row, or its own button.
OUT_OF_LINE = """() => {
  const row = document.querySelector(".bar-row"), copy = row.cloneNode(true);
  row.replaceWith(copy);
  const longer = (word) => word + word.slice(0, Math.round(word.length * 0.4));
  const words = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const text = words.currentNode.data.trim();
    words.currentNode.data = text.replace(/\\S+/g, longer);
  }
  const next = copy.querySelector("#next").getBoundingClientRect();
  const parts = copy.querySelectorAll(":scope > .btn, summary, .progress-note");
  const strays = [...parts].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.top < next.top - 2 || box.bottom > next.bottom + 2 || box.right > innerWidth
      || part.scrollWidth > part.clientWidth + 2 || part.scrollHeight > part.clientHeight + 2;
  }).map((part) => part.textContent);
  copy.replaceWith(row);
  return strays;
}"""


@pytest.mark.parametrize("plan", PLANS)
def test_next_leads_from_joining_to_the_end(open_as_teacher, lesson, plan):
    add_results(lesson, [18, 18, 21, 25, 28])
    lesson.predictions.create(turns=20)
    pacing.pace(lesson, {"plan": plan})
    board = open_as_teacher(lesson.get_absolute_url(), reduced_motion="reduce")
    seen = []
    while board.locator("button#next").count():
        seen.append(board.locator("#step-now").inner_text())
        assert board.evaluate(OUT_OF_LINE) == []
        button = board.locator("#next").element_handle()
        # A scripted click does not wait out the rest that follows a finger's.
        button.evaluate("button => button.click()")
        button.wait_for_element_state("hidden")
        expect(board.locator(".htmx-settling, .htmx-added")).to_have_count(0)
    assert list(dict.fromkeys(seen)) == [step.label for step in lesson.steps.values()]
    board.locator("#next").click()
    press(board, "End the lesson")
    board.wait_for_url(f"**{reverse('class', args=[lesson.school_class_id])}")
