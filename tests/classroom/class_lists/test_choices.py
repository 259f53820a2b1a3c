"""Reading a list another way: other columns, skipped rows, one class of a school."""

import pytest

from classroom.class_lists.layouts import Layout
from tests.classroom.class_lists.lists import names, reading


def test_a_skipped_row_can_be_taken_after_all():
    assert names("Amara\nMiss Dee", rescued=frozenset({2})) == ["Amara", "Miss Dee"]


def test_both_of_two_lists_side_by_side_can_be_taken():
    text = "No,Name,,No,Name\n1,Amara,,3,Zoë\n2,Ben,,4,Dev"
    assert names(text, layout=Layout(every_cell=True)) == ["Amara", "Zoë", "Ben", "Dev"]


def test_columns_can_be_chosen_and_swapped():
    text = "Name,Buddy,Team\nAmara Okafor,Ben,Smith"
    assert names(text, layout=Layout(1, (2,))) == ["Ben Smith"]
    assert names(text, layout=Layout(1, (2,)), swap=True) == ["Smith Ben"]
    assert names("Tanui Bett Kip", swap=True) == ["Kip Tanui Bett"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Year,Class\nAmara,5,5O\nBen,5,5P\nZoë,5,5O\nDev,5,5P",
        "Class,Name\n5O,Amara\n,Zoë\n5P,Ben\n,Dev",
        "5O\nNo,Name\n1,Amara\n2,Zoë\nTotal,2\n\n5P\nNo,Name\n1,Ben\n2,Dev",
        "5O\nAmara\nZoë\n\n5P\nBen\nDev",
    ],
)
def test_one_class_can_be_picked_from_a_school(text):
    assert reading(text).groups == {"5O": 2, "5P": 2}
    assert names(text, group="5p") == ["Ben", "Dev"]


def test_a_year_and_a_letter_name_a_class_together():
    text = "Nombre;Curso;Grupo\nAna;5º;A\nJuan;5º;B\nEva;6º;A\nLuis;6º;A"
    assert reading(text).groups == {"5º A": 1, "5º B": 1, "6º A": 2}


SCHOOL = "Name,Class\nAmara,5B\nBen,5b\nZoë,5 B\nDev,5A\nElif,\nFinn,5A"


def test_a_class_is_one_class_however_it_is_written():
    assert reading(SCHOOL).groups == {"5A": 2, "5B": 3}
    assert names(SCHOOL, group="5B") == ["Amara", "Ben", "Zoë"]


def test_a_pupil_with_no_class_is_named_and_can_be_taken():
    found = reading(SCHOOL, group="5B")
    assert [entry.text for entry in found.skipped] == ["Elif"]
    assert found.doubts == ["Pupils with no class were left out. Check “Elif”."]
    taken = reading(SCHOOL, group="5B", rescued=frozenset({6}))
    assert (str(taken.names[-1]), taken.doubts) == ("Elif", [])


def test_numbers_that_start_again_in_each_class_still_tell_a_repeated_row():
    text = "ID,Name,Class\n1,Amara,5A\n1,Amara,5A\n2,Zoë,5A\n1,Ben,5B\n2,Dev,5B"
    assert reading(text).groups == {"5A": 2, "5B": 2}
    assert names(text, group="5A") == ["Amara", "Zoë"]


def test_a_swap_turns_round_names_with_commas_or_capitals_too():
    assert names("Amara, Okafor\nBen Smith\nKip Tanui", swap=True)[0] == "Amara Okafor"
    assert names("AMARA Okafor\nBEN Smith", swap=True) == ["AMARA Okafor", "BEN Smith"]
