"""The measurements. Each starts a server of its own, and prints what it finds."""

import asyncio
import socket
import statistics
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random

from django.conf import settings

from classroom.models import Result
from tests.benchmarks.school import records
from tests.benchmarks.school.device import Device, Site
from tests.benchmarks.school.lesson import PUPILS, Lesson
from tests.benchmarks.school.meter import Meter, postgresql_process
from tests.benchmarks.school.tables import TABLES, RacingClass
from tests.server import DICERACE, Server, on_the_test_database

WHOLE_SCHOOL = 40


@dataclass
class Trials:
    workers: int
    early_answers: bool
    source: Random = field(default_factory=lambda: Random(1))
    errors: Counter = field(default_factory=Counter)
    lost: int = 0

    async def lessons(self, classes, seconds, race_only=False):
        """Whole lessons, side by side. Returns the 95th percentile from tap to board, in ms."""
        with self._serving() as (server, site):
            lessons = [self._lesson(site, number) for number in range(classes)]
            for lesson in lessons if race_only else ():
                await lesson.seat_for_the_race()
            meter, database = Meter(server.processes()[0]), postgresql_process()
            database_meter = database and Meter(database)
            began, own_cpu = time.perf_counter(), time.process_time()

            async def teach(number, lesson):
                # Teachers do not all press their buttons in the same instant.
                await asyncio.sleep(seconds / 8 * number / classes)
                await (lesson.race if race_only else lesson.teach)(seconds)

            watching = asyncio.create_task(meter.watch())
            await asyncio.gather(*(teach(*pair) for pair in enumerate(lessons)))
            watching.cancel()
            took = time.perf_counter() - began
            cpu = f"server {meter.cores:.2f}"
            cpu += f", PostgreSQL {database_meter.cores:.2f}" if database_meter else ""
            cpu += f", this client {(time.process_time() - own_cpu) / took:.2f}"
        waits = [1000 * wait for lesson in lessons for wait in lesson.waits()]
        if len(waits) < 2:
            sys.exit(f"No results reached a board: {dict(site.errors)}")
        faults, what = self._audit(lessons), "some results" if race_only else "a lesson"
        p95 = statistics.quantiles(waits, n=20, method="inclusive")[-1]
        print(
            f"\n{classes} x ({PUPILS} tablets and a board), {what} in {seconds:.0f} s\n"
            f"  tap to board, ms: p50 {statistics.median(waits):.0f}, p95 {p95:.0f}, "
            f"slowest {max(waits):.0f}\n"
            f"  results: {len(waits)}, {faults}\n"
            f"  requests: {site.requests} ({site.requests / took:.0f} a second), "
            f"errors {site.errors.total()}\n"
            f"  CPU, cores: {cpu}\n"
            f"  server memory at its peak: {meter.peak_megabytes:.0f} MB"
        )
        return p95

    async def tables(self, classes, seconds):
        """Every table races on screen. Returns the 95th percentile from roll to screen, in ms."""
        with self._serving() as (server, site):
            games = cycle(("marathon", "swimming"))
            school = [RacingClass(site, game) for game in islice(games, classes)]
            await asyncio.gather(*(each.start() for each in school))
            meter, own_cpu = Meter(server.processes()[0]), time.process_time()
            await asyncio.gather(*(each.race(seconds, self.source) for each in school))
            cpu = f"server {meter.cores:.2f}"
            cpu += f", this client {(time.process_time() - own_cpu) / seconds:.2f}"
        tables = [table for each in school for table in each.tables]
        waits = [1000 * wait for table in tables for wait in table.waits]
        lost = sum(each.lost() for each in school)
        self.lost += lost
        p95 = statistics.quantiles(waits, n=20, method="inclusive")[-1]
        print(
            f"\n{classes} x ({TABLES} tables and a board), racing for {seconds:.0f} s\n"
            f"  roll to screen, ms: p50 {statistics.median(waits):.0f}, p95 {p95:.0f}, "
            f"slowest {max(waits):.0f}\n"
            f"  rolls: {len(waits)}, sent whole {sum(table.whole_screens for table in tables)}, "
            f"finishes {sum(table.finishes for table in tables)}, lost {lost}\n"
            f"  CPU, cores: {cpu}\n"
            f"  server memory: {meter.peak_megabytes:.0f} MB"
        )
        return p95

    async def burst(self, times=5):
        with self._serving() as (_, site):
            lessons, slowest = [self._lesson(site, number) for number in range(times)], []
            for lesson in lessons:
                await self._ready_to_race(lesson)
                await lesson.everyone(lesson.log_turns, 0)
                await lesson.wait_for_the_board()
                await lesson.end()
                slowest.append(f"{1000 * (lesson.shown_at[-1] - lesson.tapped_at[0]):.0f}")
        faults = self._audit(lessons)
        print(f"\n{PUPILS} pupils press Save in the same instant, {times} times")
        print(f"  all on the board after, ms: {', '.join(slowest)}; {faults}")

    async def crowding(self):
        """One worker, as on a laptop. A third of the class saves in each of three conditions."""
        with self._serving(workers=1) as (_, site), ExitStack() as stalled:
            lesson, pupils = self._lesson(site, 0), iter(range(PUPILS))
            await self._ready_to_race(lesson)

            async def save(condition):
                times = []
                for pupil in islice(pupils, PUPILS // 3):
                    await asyncio.sleep(0.3)
                    times.append(await _milliseconds(lesson.log_turns(pupil)))
                print(f"  {condition:<28}{statistics.median(times):5.0f}{max(times):5.0f}")

            async def simulate():
                with closing(Device(site)) as pupil:
                    while True:
                        await pupil.ask("/odds/marathon/?races=10000", timeout=60)

            print("\nSaving a result on one worker, median and slowest, ms")
            await save("alone")
            simulating = [asyncio.create_task(simulate()) for _ in range(10)]
            await save("beside ten pupils simulating")
            for task in simulating:
                task.cancel()
            for _ in range(100):
                tablet = stalled.enter_context(socket.create_connection(("127.0.0.1", site.port)))
                tablet.sendall(b"POST /join/ HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n")
            await save("beside 100 stalled saves")
            await lesson.wait_for_the_board()
            await lesson.end()
        self._audit([lesson])

    async def poll_cost(self, rounds=3, lanes=8, each=150):
        command = (sys.executable, "-m", "tests.benchmarks.school.bare_view")
        with self._serving(command) as (server, site):
            lesson = self._lesson(site, 0)
            await self._ready_to_race(lesson)
            lesson.stop_polling()
            tablet = lesson.tablets[0]
            askers = {"bare view": tablet, "board's poll": lesson.board, "tablet's poll": tablet}

            async def keep_asking(device, path):
                for _ in range(each):
                    if (await device.ask(path, None, "HX-Request: true\r\n")).status != 204:
                        raise device.fail(path, "a change")

            costs = {name: [] for name in askers}
            for _ in range(rounds):
                for name, device in askers.items():
                    await device.open(device.path)
                    path = "/bare/" if name == "bare view" else device.poll_url
                    meter = Meter(server.processes()[0])
                    await asyncio.gather(*(keep_asking(device, path) for _ in range(lanes)))
                    costs[name].append(1000 * meter.cpu_seconds / (lanes * each))
            await lesson.end()
        print("\nServer CPU for a request when nothing has changed")
        bare = statistics.median(costs["bare view"])
        for name, cost in costs.items():
            cost = statistics.median(cost)
            print(f"  {name:<18}{cost:5.2f} ms  x{cost / bare:.1f}")

    async def years(self):
        """Two servers are asked in turn, so that a busy moment slows both alike."""
        teachers = [records.new_teacher() for _ in range(WHOLE_SCHOOL)]
        classes, (school_class, cookies) = [pair[0] for pair in teachers], teachers[0]
        records.store_a_year(classes, 0, self.source)
        after_one = Result.objects.count()
        with records.copy_of_the_database() as copy:
            for years_ago in range(1, 10):
                records.store_a_year(classes, years_ago, self.source)
            after_ten = Result.objects.count()
            print(f"\nMedian ms with one year stored ({after_one} results), and ten ({after_ten})")
            with self._serving(database=copy) as (_, young), self._serving() as (_, old):
                lessons = [
                    Lesson(site, cookies, school_class.pk, "marathon", Random(1))
                    for site in (young, old)
                ]
                one, ten = [await self._pages(lesson) for lesson in lessons]
                for name in one:
                    pairs = [
                        [await _milliseconds(pages[name](pupil)) for pages in (one, ten)]
                        for pupil in range(PUPILS)
                    ]
                    medians = map(statistics.median, zip(*pairs, strict=True))
                    print(f"  {name:<20}", *(f"{median:6.1f}" for median in medians))
                for lesson in lessons:
                    await lesson.end()

    async def _pages(self, lesson):
        """How a pupil, given by number, or their teacher asks for each page."""
        await self._ready_to_race(lesson)
        lesson.stop_polling()
        board, tablet = lesson.board, lesson.tablets[0]
        await board.poll()

        def page(device, path, fields=None):
            return lambda _: device.ask(path, fields)

        return {
            "unchanged poll": page(board, board.poll_url),
            "join with a code": page(tablet, "/join/", {"code": lesson.code}),
            "save a result": lesson.log_turns,
            "tablet": page(tablet, "/tablet/"),
            "board": page(board, lesson.path),
            "results grid": page(board, f"{lesson.path}results/"),
            "my classes": page(board, "/classes/"),
            "a class's record": page(board, f"/classes/{lesson.class_id}/"),
            "compare classes": page(board, "/classes/compare/"),
        }

    async def _ready_to_race(self, lesson):
        await lesson.start()
        await lesson.everyone(lesson.join, 1)
        await lesson.pace(stage="race")
        # Time for every tablet to hear of it.
        await asyncio.sleep(3.5 + self.source.random() / 5)

    def _lesson(self, site, number):
        school_class, cookies = records.new_teacher()
        game = ("marathon", "swimming")[number % 2]
        return Lesson(site, cookies, school_class.pk, game, self.source)

    def _audit(self, lessons):
        faults = Counter()
        for lesson in lessons:
            if lesson.tapped_at:
                faults.update(lesson.faults())
        self.lost += faults.total()
        return ", ".join(f"{kind} {count}" for kind, count in faults.items())

    @contextmanager
    def _serving(self, command=(DICERACE,), database=None, workers=None):
        variables = on_the_test_database(database) | {"PYTHONPATH": sys.path[0]}
        folder = settings.DATA_FOLDER / "server"
        workers = workers or self.workers
        with Server(folder, "--workers", workers, command=command, **variables) as server:
            site = Site(server.port, self.early_answers)
            yield server, site
        self.errors += site.errors
        print(server.complaints, end="")


async def _milliseconds(request):
    began = time.perf_counter()
    await request
    return 1000 * (time.perf_counter() - began)
