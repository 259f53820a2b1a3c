from importlib import import_module

import pytest
from click.testing import CliRunner
from django.test import Client

from dicerace_site.command import main
from tests.classroom.accounts.test_sign_in import sign_in


@pytest.fixture
def run(db, monkeypatch):
    # The test database is already open and up to date.
    module = import_module("dicerace_site.command.reset_password")
    monkeypatch.setattr(module, "open_site", lambda: None)
    return lambda name, typed="": CliRunner().invoke(main, ["reset-password", name], input=typed)


def test_it_rescues_a_teacher_who_has_run_out_of_tries(run, owner):
    browser = Client()
    for _ in range(10):
        sign_in(browser, password="wrong")
    outcome = run("Owner", "green-walrus-77\n" * 2)
    assert outcome.exit_code == 0
    assert "walrus" not in outcome.output
    assert sign_in(browser, password="green-walrus-77").status_code == 302


def test_a_weak_password_is_explained_and_changes_nothing(run, owner):
    outcome = run("owner", "abc\n")
    assert outcome.exit_code != 0
    assert "too short" in outcome.output
    assert sign_in(Client()).status_code == 302


def test_an_unknown_name_is_told_the_real_ones(run, owner, colleague):
    outcome = run("nobody")
    assert outcome.exit_code == 2
    assert "colleague, owner" in outcome.output


def test_a_new_site_points_to_the_first_link(run):
    assert "no teachers yet" in run("nobody").output
