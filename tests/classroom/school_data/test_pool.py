"""What joins the school's data, who says so, and how it leaves again."""

from collections import Counter

import pytest
from django.urls import reverse

from classroom.accounts import staff
from classroom.classes import classes
from classroom.lessons import lifecycle, pacing, results
from classroom.lessons.rolls import lists
from classroom.models import Lesson, Teacher
from classroom.school_data import consent
from classroom.school_data.pool import FEWEST_GIVEN, SchoolPool
from classroom.sharing import shares
from tests import cast, holders
from tests.classroom.past import add_results, past_lesson

GIVEN = Counter({23: 12})


@pytest.fixture
def theirs(colleague):
    consent.answer(colleague, gives=True)
    return past_lesson(cast.make_class(colleague, ["Zebedee"], "Badgers"), GIVEN.elements())


def pooled(lesson):
    pool = SchoolPool(Lesson.objects.get(pk=lesson.pk))
    assert pool.has_races == bool(pool.turns)
    return pool.turns


def test_nothing_is_given_until_the_teacher_says_so(lesson, colleague, colleague_client):
    past_lesson(cast.make_class(colleague), GIVEN.elements())
    assert not pooled(lesson)
    for word, status, races in ("yes", 302, GIVEN), ("perhaps", 400, GIVEN), ("no", 302, {}):
        for _tap in range(2):
            answer = colleague_client.post(reverse("give_to_school"), {"gives": word})
            assert (answer.status_code, pooled(lesson)) == (status, races)


def test_a_teacher_who_said_no_still_sees_it(lesson, owner, theirs):
    consent.answer(owner, gives=False)
    assert pooled(lesson) == GIVEN


def test_only_counted_races_of_real_ended_lessons_with_equal_rules_join(lesson, theirs):
    badgers = theirs.school_class
    past_lesson(badgers, [30], cast.rules(hills="14-16"))
    past_lesson(badgers, [31], simulated=True)
    past_lesson(badgers, [None, 32]).results.filter(turns=32).update(excluded=True)
    under_way = lifecycle.start(badgers, cast.rules())
    add_results(under_way, [33])
    pacing.pace(under_way, {"revealed": True})
    assert pooled(lesson) == GIVEN


def test_each_group_of_a_lesson_joins_under_its_own_rules(lesson, theirs):
    hills = cast.rules(hills="14-16")
    for rules, other in (hills, lesson.rules), (lesson.rules, hills):
        split = past_lesson(theirs.school_class, [20, 25], rules, plan="does-it-matter")
        split.results.filter(turns=20).update(own_rules=other)
    assert pooled(lesson) == GIVEN + Counter([20, 25])


def test_no_race_joins_twice(lesson, owner, colleague, theirs):
    consent.answer(owner, gives=True)
    add_results(lesson, [18])
    lifecycle.end(lesson)
    past_lesson(lesson.school_class, [19])
    for co_teacher in owner, Teacher.objects.create_user("third", gives_to_school=True):
        shares.share(theirs.school_class, co_teacher)
    assert pooled(lesson) == GIVEN + Counter([19])


def test_a_handful_of_a_colleagues_races_stays_out(lesson, colleague):
    consent.answer(colleague, gives=True)
    past_lesson(lesson.school_class, [19] * 5)
    past_lesson(cast.make_class(colleague), [23] * (FEWEST_GIVEN - 1))
    assert pooled(lesson) == {19: 5}
    past_lesson(cast.make_class(colleague), [23])
    assert pooled(lesson) == {19: 5, 23: FEWEST_GIVEN}


def test_a_shared_class_needs_a_yes_from_all_its_teachers(lesson, colleague_client, theirs):
    third = Teacher.objects.create_user("third")
    shares.share(theirs.school_class, third)
    assert not pooled(lesson)
    assert "Badgers" in colleague_client.get(reverse("account")).text
    consent.answer(third, gives=True)
    assert pooled(lesson) == GIVEN
    assert "Badgers" not in colleague_client.get(reverse("account")).text


