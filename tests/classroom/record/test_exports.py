import csv
import io
import re
from datetime import UTC, datetime

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils.escape import unescape

from classroom.classes.pupils import erase, move
from classroom.models import Prediction, Result, SchoolClass, Source
from classroom.record.spreadsheets import Column, Tab, as_csv, as_xlsx
from races.core.odds import odds_for
from tests import cast
from tests.classroom.past import past_lesson

ODD_NAMES = [
    "Chloé",
    "<b>Ben</b> & co",
    'D"Arcy, O’Neil',
    "Zoë 🐙",
    "نور الهدى",
    "\u202eevil",
    "Bell\x07 and\rreturn\nline",
    "a_x0041_b",
]
FORMULAS = ["=1+1", "+44", "-x", "@SUM(A1)", " =1+1", "\t=1", "＝1+1", "#N/A", "TRUE"]
DATE_LIKE = ["5-6", "3/4", "10.11", "May 5", "1 März", "2 juin", "9:30", "5 A", "4pm", "1E5", "007"]


def download(client, thing, kind, **query):
    route = "export_class" if isinstance(thing, SchoolClass) else "export_lesson"
    response = client.get(reverse(route, args=[thing.pk, kind]), query)
    assert response.status_code == 200
    return response


def read_csv(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def csv_rows(client, thing, **query):
    return read_csv(download(client, thing, "csv", **query).content)


def workbook(client, thing, **query):
    return openpyxl.load_workbook(io.BytesIO(download(client, thing, "xlsx", **query).content))


def cells(sheet, heading):
    return next(column[1:] for column in sheet.columns if column[0].value == heading)


def values(sheet, heading):
    return [cell.value for cell in cells(sheet, heading)]


def one_column(*texts):
    return Tab("Sheet", [Column("Name")], [[text] for text in texts])


def test_the_csv_has_one_row_a_result(owner_client, school_class, pupils):
    when = datetime(2026, 3, 9, 12, tzinfo=UTC)
    lesson = past_lesson(school_class, [21, 19], cast.rules(hills="14-16"), created_at=when)
    Prediction.objects.create(lesson=lesson, pupil=pupils[0], turns=25)
    lesson.results.filter(turns=21).update(corrected_from=12)
    first, second = csv_rows(owner_client, lesson, names=1)
    assert {first.pop("Pupil"), second["Pupil"]} == {"1", "2"}
    assert first == {
        "Class": "Otters",
        "Lesson": "1",
        "Year": "2026",
        "Month": "3",
        "Day": "9",
        "Game": "Dice Marathon",
        "Rules": "42 km, hills on 14–16",
        "Options": "hills=14-16",
        "Name": "Amara",
        "Race": "1",
        "Turns": "21",
        "Status": "counted",
        "Excluded turns": "",
        "Corrected from": "12",
        "Prediction": "25",
        "Source": "keypad",
        "Group": "",
    }


def test_the_csv_tells_excel_that_it_is_utf_8(owner_client, school_class):
    content = download(owner_client, past_lesson(school_class, [20] * 3), "csv", names=1).content
    assert content.startswith(b"\xef\xbb\xbfClass,")
    assert "Chloé".encode() in content


def test_the_turns_column_holds_only_results_that_count(owner_client, school_class):
    lesson = past_lesson(school_class, [20, 99, None])
    lesson.results.filter(turns=99).update(excluded=True)
    rows = csv_rows(owner_client, lesson, names=1)
    assert [(row["Turns"], row["Status"], row["Excluded turns"]) for row in rows] == [
        ("20", "counted", ""),
        ("", "excluded", "99"),
        ("", "unfinished", ""),
    ]
    book = workbook(owner_client, lesson)
    assert values(book["Lessons"], "Average") == [20]
    assert sum(values(book.worksheets[2], "Observed")) == 1


def test_names_are_left_out_unless_asked_for(owner_client, school_class, pupils):
    lesson = past_lesson(school_class, [20] * 5)
    for thing in (lesson, school_class):
        written = str([list(sheet.values) for sheet in workbook(owner_client, thing)])
        written += str(csv_rows(owner_client, thing))
        assert not [pupil for pupil in pupils if pupil.name in written]


def test_a_nameless_export_does_not_follow_the_register(owner_client, owner):
    school_class = cast.make_class(owner, cast.NAMES)
    in_register_order = list(range(11, 46))
    past_lesson(school_class, in_register_order)
    past_lesson(school_class, in_register_order)
    pairs = [(int(row["Pupil"]), int(row["Turns"])) for row in csv_rows(owner_client, school_class)]
    assert pairs[:35] == pairs[35:] == sorted(pairs[:35])
    assert [turns for _, turns in pairs[:35]] != in_register_order


def test_erased_and_moved_pupils_results_are_exported(owner_client, owner, school_class, pupils):
    lesson = past_lesson(school_class, [20, 21])
    erase(pupils[:1])
    move(school_class, [pupils[1]], cast.make_class(owner, [], "Puffins"))
    rows = csv_rows(owner_client, lesson, names=1)
    assert [(row["Pupil"], row["Name"], row["Turns"]) for row in rows] == [
        ("1", "Ben", "21"),
        ("", "", "20"),
    ]


def test_a_lesson_keeps_its_number_when_exported_alone(owner_client, school_class):
    past_lesson(school_class, [20], created_at=datetime(2026, 1, 1, tzinfo=UTC))
    second = past_lesson(school_class, [23], created_at=datetime(2026, 1, 2, tzinfo=UTC))
    assert csv_rows(owner_client, second) == csv_rows(owner_client, school_class)[1:]


def test_cells_are_typed(owner_client, school_class):
    when = datetime(2026, 3, 9, 12, tzinfo=UTC)
    book = workbook(owner_client, past_lesson(school_class, [22, 23], created_at=when), names=1)
    results, lessons, _ = book
    assert [(cell.data_type, cell.value) for cell in cells(results, "Turns")] == [
        ("n", 22),
        ("n", 23),
    ]
    assert values(lessons, "Date") == [datetime(2026, 3, 9)]
    assert values(lessons, "Average") == [22.5]
    assert values(lessons, "Exact average") == [pytest.approx(float(odds_for(cast.rules()).mean))]
    assert values(lessons, "Verdict") == ["Nothing unusual"]


def test_each_rule_set_has_its_own_observed_and_expected(owner_client, school_class):
    swimming = cast.rules("swimming")
    past_lesson(school_class, [21, 21, 9999], created_at=datetime(2026, 1, 1, tzinfo=UTC))
    past_lesson(school_class, [21])
    past_lesson(school_class, [10, 11], swimming)
    marathon_sheet, swimming_sheet = workbook(owner_client, school_class).worksheets[2:]
    for sheet, rules, results in ((marathon_sheet, cast.rules(), 4), (swimming_sheet, swimming, 2)):
        assert values(sheet, "Turns")[0] == odds_for(rules).fastest
        assert sum(values(sheet, "Observed")) == results
        assert sum(values(sheet, "Expected")) == pytest.approx(results)
    rows = {row[0]: row[1:3] for row in marathon_sheet.values}
    assert rows[21] == (3, pytest.approx(4 * odds_for(cast.rules()).chance(21)))
    assert len(rows) < 40
    assert values(marathon_sheet, "Observed")[-1] == 1


def test_rules_with_one_summary_stay_apart(owner_client, school_class):
    for pace in ("1,1,1,1,2,2,2,3,3,3,4", "2,1,1,1,2,2,2,3,3,3,4"):
        past_lesson(school_class, [20], cast.rules(pace=pace, hills="3,5,7-9", length=100))
    book = workbook(owner_client, school_class)
    assert len({values(sheet, "Options")[0] for sheet in book.worksheets[2:]}) == 2
    assert max(map(len, book.sheetnames)) <= 31


def test_a_class_with_no_results_exports_its_headings(owner_client, school_class):
    assert csv_rows(owner_client, school_class) == []
    past_lesson(school_class, [])
    assert values(workbook(owner_client, school_class)["Lessons"], "Results") == [0]


def test_simulated_results_say_so(owner_client, school_class):
    lesson = past_lesson(school_class, [20], simulated=True)
    Result.objects.update(source=Source.SIMULATED)
    assert "simulated" in download(owner_client, lesson, "csv")["Content-Disposition"]
    results, lessons, expected = workbook(owner_client, lesson)
    assert values(results, "Source") == ["simulated"]
    assert values(lessons, "Simulated") == [True]
    assert expected["B1"].value == "Observed (simulated)"


def test_any_name_is_text_as_typed_in_a_workbook(owner_client, owner):
    names = [*ODD_NAMES, *FORMULAS, *DATE_LIKE, "7"]
    lesson = past_lesson(cast.make_class(owner, names, "=1+1"), [20] * len(names))
    sheet = workbook(owner_client, lesson, names=1)["Results"]
    assert {cell.data_type for cell in cells(sheet, "Name") + cells(sheet, "Class")} == {"s"}
    assert list(map(unescape, values(sheet, "Name"))) == names


@pytest.mark.parametrize("name", ["<r>Ben</r>", "<r><t>&</r>", "_x0041_x0042_"])
def test_a_name_that_looks_like_a_workbooks_own_markup_stays_text(name):
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx([one_column(name)]))).active
    assert values(sheet, "Name") == [name]


