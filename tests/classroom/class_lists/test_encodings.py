"""Class lists in every encoding and line ending."""

import pytest

from classroom.class_lists.files import open_list
from tests.classroom.class_lists.lists import THREE, listing, names, workbook


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "mac_roman",
    ],
)
def test_any_encoding_and_line_ending(encoding, ending):
    text = listing("Nom;Prénom", "{f};{g}").replace("\n", ending)
    assert names(text.encode(encoding)) == THREE


def test_icelandic_letters_are_windows_1252_too():
    assert names("Þór Guðmundsson".encode("cp1252")) == ["Þór Guðmundsson"]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_a_whole_class_tells_excels_three_code_pages_apart(encoding):
    families = ["Müller", "García", "Núñez", "Lefèvre", "Gonçalves", "Smith"]
    pupils = [
        f"{given} {family}" for given in ("Zoë", "José", "Ben", "Inès") for family in families
    ]
    assert names("\r\n".join(pupils).encode(encoding)) == pupils


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Олена Коваль", "cp1251"),
        ("Łucja Żak\nMichał Wąs", "cp1250"),
        ("Clémentine Roux\nSeán O'Neill", "cp850"),
        ("林晓彤\n周子轩", "gb18030"),
    ],
)
def test_other_letters_are_owned_up_to_and_can_be_chosen(text, encoding):
    assert open_list(text.encode(encoding))[0].encoding
    assert names(text.encode(encoding), encoding=encoding) == text.splitlines()


def test_a_file_that_mixes_encodings_is_owned_up_to():
    assert open_list("Łucja Żak\n".encode() + "Zoë Müller".encode("cp1252"))[0].encoding


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_nothing_is_assumed_about_unicode(encoding):
    assert open_list(listing("", "{g} {f}").encode(encoding))[0].encoding == ""


@pytest.mark.parametrize("name", ["Дарья", "林晓彤", "Zoë 🎲"])
def test_utf_8_is_taken_as_utf_8_however_unlikely_it_looks(name):
    text = f"Surname,Forename\nPage,Wren\nO'Neill,{name}\nTotal,3"
    assert names(text.encode()) == ["Wren Page", f"{name} O'Neill"]


def test_letters_that_a_spreadsheet_garbled_are_mended():
    pupils = ["Mónica Ruiz", "Ayşe Kaya", "Åse Lien", "Ben Smith"]
    garbled = [pupil.encode().decode("cp1252") for pupil in pupils]
    assert names("\n".join(garbled)) == names(workbook(A=[[each] for each in garbled])) == pupils
