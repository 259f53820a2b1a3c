"""A classroom: a board, the teacher's phone, and two tablets with two pupils at each."""

from io import BytesIO

from django.urls import reverse
from openpyxl import load_workbook
from playwright.sync_api import expect

from classroom.questions.asking import open_questions
from tests.browser.fingers import press, wake

# What has left the bar's row or its own button, and what has left the screen above the bar.
OUT_OF_LINE = """() => {
  const next = document.getElementById("next").getBoundingClientRect();
  const parts = document.querySelectorAll(".bar-row > :is(.btn, .progress-note), .bar-row #more");
  const strays = [...parts].filter((part) => {
    const box = part.getBoundingClientRect();
    if (box.width === 0) return false;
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


def go_on(screen):
    """Next, by a scripted click, which does not wait out the rest that follows a finger's."""
    assert screen.evaluate(OUT_OF_LINE) == []
    button = screen.locator("#next").element_handle()
    button.evaluate("button => button.click()")
    button.wait_for_element_state("hidden")
    expect(screen.locator(".htmx-settling, .htmx-added")).to_have_count(0)


class Room:
    def __init__(self, lesson, board, control, left, right):
        self.lesson, self.board, self.control = lesson, board, control
        self.left, self.right = left, right

    def next(self, *labels):
        for label in labels:
            expect(self.board.locator("#next")).to_contain_text(label)
            go_on(self.board)
        wake(self.left, self.right, self.control)
        # Or a tap that was meant for a new question could land on the one before.
        self.lesson.refresh_from_db()
        for sent in open_questions(self.lesson)[:1]:
            for tablet in self.left, self.right:
                expect(tablet.locator(f"[data-question*='{sent.pk}']")).to_be_attached()

    def go_over_the_ticket(self):
        for number in "123":
            self.next(f"Go over question {number}", "Reveal the answer")
        self.next("Sum up")

    def end(self):
        self.board.locator("a#next", has_text="End the lesson").click()
        press(self.board, "End the lesson")
        self.board.wait_for_url(f"**{self.lesson.school_class.get_absolute_url()}")

    def write(self, kind, words, **fields):
        """The teacher's own question, from the phone."""
        self.control.locator("#ask").click()
        self.control.get_by_role("link", name=kind, exact=True).click()
        for name, value in {"words": words, **fields}.items():
            self.control.locator(f"[name={name}]").fill(value)
        self.control.get_by_role("button", name="Send", exact=True).dblclick()
        expect(self.board.locator("h1")).to_have_text(words)
        wake(self.left, self.right)

    def expect_answered(self, count):
        expect(self.board.locator("#question")).to_contain_text(f"{count} of 5 answered")

    def cells(self, name):
        """A pupil's row of the grid on the control page."""
        wake(self.control)
        return self.control.locator("#understood-grid tr", has_text=name).locator("td")

    def exported(self):
        """The workbook's Answers sheet: (pupil, number) -> that row by its headings."""
        url = reverse("export_lesson", args=[self.lesson.pk, "xlsx"])
        book = load_workbook(BytesIO(self.board.request.get(f"{url}?names=1").body()))
        assert not any(cell.data_type == "f" for row in book["Answers"] for cell in row)
        headings, *rows = book["Answers"].values
        rows = [dict(zip(headings, row, strict=True)) for row in rows]
        return {(row["Name"], row["Number"]): row for row in rows}


def answer(tablet, name, *answers):
    """Words are a choice, a number is typed, and a list holds a place on the line.

    Keys are quicker than fingers, which have to wait for each new question to settle.
    """
    # A drumroll hides the question, and a key, unlike a click, does not wait for it to show.
    expect(tablet.locator("#answerers")).to_be_visible()
    tablet.locator("#answerers button", has_text=name).press("Enter")
    for each in answers:
        if isinstance(each, str):
            tablet.locator("#asking [data-choice]", has_text=each).press("Enter")
        elif isinstance(each, int):
            tablet.locator("#asking .answer-number").fill(str(each))
        else:
            x = float(tablet.locator(f"#asking [data-place='{each[0]}']").get_attribute("data-x"))
            line = tablet.locator("#asking .answer-line")
            line.click(position={"x": line.bounding_box()["width"] * x / 800, "y": 30})
        tablet.locator("#answer-save").press("Enter")
