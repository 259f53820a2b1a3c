from datetime import timedelta
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape, strip_tags

from classroom.classes.pupils import erase, move
from classroom.lessons import lifecycle
from classroom.lessons.races import racing
from classroom.models import Attendance, Lesson, Prediction, Pupil, Result, Tablet
from classroom.record.against_exact import Average
from classroom.record.views import CLASSES_A_PAGE, LESSONS_A_PAGE
from races.core.odds import odds_for
from races.figures import decimal
from races.models.races import Race, Racer
from tests import cast
from tests.classroom.past import add_results, past_lesson

COMPARE = "/classes/compare/"
CHART = "/classes/compare/chart.svg"
HARD_NAME = '<b>"نور"</b> & 🐙'


@pytest.fixture
def exact():
    return decimal(odds_for(cast.rules()).mean)


def words(response):
    assert response.status_code == 200
    return " ".join(strip_tags(response.text.replace("<", " <")).split())


def compared(client, **query):
    sides = client.get(COMPARE, query).context["sides"]
    return [(side.name, side.average.results, side.average.total) for side in sides]


def test_a_lesson_shows_its_average_against_the_exact_one(owner_client, school_class, exact):
    past_lesson(school_class, [22] * 27 + [21] * 3)
    page = words(owner_client.get(school_class.get_absolute_url()))
    assert f"Our average 21.90 Exact average {exact}" in page
    assert "Nothing unusual. 95 in 100" in page
    assert "between 20.53 and 22.23" in page


@pytest.mark.parametrize(
    ("total", "verdict"),
    [
        (600, "Unusually fast"),
        (615, "Unusually fast, but close to the edge"),
        (616, "Nothing unusual, but close to the edge"),
        (640, "Nothing unusual"),
        (667, "Nothing unusual, but close to the edge"),
        (668, "Unusually slow, but close to the edge"),
    ],
)
def test_an_average_is_judged_on_its_sum(total, verdict):
    assert Average(cast.rules(), 30, total).verdict == verdict


def test_an_unusual_average_never_reads_the_same_as_the_edge():
    edge = Average(cast.rules(), 3000, 64000).high * 3000
    written = Average(cast.rules(), 3000, int(edge) + 1).written
    assert float(written["mean"]) > float(written["high"])


def test_one_decimal_place_never_makes_a_verdict_look_wrong():
    for total in range(600, 690):
        average = Average(cast.rules(), 30, total, places=1)
        low, mean, high = (float(average.written[name]) for name in ("low", "mean", "high"))
        assert (low <= mean <= high) == average.is_usual


def test_excluded_and_unfinished_results_show_but_never_count(owner_client, school_class):
    past_lesson(school_class, [20, 23, 99, None]).results.filter(turns=99).update(excluded=True)
    page = words(owner_client.get(school_class.get_absolute_url()))
    assert "2 results" in page
    assert "Our average 21.50" in page
    assert "Amara 20 Ben 23 Chloé 99 excluded Dev unfinished Elif" in page


def test_pupils_who_left_keep_their_results(owner_client, owner, school_class, pupils):
    past_lesson(school_class, [20, 21, 22, 23])
    erase(pupils[:1])
    Pupil.objects.filter(name__in=["Ben", "Elif"]).update(listed=False)
    move(school_class, [pupils[2]], cast.make_class(owner, [], "Puffins"))
    page = words(owner_client.get(school_class.get_absolute_url()))
    left = "no longer in this class"
    assert f"Dev 23 Ben {left} 21 Chloé {left} 22 Erased pupils 20" in page
    assert "Our average 21.50" in page
    assert "Amara" not in page
    assert "Elif" not in page


def test_names_are_folded_away_and_shown_as_typed(owner_client, owner):
    school_class = cast.make_class(owner, [HARD_NAME])
    past_lesson(school_class, [20])
    html = owner_client.get(school_class.get_absolute_url()).text
    before, _ = html.split(f"<bdi>{escape(HARD_NAME)}</bdi>")
    folded = before.rpartition("<details")[2]
    assert "</details>" not in folded
    assert "open" not in folded.partition(">")[0]


