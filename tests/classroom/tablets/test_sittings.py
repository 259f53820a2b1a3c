"""Games that were strung together before sittings were stored."""

from importlib import import_module
from uuid import uuid4

from django.apps import apps

from classroom.models import Lesson
from tests import cast

migration = import_module("classroom.migrations.0002_lesson_sitting")


def test_stored_games_share_a_sitting_only_if_one_followed_another(school_class):
    # Adding a column gives every row the same default.
    alike = {"school_class": school_class, "rules": cast.rules(), "sitting": uuid4()}
    third = Lesson.objects.create(**alike)
    second = Lesson.objects.create(**alike, followed_by=third)
    first = Lesson.objects.create(**alike, followed_by=second)
    apart = Lesson.objects.create(**alike)
    migration.string_games_together(apps, None)
    sittings = dict(Lesson.objects.values_list("pk", "sitting"))
    assert sittings[first.pk] == sittings[second.pk] == sittings[third.pk] != sittings[apart.pk]
