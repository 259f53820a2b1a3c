"""Who a name on a later list is taken to be."""

import pytest
from django.urls import reverse

from classroom.classes import matching
from classroom.models import Pupil
from tests import cast
from tests.classroom.classes.previews import (
    as_released,
    imported,
    listed,
    questions,
    sections,
    send,
    take,
)

pytestmark = pytest.mark.django_db

SAMS = "UPN,Name\nA101,Sam Patel\nA102,Sam Patel\nA103,Amara Okafor"


@pytest.fixture
def first_list(owner_client):
    """Makes a class, and gives the path for its next list."""
    return lambda text: reverse("import_list", args=[imported(owner_client, text).pk])


def key(name):
    return Pupil.objects.get(name=name).pk.hex


RESPELT = [
    ("Zoë Müller", "Zoe Muller"),
    ("Zoë Müller", "Zoe Mueller"),
    ("Ben Smith-Jones", "Ben Smith Jones"),
    ("Anne-Marie Roux", "Anne Marie Roux"),
    ("Seán O'Neill", "Sean ONeill"),
    ("Seán O'Neill", "Sean O Neill"),
    ("Łukasz Sørensen", "Lukasz Sorensen"),
    ("Name,Known as\nRobert Smith,Bob", "Bob Smith"),
]
LENGTHENED = [
    ("Robert Smith", "Robert John Smith"),
    ("Robert Smith", "Forename,Surname\nRobert John,Smith"),
    ("Ana García", "Ana García López"),
    ("Ben Smith", "Ben Smith-Jones"),
]


def both_ways(pairs):
    return [*pairs, *(pair[::-1] for pair in pairs)]


@pytest.mark.parametrize(("first", "later"), [*both_ways(RESPELT), ("Robert", "Robert John")])
def test_another_spelling_is_the_same_pupil(owner_client, first_list, first, later):
    path = first_list(first)
    assert questions(send(owner_client, path, text=later)) == []
    take(owner_client, later, path)
    assert Pupil.objects.count() == 1


@pytest.mark.parametrize(("first", "later"), both_ways(LENGTHENED))
def test_a_name_with_one_more_word_is_asked_about_once(owner_client, first_list, first, later):
    path = first_list(first)
    [name] = listed()
    assert questions(send(owner_client, path, text=later)) == [([name], key(name))]
    take(owner_client, later, path)
    assert listed() == [name]
    for text in first, later:
        assert sections(send(owner_client, path, text=text)) == ([], [name], [])


@pytest.mark.parametrize(
    ("first", "later"), [("Amy Hill", "May Lane"), ("राम शर्मा", "रमा वर्मा"), ("Pupil 1", "Pupil 2")]
)
def test_other_names_are_other_pupils(owner_client, first_list, first, later):
    assert questions(shown := send(owner_client, first_list(first), text=later)) == []
    assert [len(section) for section in sections(shown)] == [1, 0, 1]


def test_two_who_differ_by_an_accent_are_each_themselves(owner_client, first_list):
    path = first_list("Zoë Roux\nZoe Roux")
    zoë, zoe = listed()
    assert sections(send(owner_client, path, text="Zoe Roux")) == ([], [zoe], [zoë])


@pytest.mark.parametrize("later", ["Zoë Baker", "Zuzu Müller"])
def test_half_a_name_is_a_question_with_no_answer_chosen(owner_client, first_list, later):
    shown = send(owner_client, first_list("Zoë Müller"), text=later)
    assert questions(shown) == [(["Zoë"], "")]
    assert "Is this <b><bdi>Zoë</bdi></b>?" in shown.text


def test_same_pupil_keeps_the_record_whatever_was_ticked(owner_client, first_list):
    path, zoë = first_list("Zoë Müller"), key("Zoë")
    take(owner_client, "Zoë Baker", path, **{"same-0": zoë, f"remove-{zoë}": "on"})
    assert (listed(), key("Zoë")) == (["Zoë"], zoë)
    assert sections(send(owner_client, path, text="Zoë Baker")) == ([], ["Zoë"], [])


