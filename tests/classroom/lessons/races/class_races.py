"""Starting a class's races through their routes, and reading what came of them."""

from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.models.racing import Entry
from tests import cast
from tests.dice import Remote

# A 10, 11 or 12 finishes in one turn.
SPLASH = cast.rules("swimming", pool=3, lengths=1)


def draw(client, lesson, **fields):
    return client.post(reverse("lesson_races", args=[lesson.pk]), {"format": "single"} | fields)


def on_board(client, lesson, **fields):
    return Remote(client, draw(client, lesson, **fields).url).onwards()


def at_table(client, lesson):
    return Remote(client, client.post(reverse("table_race", args=[lesson.pk])).url)


def another_tablet(lesson, pupils):
    client = Client()
    client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils)
    return client


def recorded(lesson):
    return sorted(lesson.results.values_list("pupil__name", "turns"))


def racers(race):
    entries = Entry.objects.filter(racer__race=race.url.split("/")[-2]).order_by("racer__drawn")
    return [entry.pupil.name for entry in entries]
