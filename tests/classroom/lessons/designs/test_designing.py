"""Design a race: a table's course and its tests, the gallery, and what is kept."""

import re
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import load_workbook

from classroom.classes import merging
from classroom.lessons import lifecycle, pacing
from classroom.lessons.designs import briefs
from classroom.lessons.guide import Guide
from classroom.models import Lesson, Result, TableDesign
from classroom.questions.open_questions import OpenQuestions
from tests import cast, holders
from tests.classroom.lessons.designs.teams import Team

# The half marathon averages 10.44 turns.
HALF = re.compile(r"(?<![\d.])10\.44?(?!\d)")
CLOSE = {"brief": "close", "to_beat": 22.5}


@pytest.fixture
def lesson(school_class):
    lesson = lifecycle.start(school_class, cast.rules(), lifecycle.LessonSetup(plan="design"))
    pacing.pace(lesson, {"stage": "build"})
    return lesson


@pytest.fixture
def team(lesson, pupils):
    team = Team(lesson, pupils[:3])
    team.set("length", 21)
    return team


def board(client, lesson):
    return client.get(lesson.get_absolute_url()).text


def test_a_course_outside_the_limits_is_kept_but_not_tested_or_handed_in(team):
    assert "It has 70 squares" in team.set("length", 70)
    team.post("design_tests", test=1)
    team.hand_in()
    assert "length=70" in team.design.options
    assert not team.design.tests.exists()
    assert not team.design.is_handed_in


def test_no_page_has_the_figure_until_its_own_reveal(team, lesson, owner, owner_client):
    boards = [holders.paired_board(lesson, owner), holders.handed_board(lesson, owner)]
    for held in boards:
        for page in ("/design/marathon/", "/design/marathon/edit/", "/odds/marathon/"):
            assert not HALF.search(held.get(page, {"length": 21}, follow=True).text)
    pages = [team.set("name", "Zoomer"), team.client.get(team.url("hand_in_design")).text]
    pages += [team.client.get(team.url(route)).text for route in ("workshop", "design_tests")]
    pages += [team.hand_in().text, owner_client.get(team.url("print_design")).text]
    for moment in ("all", "course-1"):
        pacing.go_to(lesson, "gallery", moment)
        pages += [board(client, lesson) for client in (owner_client, *boards)]
        pages.append(team.client.get(reverse("tablet")).text)
    for route in ("control", "lesson_designs", "race_design"):
        pages.append(owner_client.get(reverse(route, args=[lesson.pk])).text)
    pages.append(owner_client.get(lesson.school_class.get_absolute_url()).text)
    assert not any(HALF.search(re.sub("<[^>]*>", " ", page)) for page in pages)
    assert not any(re.search('href="/(odds|design|play)/', page) for page in pages[:-1])
    pacing.go_to(lesson, "gallery", "exact-1")
    for page in (board(boards[0], lesson), team.client.get(reverse("tablet")).text):
        assert "<b>10.4</b>" in page
        assert "Too low" in page


def test_a_repeated_test_spends_nothing_and_the_limit_holds_until_more_are_given(
    team, owner_client
):
    team.post("design_tests", test=1)
    first = team.design.tests.get().outcomes
    team.post("design_tests", test=1)
    assert team.design.tests.get().outcomes == first
    for number in range(2, 8):
        page = team.post("design_tests", test=number).text
    assert "used all your tests" in page
    for _tap in range(2):
        owner_client.post(team.url("review_design"), {"tests": 9})
    assert "2 tests left" in team.post("design_tests", test=7).text


def test_tests_belong_to_the_version_that_was_tested(team):
    team.post("design_tests", test=1)
    team.set("length", 30)
    assert "needs a new test" in team.client.get(team.url("design_tests")).text
    assert "Another screen changed" in team.post("design_tests", test=2, version=0).text
    team.set("length", 21)
    assert "Before you changed it" not in team.client.get(team.url("design_tests")).text


