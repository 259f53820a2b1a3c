import json
import re
from fractions import Fraction

import pytest
from click.testing import CliRunner

from dicerace_site.command.odds import odds
from races.games import GAMES
from tests.benchmarks.odds import COSTLY
from tests.server import dicerace


def run(*arguments):
    return CliRunner().invoke(odds, arguments)


def test_people_get_a_table():
    lines = [line.split() for line in run("swimming").output.splitlines()]
    assert ["Exact", "average", "11.13"] in lines
    assert ["Dead", "heats"] in lines
    assert ["8", "1.73%", "1.73%", "##"] in lines


def test_every_option_of_every_game_is_a_flag():
    flags = re.findall(r"^  (--[\w-]+)", run("--help").output, re.MULTILINE)
    assert {*flags} >= {f"--{name}" for game in GAMES.values() for name in game.standard.options()}
    assert "From 5 to 420 squares. Default: 42." in " ".join(run("--help").output.split())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["marathon", "--length", "4"], "--length"),
        (["marathon", "--length", "-4"], "--length"),
        (["marathon", "--length", ""], "--length"),
        (["marathon", "--length"], "--length"),
        (["marathon", "--hills", "a\nb"], "--hills"),
        (["marathon", "--pace", "1,1,1,1,0,0,0,0,0,0,0", "--json"], "square 32"),
        (["marathon", "--colour", "red"], "--colour"),
        (["marathon", "--fast-start"], "--fast-start"),
        (["swimming", "--pool", "20", "--lengths", "60"], "--lengths"),
        (["chess"], "chess"),
        ([], "GAME"),
    ],
)
def test_a_mistake_gets_status_2_and_one_line_that_names_it(arguments, named):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert named in line


@pytest.mark.parametrize(("game", "options"), COSTLY.values(), ids=COSTLY)
def test_the_costliest_rules_have_an_exact_mean_that_can_be_read_back(game, options):
    switches = ("second-wind", "fast-start", "false-start")
    flags = [f"--{name}" if name in switches else f"--{name}={n}" for name, n in options.items()]
    figures = json.loads(run(game, *flags, "--json").output)
    assert float(Fraction(figures["mean_exact"])) == figures["mean"]
    # With loops, thousands of lengths are each too unlikely to be listed.
    assert sum(figures["chance"].values()) == pytest.approx(1, abs=1e-8)


def test_the_real_command_needs_no_data_folder(tmp_path):
    folder = tmp_path / "site"
    assert "21.36" in dicerace(folder, "odds", "marathon").stdout
    refused = dicerace(folder, "odds", "marathon", "--wall", "99")
    assert (refused.returncode, refused.stderr) == (2, "Error: --wall: 99 is not from 1 to 41.\n")
    assert not folder.exists()
