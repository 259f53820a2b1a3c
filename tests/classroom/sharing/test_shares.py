"""A co-teacher teaches one class, and learns nothing of the owner's others."""

import re
from html import unescape

import pytest
from django.urls import reverse

from classroom import access
from classroom.accounts import staff
from classroom.exhibits.pooled import Pooled
from classroom.lessons import lifecycle, preparing
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.register import Register
from classroom.models import ClassShare, Lesson, LessonPass, Pupil, Teacher
from classroom.sharing import shares
from tests import cast, holders
from tests.classroom.lessons.races.class_races import on_board
from tests.classroom.past import past_lesson
from tests.site.test_unchanged_polls import status


def at(route, *things):
    return reverse(route, args=[thing.pk for thing in things])


def test_a_lone_teacher_sees_nothing_of_sharing(owner_client, school_class):
    prepared = preparing.prepare(school_class, cast.rules(), LessonSetup())
    pages = [reverse("classes"), at("class", school_class), at("class_pupils", school_class)]

    def links():
        said = "".join(owner_client.get(p).text for p in [*pages, at("prepared_lesson", prepared)])
        return set(re.findall(r"/(teachers|copy)/", said))

    Teacher.objects.create_user("leaver", is_active=False)
    assert links() == set()
    Teacher.objects.create_user("newcomer")
    assert links() == {"teachers", "copy"}


def test_sharing_twice_shares_once(owner_client, colleague_client, colleague, school_class):
    for _tap in range(2):
        owner_client.post(at("share_class", school_class), {"colleague": colleague.pk})
    assert ClassShare.objects.count() == 1
    home = colleague_client.get(reverse("classes")).text
    assert "Shared by <bdi>owner<" in home
    assert "5 pupils" in home


@pytest.mark.parametrize("route", ["share_class", "hand_over_class"])
def test_only_another_working_account_can_be_chosen(owner_client, owner, school_class, route):
    leaver = Teacher.objects.create_user("leaver", is_active=False)
    for chosen in (owner.pk, leaver.pk, "", "x", 10**30, "\0"):
        answer = owner_client.post(at(route, school_class), {"colleague": chosen})
        assert "errorlist" in answer.text or "invalid-feedback" in answer.text
    assert not ClassShare.objects.exists()
    assert owner.classes.exists()


def test_a_co_teacher_keeps_the_list_but_cannot_move_merge_or_erase(
    colleague_client, owner, shared, pupils
):
    private = cast.make_class(owner, ["Zed"], "Puffins")
    lesson, page = past_lesson(shared, [20]), at("class_pupils", shared)
    ticked = {"pupil": [pupil.pk.hex for pupil in pupils[:2]], "to": private.pk.hex}
    for action in ("move", "merge", "erase"):
        answer = colleague_client.post(page, ticked | {"action": action})
        assert "Only the class’s owner" in answer.text
        assert f'value="{action}"' not in answer.text
    assert Pupil.objects.filter(listed=True).count() == 6
    colleague_client.post(page, ticked | {"action": "remove"})
    assert shared.listed_pupils().count() == 3
    shown = colleague_client.get(page).text + colleague_client.get(at("class", shared)).text
    owners = ("delete_class", "archive_class", "rename_class")
    for hidden in ("Puffins", at("delete_lesson", lesson), *(at(r, shared) for r in owners)):
        assert hidden not in shown


def test_comparisons_hold_shared_classes_and_no_others(colleague_client, owner, colleague, shared):
    private = past_lesson(cast.make_class(owner, name="Puffins"), [30, 31])
    past_lesson(shared, [20, 21])
    past_lesson(cast.make_class(colleague, name="otters"), [22, 23])
    for page in (reverse("compare_classes"), reverse("compare_two"), reverse("new_lesson")):
        said = colleague_client.get(page, follow=True).text
        assert "Otters (owner)" in said
        assert "otters (colleague)" in said
        assert "Puffins" not in said
    asked = colleague_client.get(reverse("compare_two"), {"first": private.pk}, follow=True)
    assert "Puffins" not in asked.text