def test_a_lesson_under_way_keeps_its_averages_covered(owner_client, school_class, lesson, exact):
    add_results(lesson, [20, 23])
    for query in ({}, {"exact": 1}):
        html = owner_client.get(school_class.get_absolute_url(), query).text
        assert exact not in html
        assert "21.50" not in html
    Lesson.objects.update(revealed=True)
    assert f"Exact average {exact}" in words(owner_client.get(school_class.get_absolute_url()))


def test_earlier_lessons_do_not_give_the_answer_away(owner_client, owner, lesson, exact):
    other_class = cast.make_class(owner, name="Puffins")
    past_lesson(other_class, [20, 23])
    past_lesson(other_class, [11], cast.rules("swimming"))
    for path in (other_class.get_absolute_url(), f"{COMPARE}?game=marathon"):
        assert exact not in owner_client.get(path).text
    for path in (f"{other_class.get_absolute_url()}?exact=1", f"{COMPARE}?game=marathon&exact=1"):
        assert exact in words(owner_client.get(path))
    assert "Exact average 11.13" in words(owner_client.get(other_class.get_absolute_url()))


def test_a_forgotten_lesson_stops_covering_the_others(owner_client, school_class, lesson, exact):
    Lesson.objects.update(code_expires_at=timezone.now() - timedelta(minutes=1))
    past_lesson(school_class, [20])
    assert exact in words(owner_client.get(school_class.get_absolute_url()))


def test_simulated_lessons_say_so(owner_client, school_class):
    past_lesson(school_class, [20])
    assert "imulated" not in words(owner_client.get(school_class.get_absolute_url()))
    Lesson.objects.update(simulated=True)
    for path in (school_class.get_absolute_url(), COMPARE, f"{CHART}?game=marathon"):
        assert "imulated" in words(owner_client.get(path))


def test_empty_pages_say_what_to_do(owner_client, school_class):
    assert "Start a lesson and race" in words(owner_client.get(school_class.get_absolute_url()))
    for query in ({}, {"game": "swimming"}):
        assert "Nothing to compare yet" in words(owner_client.get(COMPARE, query))
        assert owner_client.get(CHART, query).status_code == 404


def test_lessons_come_a_page_at_a_time_newest_first(owner_client, school_class):
    made = [
        past_lesson(school_class, [20], created_at=timezone.now() - timedelta(days=days))
        for days in range(LESSONS_A_PAGE + 1)
    ]
    for page, expected in (
        ("1", made[:-1]),
        ("2", made[-1:]),
        ("9" * 30, made[-1:]),
        ("²", made[:-1]),
    ):
        cards = owner_client.get(school_class.get_absolute_url(), {"page": page}).context["cards"]
        assert [card["lesson"] for card in cards] == expected


def test_classes_are_compared_under_equal_rules_only(owner_client, owner, colleague, school_class):
    puffins = cast.make_class(owner, name="Puffins")
    past_lesson(puffins, [18, 19])
    past_lesson(school_class, [24])
    past_lesson(school_class, [25, 99, None]).results.filter(turns=99).update(excluded=True)
    past_lesson(cast.make_class(colleague, name="Not ours"), [20])
    past_lesson(puffins, [30], cast.rules(hills="14-16"))
    add_results(lifecycle.start(puffins, cast.rules()), [15])
    assert compared(owner_client, game="marathon") == [
        ("Otters", 2, 49),
        ("Puffins", 2, 37),
        ("All together", 4, 86),
    ]
    assert compared(owner_client, game="marathon", hills="14,15,16") == [("Puffins", 1, 30)]


def test_the_comparison_opens_on_the_rules_last_played(owner_client, school_class):
    past_lesson(school_class, [20], created_at=timezone.now() - timedelta(days=2))
    past_lesson(school_class, [11], cast.rules("swimming"))
    past_lesson(school_class, [], cast.rules(length=21))
    context = owner_client.get(COMPARE).context
    assert context["rules"] == cast.rules("swimming")
    assert list(context["choices"]) == ["game=swimming", "game=marathon"]


