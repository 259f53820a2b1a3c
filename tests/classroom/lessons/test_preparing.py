"""Lessons that are saved for later, and the fields that a plan adds to choosing one."""

from datetime import timedelta
from html import unescape
from io import BytesIO

import openpyxl
import pytest
from django import forms
from django.urls import reverse
from django.utils import timezone

from classroom.classes import classes
from classroom.lessons import lifecycle, preparing
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.plans import PLANS
from classroom.lessons.plans.how_long import HowLongPlan
from classroom.lessons.plans.setup_form import SetupForm
from classroom.models import Lesson
from tests import cast
from tests.school import School, routes

TITLE = '=<u>"Hills" & 🎲'
HILLS = cast.rules(hills="14-16")
PLAIN = {"level": "younger", "races_each": 1}
NEW = "/lessons/new/"


def at(lesson, route):
    return reverse(route, args=[lesson.pk])


def own_question(teacher, words):
    return teacher.questions.create(written={"kind": "sentence", "words": words})


@pytest.fixture
def prepared(school_class):
    return preparing.prepare(school_class, HILLS, LessonSetup(title=TITLE, races_each=2))


def test_saving_for_later_twice_keeps_one_lesson_with_no_code(owner_client, school_class):
    sent = PLAIN | {"school_class": school_class.pk, "later": 1, "title": " Up  hill "}
    pages = {owner_client.post(NEW, sent | {"hills": "14-16"}).url for _tap in range(2)}
    lesson = Lesson.objects.get()
    assert pages == {at(lesson, "prepared_lesson")}
    assert (lesson.title, lesson.rules) == ("Up hill", HILLS)
    assert (lesson.code, lesson.join_token, lesson.is_open) == ("", "", False)


@pytest.mark.parametrize(
    ("query", "folds"),
    [
        ("", 0),
        ("game=swimming", 0),
        ("game=swimming&plan=two-dice", 1),
        ("length=21", 1),
        ("unfold=1", 1),
        ("length=21&races_each=2", 2),
    ],
)
def test_no_choice_but_the_plain_one_is_folded_away(owner_client, school_class, query, folds):
    assert owner_client.get(f"{NEW}?{query}").text.count('class="setup-fold" open') == folds


def test_a_lesson_with_no_title_takes_its_designs_name(owner_client, school_class):
    owner_client.post(NEW, PLAIN | {"school_class": school_class.pk, "name": "Dragon Dash"})
    assert school_class.lessons.get().name == "Dragon Dash"


def test_a_title_that_is_too_long_is_refused_and_kept(owner_client, school_class):
    page = owner_client.post(NEW, PLAIN | {"school_class": school_class.pk, "title": "x" * 51})
    assert "at most 50 characters" in page.text
    assert "x" * 51 in page.text
    assert not Lesson.objects.exists()


def test_start_gives_one_code_and_todays_date_however_often_it_is_tapped(owner_client, prepared):
    Lesson.objects.update(created_at=timezone.now() - timedelta(days=9))
    assert owner_client.post(at(prepared, "start_lesson")).url == at(prepared, "board")
    first = Lesson.objects.joinable().get()
    assert timezone.now() - first.created_at < timedelta(days=1)
    owner_client.post(at(prepared, "start_lesson"))
    assert Lesson.objects.values_list("code", "created_at").get() == (first.code, first.created_at)
    lifecycle.end(first)
    owner_client.post(at(prepared, "start_lesson"))
    assert not Lesson.objects.open().exists()


def test_it_waits_through_archiving_and_nothing_but_start_opens_it(owner_client, prepared):
    classes.archive(prepared.school_class)
    assert "is archived" in owner_client.post(at(prepared, "start_lesson"), follow=True).text
    classes.bring_back(prepared.school_class)
    for write in (lifecycle.end, lifecycle.reopen, lifecycle.replace_code):
        write(prepared)
    assert Lesson.objects.prepared().values_list("code", "ended_at").get() == ("", None)


