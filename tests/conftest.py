import gc

import pytest
from django.test import Client
from hypothesis import settings as hypothesis_settings

from classroom import access
from classroom.lessons import lifecycle
from classroom.models import Teacher
from dicerace_site.garbage import collect_seldom
from races.play import writes
from tests import cast
from tests.dice import ScriptedDice

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
collect_seldom()


def pytest_collection_finish():
    """As in the server, what has been imported is never searched for garbage again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture(autouse=True)
def _quick_clients(settings):
    """Or WhiteNoise would list every static file anew for each test client."""
    settings.WHITENOISE_AUTOREFRESH = True


@pytest.fixture
def dice(monkeypatch):
    monkeypatch.setattr(writes, "source", ScriptedDice())
    return writes.source


@pytest.fixture
def owner(db):
    return Teacher.objects.create_superuser("owner", password=cast.PASSWORD)


@pytest.fixture
def colleague(db):
    return Teacher.objects.create_user("colleague", password=cast.PASSWORD)


@pytest.fixture
def owner_client(owner):
    return cast.signed_in(owner)


@pytest.fixture
def colleague_client(colleague):
    return cast.signed_in(colleague)


@pytest.fixture
def school_class(owner):
    return cast.make_class(owner)


@pytest.fixture
def pupils(school_class):
    return list(school_class.pupils.all())


@pytest.fixture
def lesson(school_class):
    return lifecycle.start(school_class, cast.rules())


@pytest.fixture
def tablet_client(lesson, pupils):
    """A tablet in the lesson, with the first three pupils at its table."""
    client = Client()
    client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils[:3])
    return client
