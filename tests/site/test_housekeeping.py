"""The daily copy, and clearing away what has expired."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.sessions.models import Session

from dicerace_site import backups, housekeeping
from tests.site.folders import daily, damage, note, notes

pytestmark = pytest.mark.django_db


@pytest.fixture
def site(folder, monkeypatch):
    monkeypatch.setattr(backups, "database_file", lambda: folder / "dicerace.sqlite3")
    return folder


def test_there_is_one_copy_a_day_and_it_keeps_up_with_the_day(site, owner):
    note(site, "morning")
    housekeeping.tidy()
    (today,) = daily(site)
    yesterday = datetime.now(UTC).date() - timedelta(1)
    earlier = shutil.copy(today, today.with_name(f"daily-dicerace-{yesterday}.sqlite3"))
    note(site, "afternoon")
    housekeeping.tidy()
    assert daily(site) == [earlier, today]
    assert (notes(earlier), notes(today)) == (["morning"], ["morning", "afternoon"])


def test_damage_is_logged_and_never_reaches_the_daily_copy(site, owner, caplog):
    housekeeping.tidy()
    good = daily(site)[0].read_bytes()
    damage(site)
    housekeeping.tidy()
    assert [copy.read_bytes() for copy in site.glob("backups/*")] == [good]
    assert "the database is damaged" in caplog.text


def test_no_automatic_copy_nor_any_scrap_of_one_lasts_over_30_days(site):
    def before(days):
        return f"before-restore-{datetime.now(UTC) - timedelta(days):%Y-%m-%d-%H%M%S-%f}.sqlite3"

    def day(days):
        return f"daily-dicerace-{datetime.now(UTC) - timedelta(days):%Y-%m-%d}.sqlite3"

    old = {before(30.1), f"{before(31)}-wal", day(30), f"{day(45)}.0a1b2c3d.draft"}
    young = {before(29.9), day(29), "before-easter.sqlite3", "dicerace-2001-01-01.sqlite3"}
    (site / "backups").mkdir()
    for name in old | young:
        (site / "backups" / name).touch()
    (site / "dicerace.sqlite3.0a1b2c3d.draft").touch()
    housekeeping.tidy()
    assert {path.name for path in site.glob("backups/*")} == young | {day(0)}
    assert list(site.glob("*.draft")) == []


def test_expired_sessions_are_cleared(site):
    now = datetime.now(UTC)
    Session.objects.create(session_key="expired", expire_date=now - timedelta(1))
    Session.objects.create(session_key="current", expire_date=now + timedelta(1))
    housekeeping.tidy()
    assert [session.pk for session in Session.objects.all()] == ["current"]
