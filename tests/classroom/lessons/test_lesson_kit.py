import re

from django.urls import reverse

from classroom.lessons import codes, lifecycle


def kit(client, lesson, **query):
    return client.get(reverse("lesson_kit", args=[lesson.pk]), query)


def test_only_its_teacher_opens_a_lessons_kit(lesson, colleague_client, tablet_client):
    assert kit(colleague_client, lesson).status_code == 404
    assert kit(tablet_client, lesson).url.startswith(reverse("sign_in"))


def test_the_poster_is_there_only_while_the_code_works(lesson, owner_client, settings):
    settings.PUBLIC_URL = "https://dice.example"
    page = kit(owner_client, lesson).text
    assert codes.spaced(lesson.code) in page
    assert "dice.example/join" in page
    assert 'class="qr"' in page

    lifecycle.end(lesson)
    page = kit(owner_client, lesson).text
    assert "is-poster" not in page
    assert "no working code" in page


def test_names_are_printed_only_when_asked_for(lesson, pupils, owner_client):
    pupils[0].name, pupils[1].listed = "<i>Amara", False
    pupils[0].save()
    pupils[1].save()
    assert "Amara" not in kit(owner_client, lesson).text
    page = kit(owner_client, lesson, names=1).text
    assert "<bdi>&lt;i&gt;Amara</bdi>" in page
    assert f"<bdi>{pupils[1].name}</bdi>" not in page


def test_a_lessons_kit_neither_shows_the_exact_average_nor_links_to_it(lesson, owner_client):
    every_sheet = ["poster", "course", "rules", "record", "tally", "medals", "notes", "answers"]
    page = kit(owner_client, lesson, sheet=every_sheet).text
    assert "A 45-minute plan" in page
    assert not re.search(r"21\.[34]", re.sub(r"<[^>]*>", " ", page))
    assert not re.search(r'href="/(odds|rules|print|activities)/', page)


def test_the_reveal_adds_the_answer_sheet_unticked(lesson, owner_client):
    lesson.revealed = True
    lesson.save()
    assert "21.36" not in kit(owner_client, lesson).text
    assert "<dd>21.36</dd>" in kit(owner_client, lesson, sheet="answers").text
