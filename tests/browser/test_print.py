"""Every sheet through Chromium's printer, on both sizes of paper."""

import re
from functools import cached_property
from io import BytesIO

import pytest
from django.urls import reverse
from playwright.sync_api import expect
from pypdf import PdfReader

from classroom.lessons import lifecycle
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.plans import PLANS
from tests import cast
from tests.browser.fingers import press
from tests.browser.sizes import PHONE

PAPERS = {"A4": (595, 842), "Letter": (612, 792)}
EVERY_SHEET = "&sheet=".join(
    ["", "course", "rules", "record", "tally", "medals", "notes", "answers"]
)
ELEVEN_ROWS = "pace=1,2,3,4,5,6,7,8,9,10,11"
GOLDEN_RULE = "Everyone finishes. A roll that moves nothing is still a turn."

# What sticks out of its sheet, or out of the drawing that would clip it.
STRAYS = """() => [...document.querySelectorAll(
    ".sheet *:not(svg *, .text-truncate *), .sheet svg text")]
  .filter((part) => {
    const [box, frame] = [part, part.parentElement.closest("svg, .sheet")]
      .map((each) => each.getBoundingClientRect());
    const slack = part.matches("text") ? box.height / 4 : 1;
    return box.width && (box.left < frame.left - 1 || box.right > frame.right + 1
      || box.top < frame.top - slack || box.bottom > frame.bottom + slack);
  })
  .map((part) => part.outerHTML.slice(0, 120))"""
# Notes that are too long make their sheet taller.
HEIGHTS = "sheets => [...new Set(sheets.map((sheet) => sheet.offsetHeight))]"


class Printed:
    """One sheet, as it came out on each size of paper."""

    def __init__(self, a4, letter):
        # Reading words is slow. The same glyphs on both sizes make one reading enough.
        assert glyphs(a4) == glyphs(letter) != []
        self.paper = letter

    @cached_property
    def words(self):
        # A PDF's spacing is guesswork, so spaces are dropped.
        return "".join(self.paper.extract_text().split()).replace("ﬁ", "fi")


def glyphs(paper):
    return re.findall(rb"<([0-9A-F]+)> ?Tj", paper.get_contents().get_data())


@pytest.fixture
def printed(tmp_path):
    """Print a page as the dialog would by default."""

    def printed(page):
        page.emulate_media(media="print")
        page.evaluate("document.fonts.ready")
        assert page.evaluate(STRAYS) == []
        return list(map(Printed, *(on_paper(page, name) for name in PAPERS)))

    def on_paper(page, name):
        papers = PdfReader(BytesIO(page.pdf(format=name, path=tmp_path / f"{name}.pdf"))).pages
        assert len(papers) == page.locator(".sheet").count()
        for paper in papers:
            size = (float(paper.mediabox.width), float(paper.mediabox.height))
            assert size == pytest.approx(PAPERS[name], abs=1.5)
        return papers

    return printed


def says(sheet, *phrases):
    return all(phrase.replace(" ", "") in sheet.words for phrase in phrases)


def test_the_marathon_kit_is_one_page_a_sheet(open_page, printed):
    papers = printed(open_page(f"/print/?game=marathon&hills=14-16,24-26{EVERY_SHEET}"))
    course, rules, record, tally, medals, notes, answers = papers
    assert says(course, "START", "FINISH", "WALL AT 32", *map(str, range(1, 43)))
    assert says(rules, "Steady", "Photo finish", "Water: land on 10, 20, 30 or 40", "Hills")
    assert says(record, "My guess", "Dice total", "Now on square")
    assert says(tally, "Tally", "Average (mean)")
    assert [medals.words.count(metal) for metal in ("GOLD", "SILVER", "BRONZE")] == [4, 4, 4]
    assert says(notes, "45-minute plan", "misconceptions", "6.SP.4", "7.SP.3", "KS2", "KS3")
    assert says(answers, "Exact average", "Photo finishes", "It is 9 ways in 36, not 8")
    assert all(says(paper, GOLDEN_RULE) for paper in papers[:4])
    assert not any(says(paper, "Which sheets?") for paper in papers)


@pytest.mark.sweep
def test_the_swimming_kit_keeps_the_mean_to_the_answer_sheet(open_page, printed):
    papers = printed(open_page(f"/print/?game=swimming{EVERY_SHEET}"))
    assert says(papers[0], "0 m", "25 m", "Start and finish")
    assert papers[0].words.count("Name") == 8
    assert says(papers[1], "Push-off", "dead heat")
    assert [says(paper, "11.13") for paper in papers] == [False] * 6 + [True]


@pytest.mark.sweep
def test_the_longest_marathon_runs_over_ten_sheets(open_page, printed):
    options = (
        f"length=420&finish=pass&hills=3,9,14-16,90-99,200,300-310&second-wind=1&{ELEVEN_ROWS}"
    )
    papers = printed(open_page(f"/print/?game=marathon&{options}{EVERY_SHEET}"))
    assert len(papers) == 10 + 9
    assert says(papers[0], "Sheet 1 of 10", "START", "On to sheet 2")
    assert says(papers[9], "Sheet 10 of 10", "From sheet 9", "420", "FINISH")
    assert says(papers[13], "Number the turns yourself")


