"""Times our exact odds beside icepool's, and the odds page: `python -m tests.benchmarks.odds`."""

import platform
import subprocess
import sys
import time
from functools import partial
from importlib import import_module
from urllib.parse import urlencode

from races.core.averages import sums_for
from races.core.chain import chain_for
from races.core.options import spell_squares
from races.core.walk import exact_finishes
from races.games import GAMES
from tests.benchmarks import icepool_peer

RUNS = 7
STANDARD = ("marathon", {})


def loops(short_cuts, far_back):
    """420 km with 30 jumps, rests on all other squares, and a different move for each total."""
    jumps = dict.fromkeys(short_cuts, 420)
    for number in range(30 - len(jumps)):
        square = 418 - 13 * number
        jumps[square] = 20 + number if number < far_back else square - 40
    return "marathon", {
        "length": "420",
        "second-wind": "1",
        "water": "none",
        "wall": "none",
        "pace": "1,2,3,4,5,6,7,8,9,10,12",
        "jumps": ",".join(f"{start}:{end}" for start, end in jumps.items()),
        "rests": spell_squares(set(range(1, 420)) - set(jumps)),
    }


# For each game, the most work that a random search of charts found; the longest tail without
# loops; and the most positions with nearly the deepest trap that is allowed.
COSTLY = {
    "420 km, second wind, all hills": (
        "marathon",
        {"length": "420", "second-wind": "1", "hills": "1-419", "wall": "200", "water": "1-419"}
        | {"pace": "12,3,0,0,0,0,0,0,0,11,5"},
    ),
    "60 lengths of 20, own chart": (
        "swimming",
        {"pool": "20", "lengths": "60", "fast-start": "1", "false-start": "1"}
        | {"pace": "9,2,4,5,0,0,0,6,1,7,8"},
    ),
    "13 km, only a 12 moves": (
        "marathon",
        {"length": "13", "water": "none", "pace": "0,0,0,0,0,0,0,0,0,0,1"},
    ),
    "420 km, 30 jumps, rests, own chart": loops((3, 4, 5, 6, 7, 8), 15),
}


def marathon(length, turns):
    rules = GAMES["marathon"].rules({"length": str(length)})
    return {turn: chance for (turn, _), chance in exact_finishes(rules, turns).chances.items()}


def marathon_mean():
    return chain_for(GAMES["marathon"].standard).mean


def designed():
    return GAMES["marathon"].rules({"jumps": "5:13,27:14,38:29", "rests": "22"})


def designed_lengths():
    return {turn: chance for (turn, _), chance in exact_finishes(designed(), 100).chances.items()}


def swimming():
    chances = exact_finishes(GAMES["swimming"].standard, 40).chances
    return {(turn, 12 - rank): chance for (turn, rank), chance in chances.items()}


DISTRIBUTIONS = {
    "marathon, to turn 60": (lambda: marathon(42, 60), icepool_peer.workload_a),
    "swimming by touching total, to turn 40": (swimming, icepool_peer.workload_c),
    "420 km marathon, to turn 400": (lambda: marathon(420, 400), icepool_peer.workload_d),
    "course with loops, to turn 100": (designed_lengths, icepool_peer.workload_e),
}
MEAN = {
    "marathon mean": (marathon_mean, icepool_peer.workload_b),
    "course with loops, mean": (lambda: chain_for(designed()).mean, icepool_peer.workload_f),
}


def clear_caches():
    """Every cache in `races`, found by looking so that a new one cannot be missed."""
    for name, module in list(sys.modules.items()):
        if name.startswith("races."):
            for value in vars(module).values():
                if callable(getattr(type(value), "cache_clear", None)):
                    value.cache_clear()
    icepool_peer.clear_caches()


def cold(*functions):
    """Each one's least processor ms, and its answer. They take turns, to share any noise."""
    results = [(float("inf"), None)] * len(functions)
    for _ in range(RUNS):
        for index, function in enumerate(functions):
            clear_caches()
            start = time.process_time()
            answer = function()
            results[index] = min(results[index][0], (time.process_time() - start) * 1000), answer
    return results


def compare(workloads):
    ratios = []
    for name, functions in workloads.items():
        (ours, our_answer), (theirs, their_answer) = cold(*functions)
        if our_answer != their_answer:
            sys.exit(f"{name}: the answers differ")
        ratios.append(theirs / ours)
        print(f"{name:42}{ours:10.2f}{theirs:10.2f}{ratios[-1]:8.1f}x  equal", flush=True)
    return ratios


def time_pages():
    """Run in a process of its own, so that the peak memory is the pages' alone."""
    import_module("tests.environment")
    import_module("dicerace_site.command.startup").load_django()
    client = import_module("django.test").Client(headers={"host": "localhost"})

    def fetch(path):
        if (status := client.get(path).status_code) != 200:
            sys.exit(f"{path} answered {status}")

    rule_sets = {"standard marathon": STANDARD, **COSTLY}
    print(f"{'uncached':42}{'page':>10}{'+ 10,000':>10}")
    for name, (game, options) in rule_sets.items():
        path = f"/odds/{game}/?{urlencode(options)}"
        (page, _), (tried, _) = cold(partial(fetch, path), partial(fetch, f"{path}&races=10000"))
        print(f"{name:42}{page:10.0f}{tried:10.0f}", flush=True)
    print_peak_memory()
    print(f"\n{'uncached':42}{'20,000 sum':>10}")
    for name, (game, options) in rule_sets.items():
        [(sums, _)] = cold(partial(sums_for, GAMES[game].rules(options), 20_000))
        print(f"{name:42}{sums:10.0f}", flush=True)
    print_peak_memory()


def print_peak_memory():
    if sys.platform == "win32":
        return
    resource = import_module("resource")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")


def main():
    print(f"Python {platform.python_version()}; processor ms, caches cold, least of {RUNS} runs\n")
    sys.stdout.flush()
    subprocess.run([sys.executable, "-m", __spec__.name, "--pages"], check=True)
    print(f"\n{'exact fractions':42}{'ours':>10}{'icepool':>10}{'ratio':>9}")
    compare(MEAN)
    print(f"slowest distribution ratio: {min(compare(DISTRIBUTIONS)):.1f}")


if __name__ == "__main__":
    time_pages() if "--pages" in sys.argv else main()