def test_a_board_pools_only_what_all_its_teachers_may_see(owner, colleague, third, school_class):
    lesson = past_lesson(school_class, [20])
    owners, colleagues = cast.make_class(owner), cast.make_class(colleague)
    past_lesson(owners, [21] * 2)
    past_lesson(colleagues, [22] * 4)

    def pooled():
        return sum(row[1] for row in Pooled(Register(lesson)).table().rows)

    assert pooled() == 1 + 2
    for shared, teacher, races in [
        (school_class, colleague, 1),
        (owners, third, 1),
        (owners, colleague, 1 + 2),
        (colleagues, owner, 1 + 2 + 4),
        (school_class, third, 1 + 2),
    ]:
        shares.share(shared, teacher)
        assert pooled() == races


def test_own_questions_stay_each_teachers_own(colleague_client, owner, shared, lesson):
    owner.questions.create(written={"kind": "choice", "words": "Mine?", "choices": ["A", "B"]})
    page = colleague_client.get(at("ask", lesson))
    assert page.status_code == 200
    assert "Mine?" not in page.text


LOSSES = {
    "taken back": lambda shared, who: shares.unshare(shared, who),
    "switched off": lambda shared, who: staff.switch_off(who),
    "new password": lambda shared, who: staff.set_password(who, "another-otter-43"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_open_pages_close_at_once(colleague_client, colleague, shared, lesson, loss):
    ended, race = past_lesson(shared, [20]), on_board(colleague_client, lesson)
    pages = [at("board", lesson), at("control", lesson), at("board", ended), race.url]
    polls = [
        unescape(re.search(r'hx-get="([^"]+key=[^"]+)', colleague_client.get(page).text)[1])
        for page in pages[:2] + pages[3:]
    ]
    assert [status(colleague_client, poll) for poll in polls] == [204] * 3
    assert colleague_client.post(race.url + "move/").status_code != 404
    LOSSES[loss](shared, colleague)
    assert [status(colleague_client, poll) for poll in polls] == [None] * 3
    assert colleague_client.post(race.url + "move/").status_code == 404
    assert {colleague_client.get(page).status_code for page in polls + pages} <= {302, 404}
    assert Lesson.objects.get(pk=lesson.pk).is_open


def test_a_co_teachers_passes_go_with_the_share_for_good(owner, colleague, shared, lesson):
    theirs, owners = (holders.paired_board(lesson, who) for who in (colleague, owner))
    cover = holders.cover_teacher(lesson, colleague)
    shares.unshare(shared, colleague)
    shares.share(shared, colleague)
    opened = [each.get(at("board", lesson)).status_code for each in (theirs, cover, owners)]
    assert opened == [302, 302, 200]
    assert LessonPass.objects.get().giver == owner


def test_a_co_teacher_can_leave_with_a_double_tap(colleague_client, colleague, shared):
    answers = [colleague_client.post(at("leave_class", shared)) for _tap in range(2)]
    assert [answer.url for answer in answers] == [reverse("classes")] * 2
    assert not access.classes_of(colleague).exists()


def test_a_lesson_ends_only_when_its_last_teacher_goes(colleague, third):
    lesson = lifecycle.start(cast.make_class(colleague), cast.rules())
    shares.share(lesson.school_class, third)
    staff.switch_off(colleague)
    assert Lesson.objects.get().is_open
    shares.unshare(lesson.school_class, third)
    assert not Lesson.objects.get().is_open


def test_deleting_a_co_teacher_leaves_the_class_whole(colleague_client, colleague, shared):
    colleague_client.post(at("start_game", shared), {"game": "marathon"})
    staff.delete(colleague)
    assert (shared.lessons.count(), shared.pupils.count(), shared.shares.count()) == (1, 5, 0)


def test_my_classes_costs_the_same_however_many_are_shared(
    colleague_client, colleague, third, shared, django_assert_max_num_queries
):
    with django_assert_max_num_queries(20) as one:
        colleague_client.get(reverse("classes"))
    count = len(one)
    for _each in range(3):
        shares.share(cast.make_class(third), colleague)
    with django_assert_max_num_queries(count):
        colleague_client.get(reverse("classes"))


def test_a_join_code_that_a_former_co_teacher_noted_opens_nothing(
    client, tablet_client, colleague, shared, lesson
):
    shares.unshare(shared, colleague)
    assert "does not open a lesson" in client.post(reverse("join"), {"code": lesson.code}).text
    assert client.get(reverse("join_link", args=[lesson.join_token])).status_code == 404
    assert tablet_client.get(reverse("tablet")).status_code == 200
    assert client.post(reverse("join"), {"code": Lesson.objects.get().code}).status_code == 302