def test_two_charts_that_classes_designed_can_be_told_apart(owner_client, school_class):
    for pace in ("1,1,1,1,2,2,2,3,3,3,4", "2,1,1,1,2,2,2,3,3,3,4"):
        past_lesson(school_class, [20], cast.rules(pace=pace))
    assert len(set(owner_client.get(COMPARE).context["choices"].values())) == 2


def test_many_classes_are_compared_a_page_at_a_time(owner_client, owner):
    for number in range(CLASSES_A_PAGE + 1):
        past_lesson(cast.make_class(owner, ["Sam"], f"Class {number}"), [20])
    assert compared(owner_client)[-1] == ("All together", CLASSES_A_PAGE, 20 * CLASSES_A_PAGE)
    assert len(compared(owner_client, page=2)) == 1


def test_bad_rules_in_a_link_are_explained(owner_client):
    query = {"game": "marathon", "length": "1"}
    assert "1 is not from 5 to 420" in words(owner_client.get(COMPARE, query, follow=True))
    assert owner_client.get(CHART, query).status_code == 404
    assert owner_client.get(COMPARE, {"game": "chess\0"}).status_code == 404


@pytest.mark.parametrize("turns", [[20], [9999, 20], [11] * 30])
def test_the_chart_downloads_with_axes_and_names_as_typed(owner_client, owner, turns):
    past_lesson(cast.make_class(owner, name=HARD_NAME), turns)
    response = owner_client.get(CHART, {"game": "marathon"})
    assert response["Content-Disposition"].endswith('.svg"')
    picture = ElementTree.fromstring(response.content)
    assert {HARD_NAME, "Class", "Average number of turns"} <= set(picture.itertext())
    assert all(0 <= float(dot.get("cx")) <= 1000 for dot in picture.findall(".//{*}circle"))


def test_rules_that_leave_nothing_to_chance_can_be_drawn(owner_client, school_class):
    rules = cast.rules(pace=",".join("2" * 11), water="none", wall="none")
    past_lesson(school_class, [21, 21], rules)
    assert "21.00 to 21.00 Nothing unusual" in words(owner_client.get(COMPARE))
    assert "Nothing unusual" in words(owner_client.get(school_class.get_absolute_url()))


def test_queries_do_not_grow_with_pupils_lessons_or_classes(owner_client, owner):
    counts = []
    for size, more in ((5, 1), (35, 4)):
        for _ in range(more):
            school_class = cast.make_class(owner, cast.NAMES[:size])
            for _ in range(more):
                past_lesson(school_class, [20] * size)
        with CaptureQueriesContext(connection) as queries:
            words(owner_client.get(school_class.get_absolute_url()))
            words(owner_client.get(COMPARE))
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_deleting_a_lesson_asks_first(owner_client, school_class):
    lesson = past_lesson(school_class, [20, None])
    page = words(owner_client.get(reverse("delete_lesson", args=[lesson.pk])))
    assert "cannot be brought back: 2 results" in page
    assert Result.objects.count() == 2


def test_deleting_a_lesson_really_deletes_it(owner_client, lesson, pupils, tablet_client):
    kept = past_lesson(lesson.school_class, [23])
    add_results(lesson, [20, 21])
    Prediction.objects.create(lesson=lesson, pupil=pupils[0], turns=20)
    assert racing.table_race(Tablet.objects.get())
    response = owner_client.post(reverse("delete_lesson", args=[lesson.pk]), follow=True)
    assert "have been deleted" in words(response)
    assert list(Lesson.objects.all()) == [kept]
    assert [result.turns for result in Result.objects.all()] == [23]
    assert not any(
        model.objects.exists() for model in (Prediction, Attendance, Tablet, Race, Racer)
    )
    assert Pupil.objects.count() == len(pupils)


def test_a_colleague_cannot_delete_a_lesson(colleague_client, lesson):
    assert colleague_client.post(reverse("delete_lesson", args=[lesson.pk])).status_code == 404
    assert Lesson.objects.exists()
