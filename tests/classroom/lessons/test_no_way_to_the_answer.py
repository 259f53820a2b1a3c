"""Until the reveal, no chain of links from a tablet or the board ends at the exact average."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from django.test import Client
from django.urls import Resolver404, resolve, reverse

from classroom import access
from classroom.lessons import pacing
from classroom.lessons.plans import PLANS
from classroom.models import Lesson, Source
from classroom.models.racing import LessonRace
from races.core.odds import odds_for
from races.figures import decimal
from tests import cast
from tests.dice import Remote

# The teacher's way out of the lesson, to their own pages.
TEACHERS_OWN = {"classes", "class", "who_understood", "pupil_record", "class_pupils"}
# These do not change with the step, so each is read at the first step that links to it.
ALIKE_AT_EVERY_STEP = {
    "lesson_activity",
    "lesson_kit",
    "lesson_notes",
    "next_lesson",
    "privacy",
    "lesson_activities",
    "lesson_course",
    "lesson_plan",
    "lesson_races",
    "lesson_results",
    "lesson_race",
    "lesson_race_review",
    "write_question",
    "join",
}


class Crawler:
    def __init__(self, client, rules, stops_at=()):
        self.client, self.stops_at, self.read = client, stops_at, set()
        mean = odds_for(rules).mean
        self.answer = re.compile(
            rf"(?<![\d.])({re.escape(decimal(mean, 1))}|{re.escape(decimal(mean, 2))})(?!\d)"
        )

    def leaks(self, *starts):
        """The first chain of links that ends at the exact average."""
        trails, seen = [[start] for start in starts], set()
        for trail in trails:
            route, kind = self._kind(trail[-1])
            is_read = kind in seen or (route in ALIKE_AT_EVERY_STEP and kind in self.read)
            if is_read or route in self.stops_at:
                continue
            seen.add(kind)
            self.read.add(kind)
            response = self.client.get(trail[-1])
            links = [response.url] if response.status_code == 302 else []
            if response["Content-Type"].startswith(("text/html", "image/svg")):
                labels = re.findall(r'(?:aria-label|alt|data-announce)="([^"]*)"', response.text)
                if self.answer.search(" ".join([re.sub("<[^>]*>", " ", response.text), *labels])):
                    return trail
                links += re.findall(r'<a [^>]*?href="([^"#]+)', response.text)
            ours = [urljoin(trail[-1], unescape(link)) for link in links]
            trails += [[*trail, link] for link in ours if link.startswith("/")]
        return None

    @property
    def routes(self):
        return {route for route, *_rest in self.read}

    def _kind(self, url):
        """Addresses that differ only in whom or which numbers they name count as one page."""
        parts = urlsplit(url)
        try:
            match = resolve(parts.path)
        except Resolver404:
            return None, (None, url)
        switches = frozenset(re.findall(r"(?:^|&)((?:answers|view|from)=\w+)", parts.query))
        return match.url_name, (match.url_name, match.kwargs.get("slug"), switches)


@pytest.fixture
def under_way(lesson, pupils):
    for pupil, turns in zip(pupils[1:], [18, 19, 25, 30], strict=True):
        cast.add_result(lesson, pupil, turns, Source.KEYPAD)


def finished_race(client, lesson):
    """A race for fun, played to its end."""
    page = client.post(reverse("table_race", args=[lesson.pk]), {"for_fun": 1}).url
    remote = Remote(client, page).onwards()
    for _turn in range(lesson.rules.goal):
        if not LessonRace.objects.get(at_table=True).is_over:
            remote.real(12, 11, 9)
    assert LessonRace.objects.get(at_table=True).is_over
    return page


@pytest.mark.parametrize("plan", PLANS)
def test_no_link_leads_to_the_exact_average(lesson, under_way, tablet_client, owner_client, plan):
    Lesson.objects.update(plan=plan)
    lesson.refresh_from_db()
    pupil = Crawler(tablet_client, lesson.rules)
    teacher = Crawler(owner_client, lesson.rules, TEACHERS_OWN)
    races = [finished_race(tablet_client, lesson)] if lesson.its_plan.takes_results else []
    for stage in lesson.steps:
        pacing.pace(lesson, {"stage": stage})
        assert pupil.leaks(reverse("tablet"), reverse("join"), "/nowhere/", *races) is None
        assert teacher.leaks(lesson.get_absolute_url(), *races) is None
    assert pupil.routes >= {"tablet_names", "privacy", "lesson_activity"}
    assert teacher.routes >= {"control", "end_lesson"}
    assert not any("answers=1" in kind[-1] for kind in pupil.read)


def test_nor_does_one_from_the_way_in(client, lesson):
    crawler = Crawler(client, lesson.rules)
    assert crawler.leaks("/join/", "/join/old-code/", "/join/a/b/", "/tablet/") is None
    stale = Client(enforce_csrf_checks=True).post("/join/")
    assert stale.status_code == 403
    assert 'href="/"' not in stale.text


def test_the_crawl_finds_the_answer_where_it_is(client, lesson, pupils):
    assert Crawler(client, lesson.rules).leaks("/")
    client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils)
    pacing.pace(lesson, {"stage": "compare", "revealed": True})
    assert Crawler(client, lesson.rules).leaks("/join/") == ["/join/", "/tablet/"]


def test_only_a_teacher_is_shown_the_link_to_an_activitys_answers(client, owner_client):
    assert "answers=1" not in client.get("/activities/").text
    assert "answers=1" not in client.get("/activities/the-wall/").text
    assert "answers=1" in owner_client.get("/activities/the-wall/").text
    # One with no account finds them with the paper kit.
    assert "/activities/?game=marathon&amp;answers=1" in client.get("/print/").text
    assert re.search(r'/the-wall/\?[^"]*answers=1', client.get("/activities/?answers=1").text)
