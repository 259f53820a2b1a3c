"""Class lists as `.xlsx`: sheets, merged cells and hidden rows."""

from classroom.class_lists.entries import Why
from tests.classroom.class_lists.lists import names, reading, workbook

ROWS = [["Surname", "Forename"], ["Okafor", "Amara"], ["Roux", "Zoë"]]


def test_a_cover_sheet_is_passed_over_and_any_sheet_can_be_chosen():
    book = workbook(Cover=[["Oak Lane"], ["Read me"]], Otters=ROWS, Seals=[["Name"], ["Ben Smith"]])
    assert names(book) == ["Amara Okafor", "Zoë Roux"]
    assert "“Otters”" in reading(book).doubts[0]
    assert names(book, sheet=2) == ["Ben Smith"]


def test_merged_cells_and_an_empty_margin_are_read():
    def merge(book):
        book["A"].merge_cells("B1:D1")
        book["A"].merge_cells("B4:B5")

    rows = [
        [None, "Register"],
        [],
        [None, "Class", *ROWS[0]],
        [None, 5, *ROWS[1]],
        [None, None, *ROWS[2]],
    ]
    assert reading(workbook(merge, A=rows)).groups == {"5": 2}


def test_rows_that_a_filter_hides_are_skipped():
    def hide(book):
        book["A"].row_dimensions[2].hidden = True

    found = reading(workbook(hide, A=ROWS))
    assert [str(name) for name in found.names] == ["Zoë Roux"]
    assert [entry.why for entry in found.skipped] == [Why.HIDDEN]


def test_csv_lines_that_a_spreadsheet_left_in_one_column_are_split():
    book = workbook(A=[["Nom;Prénom"], ["Okafor;Amara"], ["Roux;Zoë"]])
    assert names(book) == ["Amara Okafor", "Zoë Roux"]
    assert names('"Last,First"\n"Okafor,Amara"') == ["Amara Okafor"]
    assert names('"ID,Surname,Forename"\n"1,Okafor,Amara"') == ["Amara Okafor"]
