import subprocess
import sys
from pathlib import Path

import pytest
import tzlocal
from django.core.exceptions import ImproperlyConfigured

from dicerace_site import environment
from tests.server import site_environment

MANAGE = Path(__file__).parents[2] / "manage.py"


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Dice.Example.org/", "https://dice.example.org"),
        ("https://dice.example.org:443", "https://dice.example.org"),
        ("http://dice.example.org:8080", "http://dice.example.org:8080"),
    ],
)
def test_the_public_address_is_spelled_as_an_origin(monkeypatch, given, origin):
    monkeypatch.setenv("DICERACE_PUBLIC_URL", given)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("DICERACE_PUBLIC_URL", "dice.example.org", environment.public_url),
        ("DICERACE_PUBLIC_URL", "https://example.org/dice", environment.public_url),
        ("DICERACE_TRUSTED_PROXIES", "*", environment.trusted_proxies),
        ("DICERACE_TIME_ZONE", "Narnia", environment.time_zone),
        ("DICERACE_TIME_ZONE", "../etc", environment.time_zone),
        ("DATABASE_URL", "mysql://u:hunter2@host/name", lambda: environment.database(Path())),
        ("DATABASE_URL", "postgres://u:hunter2@host:x/name", lambda: environment.database(Path())),
    ],
)
def test_a_bad_setting_is_refused_by_name_and_shows_no_password(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("own", "used"), [("Asia/Tokyo", "Asia/Tokyo"), (None, "UTC"), ("Narnia", "UTC")]
)
def test_dates_are_in_the_machines_own_time_zone_if_it_has_one(monkeypatch, own, used):
    monkeypatch.delenv("DICERACE_TIME_ZONE")
    monkeypatch.setattr(tzlocal, "get_localzone_name", lambda: own)
    assert environment.time_zone() == used


def test_the_public_https_address_alone_makes_the_deployment_check_clean(tmp_path):
    checked = subprocess.run(
        [sys.executable, MANAGE, "check", "--deploy"],
        env=site_environment(tmp_path, DICERACE_PUBLIC_URL="https://dice.example.org"),
        capture_output=True,
        text=True,
    )
    assert checked.stdout.strip() == "System check identified no issues (0 silenced)."
