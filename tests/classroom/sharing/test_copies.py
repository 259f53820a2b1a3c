"""A copy has the lesson's rules and questions, and nothing of its class."""

from html import unescape

import pytest
from django.urls import reverse

from classroom.accounts import staff
from classroom.lessons import preparing
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.plans import PLANS
from classroom.lessons.plans.plan import Plan
from classroom.models import Lesson, LessonOffer
from classroom.sharing import copies
from tests import cast
from tests.classroom.sharing.test_shares import at


@pytest.fixture
def prepared(owner, school_class):
    written = {"kind": "choice", "words": "Which hill?", "choices": ["This", "That"]}
    setup = LessonSetup(level="older", races_each=3, title="Hills", settings={"turns": 9})
    question = owner.questions.create(written=written)
    return preparing.prepare(school_class, cast.rules(hills="14-16"), setup, [question])


def whole(lesson):
    return lesson.is_prepared, lesson.rules, LessonSetup.of(lesson), lesson.attached


def test_a_double_tap_copies_once_and_only_to_an_own_class(
    owner_client, owner, colleague, prepared
):
    own, theirs = cast.make_class(owner), cast.make_class(colleague, name="Puffins")
    for chosen in (own, own, theirs):
        answer = owner_client.post(at("copy_lesson", prepared), {"school_class": chosen.pk})
    assert "Puffins" not in answer.text
    assert whole(Lesson.objects.exclude(pk=prepared.pk).get()) == whole(prepared)


def test_a_colleague_picks_the_class_and_can_ask_the_questions(
    owner_client, colleague_client, owner, colleague, prepared
):
    for _tap in range(2):
        owner_client.post(at("send_lesson", prepared), {"colleague": colleague.pk})
    page = at("take_offer", LessonOffer.objects.get())
    assert page in colleague_client.get(reverse("classes")).text
    shown = colleague_client.get(page).text
    assert "Make a class first" in shown
    assert "Otters" not in shown
    theirs = cast.make_class(colleague)
    assert (
        colleague_client.post(page, {"school_class": prepared.school_class_id}).status_code == 200
    )
    staff.delete(owner)
    for _tap in range(2):
        assert colleague_client.post(page, {"school_class": theirs.pk}).url == at("class", theirs)
    copy = theirs.lessons.get()
    assert whole(copy) == whole(prepared)
    assert not LessonOffer.objects.exists()
    colleague_client.post(at("start_lesson", copy))
    assert "Which hill?" in colleague_client.get(at("ask", copy)).text


@pytest.mark.parametrize("plan", PLANS)
def test_every_plan_can_be_shown_before_it_has_a_class(colleague_client, colleague, lesson, plan):
    lesson.plan = plan
    offer = copies.send(lesson, lesson.school_class.teacher, colleague)
    assert str(PLANS[plan].question) in unescape(colleague_client.get(at("take_offer", offer)).text)


def test_an_offer_can_be_declined(colleague_client, owner, colleague, prepared):
    page = at("decline_offer", copies.send(prepared, owner, colleague))
    assert {colleague_client.post(page).url for _tap in range(2)} == {reverse("classes")}
    assert (LessonOffer.objects.count(), Lesson.objects.count()) == (0, 1)


def test_a_plan_says_which_settings_travel(monkeypatch, owner_client, owner, colleague, prepared):
    monkeypatch.setattr(Plan, "settings_for_a_copy", {})
    assert "are left out" in owner_client.get(at("copy_lesson", prepared)).text
    assert copies.copy(prepared, cast.make_class(owner)).settings == {}
    assert copies.send(prepared, owner, colleague).setup["settings"] == {}


def test_only_so_many_lessons_wait(monkeypatch, owner_client, owner, colleague, prepared, lesson):
    monkeypatch.setattr(copies, "MOST_WAITING", 1)
    copies.send(lesson, owner, colleague)
    answer = owner_client.post(at("send_lesson", prepared), {"colleague": colleague.pk})
    assert "of your lessons waiting" in answer.text
    assert LessonOffer.objects.count() == 1
