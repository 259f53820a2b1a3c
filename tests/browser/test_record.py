from pathlib import Path

import openpyxl
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from classroom.models import Lesson
from tests import cast
from tests.browser.sizes import PHONE
from tests.classroom.past import past_lesson


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value


def assert_accessible(page):
    found = Axe().run(page)
    assert not found.violations_count, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_teacher_looks_back_downloads_and_deletes(open_as_teacher, school_class):
    past_lesson(school_class, [20, 23, 21])
    page = open_as_teacher(school_class.get_absolute_url(), PHONE)
    expect(page.get_by_text("Chloé")).to_be_hidden()
    page.get_by_text("Show names and results").click()
    expect(page.get_by_role("row", name="Chloé 21")).to_be_visible()

    card = page.get_by_role("article")
    card.get_by_text("Download or delete").click()
    assert_accessible(page)
    nameless = download(page, card.get_by_role("button", name="CSV"))
    assert nameless.suggested_filename.endswith(".csv")
    assert "Chloé" not in Path(nameless.path()).read_text("utf-8")
    card.get_by_label("Include pupils’ names").check()
    with Path(download(page, card.get_by_role("button", name="Excel")).path()).open("rb") as file:
        assert "Chloé" in list(openpyxl.load_workbook(file)["Results"].values)[-1]

    card.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Delete the lesson").click()
    expect(page.get_by_role("heading", name="No lessons yet")).to_be_visible()
    assert not Lesson.objects.exists()


def test_a_teacher_uncovers_the_comparison_in_mid_lesson(open_as_teacher, owner, lesson):
    past_lesson(lesson.school_class, [20, 23])
    past_lesson(cast.make_class(owner, name="Puffins"), [19, 22, 25])
    page = open_as_teacher(lesson.school_class.get_absolute_url(), PHONE)
    page.get_by_role("link", name="Compare classes").first.click()
    page.get_by_role("link", name="Show them anyway").click()
    expect(page.get_by_role("row", name="All together 5 21.80")).to_be_visible()
    assert_accessible(page)
    chart = download(page, page.get_by_role("link", name="Chart (SVG)"))
    assert "Puffins" in Path(chart.path()).read_text("utf-8")
