from datetime import timedelta

from django.conf import settings

from classroom.accounts import staff
from dicerace_site import backups
from races.play.writes import KEPT_FOR


def test_the_note_gives_the_periods_that_are_in_force(client):
    note = " ".join(client.get("/privacy/").text.split())
    weeks = timedelta(seconds=settings.SESSION_COOKIE_AGE) // timedelta(weeks=1)
    assert f"backups expire after {backups.LIFE.days} days" in note
    assert f"cannot be guessed. Kept for {KEPT_FOR.days} days" in note
    assert f"with its note, lasts {staff.INVITATION_LIFE.days} days" in note
    assert f"signed in ({weeks} weeks)" in note


def test_a_pupil_gets_only_the_cookies_that_the_note_describes(client, lesson):
    client.get("/join/")
    client.post("/join/", {"code": lesson.code}, follow=True)
    days = {name: round(int(cookie["max-age"]) / 86400) for name, cookie in client.cookies.items()}
    assert days == {"tablet": 7, "device": 365, "csrftoken": 364}
