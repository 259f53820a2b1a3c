"""One class's lesson, through the real routes: a board and a tablet for each pupil."""

import asyncio
import json
import re
import time
from collections import Counter
from contextlib import suppress
from uuid import uuid4

from django.db import transaction

from classroom import access
from classroom.models import Lesson as StoredLesson
from classroom.models import Result
from races.core.sampling import sample
from races.games import GAMES
from tests import cast
from tests.benchmarks.school.device import Device, Failed, the_long_way

PUPILS = 30
# Each stage's share of the lesson.
_JOIN, _DEMO, _PREDICT, _RACE, _LOOK, _COMPARE = 0.3, 0.04, 0.2, 0.34, 0.06, 0.06
_CODE = re.compile(r'id="code"[^>]*>([^<]+)')
_RESULTS_IN = re.compile(r'id="results-in"[^>]*>\s*(\d+)')
_NAME_BUTTON = re.compile(r'name="pupil" value="([^"]+)"')


class Lesson:
    def __init__(self, site, teacher_cookies, class_id, game, source):
        self.class_id, self.game, self.source = class_id, game, source
        self.board = Device(site, **teacher_cookies)
        self.tablets = [Device(site) for _ in range(PUPILS)]
        self.turns = sample(GAMES[game].standard, PUPILS, source)
        self.pupil_ids = {}
        # When each result was tapped, and when the board first showed that many.
        self.tapped_at, self.shown_at = [], []
        self.acknowledged = Counter()
        self._polling = []

    async def teach(self, seconds):
        with suppress(Failed):
            await self.start()
            await self.everyone(self.join, seconds * _JOIN)
            await self.pace(stage="demo")
            await asyncio.sleep(seconds * _DEMO)
            await self.pace(stage="predict")
            await self.everyone(self.predict, seconds * _PREDICT)
            await self.pace(stage="race")
            await self.everyone(self.log_turns, seconds * _RACE)
            await self.wait_for_the_board()
            await self.pace(stage="look")
            await asyncio.sleep(seconds * _LOOK)
            await self.pace(stage="compare", revealed="true")
            await asyncio.sleep(seconds * _COMPARE)
        await self.end()

    async def seat_for_the_race(self):
        """Straight to the Race step, with every tablet polling."""
        await self.start()
        await self.pace(stage="race")
        stored = StoredLesson.objects.get(pk=self.id)
        with transaction.atomic():
            for at, pupil in enumerate(stored.school_class.pupils.all()):
                tablet, self.pupil_ids[at] = self.tablets[at], str(pupil.pk)
                cookie = cast.tablet_cookie(stored, [pupil])
                tablet.cookies = {access.TABLET_COOKIE: cookie, "csrftoken": "a" * 32}
                tablet.poll_url, tablet.poll_seconds = f"{self.path}tablet/poll/?v=0", 3
                if not tablet.site.early_answers:
                    tablet.poll_url = the_long_way(tablet.poll_url)

    async def race(self, seconds):
        """The first seconds of the Race step, with results coming as fast as in a whole lesson."""

        async def begin(pupil):
            self._poll(self.tablets[pupil], lambda fragment: None)

        await self.everyone(begin, 3)
        await self.everyone(self.log_turns, seconds, round(PUPILS * seconds / (300 * _RACE)))
        await self.wait_for_the_board()
        await self.end()

    async def start(self):
        new = f"/lessons/new/?class={self.class_id}&game={self.game}"
        await self.board.open(new)
        plan = {"school_class": self.class_id, "races_each": 1, "level": "older"}
        self.code = _CODE.search(await self.board.open(new, plan))[1]
        self.path = self.board.path
        self.id = self.path.split("/")[2]
        self._poll(self.board, self._watch_the_board)

    async def everyone(self, act, seconds, pupils=PUPILS):
        """Each pupil acts once, at a moment of their own within so many seconds."""

        async def in_time(pupil):
            await asyncio.sleep(self.source.uniform(0, seconds))
            with suppress(Failed):
                await act(pupil)

        await asyncio.gather(asyncio.sleep(seconds), *map(in_time, range(pupils)))

    async def pace(self, **settings):
        await self.board.ask(f"{self.path}pace/", settings, "HX-Request: true\r\n")
        self.board.refresh()

    async def join(self, pupil):
        tablet = self.tablets[pupil]
        await tablet.open("/join/")
        names = _NAME_BUTTON.findall(await tablet.open("/join/", {"code": self.code}))
        if len(names) != PUPILS:
            raise tablet.fail("/join/", "no names")
        await tablet.open(tablet.path, {"pupil": names[pupil]})
        self.pupil_ids[pupil] = names[pupil]
        self._poll(tablet, lambda fragment: None)

    async def predict(self, pupil):
        await self._send(pupil, self._entry(pupil, 0, self.source.randint(8, 30)))

    async def log_turns(self, pupil):
        entry = self._entry(pupil, 1, self.turns[pupil])
        self.tapped_at.append(time.perf_counter())
        # One tap in ten is a double tap.
        await asyncio.gather(*(self._send(pupil, entry) for _ in range(1 + (pupil % 10 == 0))))
        self.acknowledged[entry["pupil"], entry["turns"]] += 1

    async def wait_for_the_board(self):
        for _ in range(200):
            if len(self.shown_at) >= self.acknowledged.total():
                return
            await asyncio.sleep(0.05)

    def stop_polling(self):
        for task in self._polling:
            task.cancel()

    async def end(self):
        self.stop_polling()
        if self._polling:
            with suppress(Failed):
                await self.board.open(f"{self.path}end/", {})
        for device in (self.board, *self.tablets):
            device.close()

    def waits(self):
        """Seconds from the nth tap until the board showed n results."""
        return [shown - tap for tap, shown in zip(self.tapped_at, self.shown_at, strict=False)]

    def faults(self):
        """What was acknowledged, set against the database and against the board."""
        rows = Result.objects.filter(lesson=self.id).values_list("pupil", "turns")
        stored = Counter((str(pupil), turns) for pupil, turns in rows)
        return {
            "lost": (self.acknowledged - stored).total(),
            "doubled": stored.total() - len({pupil for pupil, _ in stored}),
            "never on the board": max(self.acknowledged.total() - len(self.shown_at), 0),
        }

    def _entry(self, pupil, number, turns):
        if pupil not in self.pupil_ids:
            raise Failed("This pupil never got in.")
        # `sure` answers in advance the question that a rare result is asked.
        entry = {"key": uuid4().hex, "pupil": self.pupil_ids[pupil], "number": number}
        return entry | {"turns": turns, "sure": turns, "source": "keypad"}

    async def _send(self, pupil, entry):
        tablet, path = self.tablets[pupil], f"{self.path}entries/"
        answer = await tablet.ask(path, entry, "Accept: application/json\r\n")
        if (state := json.loads(answer.body)["state"]) != "saved":
            raise tablet.fail(path, state)
        tablet.refresh()

    def _poll(self, device, on_fragment):
        if not device.poll_url:
            raise device.fail(device.path, "nothing to poll")
        self._polling.append(asyncio.create_task(device.keep_polling(on_fragment)))

    def _watch_the_board(self, fragment):
        if found := _RESULTS_IN.search(fragment):
            self.shown_at += [time.perf_counter()] * (int(found[1]) - len(self.shown_at))