def test_someone_else_is_added_and_not_asked_about_again(owner_client, first_list):
    path = first_list("Robert Smith")
    take(owner_client, "Robert John Smith", path, **{"same-0": "new"})
    assert [(pupil.name, pupil.may_be) for pupil in Pupil.objects.all()] == [
        ("Robert", None),
        ("Robert J", None),
    ]
    assert questions(send(owner_client, path, text="Robert John Smith")) == []


def test_a_question_left_open_is_asked_on_the_pupils_page(owner_client, first_list):
    page = take(owner_client, "Zoë Baker", first_list("Zoë Müller")).url
    question = "Are <b><bdi>Zoë B</bdi></b> and <b><bdi>Zoë</bdi></b> the same pupil?"
    assert question in owner_client.get(page).text
    owner_client.post(page, {"action": "keep-apart", "pupil": [key("Zoë"), key("Zoë B")]})
    assert question not in owner_client.get(page).text
    assert listed() == ["Zoë", "Zoë B"]


def test_an_answer_outlives_a_new_reading_of_the_list(owner_client, first_list):
    path, zoë = first_list("Zoë Müller"), key("Zoë")
    shown = send(owner_client, path, text="Zoë Baker")
    shown = send(owner_client, path, shown, text="Ben Hill\nZoë Baker", **{"same-0": zoë})
    assert (questions(shown), sections(shown)) == ([(["Zoë"], zoë)], (["Ben"], [], []))


def test_two_names_cannot_both_be_one_pupil(owner_client, first_list):
    path, answers = first_list("Ben"), {f"same-{at}": key("Ben") for at in (0, 1)}
    assert "cannot be one pupil" in take(owner_client, "Ben Hill\nBen Lane", path, **answers).text


def test_a_leaver_who_is_said_to_be_back_does_not_take_a_newcomers_name(owner_client, first_list):
    path, zoë = first_list("Zoë Müller\nBen Hill"), key("Zoë")
    Pupil.objects.filter(name="Zoë").update(listed=False)
    Pupil.objects.filter(name="Ben").update(name="Zoë")
    take(owner_client, "Ben Hill\nZoë Baker", path, **{"same-1": zoë})
    assert listed() == ["Zoë 2", "Zoë"]


def test_a_newcomer_with_a_leavers_name_can_be_someone_else(owner_client, first_list):
    path, leaver = first_list("Sam Patel"), key("Sam")
    Pupil.objects.update(listed=False)
    assert questions(send(owner_client, path, text="Sam Patel")) == [(["Sam"], leaver)]
    take(owner_client, "Sam Patel", path, **{"same-0": "new"})
    assert Pupil.objects.get(listed=True).pk.hex != leaver
    assert sections(send(owner_client, path, text="Sam Patel")) == ([], ["Sam"], [])


@pytest.mark.parametrize(("gone", "leaves"), [("A101", "Sam 1"), ("A102", "Sam 2")])
def test_of_two_namesakes_the_one_whose_id_is_gone_leaves(owner_client, first_list, gone, leaves):
    later = SAMS.replace(f"{gone},Sam Patel\n", "")
    shown = send(owner_client, first_list(SAMS), text=later)
    assert (questions(shown), sections(shown)[2]) == ([], [leaves])


def test_a_namesake_with_a_new_id_does_not_inherit_a_record(owner_client, first_list):
    shown = send(owner_client, first_list(SAMS), text=SAMS.replace("A101", "A999"))
    assert (questions(shown), sections(shown)[2]) == ([(["Sam 1"], "")], ["Sam 1"])


def test_an_id_follows_a_change_of_name(owner_client, first_list):
    path = first_list(SAMS)
    assert questions(send(owner_client, path, text=SAMS.replace("Okafor", "Baker"))) == []
    shown = send(owner_client, path, text=SAMS.replace("Amara Okafor", "Max Baker"))
    assert questions(shown) == [(["Amara"], key("Amara"))]


def test_another_kind_of_id_makes_nobody_a_stranger(owner_client, first_list):
    path = first_list("UPN,Name\nA101,Sam Patel\nA103,Amara Okafor")
    shown = send(owner_client, path, text="Student ID,Name\n7001,Sam Patel\n7002,Amara Okafor")
    assert sections(shown) == ([], ["Sam", "Amara"], [])


