"""python -m tests.benchmarks.roll: a roll with its redraw, beside an earlier commit's.

Each tree plays in a process of its own, and they take turns race by race, so that both meet the
same machine. The time is the CPU time of those processes.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

import click

HERE = Path(__file__).parent
TREE = HERE.parents[2]
WARM_UP = 2
FIGURES = {"cpu": "CPU ms", "html": "HTML bytes", "wire": "bytes on the wire"}


def start_player(stack, tree):
    data = stack.enter_context(TemporaryDirectory())
    environ = os.environ | {"DICERACE_DATA": data, "DATABASE_URL": "", "PYTHONPATH": str(tree)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, HERE / "player.py"]
    return stack.enter_context(subprocess.Popen(command, cwd=tree, env=environ, **pipes))


def play(player, *race):
    print(json.dumps(race), file=player.stdin, flush=True)
    return Counter(json.loads(player.stdout.readline()))


def unpack(stack, commit):
    folder = Path(stack.enter_context(TemporaryDirectory()))
    subprocess.run(["git", "archive", "-o", folder / "tree.zip", commit], cwd=TREE, check=True)
    unpack_archive(folder / "tree.zip", folder)
    return folder


@click.command(help=__doc__)
@click.option("--against", default="e099b12", show_default=True, help="The earlier commit.")
@click.option("--races", type=click.IntRange(1, 100), default=5, show_default=True)
def main(against, races):
    with ExitStack() as stack:
        players = [start_player(stack, tree) for tree in (unpack(stack, against), TREE)]
        print(f"| A roll, at {against} → now | {' | '.join(FIGURES.values())} |\n|---|---|---|---|")
        for game, place in product(("marathon", "swimming"), ("public", "table", "board")):
            totals = [Counter(), Counter()]
            # The first races are not counted: they load the templates and work out the odds.
            for seed, (player, total) in product(
                range(WARM_UP + races), zip(players, totals, strict=True)
            ):
                spent = play(player, game, place, seed)
                total.update(spent if seed >= WARM_UP else {})
            cells = []
            for figure in FIGURES:
                then, now = (total[figure] / total["rolls"] for total in totals)
                places = int(figure == "cpu")
                cells.append(f"{then:,.{places}f} → {now:,.{places}f} ({then / now:.1f}×)")
            print(f"| {game}, {place} | {' | '.join(cells)} |", flush=True)


main()
