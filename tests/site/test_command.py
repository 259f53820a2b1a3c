"""`dicerace` itself, as a real process."""

import subprocess
import sys
from http.client import HTTPConnection
from urllib.request import urlopen

from click.testing import CliRunner

from dicerace_site.command import main
from tests.server import Server, dicerace, free_port


def try_to_serve(folder, port=None, **variables):
    port = port or free_port()
    return dicerace(folder, "--host", "127.0.0.1", "--port", port, "--no-browser", **variables)


def assert_one_plain_line(run, words):
    assert run.returncode == 1
    assert run.stdout == ""
    (line,) = run.stderr.splitlines()
    assert words in line


def test_the_first_run_makes_a_site_and_shows_the_first_teachers_link(tmp_path):
    with Server(tmp_path / "site") as server:
        assert urlopen(f"{server.url}/healthz").status == 200
        assert b'type="password"' in urlopen(server.first_teacher_link).read()
        assert "Tablets cannot connect" in server.output
    assert server.process.returncode == 0
    assert (server.folder / "dicerace.sqlite3").exists()
    assert not (server.folder / "backups").exists()


def test_behind_a_proxy_the_public_address_is_shown_and_served(folder):
    with Server(folder, DICERACE_PUBLIC_URL="https://dice.example.org") as server:
        assert "https://dice.example.org/join/" in server.output
        proxy = HTTPConnection("127.0.0.1", server.port)

        def get(path, **headers):
            proxy.request("GET", path, headers=headers)
            response = proxy.getresponse()
            response.read()
            return response

        page = get("/sign-in/", Host="dice.example.org")
        assert page.status == 200
        assert "Secure" in page.headers["Set-Cookie"]
        assert get("/sign-in/").headers["Location"] == "https://dice.example.org/sign-in/"
        assert get("/healthz").status == 200
        proxy.close()


def test_a_port_that_another_site_is_using_gets_one_plain_line(folder, tmp_path):
    with Server(folder) as server:
        run = try_to_serve(tmp_path / "other", server.port)
    assert_one_plain_line(run, f"Port {server.port} is in use")


def test_an_unwritable_folder_gets_one_plain_line(tmp_path):
    (tmp_path / "file").touch()
    assert_one_plain_line(try_to_serve(tmp_path / "file" / "site"), "Cannot write to the data")


def test_a_damaged_database_gets_one_plain_line(folder):
    (folder / "dicerace.sqlite3").write_text("Not a database. " * 100)
    assert_one_plain_line(try_to_serve(folder), "Cannot use the database")


def test_a_bad_setting_gets_one_plain_line(folder):
    assert_one_plain_line(try_to_serve(folder, DICERACE_PUBLIC_URL="dice"), "DICERACE_PUBLIC_URL")


def test_a_postgresql_that_is_not_there_gets_one_plain_line_without_its_password(folder):
    run = try_to_serve(folder, DATABASE_URL=f"postgres://u:hunter2@127.0.0.1:{free_port()}/x")
    assert_one_plain_line(run, "DATABASE_URL")
    assert "hunter2" not in run.stderr


def test_the_odds_need_no_data_folder(tmp_path):
    run = dicerace(tmp_path / "site", "odds", "marathon", DATABASE_URL="nonsense")
    assert "21.36" in run.stdout
    assert not (tmp_path / "site").exists()


def test_the_command_loads_nothing_heavy_until_it_is_needed():
    script = "import sys, dicerace_site.command; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"aiohttp", "django.db", "numpy", "openpyxl"}.isdisjoint(loaded)


def test_help_and_version():
    assert "--no-browser" in CliRunner().invoke(main, ["--help"]).output
    assert CliRunner().invoke(main, ["--version"]).output.startswith("dicerace 1.")


def test_a_serving_flag_before_a_subcommand_is_refused_rather_than_ignored():
    run = CliRunner().invoke(main, ["--host", "127.0.0.1", "odds", "marathon"])
    assert run.exit_code == 2
    assert "--host cannot come before `odds`" in run.output