@pytest.mark.sweep
def test_the_longest_pool_runs_over_four_sheets(open_page, printed):
    options = f"pool=20&lengths=59&fast-start=1&false-start=1&{ELEVEN_ROWS}"
    papers = printed(open_page(f"/print/?game=swimming&{options}{EVERY_SHEET}"))
    assert len(papers) == 4 + 7
    assert says(papers[1], "Joins sheet 1", "Joins sheet 3")
    assert says(papers[3], "100 m", "Turn and finish")


def test_a_lessons_kit_has_its_poster_and_its_names(open_as_teacher, owner, printed, settings):
    settings.PUBLIC_URL = "https://dice-races.mathematics.saint-bartholomews.example"
    names = [*cast.NAMES, "W" * 60]
    lesson = lifecycle.start(
        cast.make_class(owner, names, "M" * 60), cast.rules(), LessonSetup(races_each=3)
    )
    lesson.code = "W" * 8
    lesson.save()
    papers = printed(open_as_teacher(f"/lessons/{lesson.pk}/print/?names=1"))
    poster, _course, _rules, _record, tally, more_names, _medals = papers
    assert says(poster, lesson.code, "saint-bartholomews.example/join")
    assert says(tally, "Amara", "Chloé", "Turns (3 races)")
    assert says(more_names, "Idris")


def test_the_sheets_follow_the_choices_and_fit_a_phone(open_page):
    page = open_page("/print/", PHONE)
    expect(page.get_by_role("button", name="Print 5 pages")).to_be_visible()
    page.get_by_text("Half marathon").click()
    expect(page.locator(".is-course")).to_contain_text("WALL AT 16")
    page.get_by_label("Medals", exact=False).first.uncheck()
    expect(page.get_by_role("button", name="Print 4 pages")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    press(page, "Design your own race")
    press(page, "Start again")
    press(page, "Land on it exactly")
    press(page, "Done")
    expect(page.locator("#sheets")).to_contain_text("These rules cannot be printed")
    expect(page.locator("[data-print]")).to_have_count(0)


@pytest.mark.parametrize(("step", "large"), [(2, 0), (18, 0), (2, 1)])
@pytest.mark.sweep
def test_the_rules_card_fits_however_many_squares_it_names(open_page, printed, step, large):
    water, hills = (",".join(map(str, range(first, 420, step))) for first in (1, 2))
    options = f"length=420&water={water}&hills={hills}&second-wind=1&{ELEVEN_ROWS}"
    pages = printed(open_page(f"/print/?sheet=rules&{options}&large={large}"))
    for squares in (water, hills):
        assert any(says(page, squares.rpartition(",")[0]) for page in pages)


@pytest.mark.parametrize(("large", "pages"), [(0, 3), (1, 7)])
@pytest.mark.sweep
def test_a_design_with_every_kind_of_square_prints_under_its_name(open_page, printed, large, pages):
    design = "jumps=5:13,27:14&rests=13&hills=14-16&second-wind=1"
    papers = printed(
        open_page(f"/print/game/?{design}&{ELEVEN_ROWS}&name={'W' * 40}&large={large}")
    )
    assert len(papers) == pages
    assert all(says(paper, "WWWWW") for paper in papers)


def test_the_large_tally_has_two_pages_of_names_and_one_for_the_chart(open_page, printed):
    pages = printed(open_page("/print/?sheet=tally&large=1"))
    assert ["Mode" in page.words for page in pages] == [False, False, True]


@pytest.mark.parametrize("large", [0, 1])
def test_german_sheets_fit_with_every_kind_of_square(open_page, large):
    design = f"jumps=5:13,27:14&rests=8&second-wind=1&hills=3,9&{ELEVEN_ROWS}"
    page = open_page(f"/print/?{design}{EVERY_SHEET}&sheet=counters&large={large}", locale="de-DE")
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready")
    assert page.evaluate(STRAYS) == []
    assert len(page.locator(".sheet").evaluate_all(HEIGHTS)) == 1
    expect(page.locator(".is-answers").last.locator(".is-chances")).to_have_count(6)


def test_the_wordiest_notes_are_two_pages_in_french(open_as_teacher, printed):
    notes = reverse("plan_notes", args=["how-long"])
    assert len(printed(open_as_teacher(f"{notes}?level=older", locale="fr-FR"))) == 2


def test_every_plans_notes_are_two_pages_on_either_paper(open_as_teacher, printed):
    page = open_as_teacher(None)
    for plan in PLANS:
        for level in ("younger", "older"):
            page.goto(f"{reverse('plan_notes', args=[plan])}?level={level}")
            assert len(printed(page)) == 2, (plan, level)


def test_the_privacy_note_prints_on_one_side(open_page):
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "10mm")
    paper = open_page(reverse("privacy")).pdf(format="A4", margin=margins)
    assert len(re.findall(rb"/Type /Page\b", paper)) == 1