def test_a_co_teacher_cannot_give_for_the_owner(lesson, colleague, theirs):
    shares.share(theirs.school_class, Teacher.objects.create_user("third", gives_to_school=True))
    consent.answer(colleague, gives=False)
    assert not pooled(lesson)


def third():
    return Teacher.objects.create_user("third")


WAYS_OUT = {
    "withdrawing": lambda theirs: consent.answer(theirs.school_class.teacher, gives=False),
    "reopening": lifecycle.reopen,
    "leaving out": lambda theirs: [
        results.set_excluded(each, True) for each in theirs.results.all()
    ],
    "deleting the lesson": lambda theirs: cast.signed_in(theirs.school_class.teacher).post(
        reverse("delete_lesson", args=[theirs.pk])
    ),
    "deleting the class": lambda theirs: classes.delete(theirs.school_class),
    "deleting the teacher": lambda theirs: staff.delete(theirs.school_class.teacher),
    "sharing": lambda theirs: shares.share(theirs.school_class, third()),
    "handing over": lambda theirs: shares.hand_over([theirs.school_class], third()),
}


@pytest.fixture
def committing(django_capture_on_commit_callbacks, monkeypatch):
    """Clearing SQLite's files would wait, in vain, for the test's own transaction to end."""
    monkeypatch.setattr("dicerace_site.sqlite.base.DatabaseWrapper._scrub", lambda self: None)
    return django_capture_on_commit_callbacks(execute=True)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_open_boards_and_tablets_lose_what_is_taken_out(
    lesson, theirs, owner_client, tablet_client, committing, way
):
    add_results(lesson, [20])
    pacing.go_to(lesson, "compare", "school")
    board, tablet = owner_client.get(lesson.get_absolute_url()), tablet_client.get("/tablet/")
    polls = {
        owner_client: board.context["poll_url"],
        tablet_client: tablet.context["table"].poll_url,
    }
    for page in board, tablet:
        assert "add 12 races" in page.text
        assert not any(name in page.text for name in ("Badgers", "Zebedee", "colleague"))
    with committing:
        WAYS_OUT[way](theirs)
    for client, url in polls.items():
        assert "Only our class so far" in client.get(url).text


def test_only_screens_that_show_it_are_redrawn(lesson, theirs, committing):
    with committing:
        lifecycle.reopen(theirs)
    assert Lesson.objects.get(pk=lesson.pk).version == lesson.version


def test_rolls_join_under_any_rules_but_not_once_left_out(lesson, theirs):
    for game, excluded in ("marathon", False), ("swimming", False), ("marathon", True):
        rolled = past_lesson(theirs.school_class, [], cast.rules(game), plan="two-dice")
        rolled.roll_lists.create(token=lists.TEACHERS, totals="2777ac", excluded=excluded)
    assert SchoolPool(lesson).totals == {2: 2, 7: 6, 10: 2, 12: 2}
    consent.answer(theirs.school_class.teacher, gives=False)
    assert not SchoolPool(lesson).totals


def is_offered(client, lesson):
    return 'name="gives"' in client.get(reverse("end_lesson", args=[lesson.pk])).text


@pytest.mark.parametrize(("sent", "gives"), [(["no"], False), (["no", "yes"], True)])
def test_it_is_offered_once_as_a_lesson_ends(owner, owner_client, lesson, sent, gives):
    assert not is_offered(owner_client, lesson)
    third()
    assert is_offered(owner_client, lesson)
    for fields in sent, ["no" if gives else "yes"]:
        owner_client.post(reverse("end_lesson", args=[lesson.pk]), {"gives": fields})
        assert Teacher.objects.get(pk=owner.pk).gives_to_school is gives
    assert not is_offered(owner_client, lesson)


def test_a_cover_teacher_cannot_say_yes_for_the_teacher(owner, colleague, lesson):
    cover = holders.cover_teacher(lesson, owner)
    assert not is_offered(cover, lesson)
    cover.post(reverse("end_lesson", args=[lesson.pk]), {"gives": "yes"})
    assert Lesson.objects.get().ended_at
    assert Teacher.objects.get(pk=owner.pk).gives_to_school is None