def test_a_race_on_screen_has_the_briefs_field_and_is_never_a_result(team, lesson):
    Lesson.objects.update(settings=CLOSE)
    team.set("length", 40)
    pages = [team.post("design_tests", race=1) for _tap in range(2)]
    race = lesson.races.get()
    assert (race.rules, race.counts, race.racers.count()) == (cast.rules(length=40), False, 4)
    assert "Robot 1" in pages[1].text
    assert team.url("design_tests") in pages[1].text
    lesson.races.update(is_over=True)
    again = team.client.post(reverse("lesson_race_again", args=[lesson.pk, race.pk]))
    assert again.url == lesson.races.exclude(pk=race.pk).get().get_absolute_url()
    assert not Result.objects.exists()


def test_a_design_follows_most_of_a_table_and_opens_to_nobody_else(team, lesson, pupils):
    other = Team(lesson, pupils[3:])
    assert other.client.get(team.url("workshop")).url == reverse("tablet")
    assert other.client.post(team.url("edit_table_design")).status_code == 400
    assert Team(lesson, [pupils[0], *pupils[3:]]).number == other.number
    moved = Team(lesson, pupils[1:3])
    assert (moved.number, "length=21" in moved.shown) == (team.number, True)


def test_a_stale_screen_is_told_and_overwrites_nothing_but_a_retry_is_quiet(team, lesson, pupils):
    second, before = Team(lesson, pupils[:1]), team.shown
    team.set("length", 30)
    team.shown = before
    assert "Another screen" not in team.set("length", 30)
    assert "Another screen changed" in second.set("length", 25)
    assert "length=30" in second.shown
    assert "length=30" in team.design.options


def test_a_split_table_may_take_a_copy_which_earns_no_tests(team, lesson, pupils):
    team.post("design_tests", test=1)
    second = Team(lesson, pupils[:1])
    assert "Make our own copy" in second.client.get(second.url("workshop")).text
    split = second.url("split_design")
    second.open(second.client.post(split).url)
    second.client.post(split)
    second.set("length", 25)
    assert (lesson.designs.count(), second.design.tests.count()) == (2, 1)
    assert "length=21" in team.design.options


def test_a_stale_or_incomplete_hand_in_keeps_its_words(team):
    for sent, cause in (({"version": 0}, "Another screen"), ({"prediction": ""}, "Type your")):
        page = team.hand_in(**sent).text
        assert cause in page
        assert "It is short." in page
    assert not team.design.is_handed_in


def test_a_course_can_be_taken_back_until_its_figure_is_shown(team, lesson):
    team.hand_in()
    assert "is handed in" in team.set("length", 30)
    team.post("take_back_design")
    assert not team.design.is_handed_in
    team.hand_in()
    for moment in ("exact-1", "all"):
        pacing.go_to(lesson, "gallery", moment)
    assert "stays handed in" in team.post("take_back_design").text
    assert team.design.rules == cast.rules(length=21)


def test_words_reach_the_board_only_as_the_teacher_read_them(team, lesson, owner_client):
    def shown():
        page = board(owner_client, lesson)
        return [words for words in ("Zoomer", "Rude", "It is short.") if words in page]

    team.hand_in()
    pacing.go_to(lesson, "gallery", "course-1")
    assert shown() == []
    for sent in ({"allow": "Zoomer"}, {"pick": "It is short."}):
        owner_client.post(team.url("review_design"), sent)
    assert shown() == ["Zoomer", "It is short."]
    team.post("take_back_design")
    team.hand_in(name="Rude", reason="Rude too")
    owner_client.post(team.url("review_design"), {"allow": "Zoomer"})
    assert shown() == []


def test_a_board_designs_its_own_courses_and_opens_no_tables(team, lesson, owner):
    held = holders.paired_board(lesson, owner)
    assert held.get(team.url("workshop")).url == lesson.get_absolute_url()
    at_board = Team(lesson, client=held)
    assert Team(lesson, client=held).number == at_board.number
    at_board.hand_in()
    assert at_board.design.is_handed_in
    assert Team(lesson, client=held).number == at_board.number + 1


def test_next_goes_on_from_the_gallery_to_the_first_course_still_covered(team, lesson, pupils):
    team.hand_in()
    Team(lesson, pupils[3:]).hand_in()
    for moment in ("exact-1", "all"):
        pacing.go_to(lesson, "gallery", moment)
    assert Guide(lesson, OpenQuestions(lesson)).next.value == "gallery.course-2"


