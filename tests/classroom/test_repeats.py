"""A double tap on something that cannot be done twice."""

import pytest
from django.urls import reverse

from classroom.models import Teacher


@pytest.fixture(params=["delete_class", "delete_lesson", "delete_colleague"])
def path(request, lesson):
    leaver = Teacher.objects.create_user("leaver", is_active=False)
    things = {"class": lesson.school_class, "lesson": lesson, "colleague": leaver}
    return reverse(request.param, args=[things[request.param.removeprefix("delete_")].pk])


def test_a_second_tap_on_delete_gets_the_first_taps_answer(owner_client, path):
    first, second = (owner_client.post(path, follow=True) for _tap in range(2))
    assert second.redirect_chain == first.redirect_chain != []
    assert "deleted." in second.text


def test_back_after_deleting_is_no_dead_end(owner_client, path):
    assert owner_client.post(path).url == owner_client.get(path).url


def test_nobody_else_hears_what_was_deleted(owner_client, colleague_client, path):
    owner_client.post(path)
    assert colleague_client.post(path).status_code == 404