def test_no_other_route_of_a_lesson_opens_or_changes_a_prepared_one(owner, owner_client):
    school = School(owner)
    lesson = preparing.prepare(school.school_class, HILLS, LessonSetup())
    its_own = "prepared_lesson edit_lesson discard_lesson attach_question prepare_question"
    its_own += " copy_lesson send_lesson"
    exempt = {*its_own.split(), "start_lesson", "lesson_kit", "lesson_notes"}
    exempt |= {"offer_cover", "withdraw_pass"}
    led = set()
    for name in (n for n, keys in routes().items() if "lesson_id" in keys and n not in exempt):
        for send in (owner_client.get, owner_client.post):
            answer = send(school.url(name, lesson_id=lesson.pk), {"stage": "race"})
            assert answer.status_code in (302, 404, 405), name
            if answer.get("Location") == at(lesson, "prepared_lesson"):
                led.add(name)
    assert led >= {"board", "control", "pace", "export_lesson", "lesson_results", "ask"}
    assert Lesson.objects.prepared().get().version == 0


def test_it_is_in_no_record_or_export(owner_client, prepared):
    school_class = prepared.school_class
    assert owner_client.get(school_class.get_absolute_url()).context["cards"] == []
    book = owner_client.get(reverse("export_class", args=[school_class.pk, "xlsx"])).content
    assert openpyxl.load_workbook(BytesIO(book))["Lessons"].max_row == 1
    assert classes.start_game(school_class, HILLS) != prepared


def test_its_paper_kit_prints_beforehand_with_no_poster(owner_client, prepared):
    page = owner_client.get(at(prepared, "lesson_kit"))
    assert page.context["rules"] == HILLS
    assert "no join poster yet" in page.text
    assert "Join poster" not in page.text


def test_its_notes_print_beforehand(owner_client, prepared):
    assert at(prepared, "lesson_notes") in owner_client.get(at(prepared, "prepared_lesson")).text
    assert owner_client.get(at(prepared, "lesson_notes")).status_code == 200


def test_changing_opens_on_what_was_saved_and_saves_over_it(owner_client, prepared):
    page = owner_client.get(at(prepared, "edit_lesson") + "?plan=two-dice&title=Up")
    assert page.context["rules_form"].rules == HILLS
    assert [page.context["form"][name].value() for name in ("title", "races_each")] == ["Up", 2]
    owner_client.post(at(prepared, "edit_lesson") + "?game=swimming", PLAIN | {"plan": "two-dice"})
    lesson = Lesson.objects.prepared().get()
    assert lesson.rules == cast.rules("swimming")
    assert LessonSetup.of(lesson) == LessonSetup(plan="two-dice")


@pytest.mark.parametrize("route", ["edit_lesson", "discard_lesson"])
def test_a_stale_page_changes_nothing_once_it_has_started(owner_client, prepared, route):
    lifecycle.start_prepared(prepared)
    assert "already started" in owner_client.post(at(prepared, route), PLAIN, follow=True).text
    assert Lesson.objects.get().rules == HILLS


def test_deleting_forgives_a_double_tap(owner_client, prepared):
    pages = {owner_client.post(at(prepared, "discard_lesson")).url for _tap in range(2)}
    assert pages == {prepared.school_class.get_absolute_url()}
    assert not Lesson.objects.exists()


