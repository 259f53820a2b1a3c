import pytest

from tests.classroom.class_lists.lists import reading


def ids(heading, *cells):
    rows = [f"{cell},{name}" for cell, name in zip(cells, ["Ann Day", "Ben Lee"], strict=True)]
    return [name.school_id for name in reading("\n".join([f"{heading},Name", *rows])).names]


@pytest.mark.parametrize("heading", ["UPN", "Student ID", "Admission No", "sourcedId"])
def test_a_pupil_carries_the_schools_own_id(heading):
    assert ids(heading, "A1041", "A1042") == ["a1041", "a1042"]


def test_an_id_is_the_same_after_a_spreadsheet_drops_its_zeros():
    assert ids("ID", "004711", '="004712"') == ids("ID", "4711", "4712") == ["4711", "4712"]


@pytest.mark.parametrize(
    "column", [("ID", 1, 2), ("ID", "07", "31"), ("No", 1041, 1042), ("UPN", "n/a", "-")]
)
def test_a_row_number_or_a_placeholder_is_no_id(column):
    assert ids(*column) == ["", ""]


def test_an_id_that_two_names_share_is_no_id():
    assert ids("UPN", "X999", "X999") == ["", ""]
