"""A class changes owner whole, and its pupils are still known."""

import pytest

from classroom import access
from classroom.accounts import staff
from classroom.class_lists.limits import LONGEST_NAME
from classroom.classes import pupils as pupil_writes
from classroom.classes.hashes import hashed_for
from classroom.lessons.changes import Vanished
from classroom.models import Lesson, LessonPass, Pupil, SchoolClass
from classroom.sharing import shares
from tests import cast, holders
from tests.classroom.classes.previews import NEW, as_released, imported, sections, send, take
from tests.classroom.sharing.test_shares import at

LIST = "Amara Okafor\nBen Smith\nBen Stone"


@pytest.mark.parametrize("stays", [True, False])
def test_the_old_owner_stays_only_if_they_say_so(
    owner_client, owner, colleague, third, shared, lesson, stays
):
    shares.share(shared, third)
    holders.cover_teacher(lesson, owner)
    sent = {"colleague": colleague.pk} | ({"stays": "on"} if stays else {})
    first, second = (owner_client.post(at("hand_over_class", shared), sent) for _tap in range(2))
    assert first.url == second.url
    assert SchoolClass.objects.get().teacher == colleague
    assert [share.teacher for share in shared.shares.all()] == [third, owner][: 1 + stays]
    assert owner_client.get(at("board", lesson)).status_code == (200 if stays else 404)
    assert owner_client.get(at("delete_class", shared)).status_code == 404
    assert LessonPass.objects.exists() == stays
    assert Lesson.objects.get().is_open


def test_of_two_screens_only_the_first_hands_over(colleague, third, school_class):
    shares.hand_over([SchoolClass.objects.get()], colleague)
    with pytest.raises(Vanished):
        shares.hand_over([school_class], third)
    with pytest.raises(Vanished):
        shares.share(school_class, third)


def test_a_clashing_name_gains_its_old_owners(owner, colleague):
    long = "x" * LONGEST_NAME
    for name in ("5b", long):
        cast.make_class(colleague, [], name)
    given = [cast.make_class(owner, [], name) for name in ("5B", "5B", "6C", long)]
    shares.hand_over(given, colleague)
    names = [SchoolClass.objects.get(pk=each.pk).name for each in given]
    assert names == ["5B (owner)", "5B (owner) 2", "6C", long[:-8] + " (owner)"]


@pytest.mark.parametrize("is_released", [False, True])
@pytest.mark.parametrize("is_handed_over", [False, True])
def test_a_colleagues_class_list_finds_renamed_pupils(
    owner_client, colleague_client, owner, colleague, is_released, is_handed_over
):
    if is_released:
        school_class = as_released(owner, *(f"x={name}" for name in LIST.splitlines()))
    else:
        school_class = imported(owner_client, LIST)
    names = ["Mimi", "Smithy", "Rocky"]
    pupil_writes.rename(school_class, dict(zip(school_class.pupils.all(), names, strict=True)))
    if is_handed_over:
        shares.hand_over([school_class], colleague)
        staff.delete(owner)
    else:
        shares.share(school_class, colleague)
    page, longer = at("import_list", school_class), LIST + "\nDev Rao"
    assert sections(send(colleague_client, page, text=longer)) == (["Dev"], names, [])
    take(colleague_client, longer, page)
    assert sections(send(colleague_client, page, text=longer)) == ([], [*names, "Dev"], [])
    # A co-teacher's list is hashed for the owner, so the owner's other classes can match it.
    assert (colleague.pk in hashed_for(school_class.pupils.all())) == is_handed_over


def test_an_old_preview_leaves_a_handed_over_class_alone(owner_client, owner, colleague):
    preview = send(owner_client, NEW, text=LIST)
    send(owner_client, NEW, preview, text=LIST, then="save")
    shares.hand_over([owner.classes.get()], colleague)
    send(owner_client, NEW, preview, text=LIST, then="save")
    assert (owner.classes.count(), colleague.classes.count()) == (1, 1)


def test_erasing_stops_at_a_class_that_was_handed_over(
    owner_client, owner, colleague, school_class, pupils
):
    given = cast.make_class(owner, [], "Puffins")
    pupil_writes.move(school_class, pupils[:1], given)
    shares.hand_over([given], colleague)
    ticked = {"pupil": pupils[0].pk.hex, "action": "erase"}
    asking = owner_client.post(at("class_pupils", school_class), ticked).text
    assert "a class that <bdi>colleague</bdi> owns" in asking
    assert "Puffins" not in asking
    owner_client.post(at("erase_pupils", school_class), ticked)
    assert Pupil.objects.get(name="Amara").school_class == given


def test_erasing_asks_about_a_namesake_in_a_class_from_another_owner(
    owner_client, colleague_client, colleague
):
    given, own = imported(owner_client, LIST), imported(colleague_client, "Amara Okafor")
    assert pupil_writes.elsewhere(own, own.pupils.all()) == {}
    shares.hand_over([given], colleague)
    assert pupil_writes.elsewhere(own, own.pupils.all()) == {given.pupils.first(): False}


def test_the_first_teacher_hands_over_a_leavers_classes_unread(
    owner_client, owner, colleague, third, school_class
):
    kept, given = (cast.make_class(colleague, ["Zed"], name) for name in ("Kept", "Given"))
    page = at("hand_over_classes", colleague)
    assert owner_client.get(page).status_code == 404
    staff.switch_off(colleague)
    assert page in owner_client.get(at("delete_colleague", colleague)).text
    assert "Zed" not in owner_client.get(page).text
    for not_theirs in (school_class.pk, "x", []):
        answer = owner_client.post(page, {"classes": not_theirs, "colleague": third.pk})
        assert 'role="alert"' in answer.text
    for _tap in range(2):
        assert owner_client.post(page, {"classes": given.pk, "colleague": third.pk}).url == page
    owned = [list(access.classes_of(teacher)) for teacher in (owner, colleague, third)]
    assert owned == [[school_class], [kept], [given]]
    owner_client.post(at("delete_colleague", colleague))
    assert Pupil.objects.get(name="Zed").school_class == given
