import zipfile
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.class_lists.limits import LONGEST_NAME, MOST_BYTES, MOST_PUPILS, MOST_ROWS
from classroom.class_lists.sheets import Unreadable
from classroom.classes import short_names
from races.names import same
from tests.classroom.class_lists.lists import SAMPLES, names, reading, workbook

REGISTER = (SAMPLES / "register.xlsx").read_bytes()
ROW = b"<row><c><v>1</v></c></row>"
SHEET = "xl/worksheets/sheet1.xml"


def zipped(parts):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def register_with(change):
    with zipfile.ZipFile(BytesIO(REGISTER)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped(parts | {SHEET: change(parts[SHEET])})


def refusal(source):
    try:
        return reading(source).problem
    except Unreadable as error:
        return str(error)


def pupils(count):
    return "\n".join(f"Pupil {number}" for number in range(count))


REFUSED = [
    ("PDF", lambda: b"%PDF-1.7\n1 0 obj"),
    ("picture", lambda: b"\x89PNG\r\n\x1a\n"),
    ("picture", lambda: b"\xff\xd8\xff\xe0\x00\x10JFIF"),
    ("picture", lambda: b"\x00\x00\x00\x18ftypheic"),
    ("old Excel", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)),
    ("password", lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")),
    ("web page", lambda: b"<html><table><tr><td>Amara</td></tr></table>"),
    ("JSON", lambda: b'[{"name": "Amara"}]'),
    ("rich text", lambda: rb"{\rtf1 Amara}"),
    ("Word", lambda: zipped({"word/document.xml": ""})),
    ("OpenDocument", lambda: zipped({"content.xml": ""})),
    ("Numbers", lambda: zipped({"Index/Document.iwa": ""})),
    ("zip archive", lambda: zipped({"users.csv": "Amara"})),
    ("empty", lambda: b""),
    ("empty", lambda: b"\xef\xbb\xbf \r\n,,\r\n"),
    ("empty", lambda: workbook(A=[])),
    ("damaged", lambda: REGISTER[:3000]),
    ("damaged", lambda: register_with(lambda xml: xml[:900])),
    ("damaged", lambda: register_with(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml)),
    ("damaged", lambda: bytes(range(256))),
    ("damaged", lambda: b"Amara\x00 Okafor\nBen Smith\n"),
    ("damaged", lambda: "Amara\nBen".encode("utf-16")[:-1]),
    ("No pupils' names", lambda: "Surname,Forename"),
    ("No pupils' names", lambda: "ID,Email\n1,a@s.example\n2,b@s.example"),
    ("No pupils' names", lambda: "ID,Login,Class\n1,user1,5O\n2,user2,5O"),
    ("No pupils' names", lambda: "21\n22\n23"),
    ("over 5 MB", lambda: b"a" * (MOST_BYTES + 1)),
    ("over 50 MB", lambda: register_with(lambda xml: xml + b" " * 50 * 2**20)),
    ("more than 10,000 rows", lambda: pupils(MOST_ROWS + 1)),
    (
        "more than 10,000 rows",
        lambda: register_with(
            lambda xml: xml.replace(b"</sheetData>", ROW * MOST_ROWS + b"</sheetData>")
        ),
    ),
    (
        "too many cells",
        lambda: register_with(lambda xml: xml.replace(b"<c ", b"<c/>" * 400_000 + b"<c ")),
    ),
    ("than 200 pupils", lambda: pupils(MOST_PUPILS + 1)),
    ("than 200 pupils", lambda: pupils(MOST_PUPILS + 1).replace("\n", ", ")),
    ("than 200 pupils", lambda: pupils(300).replace("\n", ", ")),
    ("row 2, “Bbbb", lambda: "Amara\nB" + "b" * LONGEST_NAME),
    ("longer than 60", lambda: "First,Last\n" + "A" * 30 + "," + "B" * 30),
    ("longer than 60", lambda: "a" * 1_000_000),
]


@pytest.mark.parametrize(("cause", "make"), REFUSED, ids=[cause for cause, _ in REFUSED])
def test_a_refusal_names_its_cause(cause, make):
    assert cause in refusal(make())


def test_a_list_at_the_limits_is_read():
    assert len(names(pupils(MOST_PUPILS))) == MOST_PUPILS
    assert names("a" * LONGEST_NAME) == ["a" * LONGEST_NAME]
    assert names("Amara" + "\n,," * 2 * MOST_ROWS) == ["Amara"]


def test_a_school_too_big_for_one_class_asks_for_one_to_be_picked():
    school = "Name,Class\n" + "\n".join(f"Pupil {n},{n % 10}A" for n in range(300))
    assert "Pick one class" in refusal(school)
    assert len(names(school, group="3A")) == 30


def test_a_sheet_that_misstates_its_size_is_read_in_full():
    assert len(names(register_with(lambda xml: xml.replace(b"A1:C8", b"A1:A1")))) == 5


def test_a_sheet_with_cdata_cells_is_read_in_full():
    def wrap(xml):
        return xml.replace(b"<t>", b"<t><![CDATA[").replace(b"</t>", b"]]></t>")

    assert len(names(register_with(wrap))) == 5


def spliced(original):
    """The file with one stretch of it replaced."""
    return st.builds(
        lambda at, length, new: original[:at] + new + original[at + length :],
        st.integers(0, len(original)),
        st.integers(0, 20),
        st.binary(max_size=8),
    )


PIECES = [
    *',,;\t\t\n\n\r"  .:-1(<@|\x00\u0301\u202e²',
    *["Name", "Surname", "First", "Student", "Class", "ID", "Role", "sep=", "Jr", "Mr ", "5O"],
    *["Amara", "OKAFOR", "Zoë", "Sam", " and ", "a@s.example", "Total", "Known as", "🎲"],
]
SAMPLE_BYTES = [path.read_bytes() for path in sorted(SAMPLES.glob("*.[ctx]*"))]
ANY_BYTES = st.one_of(
    st.binary(),
    st.text().map(str.encode),
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode),
    st.sampled_from(SAMPLE_BYTES).flatmap(spliced),
    st.builds(
        lambda at, new: register_with(lambda xml: xml[:at] + new + xml[at + len(new) :]),
        st.integers(0, 1500),
        st.text("019AZ<>", max_size=3).map(str.encode),
    ),
)


@settings(max_examples=300)
@given(ANY_BYTES, st.booleans())
def test_no_bytes_crash_the_reader(content, swap):
    try:
        found = reading(content, swap=swap)
    except Unreadable:
        return
    if not found.problem:
        shown = short_names.propose(found.names)
        assert 0 < len(set(map(same, shown))) == len(found.names) <= MOST_PUPILS
        assert all(0 < len(name.strip()) <= LONGEST_NAME and "\x00" not in name for name in shown)
