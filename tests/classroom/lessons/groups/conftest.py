import pytest

from tests import cast
from tests.classroom.lessons.groups import two_groups


@pytest.fixture
def school_class(owner):
    return cast.make_class(owner, cast.NAMES[:30])


@pytest.fixture
def pupils(school_class):
    return list(school_class.pupils.all())


@pytest.fixture
def lesson(school_class):
    return two_groups.start(school_class)
