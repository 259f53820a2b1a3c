import pytest
from click.testing import CliRunner

from dicerace_site.command import main
from tests.classroom.class_lists.lists import SAMPLES, THREE, workbook


def roster(*arguments, stdin=None):
    return CliRunner().invoke(main, ["roster", *map(str, arguments)], input=stdin)


def test_only_names_go_to_standard_output():
    result = roster(SAMPLES / "oneroster.csv")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [*THREE, "Jean-Luc De La Tour", "Zoë Müller"]
    assert "Skipped row 2. It looks like a teacher" in result.stderr


def test_the_previews_choices_are_options():
    book = workbook(
        A=[["Name"], ["Dev"]],
        B=[["Name", "Class", "X"], ["Ben", "5O", "Hill"], ["Zoë", "5P", "Roux"]],
    )
    options = ["--sheet", "B", "--class", "5P", "--column", 1, "--column", 3, "--swap"]
    assert roster("-", *options, stdin=book).stdout == "Roux Zoë\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-"], "PDF"),
        ([SAMPLES / "none.csv"], "Cannot open"),
        (["-", "--encoding", "polish"], "not a text encoding"),
        (["-", "--encoding", "base64"], "not a text encoding"),
        ([SAMPLES], "Cannot open"),
        ([SAMPLES / "webuntis.csv", "--class", "6b"], "no class “6b”. Classes for --class: 5a."),
        ([SAMPLES / "webuntis.csv", "--sheet", "A"], "no sheet “A”"),
        ([SAMPLES / "webuntis.csv", "--column", 9], "No pupils' names"),
    ],
)
def test_a_list_that_cannot_be_read_exits_2_with_the_cause(arguments, cause):
    result = roster(*arguments, stdin=b"%PDF-1.7")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_guessed_letters_are_said_and_can_be_chosen():
    guessed = roster(SAMPLES / "central-european-1250.csv")
    assert guessed.exit_code == 0
    assert "cp1252" in guessed.stderr
    assert "--encoding" in guessed.stderr
    chosen = roster(SAMPLES / "central-european-1250.csv", "--encoding", "cp1250")
    assert (chosen.stdout.splitlines()[0], chosen.stderr) == ("Jiří Dvořák", "")
    assert roster(SAMPLES / "excel-bom.csv").stderr == ""
