"""One class whose tables all race on screen, while its board shows the results coming in."""

import asyncio
import html
import re
import time
from contextlib import suppress

from classroom import access
from classroom.lessons import lifecycle, pacing
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import LessonRace
from classroom.models.lessons import MOST_RACES_EACH
from races.core.meet import is_screen_roll
from tests import cast
from tests.benchmarks.roll.patching import patched
from tests.benchmarks.school import records
from tests.benchmarks.school.device import POLL_TIMEOUT, TIMEOUT, Device, Failed

TABLES, SECONDS_A_ROLL = 10, 4


class Table(Device):
    """A tablet on a race's page."""

    def __init__(self, site, lesson, pupils):
        super().__init__(site, **{access.TABLET_COOKIE: cast.tablet_cookie(lesson, pupils)})
        self.lesson, self.waits, self.finishes = lesson, [], 0
        self.whole_screens = 0

    async def start(self):
        await self.open("/tablet/")
        self.shown = await self.open(f"/lessons/{self.lesson.pk}/table-race/", {})
        self._held, self._markup = "none", ""
        # The page has a second poll, for the lesson's stage. That one is left to `keep_polling`.
        self._note_poll(self.shown.partition('id="away"')[2])
        self._news = self._version()
        await self._move("onwards")

    async def poll(self):
        """As static/js/tablet/away.js does: only when the race has brought news."""
        return None if self._news == self._version() else await super().poll()

    def _version(self):
        return re.search(r"v=(\d+)", self.poll_url)[1]

    async def race(self, seconds):
        """A roll on a steady beat, whatever the last one took, and the page's own polls between."""
        began = time.perf_counter()
        for beat in range(int(seconds // SECONDS_A_ROLL)):
            due = began + beat * SECONDS_A_ROLL
            await asyncio.sleep(due - time.perf_counter())
            with suppress(Failed):
                if "data-finished" in self.shown:
                    await self.start()
                    continue
                # After a timeout, the move that was due may still be, or may have been made.
                move = "onwards" if 'data-scene="draw"' in self.shown else "roll"
                if not await self._move(move) or move != "roll":
                    continue
                self.waits.append(time.perf_counter() - due)
                self.finishes += "data-finished" in self.shown
                if time.perf_counter() + self.poll_seconds < due + SECONDS_A_ROLL:
                    await asyncio.sleep(self.poll_seconds)
                    await self._redraw(self._read('data-live hx-get="'), None, POLL_TIMEOUT)

    async def _move(self, move):
        steps = self._read('data-steps="')
        fields = {"move": move, "version": self._read('name="version" value="'), "steps": steps}
        answer = await self._redraw(f"{self.path}move/", fields, TIMEOUT)
        if int(self._read('data-steps="')) != int(steps) + 1:
            raise self.fail(self.path, "a move that did not show")
        return answer.headers["race-move"] == "made"

    async def _redraw(self, path, fields, timeout):
        headers = f"HX-Request: true\r\nRace-Markup: {self._held}\r\n"
        answer = await self.ask(path, fields, headers, timeout)
        if answer.status == 200:
            self.shown = self._markup = patched(self._markup, answer.text)
            self.whole_screens += self._held != "none" and self.shown == answer.text
            self._held, self._news = answer.headers["race-markup"], answer.headers["race-news"]
            if self._news != self._version():
                self.refresh()
        return answer

    def _read(self, before):
        return html.unescape(re.search(f'{before}([^"]+)', self.shown)[1])


class RacingClass:
    """Its pupils are seated beforehand: the other lessons measure joining."""

    def __init__(self, site, game):
        school_class, cookies = records.new_teacher()
        self.lesson = lifecycle.start(
            school_class, cast.rules(game), LessonSetup(races_each=MOST_RACES_EACH)
        )
        pacing.pace(self.lesson, {"stage": "race"})
        pupils = list(school_class.pupils.all())
        self.tables = [Table(site, self.lesson, pupils[at::TABLES]) for at in range(TABLES)]
        self.board = Device(site, **cookies)

    async def start(self):
        await self.board.open(self.lesson.get_absolute_url())
        for table in self.tables:
            await table.start()

    async def race(self, seconds, source):
        async def in_its_own_time(table):
            await asyncio.sleep(source.uniform(0, SECONDS_A_ROLL))
            await table.race(seconds)

        devices = (self.board, *self.tables)
        polling = asyncio.gather(*(each.keep_polling(lambda fragment: None) for each in devices))
        await asyncio.gather(*map(in_its_own_time, self.tables))
        polling.cancel()
        with suppress(asyncio.CancelledError):
            await polling
        for device in devices:
            device.close()

    def lost(self):
        """Rolls and results that a tablet showed, and the database lacks."""
        steps = " ".join(
            LessonRace.objects.filter(lesson=self.lesson).values_list("steps", flat=True)
        )
        rolls = sum(len(table.waits) for table in self.tables)
        results = sum(table.finishes * records.PUPILS // TABLES for table in self.tables)
        stored = sum(map(is_screen_roll, steps.split()))
        return max(rolls - stored, 0) + max(results - self.lesson.results.count(), 0)
