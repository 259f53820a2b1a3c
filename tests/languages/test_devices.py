"""Each device has its own language, and nothing that is stored or exported has any."""

from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from django.db import OperationalError
from django.test import Client
from django.urls import reverse
from django.utils import translation

from classroom import access
from classroom.lessons import pacing
from classroom.models import ActivityAnswer
from classroom.questions.question import read_number
from races.activities.amounts import read_amount
from races.activities.catalogue import ACTIVITIES, sheet_for
from races.activities.sheet import Setting
from races.games import GAMES
from races.languages import in_each_language
from tests import cast, holders
from tests.classroom.past import add_results
from tests.languages.conftest import disguised
from tests.school import School


def asking_for(language):
    return {"headers": {"Accept-Language": language}}


@pytest.mark.parametrize(
    ("asked", "given"),
    [("es-MX,es;q=0.9", "es"), ("pl,de;q=0.5", "de"), ("en-US", "en-gb"), ("pl", "fr")],
)
def test_a_device_follows_its_browser_or_else_the_site(client, settings, asked, given):
    settings.LANGUAGE_CODE = "fr"
    page = client.get(reverse("home"), **asking_for(asked))
    assert f'<html lang="{given}"' in page.text
    assert {"Accept-Language", "Cookie"} <= set(page["Vary"].split(", "))


def test_the_switch_outranks_the_browser_and_stays_on_the_page_of_a_paired_board(lesson, owner):
    board, here = holders.paired_board(lesson, owner), lesson.get_absolute_url()
    assert f'name="next" value="{here}"' in board.get(here).text
    assert board.post(reverse("language"), {"language": "de", "next": here}).url == here
    assert '<html lang="de"' in board.get(here, **asking_for("es")).text


def test_error_pages_are_in_the_devices_language(db, disguise, monkeypatch):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False, **asking_for(disguise))
    assert disguised("That page was out of date") in client.post(reverse("join")).text
    elsewhere = client.get("/", headers={"Host": "elsewhere.example"})
    assert disguised("This site has a different address") in elsewhere.text

    def fail(request):
        raise OperationalError

    monkeypatch.setattr(access, "joined_tablet", fail)
    assert disguised("We have had to stop") in client.get(reverse("tablet")).text


def test_an_english_board_has_spanish_and_german_tablets(owner_client, lesson, pupils):
    add_results(lesson, [20, 21, 21, 22, 23])
    pacing.pace(lesson, {"stage": "compare", "revealed": True})
    for language, pupil in zip(("es", "en-gb", "de"), pupils, strict=False):
        tablet = Client(**asking_for(language))
        tablet.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, [pupil])
        page = tablet.get(reverse("tablet")).text
        with translation.override(language):
            assert translation.gettext("Not me / add a name") in page
        assert (">21.4<" in page, ">21,4<" in page) == (language == "en-gb", language != "en-gb")
        board = owner_client.get(lesson.get_absolute_url()).text
        assert (">21.4<" in board, ">21,4<" in board) == (True, False)


def test_exports_are_the_same_in_every_language(owner, owner_client, disguise):
    school = School(owner)
    pacing.pace(school.lesson, {"stage": "compare", "revealed": True})
    for name in ("export_class", "export_lesson_answers", "our_results"):
        ours, theirs = (
            owner_client.get(school.url(name), **asking_for(each)) for each in ("en", disguise)
        )
        assert ours.text == theirs.text
        assert ours["Content-Disposition"] == theirs["Content-Disposition"]


def test_a_teacher_reads_an_activitys_answer_in_their_own_language(
    owner_client, tablet_client, lesson, pupils, disguise
):
    pacing.pace(lesson, {"stage": "race"})
    url = reverse("lesson_activity", args=[lesson.pk, "swimming-story"])
    for answer in ("7", "0,01"):
        sent = {"pupil": pupils[0].pk, "numbers": 1, "question": 1, "answer": answer}
        tablet_client.post(url, sent, **asking_for(disguise))
    kept = ActivityAnswer.objects.get()
    theirs = kept.worded(disguise)
    assert (kept.first, kept.final) == (theirs["first"], theirs["final"]) == ("7", "0,01")
    assert theirs["prompt"] == disguised(kept.prompt) != kept.prompt
    page = reverse("pupil_record", args=[lesson.school_class_id, pupils[0].pk])
    assert theirs["prompt"][:12] in owner_client.get(page, **asking_for(disguise)).text
    assert theirs["prompt"][:12] not in owner_client.get(page).text


@pytest.mark.parametrize("slug", ACTIVITIES)
def test_an_activity_deals_the_same_answers_in_every_language(slug, disguise):
    def answers():
        game = GAMES["marathon"]
        questions = sheet_for(ACTIVITIES[slug], Setting(game, game.standard, 7)).questions
        return [[getattr(q.answer, name, None) for name in ("value", "right")] for q in questions]

    dealt = in_each_language(answers)
    assert all(each == dealt["en-gb"] for each in dealt.values())


@pytest.mark.parametrize("language", ["en-gb", "es", "fr", "de"])
def test_an_answer_is_read_in_any_spelling(language):
    with translation.override(language):
        assert {read_number(typed) for typed in ("21,4", "21.4")} == {Fraction("21.4")}
        for word in ("in", "out of", "de", "de cada", "sur", "von"):
            assert read_number(f"10 {word} 36") == Fraction(10, 36)
        assert read_number("1\N{NO-BREAK SPACE}000") == 1000
        assert read_amount("3 metres").metres == 1


@pytest.mark.parametrize(("language", "own", "other"), [("en-gb", ".", ","), ("de", ",", ".")])
def test_before_three_digits_only_the_devices_own_mark_is_a_decimal_one(language, own, other):
    with translation.override(language):
        assert read_number(f"1{own}125") == Fraction(9, 8)
        with pytest.raises(ValidationError):
            read_number(f"1{other}000")