def test_a_swim_skips_the_short_cut_and_its_tiles_say_their_rules(
    school_class, pupils, owner_client
):
    setup = lifecycle.LessonSetup(plan="design")
    lesson = lifecycle.start(school_class, cast.rules("swimming"), setup)
    pacing.pace(lesson, {"stage": "brief"})
    assert Guide(lesson, OpenQuestions(lesson)).next.value == "build"
    team = Team(lesson, pupils[:3])
    team.set("lengths", 8)
    team.hand_in()
    pacing.go_to(lesson, "gallery", "all")
    assert ">200 m</span>" in board(owner_client, lesson)
    for step in lesson.steps.values():
        asked = [each.build(lesson.rules, {}) for each in step.sensible(step.ready_questions())]
        assert not any("short cut" in question.words for question in asked)
    assert len(asked) == 3


def test_a_redraw_solves_nothing_and_no_pages_queries_grow_with_the_tables(
    team, lesson, pupils, owner_client, monkeypatch
):
    def queries():
        pages = [(team.client, reverse("tablet")), (team.client, team.url("workshop"))]
        pages.append((owner_client, lesson.school_class.get_absolute_url()))
        for route in ("board", "control", "lesson_designs", "race_design"):
            pages.append((owner_client, reverse(route, args=[lesson.pk])))
        counts = {}
        for stage in ("build", "gallery"):
            pacing.pace(lesson, {"stage": stage})
            for client, url in pages:
                with CaptureQueriesContext(connection) as made:
                    assert client.get(url).status_code == 200
                counts[stage, url] = len(made)
        return counts

    team.post("design_tests", test=1)
    team.hand_in()
    before = queries()
    for pupil in pupils[3:]:
        other = Team(lesson, [pupil])
        other.post("design_tests", test=1)
        other.hand_in()
    monkeypatch.setattr(briefs, "odds_for", None)
    assert queries() == before
    assert "Course 3" in board(owner_client, lesson)


def test_everyone_races_one_and_a_second_tap_starts_no_second_lesson(team, lesson, owner_client):
    team.hand_in()
    url = reverse("race_design", args=[lesson.pk])
    [page] = {owner_client.post(url, {"course": 1}).url for _tap in range(2)}
    following = Lesson.objects.open().get()
    assert (following.plan, following.rules) == ("how-long", cast.rules(length=21))
    assert page == following.get_absolute_url()
    assert "21 km" in team.client.get(reverse("tablet")).text
    assert team.design.is_handed_in


def test_the_record_covers_a_courses_figure_while_the_class_races_it(team, lesson, owner_client):
    team.hand_in()
    owner_client.post(reverse("race_design", args=[lesson.pk]), {"course": 1})
    record = lesson.school_class.get_absolute_url()
    assert "</bdi>: 10.4" not in owner_client.get(record).text
    lifecycle.end(Lesson.objects.open().get())
    assert "</bdi>: 10.4" in owner_client.get(record).text


def test_the_export_keeps_words_as_text_and_names_pupils_only_if_asked(team, lesson, owner_client):
    def exported(**query):
        file = owner_client.get(reverse("export_lesson", args=[lesson.pk, "xlsx"]), query).content
        sheet = load_workbook(BytesIO(file))["Designs"]
        return {head.value: cell for head, cell in zip(*sheet, strict=True)}

    team.hand_in(name="=1+1")
    row = exported()
    assert (row["Course name"].value, row["Course name"].data_type) == ("=1+1", "s")
    assert row["Exact"].value == pytest.approx(10.44, abs=0.005)
    assert row["Options"].value == "length=21"
    assert not any(cast.NAMES[0] in str(cell.value) for cell in row.values())
    assert sorted(exported(names=1)["Pupils"].value.split(", ")) == cast.NAMES[:3]


def test_erasing_a_maker_even_after_a_merge_wipes_the_words_and_keeps_the_course(team, pupils):
    team.hand_in()
    merging.merge(pupils[4], pupils[0])
    merging.erase([pupils[3]])
    assert TableDesign.objects.get().name == "Zoomer"
    merging.erase([pupils[4]])
    design = TableDesign.objects.get()
    assert (design.name, design.reason, design.is_handed_in) == ("", "", True)
