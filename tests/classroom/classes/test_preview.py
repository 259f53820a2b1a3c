"""The preview as a plain form: what a browser without scripts would send back."""

import logging
import unicodedata

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from classroom.class_lists.limits import MOST_BYTES
from classroom.models import Lesson, Pupil, SchoolClass
from tests import cast
from tests.classroom.class_lists.lists import SAMPLES, workbook
from tests.classroom.classes.previews import NEW, listed, questions, sections, send, take

LIST = "Amara Okafor\nSeán O'Neill\nSam Patel\nSam Patel"


@pytest.fixture
def again(owner_client):
    """Makes a class from LIST, and gives the path for its next list."""
    take(owner_client, LIST)
    return reverse("import_list", args=[SchoolClass.objects.get().pk])


def test_nothing_is_saved_without_a_preview(owner_client):
    response = send(owner_client, NEW, text=LIST, then="save")
    assert sections(response) == (["Amara", "Seán", "Sam 1", "Sam 2"], [], [])
    assert not SchoolClass.objects.exists()


def test_names_can_be_changed_and_left_out(owner_client):
    take(owner_client, LIST, name="Otters", **{"name-2": "Big Sam", "take-1": None})
    assert (SchoolClass.objects.get().name, listed()) == ("Otters", ["Amara", "Big Sam", "Sam 2"])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("AMARA", "Two pupils have"), (" ", "Type a name"), ("a" * 61, "at most 60")],
)
def test_a_bad_name_saves_nothing_and_loses_nothing(owner_client, typed, cause):
    response = take(owner_client, LIST, **{"name-1": typed, "name-2": "Big Sam"})
    assert cause in response.text
    assert sections(response)[0] == ["Amara", typed, "Big Sam", "Sam 2"]
    assert listed() == []


def test_a_double_tap_makes_one_class_and_one_lesson(owner_client):
    shown = send(owner_client, NEW, text=LIST)
    places = {send(owner_client, NEW, shown, then="marathon").url for _tap in range(2)}
    assert places == {Lesson.objects.get().get_absolute_url()}
    assert len(listed()) == 4


def test_other_rules_are_chosen_after_saving(owner_client):
    response = send(owner_client, NEW, send(owner_client, NEW, text=LIST), then="rules")
    assert response.url == f"/lessons/new/?class={SchoolClass.objects.get().pk}"


def test_a_class_with_no_list_uses_numbers(owner_client):
    send(owner_client, NEW, send(owner_client, NEW, numbered="", count=30), then="save")
    assert listed() == [f"Pupil {number}" for number in range(1, 31)]
    assert "less than or equal to 200" in send(owner_client, NEW, numbered="", count=201).text


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        unicodedata.normalize("NFD", LIST.replace("'", "’")),
        "Nom;Prénom\nPATEL;Sam\nO'NEILL;Seán\nOKAFOR;Amara\nPATEL;Sam",
        "Amara\nSeán\nSam 1\nSam 2",
    ],
)
def test_the_same_list_twice_changes_nothing(owner_client, again, text):
    before = list(Pupil.objects.values())
    assert take(owner_client, text, again).status_code == 302
    assert list(Pupil.objects.values()) == before


def test_a_renamed_pupil_is_still_known(owner_client, again):
    Pupil.objects.filter(name="Amara").update(name="Mara")
    response = send(owner_client, again, text="Amara Okafor\nSam Patel\nSam Patel\nSam Price")
    assert sections(response) == (["Sam Pr"], ["Mara", "Sam 1", "Sam 2"], ["Seán"])


def test_only_ticked_pupils_are_removed_and_they_come_back_as_themselves(owner_client, again):
    amara = Pupil.objects.get(name="Amara")
    take(owner_client, "Zoë Roux", again, **{f"remove-{amara.pk.hex}": "on"})
    assert listed() == ["Seán", "Sam 1", "Sam 2", "Zoë"]
    take(owner_client, LIST, again)
    assert Pupil.objects.get(name="Amara", listed=True) == amara


def test_full_names_find_a_class_made_from_first_names(owner_client, school_class):
    path = reverse("import_list", args=[school_class.pk])
    text = "Amara Okafor\nBen Hill\nBen Lane"
    shown = send(owner_client, path, text=text)
    assert (sections(shown)[1], questions(shown)) == (["Amara"], [(["Ben"], "")] * 2)
    take(owner_client, text, path, **{"name-0": "Mara"})
    assert sections(send(owner_client, path, text=text))[1] == ["Mara", "Ben H", "Ben L"]


def test_mirrored_names_are_two_pupils(owner_client):
    take(owner_client, "James Thomas\nThomas James")
    path = reverse("import_list", args=[SchoolClass.objects.get().pk])
    assert sections(send(owner_client, path, text="Thomas James")) == ([], ["Thomas"], ["James"])


def test_a_stale_preview_is_shown_afresh(owner_client, again):
    shown = send(owner_client, again, text="Zoë Roux")
    take(owner_client, "Zoë Roux\nBen Hill", again)
    response = send(owner_client, again, shown, text="Zoë Roux", then="save")
    assert "The class has changed" in response.text
    assert listed().count("Zoë") == 1