def test_the_chart_plots_observed_and_expected_against_turns(owner_client, school_class):
    sheet = workbook(owner_client, past_lesson(school_class, [20, 22])).worksheets[2]
    [chart], last = sheet._charts, sheet.max_row
    plotted = [(series.cat.numRef.f, series.val.numRef.f) for series in chart.series]
    cells = f"'{sheet.title}'!${{0}}$2:${{0}}${last}".format
    assert plotted == [(cells("A"), cells("B")), (cells("A"), cells("C"))]


def test_odd_names_survive_in_csv(owner_client, owner):
    names = [*ODD_NAMES, "7", "5B", "5e", "Year 5", "May", "Anne-Marie", "Sam 2"]
    lesson = past_lesson(cast.make_class(owner, names), [20] * len(names))
    assert [row["Name"] for row in csv_rows(owner_client, lesson, names=1)] == names


@pytest.mark.parametrize("name", FORMULAS + DATE_LIKE)
def test_what_a_spreadsheet_would_convert_stays_text_in_csv(name):
    assert read_csv(as_csv(one_column(name))) == [{"Name": f"'{name}"}]


@settings(max_examples=25)
@given(st.lists(st.text(min_size=1, max_size=60), min_size=1, max_size=20))
def test_any_text_comes_back_from_both_formats(texts):
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx([one_column(*texts)]))).active
    assert list(map(unescape, values(sheet, "Name"))) == texts
    for row, text in zip(read_csv(as_csv(one_column(*texts))), texts, strict=True):
        assert row["Name"] in (text, f"'{text}")
        assert not row["Name"].startswith(("=", "+", "-", "@"))


@pytest.mark.parametrize("name", ['../"5B";\r\nX: y', "Élèves 🐙", "الصف\u202e", "..."])
def test_a_file_name_is_safe_in_a_header(owner_client, owner, name):
    header = download(owner_client, cast.make_class(owner, [], name), "csv")["Content-Disposition"]
    assert re.fullmatch(
        r"""attachment; filename(="|\*=utf-8'')dice-races[\w%-]*\.csv"?""", header, re.ASCII
    )


def test_only_the_two_formats_exist(owner_client, lesson):
    assert owner_client.get(reverse("export_lesson", args=[lesson.pk, "pdf"])).status_code == 404


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_export_queries_do_not_grow_with_rows(owner_client, owner, kind):
    counts = []
    for size, lessons in ((5, 1), (35, 3)):
        school_class = cast.make_class(owner, cast.NAMES[:size])
        for number in range(lessons):
            past_lesson(school_class, [20] * size, cast.rules(length=40 + number))
        with CaptureQueriesContext(connection) as queries:
            download(owner_client, school_class, kind, names=1)
        counts.append(len(queries))
    assert counts[0] == counts[1]
