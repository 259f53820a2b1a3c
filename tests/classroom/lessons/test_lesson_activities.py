import re

import pytest

from classroom.lessons import lifecycle
from classroom.models import Lesson, Source
from races.activities.catalogue import ACTIVITIES
from tests import cast


@pytest.fixture
def home(lesson, pupils):
    for pupil, turns in zip(pupils, [19, 22, 24, None, 90], strict=True):
        cast.add_result(lesson, pupil, turns, Source.KEYPAD)
    lesson.results.filter(turns=90).update(excluded=True)
    Lesson.objects.update(uncovered=3)
    return f"/lessons/{lesson.pk}/activities/"


def total(response):
    return response.context["sheet"].questions[1].answer.value


def test_averages_use_the_classes_counted_results_with_no_names(home, tablet_client, pupils):
    response = tablet_client.get(f"{home}averages/")
    assert total(response) == 19 + 22 + 24
    sheet = response.text.partition('<div class="task ')[2]
    assert sheet
    assert not any(pupil.name in sheet for pupil in pupils)


def test_a_late_result_does_not_make_a_right_answer_wrong(home, tablet_client, lesson, pupils):
    kept = tablet_client.get(f"{home}averages/").context["kept"]
    cast.add_result(lesson, pupils[0], 30, Source.KEYPAD)
    asked = {**kept, "question": 2, "answer": 65}
    assert "Yes!" in tablet_client.get(f"{home}averages/", asked).text
    assert total(tablet_client.get(f"{home}averages/")) == 95


def test_tablets_get_made_up_races_until_our_average_is_uncovered(home, tablet_client):
    Lesson.objects.update(uncovered=2)
    early = tablet_client.get(f"{home}averages/")
    assert "The computer rolled" in early.text
    Lesson.objects.update(uncovered=3)
    assert total(tablet_client.get(f"{home}averages/", early.context["kept"])) == total(early)
    assert total(tablet_client.get(f"{home}averages/")) == 65


def test_with_no_results_none_are_made_up(lesson, owner_client):
    response = owner_client.get(f"/lessons/{lesson.pk}/activities/averages/")
    assert "Come back when" in response.text
    assert response.context["sheet"].questions == []


def test_the_lessons_rules_are_in_force_whatever_the_query(school_class, owner_client):
    lesson = lifecycle.start(school_class, cast.rules("swimming", pool=10))
    page = owner_client.get(f"/lessons/{lesson.pk}/activities/how-far-swum/?pool=3").text
    assert "One length of the pool is 10 squares" in page


def test_nothing_shows_or_links_to_the_exact_average_before_the_reveal(home, tablet_client):
    assert tablet_client.get(f"{home}pacemaker/").status_code == 404
    paths = [home, *(f"{home}{slug}/" for slug in ACTIVITIES if slug != "pacemaker")]
    for path in paths:
        page = tablet_client.get(path, {"question": 3, "answer": 1, "hinted": 1}).text
        assert not any(
            leak in page for leak in ("21.36", "near 21.4", "/odds/", '"/activities/', "pacemaker/")
        )


def test_the_reveal_opens_the_exact_average_and_the_pacemaker(home, tablet_client):
    Lesson.objects.update(revealed=True)
    assert (
        "near 21.4" in tablet_client.get(f"{home}averages/", {"question": 3, "answer": 21.7}).text
    )
    assert tablet_client.get(f"{home}pacemaker/").status_code == 200


def test_each_is_led_back_to_their_own_screen(home, lesson, owner_client, tablet_client):
    assert f'href="/lessons/{lesson.pk}/"' in owner_client.get(home).text
    assert 'href="/tablet/"' in tablet_client.get(home).text


def test_nobody_else_gets_in(home, lesson, client, colleague_client, tablet_client):
    lifecycle.end(lesson)
    for outsider in client, colleague_client, tablet_client:
        assert outsider.get(home).status_code == 404
        assert outsider.get(f"{home}averages/").status_code == 404


def test_only_the_teacher_gets_the_answers_and_they_keep_the_secret(
    home, owner_client, tablet_client
):
    key = owner_client.get(f"{home}averages/?answers=1").text
    assert "19 + 22 + 24 = 65." in key
    assert "settles near" not in key
    page = tablet_client.get(f"{home}averages/?answers=1").text
    assert "= 65" not in page
    assert not re.search(r'href="[^"]*answers=1', page)


@pytest.mark.parametrize("change", [{"turns": 29}, {"excluded": True}, {"turns": None}])
def test_a_corrected_result_does_not_make_a_right_answer_wrong(home, tablet_client, lesson, change):
    shown = tablet_client.get(f"{home}averages/")
    assert "Our first 3 races" in shown.text
    lesson.results.filter(turns=19).update(**change)
    for question, answer in (1, [1, 0, 0, 1, 0, 1]), (2, 65), (3, 21.7):
        asked = {**shown.context["kept"], "question": question, "answer": answer}
        assert "Yes!" in tablet_client.get(f"{home}averages/", asked).text
    assert total(tablet_client.get(f"{home}averages/")) != 65


def test_an_earlier_worksheet_is_found_by_its_number_of_races(home, owner_client):
    assert total(owner_client.get(f"{home}averages/?races=2&answers=1")) == 19 + 22


@pytest.mark.parametrize("turns", ["0.5", "20.10000", "20..21", "x", "20." * 101 + "20"])
def test_results_that_no_page_showed_give_way_to_the_classes_own(home, tablet_client, turns):
    assert total(tablet_client.get(f"{home}averages/", {"turns": turns})) == 65
