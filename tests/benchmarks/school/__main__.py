"""python -m tests.benchmarks.school: a real server on loopback, and a school's worth of devices.

It works on a database of its own, which it removes: a file in a temporary folder, or with
DATABASE_URL, `test_<name>` on that PostgreSQL.
"""

import asyncio
import os
import sys

import click
from django.db import connection

import tests.environment  # noqa: F401
from dicerace_site.command.startup import load_site


@click.command(help=__doc__)
@click.option("--classes", type=click.IntRange(1, 100), help="One size, and no stored years.")
@click.option("--workers", type=click.IntRange(1, 16), default=2, show_default=True)
@click.option(
    "--seconds",
    type=click.IntRange(5, 2700),
    help="How long a lesson lasts.  [default: 7.5 for each class, and at least 30]",
)
@click.option("--no-early-answers", is_flag=True, help="Send every poll through Django's handler.")
@click.option("--tables", is_flag=True, help="Only tables that race on screen.")
@click.option("--race-only", is_flag=True, help="Only 30 s of the Race step: a quick comparison.")
def main(classes, workers, seconds, tables, race_only, no_early_answers):
    load_site()

    from dicerace_site.server import allow_many_connections
    from tests.benchmarks.school.trials import WHOLE_SCHOOL, Trials

    async def run():
        try:
            if race_only:
                return await trials.lessons(classes or WHOLE_SCHOOL, 30, race_only=True)
            if tables:
                return await trials.tables(classes or WHOLE_SCHOOL, seconds or 300)
            for size in [classes] if classes else [1, 4, WHOLE_SCHOOL]:
                p95 = await trials.lessons(size, seconds or max(7.5 * size, 30))
            await trials.poll_cost()
            await trials.burst()
            await trials.crowding()
            if not classes:
                await trials.years()
            return p95
        finally:
            # Async code is given a connection of its own.
            connection.close()

    allow_many_connections()
    sys.stdout.reconfigure(line_buffering=True)
    trials = Trials(workers, not no_early_answers)
    print(f"{connection.display_name}, {workers} workers, {os.cpu_count()} cores")
    own_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    connection.close()
    try:
        p95 = asyncio.run(run())
    finally:
        connection.creation.destroy_test_db(own_name, verbosity=0)
    for error, count in trials.errors.most_common():
        print(f"{count} x {error}")
    print(f"\np95 ms: {p95:.0f}, errors: {trials.errors.total()}, lost: {trials.lost}")
    sys.exit(1 if trials.errors or trials.lost else 0)


main()
