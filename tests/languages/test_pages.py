"""Every page is wholly in its reader's language, whoever read it last."""

import re
from html.parser import HTMLParser
from pprint import pformat

import pytest
from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.lessons import pacing
from classroom.lessons.plans import PLANS
from classroom.questions import asking
from races.activities.catalogue import ACTIVITIES
from tests import cast
from tests.languages import catalogues
from tests.school import ODD_CLASS, ODD_NAME, School, routes

READ_OUT = {"alt", "title", "placeholder", "aria-label", "data-announce"}
GEOMETRY = re.compile(
    r"c?[xy][12]?|r[xy]?|width|height|viewbox|opacity|font-size|stroke-.*|value|min|max|step"
)
# What people typed, and what is the same in every language.
TYPED = "Which town This That Ely Bath Ada Bo owner newcomer leaver Common Core"
OWN_NAMES = "English Español Français Deutsch"
NO_LANGUAGES = set(re.findall(r"\w+", f"{ODD_NAME} {ODD_CLASS} {cast.NAMES} {TYPED} {OWN_NAMES}"))
ADDRESS = re.compile(r"\S*(?:://|testserver|\d+\.\d+\.\d+\.\d+|/\w+/|DICERACE_)\S*")
RICH_RULES = "?game=marathon&jumps=5-13,27-18&rests=8&finish=exact"


class Reading(HTMLParser):
    """The words that a page shows or reads out, and the numbers that its browser must parse."""

    def __init__(self, markup):
        super().__init__()
        self.words, self.broken, self.language, self._is_code = [], [], None, False
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self._is_code = tag in ("code", "script")
        for name, value in attributes:
            if name in READ_OUT:
                self.words.append(value)
            elif name == "lang" and tag == "html":
                self.language = value
            elif GEOMETRY.fullmatch(name) or name.startswith("data-"):
                is_list = name.startswith("data-") or name == "value"
                if re.fullmatch(r"-?(0,\d+|\d+,\d{4,})" if is_list else r".*\d,\d.*", value or ""):
                    self.broken.append(f"{name}={value}")

    def handle_endtag(self, tag):
        self._is_code = False

    def handle_data(self, data):
        if data.strip() and not self._is_code:
            self.words.append(" ".join(data.split()))

    def in_latin_letters(self):
        def has_a_word(text):
            words = re.findall(r"\b[^\W\d]*[a-z]{2}[^\W\d]*\b", ADDRESS.sub("", text))
            return set(words) - NO_LANGUAGES

        return [text for text in self.words if has_a_word(text)]

    def with_decimal_points(self):
        point = re.compile(r"\d\.(\d{1,2}|\d{4,})\b|\b0\.\d")
        return [text for text in self.words if point.search(ADDRESS.sub("", text))]


@pytest.fixture
def school(owner):
    school = School(owner)
    pacing.pace(school.lesson, {"stage": "compare", "revealed": True, "show_names": True})
    return school


@pytest.fixture
def tablet(school):
    client = Client()
    client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(school.lesson, school.pupils[:3])
    return client


def read(client, url, language):
    response = client.get(url, headers={"Accept-Language": language})
    assert response.status_code < 500, url
    # A message waits in the language of the page that left it.
    client.cookies.pop("messages", None)
    is_shown = response.get("Content-Type", "").startswith(("text/html", "image/svg"))
    return Reading(response.text if is_shown else "")


def faults_in_disguise(client, url, disguise):
    """English comes second: a cache that forgot the language would hand it the other's words."""
    other, english = read(client, url, disguise), read(client, url, "en")
    leaked = [text for text in english.words if re.search("[а-я]", text) and text != "Български"]
    found = [*other.in_latin_letters(), *other.with_decimal_points(), *other.broken, *leaked]
    return dict.fromkeys(found, url)


def every_route(school, teacher, tablet):
    for name in routes():
        is_pupils = re.match("tablet|join|log_", name)
        yield (tablet if is_pupils else teacher), school.url(name)


def every_page(school, teacher, tablet):
    yield from every_route(school, teacher, tablet)
    for name in ("rules", "odds", "design"):
        yield teacher, school.url(name, game="swimming")
        yield teacher, school.url(name) + RICH_RULES
    yield teacher, reverse("print_kit") + "?game=swimming"
    yield teacher, "/nowhere/"
    for slug in ACTIVITIES:
        yield teacher, reverse("activity", args=[slug]) + "?numbers=1&answers"


def test_no_page_has_unmarked_english_or_another_readers_words(
    school, owner_client, tablet, disguise
):
    faults = {}
    for client, url in every_page(school, owner_client, tablet):
        faults |= faults_in_disguise(client, url, disguise)
    assert not faults, pformat(faults, width=200)


@pytest.mark.parametrize("plan", PLANS)
def test_nor_has_any_moment_of_a_lesson(school, owner_client, tablet, disguise, plan):
    lesson, faults = school.lesson, {}
    pacing.pace(lesson, {"stage": "join", "revealed": False})
    pacing.pace(lesson, {"plan": plan})
    lesson.refresh_from_db()
    screens = [(owner_client, "board"), (owner_client, "control_poll"), (tablet, "tablet_poll")]
    for slug, step in lesson.steps.items():
        for moment in step.moments():
            pacing.pace(lesson, {"stage": slug, **moment.settings})
            for client, name in screens:
                faults |= faults_in_disguise(client, school.url(name), disguise)
        faults |= faults_in_disguise(owner_client, school.url("ask"), disguise)
        for sent in asking.open_questions(lesson):
            asking.close(sent)
    assert not faults, pformat(faults, width=200)


@pytest.mark.parametrize("brief", ["average", "pacemaker"])
def test_nor_has_a_tables_design(school, owner_client, tablet, disguise, brief):
    lesson = school.lesson
    pacing.pace(lesson, {"stage": "join", "revealed": False})
    pacing.pace(lesson, {"plan": "design", "settings": {"brief": brief}})
    tablet.post(school.url("start_design"))
    tablet.post(school.url("design_tests"), {"version": 0, "test": 1})
    faults = {}
    for name in ("workshop", "design_tests", "hand_in_design"):
        faults |= faults_in_disguise(tablet, school.url(name), disguise)
    said = {"version": 0, "name": "Ely", "prediction": 20, "reason": "Bath"}
    tablet.post(school.url("hand_in_design"), said)
    lesson.refresh_from_db()
    pacing.go_to(lesson, "gallery", "exact-1")
    assert lesson.designs.get().is_revealed
    for name in ("board", "control_poll", "lesson_designs", "race_design"):
        faults |= faults_in_disguise(owner_client, school.url(name), disguise)
    assert not faults, pformat(faults, width=200)


@pytest.mark.parametrize("language", catalogues.translated())
def test_every_page_opens_in_each_language(school, owner_client, tablet, language):
    entries = catalogues.entries(catalogues.read(language))
    own = {form for message in entries for form in catalogues.forms(message.string)}
    english = {message.id for message in entries if " " in message.id} - own
    faults = {}
    for client, url in every_route(school, owner_client, tablet):
        page = read(client, url, language)
        assert page.language in (language, None), url
        found = [*english.intersection(page.words), *page.with_decimal_points(), *page.broken]
        faults |= dict.fromkeys(found, url)
    assert not faults, pformat(faults, width=200)