def test_its_questions_are_offered_first_and_outlive_the_teachers_own(
    owner, owner_client, colleague, prepared
):
    kept, dropped = own_question(owner, "Kept?"), own_question(owner, "Dropped?")
    for key in (kept.pk, kept.pk, dropped.pk, own_question(colleague, "Theirs?").pk):
        owner_client.post(at(prepared, "attach_question"), {"add": key})
    owner_client.post(at(prepared, "attach_question"), {"remove": dropped.pk})
    owner_client.post(at(prepared, "prepare_question") + "?kind=number", {"words": "New?"})
    key = kept.pk
    kept.delete()
    lifecycle.start_prepared(prepared)
    page = owner_client.get(at(prepared, "ask"))
    assert [each.words for _key, each in page.context["form"].attached] == ["Kept?", "New?"]
    assert [each.words for _key, each in page.context["form"].own] == ["Dropped?"]
    assert page.text.index("New?") < page.text.index("Dropped?")
    owner_client.post(at(prepared, "ask"), {"one": key})
    assert prepared.questions.get().question.words == "Kept?"


def test_a_question_too_many_is_kept_but_not_attached(owner, owner_client, prepared):
    for number in range(preparing.MOST_ATTACHED):
        preparing.attach(prepared, own_question(owner, f"{number}?"))
    url = at(prepared, "prepare_question") + "?kind=number"
    assert "room for 12" in owner_client.post(url, {"words": "More?"}, follow=True).text
    assert (len(Lesson.objects.get().attached), owner.questions.count()) == (12, 13)


def test_a_title_stays_text_everywhere(owner_client, prepared):
    def shows(*urls):
        for url in urls:
            page = owner_client.get(url).text
            assert "<u>" not in page, url
            assert TITLE in unescape(page), url

    lists = reverse("classes"), prepared.school_class.get_absolute_url()
    shows(*lists, at(prepared, "prepared_lesson"), at(prepared, "edit_lesson"))
    lifecycle.start_prepared(prepared)
    shows(*lists, at(prepared, "board"), at(prepared, "control"), at(prepared, "delete_lesson"))
    file = owner_client.get(reverse("export_lesson", args=[prepared.pk, "xlsx"]))
    assert "marathon-uhills-" in file["Content-Disposition"]
    sheet = openpyxl.load_workbook(BytesIO(file.content))["Lessons"]
    row = {heading.value: (cell.value, cell.data_type) for heading, cell in sheet.columns}
    assert (row["Game"], row["Title"]) == (("Dice Marathon", "s"), (TITLE, "s"))


class TargetForm(SetupForm):
    turns = forms.IntegerField(min_value=1)

    def sentence(self):
        return f"{self.school_class}: {self.rules.length} km in <{self.cleaned_data['turns']}"


class TargetPlan(HowLongPlan):
    slug, setup_form = "target", TargetForm
    template = "classroom/lessons/plans/how-long.html"


@pytest.fixture
def target(monkeypatch, school_class):
    monkeypatch.setitem(PLANS, "target", TargetPlan)
    return PLAIN | {"school_class": school_class.pk, "plan": "target"}


def test_a_plans_own_fields_are_checked_stored_and_shown_again(owner_client, target):
    assert "setup-turns" not in owner_client.get(NEW).text
    assert "greater than or equal to 1" in owner_client.post(NEW, target | {"setup-turns": 0}).text
    owner_client.post(NEW, target | {"setup-turns": 19, "later": 1})
    lesson = Lesson.objects.get()
    assert lesson.settings == {"turns": 19}
    assert 'name="setup-turns" value="19"' in owner_client.get(at(lesson, "edit_lesson")).text


def test_a_plans_sentence_follows_the_choices_and_saves_nothing(owner_client, school_class, target):
    def said(**choices):
        asked = target | {"setup-turns": 19} | choices
        return owner_client.get(NEW, asked, headers={"HX-Request": "true"}).text

    assert said(length=21) == f"{school_class}: 21 km in &lt;19"
    assert said(length=1) == ""
    assert not Lesson.objects.exists()


def test_one_tap_on_a_plan_with_fields_leads_to_them(owner_client, school_class, target):
    url = reverse("start_game", args=[school_class.pk])
    assert "setup-turns" in owner_client.post(url, target | {"game": "marathon"}, follow=True).text
    assert not Lesson.objects.exists()
