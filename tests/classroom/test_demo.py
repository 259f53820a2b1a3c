from datetime import timedelta
from random import Random

from django.urls import reverse
from django.utils import timezone

from classroom import access
from classroom.demo import invented
from classroom.models import Lesson, Result, Source
from classroom.record.unit import Unit
from classroom.school_data.pool import SchoolPool
from classroom.understanding.answer_grid import AnswerGrid


def test_the_demo_class_is_in_mid_lesson_with_a_past_to_pool(owner):
    lesson = invented.invent(owner, Random(1))
    assert (lesson.stage, lesson.revealed, lesson.can_be_joined) == ("race", False, True)
    assert (lesson.results.count(), lesson.school_class.pupils.count()) == (24, 30)
    earlier = access.lessons_of(owner).filter(rules=lesson.rules, ended_at__isnull=False)
    assert len({each.school_class for each in earlier}) == 2


def test_the_demo_shows_who_understood_in_lessons_of_both_plans(owner, owner_client):
    lesson = invented.invent(owner, Random(1))
    assert AnswerGrid(lesson).activities == ["Does going first help?"]
    assert not lesson.questions.filter(is_open=True).exists()
    assert access.lessons_of(owner).started().get(plan="two-dice").roll_lists.count() == 10
    for past in access.lessons_of(owner).exclude(ended_at=None):
        grid = AnswerGrid(past)
        before = [each.prompt for each in grid.papers.questions if not each.is_exit]
        assert len(set(before)) == len(before)
        assert grid.exit_groups.secure
        assert grid.exit_groups.needing_help
    assert "pupils think that" in owner_client.get(lesson.school_class.get_absolute_url()).text
    for each in lesson.school_class.lessons.started():
        assert owner_client.get(each.get_absolute_url()).status_code == 200


def test_the_demo_shows_the_whole_unit_taught_under_way_and_prepared(owner, owner_client):
    lesson = invented.invent(owner, Random(1))
    unit = Unit(lesson.school_class.lessons.noting_work())
    assert all(part.taught for part in unit.parts)
    assert unit.next.running == [lesson]
    [prepared] = lesson.school_class.lessons.prepared()
    owner_client.post(reverse("start_lesson", args=[prepared.pk]))
    assert "What will the hills do" in owner_client.get(reverse("ask", args=[prepared.pk])).text


def test_the_demo_has_a_school_to_add(owner):
    school = SchoolPool(invented.invent(owner, Random(1)))
    assert school.turns.total() > 600
    assert school.totals.total() > 900


def test_everything_in_the_demo_is_stored_as_simulated(owner):
    invented.invent(owner, Random(1))
    assert set(Lesson.objects.values_list("simulated", flat=True)) == {True}
    assert set(Result.objects.values_list("source", flat=True)) == {Source.SIMULATED}


def test_the_demo_link_signs_in_and_leads_to_the_lesson(client, owner):
    lesson = invented.invent(owner, Random(1))
    link = invented.entrance_path(owner)
    assert client.get(link.replace("/demo/", "/demo/x")).status_code == 404
    assert client.get(link).url == lesson.get_absolute_url()
    assert client.get(lesson.school_class.get_absolute_url()).status_code == 200


def test_the_demo_link_opens_nothing_on_a_real_site(client, owner, lesson):
    assert client.get(invented.entrance_path(owner)).status_code == 404
    assert client.get(lesson.school_class.get_absolute_url()).status_code == 302


def test_the_demos_visitor_is_never_asked_for_a_password(client, owner, lesson, monkeypatch):
    Lesson.objects.update(simulated=True)
    client.get(invented.entrance_path(owner))
    later = timezone.now() + timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    client.post(reverse("delete_lesson", args=[lesson.pk]))
    assert not Lesson.objects.exists()
