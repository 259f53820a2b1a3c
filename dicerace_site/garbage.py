"""How often Python looks for garbage."""

import gc


def collect_seldom() -> None:
    """Starting up makes thousands of objects, so the usual 700 collects many times."""
    gc.set_threshold(20_000)
