"""The globe changes the language, and loses nothing that was typed."""

from django.urls import reverse
from playwright.sync_api import expect


def switch(page, name, code):
    page.get_by_role("button", name=name).click()
    expect(page.locator("html")).to_have_attribute("lang", code)


def test_a_half_typed_code_outlives_a_new_language(open_as_teacher, lesson):
    page = open_as_teacher(reverse("join"))
    page.locator("#code").fill("CDFH")
    page.locator(".device-menu summary").click()
    switch(page, "Español", "es")
    expect(page.locator("#code")).to_have_value("CDFH")

    page.goto(page.url.replace(reverse("join"), lesson.get_absolute_url()))
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.locator("#more").click()
    switch(page, "Deutsch", "de")
    expect(page.locator("#step-now")).to_be_visible()
