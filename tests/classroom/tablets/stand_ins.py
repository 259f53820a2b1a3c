"""What `test_any_order.py` knows of each tablet, entry and race, apart from the server."""

import json
import re
from dataclasses import dataclass, field
from html import unescape

from django.test import Client
from django.urls import reverse

from classroom.models import Prediction, Result
from classroom.models.racing import LessonRace
from tests.dice import Remote

# On screen each pupil takes their own number of turns, so a result shows whose race it was.
PACES = {"Amara": 1, "Ben": 2, "Chloé": 3}
SEAT = re.compile(r'data-pupil="([^"]+)" data-name="([^"]+)" data-saved="([^"]*)"')


def stored():
    """Turns by (lesson, name, race number), with a guess as race 0."""
    guesses = Prediction.objects.values_list("lesson", "pupil__name", "turns")
    results = Result.objects.values_list("lesson", "pupil__name", "number", "turns")
    return {(str(lesson), name, 0): str(turns) for lesson, name, turns in guesses} | {
        (str(lesson), name, number): str(turns or "x") for lesson, name, number, turns in results
    }


class Tablet:
    def __init__(self, lesson):
        self.client = Client()
        self.client.get(reverse("join_link", args=[lesson.join_token]))

    def look(self, page):
        self.poll_url = unescape(re.search(r'hx-get="([^"]+)"', page)[1])
        self.lesson = self.poll_url.split("/")[2]
        self.races_each = int(re.search(r'data-races-each="(\d+)"', page)[1])
        self.seats = {name: key for key, name, _ in SEAT.findall(page)}
        self.shown = {
            (self.lesson, name, int(number)): str(turns or "x")
            for _, name, saved in SEAT.findall(page)
            for number, turns in json.loads(unescape(saved)).items()
        }


@dataclass
class Sent:
    """An entry. The network may deliver it at any time, any number of times."""

    tablet: Tablet
    slot: tuple
    fields: dict
    # What its pupil saw there, or has agreed to replace.
    seen: set
    is_spent: bool = False
    earlier_tries: list = field(default_factory=list)


@dataclass
class Run:
    """A race on screen: the rolls that give each racer their pace, and the results that it made."""

    remote: Remote
    lesson: str
    names: list
    rolled: int = 0
    made: dict = field(default_factory=dict)

    @property
    def rolls(self):
        racing = [(turn, PACES[name]) for turn in (1, 2, 3) for name in self.names]
        return [12 if turn == pace else 2 for turn, pace in racing if turn <= pace]

    @property
    def race(self):
        return LessonRace.objects.get(pk=self.remote.url.split("/")[-2])
