import pytest

from classroom.models import Teacher
from classroom.sharing import shares


@pytest.fixture
def shared(school_class, colleague):
    shares.share(school_class, colleague)
    return school_class


@pytest.fixture
def third(db):
    return Teacher.objects.create_user("third")