def test_with_no_ids_the_teacher_must_say_which_namesake_stays(owner_client, first_list):
    path = first_list("Sam Patel\nSam Patel")
    Pupil.objects.filter(name="Sam 1").update(name="Big Sam")
    assert "Say which pupil this is" in take(owner_client, "Sam Patel", path).text
    shown = send(owner_client, path, text="Sam Patel")
    assert (questions(shown), sections(shown)[2]) == ([(["Big Sam", "Sam 2"], "")], [])
    shown = send(owner_client, path, shown, text="Sam Patel", **{"same-0": key("Big Sam")})
    send(owner_client, path, shown, then="save", **{f"remove-{key('Sam 2')}": "on"})
    assert listed() == ["Big Sam"]


def test_namesakes_stored_with_no_id_are_given_theirs_as_the_teacher_says(owner_client, owner):
    path = reverse(
        "import_list",
        args=[as_released(owner, "Sam 1=Sam Patel", "Sam 2=Sam Patel", "Amara=Amara Okafor").pk],
    )
    sams = ["Sam 1", "Sam 2"]
    assert questions(send(owner_client, path, text=SAMS)) == [(sams, key(sam)) for sam in sams]
    take(owner_client, SAMS, path, **{"same-0": key("Sam 2"), "same-1": key("Sam 1")})
    later = SAMS.replace("A101,Sam Patel\n", "")
    assert sections(send(owner_client, path, text=later)) == ([], ["Sam 1", "Amara"], ["Sam 2"])


def test_a_hash_that_the_first_release_made_still_matches(owner, settings):
    settings.SECRET_KEY = "a key"
    [pupil] = cast.make_class(owner, ["Bug"]).pupils.all()
    digest = "4e4231c0ad0e8af343308fd4481ccb5b44c296368b43087dc5b7cdec12db300b"
    pupil.hashes = {"name": [f"7:{digest}"]}
    assert matching.pupils_meant([pupil], "O’NEILL, Seán") == [pupil]


@pytest.mark.parametrize(
    ("stored", "later"),
    [
        ("Zoe Muller", "Zoë Müller"),
        ("Ben Smith-Jones", "Ben Smith Jones"),
        ("Ben Smith Jones", "Ben Smith-Jones"),
        ("Robert Smith", "Robert John Smith"),
        ("Robert", "Robert John"),
    ],
)
def test_a_pupil_stored_by_the_first_release_is_not_doubled(owner_client, owner, stored, later):
    take(owner_client, later, reverse("import_list", args=[as_released(owner, f"Bug={stored}").pk]))
    assert listed() == ["Bug"]


def test_accents_that_only_the_first_release_saw_are_asked_about(owner_client, owner):
    path = reverse("import_list", args=[as_released(owner, "Zoë=Zoë Müller").pk])
    assert questions(send(owner_client, path, text="Zoe Muller")) == [(["Zoë"], "")]


def test_a_class_that_changes_hands_still_knows_its_pupils(
    owner_client, colleague_client, colleague
):
    school_class = imported(owner_client, SAMS)
    school_class.teacher = colleague
    school_class.save()
    shown = send(colleague_client, reverse("import_list", args=[school_class.pk]), text=SAMS)
    assert sections(shown) == ([], ["Sam 1", "Sam 2", "Amara"], [])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Nia Holt", ["Nia"]),
        ("HOLT, Nia", ["Nia"]),
        ("Holt Nia", ["Nia"]),
        ("Nia Mae Holt", ["Nia"]),
        ("Nia Jones", []),
        ("D’Arcy", ["D'Arcy"]),
        ("zoe", ["Zoë"]),
        ("Zoe Muller", ["Zoë"]),
        ("Sam", ["Sam P", "Sam J"]),
        ("Sam Jones", ["Sam J"]),
        ("Thomas James", ["Thomas"]),
        ("Holt", []),
        ("21", []),
        (" ", []),
    ],
)
def test_whom_a_written_name_can_mean(owner_client, written, meant):
    text = "Nia Holt\nD'Arcy Lane\nZoë Müller\nSam Patel\nSam Jones\nJames Thomas\nThomas James"
    pupils = list(imported(owner_client, text).pupils.all())
    assert [pupil.name for pupil in matching.pupils_meant(pupils, written)] == meant