def test_a_double_tap_on_save_the_list_shows_no_failure(owner_client, again):
    shown = send(owner_client, again, text="Zoë Roux")
    first, second = (send(owner_client, again, shown, then="save") for _tap in range(2))
    assert (second.url, listed().count("Zoë")) == (first.url, 1)


def test_a_list_cannot_take_a_class_past_200(owner_client, again):
    response = take(owner_client, "\n".join(f"Pupil {n}" for n in range(197)), again)
    assert "That would make 201 pupils" in response.text
    assert len(listed()) == 4


def test_choices_are_obeyed_until_the_list_changes(owner_client):
    text = "Name,Buddy,Class\nAmara Okafor,Dev Hill,5O\nBen Smith,Zoë Roux,5P"
    shown = send(owner_client, NEW, text=text)
    shown = send(owner_client, NEW, shown, text=text, given=1, group="5P", swap="on")
    assert sections(shown)[0] == ["Roux"]
    assert sections(send(owner_client, NEW, shown, text=text + "\n"))[0] == ["Amara", "Ben"]
    send(owner_client, NEW, shown, then="save")
    assert SchoolClass.objects.get().name == "5P"


def test_a_class_takes_its_own_pupils_from_a_school_list_until_told_otherwise(owner_client, owner):
    path = reverse("import_list", args=[cast.make_class(owner, [], "5b").pk])
    text = "Name,Class\nAmara,5A\nBen,5B"
    shown = send(owner_client, path, text=text)
    assert sections(shown)[0] == ["Ben"]
    assert sections(send(owner_client, path, shown, text=text, group=""))[0] == ["Amara", "Ben"]


def test_a_whole_school_is_asked_which_class_in_school_order(owner_client):
    text = "Name,Class\n" + "\n".join(f"Pupil {n},{9 + n % 2}A" for n in range(202))
    page = send(owner_client, NEW, text=text, then="save").text
    assert "202 pupils in 2 classes" in page
    assert "cannot be used" not in page
    assert page.index("9A (101)") < page.index("10A (101)")


def test_another_sheet_is_read_by_its_own_columns(owner_client):
    book = workbook(A=[["Last", "First"], ["Hill", "Dev"]], B=[["First", "Last"], ["Zoë", "Roux"]])
    shown = send(owner_client, NEW, file=SimpleUploadedFile("a", book))
    shown = send(owner_client, NEW, shown, file=SimpleUploadedFile("a", book), sheet=1)
    assert sections(shown)[0] == ["Zoë"]


@pytest.mark.parametrize("odd", ["²", "-1", "9" * 5000, "\x00", "999"])
def test_odd_choices_are_ignored(owner_client, odd):
    fields = dict.fromkeys(["sheet", "family", "group", "group_column", "rescued", "draft"], odd)
    shown = send(owner_client, NEW, send(owner_client, NEW, text=LIST), text=LIST, **fields)
    assert len(sections(shown)[0]) == 4


def test_only_display_names_outlive_an_upload(owner_client, caplog, capsys, monkeypatch):
    caplog.set_level(logging.DEBUG)
    monkeypatch.delattr("django.core.files.uploadedfile.tempfile")
    content = (SAMPLES / "oneroster.csv").read_bytes() + b" " * 3_000_000
    shown = send(owner_client, NEW, file=SimpleUploadedFile("users.csv", content))
    assert "made-up" not in shown.text
    assert "no-store" in shown["Cache-Control"]
    send(owner_client, NEW, shown, then="save")

    call_command("dumpdata")
    kept = capsys.readouterr().out + caplog.text + str(dict(owner_client.session))
    assert "Amara" in kept
    assert not [word for word in ("Okafor", "made-up", "Tessa", "users.csv") if word in kept]


def test_a_hash_is_of_no_use_without_the_sites_key(owner_client, owner, settings):
    take(owner_client, "Amara Okafor")
    settings.SECRET_KEY = "another site's"
    owner_client.force_login(owner)
    take(owner_client, "Amara Okafor")
    assert len({str(pupil.hashes) for pupil in Pupil.objects.all()}) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"%PDF-1.7", "PDF"), (b"a" * (MOST_BYTES + 1), "over 5 MB")],
    ids=["empty", "PDF", "too big"],
)
def test_a_bad_upload_gets_its_message(owner_client, content, cause):
    response = send(owner_client, NEW, name="Otters", file=SimpleUploadedFile("a.csv", content))
    assert cause in response.context["problems"][0]
    assert 'value="Otters"' in response.text


def test_markup_in_a_list_stays_text(owner_client):
    response = send(owner_client, NEW, text='Name,<i>Class\n<i>"Ben</i>,<i>A\nMr <i>,B\nZoë,C')
    assert "&lt;i&gt;" in response.text
    assert "<i>" not in response.text


def test_a_preview_saves_only_to_the_class_it_was_made_for(owner_client, owner, again):
    shown = send(owner_client, NEW, text="Zoë Roux")
    empty = cast.make_class(owner, [])
    send(owner_client, reverse("import_list", args=[empty.pk]), shown, then="save")
    assert "Zoë" not in listed()
