"""Class lists in every encoding and line ending."""

import pytest

from tests.classroom.class_lists.lists import THREE, listing, names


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
        "cp850",
    ],
)
def test_any_encoding_and_line_ending(encoding, ending):
    text = listing("Nom;Prénom", "{f};{g}").replace("\n", ending)
    assert names(text.encode(encoding)) == THREE


def test_icelandic_letters_are_windows_1252_too():
    assert names("Þór Guðmundsson".encode("cp1252")) == ["Þór Guðmundsson"]


def test_a_line_added_in_another_encoding_is_read_too():
    assert names("Łucja Żak\n".encode() + "Zoë Müller".encode("cp1252")) == [
        "Łucja Żak",
        "Zoë Müller",
    ]
