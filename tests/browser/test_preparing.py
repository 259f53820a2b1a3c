"""A teacher prepares a lesson one day and starts it another."""

from playwright.sync_api import expect

from classroom.models import Lesson
from tests import cast
from tests.browser.sizes import TABLET
from tests.browser.test_accessibility import check


def test_a_lesson_is_prepared_with_no_choice_lost_and_started_from_the_unit(
    open_as_teacher, school_class
):
    page = open_as_teacher(school_class.get_absolute_url(), TABLET)
    page.get_by_role("link", name="Prepare : What do two dice do?").press("Enter")
    page.get_by_label("Title").fill("Short & sweet")
    page.get_by_role("link", name="How long is a race?").press("Enter")
    page.get_by_role("link", name="Dice Swimming Race").press("Enter")
    page.wait_for_url("**game=swimming**")
    page.get_by_role("link", name="Dice Marathon").press("Enter")
    page.wait_for_url("**game=marathon**")
    page.get_by_text("Change the rules").press("Enter")
    page.get_by_text("Half marathon").click()
    page.reload()
    expect(page.get_by_role("radio", name="Half marathon")).to_be_checked()
    page.get_by_label("Title").press("Enter")

    expect(page.get_by_role("heading", name="Short & sweet")).to_be_visible()
    page.get_by_text("Write a question").press("Enter")
    page.locator("[href$=sentence]").press("Enter")
    page.get_by_label("Question").fill("Why so quick?")
    page.get_by_role("button", name="Add to the lesson").press("Enter")
    expect(page.locator("#attached")).to_contain_text("Why so quick?")
    check(page)

    page.get_by_role("link", name="The class").press("Enter")
    page.get_by_role("button", name="Start : Short & sweet").dblclick()
    expect(page.locator(".qr, #joined").first).to_be_visible()
    lesson = Lesson.objects.joinable().get()
    assert (lesson.plan, lesson.rules) == ("how-long", cast.rules(length=21))
