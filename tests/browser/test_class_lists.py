import os

from playwright.sync_api import expect

from classroom.class_lists.limits import MOST_BYTES
from classroom.models import Lesson, Pupil
from tests import cast
from tests.classroom.classes.previews import imported


def upload(content):
    return {"name": "list.csv", "mimeType": "text/csv", "buffer": content}


def test_a_first_visit_goes_from_pasted_names_to_a_lesson(open_as_teacher):
    page = open_as_teacher("/classes/")
    page.get_by_label("Class name").fill("Otters")
    page.get_by_label("Paste the names").fill("\n".join(cast.NAMES[:30]))
    page.get_by_role("button", name="Check the names").click()
    expect(page.get_by_role("heading", name="30 pupils found")).to_be_visible()
    expect(page.get_by_role("button", name="Start Dice Marathon")).to_be_in_viewport()
    assert not Pupil.objects.exists()

    page.get_by_label("Name on screen for Ben").fill("Benji")
    page.get_by_role("button", name="Start Dice Swimming Race").click()
    page.wait_for_url("**/lessons/*/")
    lesson = Lesson.objects.get()
    assert (lesson.school_class.name, lesson.rules) == ("Otters", cast.rules("swimming"))
    names = [pupil.name for pupil in lesson.school_class.pupils.all()]
    assert names == ["Amara", "Benji", *cast.NAMES[2:30]]


def test_a_school_file_is_sent_again_for_each_choice(open_as_teacher):
    school = b"Surname,Forename,Reg\nOkafor,Amara,5O\nPatel,Sam,5P\nPrice,Sam,5P\nDee,Miss,5P"
    page = open_as_teacher("/classes/new/")
    page.get_by_label("Or choose a file").set_input_files(upload(school))
    expect(page.get_by_role("heading", name="3 pupils found")).to_be_visible()
    page.get_by_label("Name on screen for Sam Price").fill("Sammy")
    page.get_by_label("Which class?").select_option("5P")
    expect(page.get_by_role("heading", name="2 pupils found")).to_be_visible()
    page.get_by_label("This is a pupil").check()
    expect(page.get_by_role("heading", name="3 pupils found")).to_be_visible()
    page.get_by_role("button", name="Save for later").click()
    expect(page.get_by_role("heading", name="5P")).to_be_visible()
    assert [pupil.name for pupil in Pupil.objects.all()] == ["Sam Pa", "Sammy", "Miss"]


def test_a_preview_goes_when_its_list_changes(open_as_teacher):
    page = open_as_teacher("/classes/new/")
    page.get_by_text("No list? Use numbers").click()
    page.get_by_role("button", name="Use numbers").click()
    expect(page.get_by_label("Name on screen for Pupil 30")).to_have_value("Pupil 30")
    page.get_by_label("Paste the names").fill("Amara")
    expect(page.get_by_role("button", name="Save for later")).to_have_count(0)

    page.get_by_label("Or choose a file").set_input_files(upload(b"a" * (MOST_BYTES + 1)))
    expect(page.get_by_role("alert")).to_contain_text("over 5 MB")
    page.get_by_role("button", name="Check the names").click()
    expect(page.get_by_role("heading", name="1 pupil found")).to_be_visible()


def test_ticking_a_pupil_brings_the_buttons_into_reach(open_as_teacher, owner):
    page = open_as_teacher(f"/classes/{cast.make_class(owner, cast.NAMES[:30]).pk}/pupils/")
    remove = page.get_by_role("button", name="Remove")
    expect(remove).not_to_be_in_viewport()
    page.get_by_label("Tick Amara").check()
    expect(remove).to_be_in_viewport()


def test_a_file_edited_after_its_preview_is_saved_as_previewed(open_as_teacher, tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("Amara Okafor\nBen Hill")
    page = open_as_teacher("/classes/new/")
    page.get_by_label("Or choose a file").set_input_files(file)
    expect(page.get_by_role("heading", name="2 pupils found")).to_be_visible()
    file.write_text("Amara Okafor\nBen Hill\nZoe Roux")
    os.utime(file, (1, 1))
    page.get_by_role("button", name="Check the names").click()
    expect(page.get_by_role("alert")).to_contain_text("That file has changed")

    page.get_by_label("Or choose a file").set_input_files(file)
    expect(page.get_by_role("heading", name="3 pupils found")).to_be_visible()
    file.unlink()
    page.get_by_role("button", name="Save for later").click()
    expect(page.get_by_text("3 pupils", exact=True)).to_be_visible()


def test_a_pupil_is_said_to_be_the_same_in_the_preview_or_later(open_as_teacher, owner_client):
    otters = imported(owner_client, "Zoë Müller\nBen Hill")
    page = open_as_teacher(f"/classes/{otters.pk}/import/")
    page.get_by_label("Paste the names").fill("Zoë Baker\nBen Lane")
    page.get_by_role("button", name="Check the names").click()
    page.get_by_role("group", name="Is this Zoë?").get_by_label("Same pupil").check()
    expect(page.get_by_label("Remove Zoë")).to_have_count(0)
    page.get_by_role("button", name="Save the list").click()

    page.get_by_role("button", name="Same pupil…").click()
    page.get_by_role("button", name="Yes, same pupil").dblclick()
    expect(page.get_by_text("They are one pupil now")).to_be_visible()
    assert [pupil.name for pupil in Pupil.objects.all()] == ["Zoë", "Ben"]
