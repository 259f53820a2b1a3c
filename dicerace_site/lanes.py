"""Django's threads. Each kind of request has its own, so a quick one never waits for a slow one.

A lane is one thread, and so one database connection. More would only queue for Python's lock, or
for SQLite's.
"""

from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from functools import lru_cache

from django.db import connections
from django.urls import Resolver404, resolve

# The routes that can take a tenth of a second or more.
HEAVY_ROUTES = frozenset(
    {
        # Exact odds and simulations
        "activity",
        "compare_two",
        "design",
        "edit_design",
        "edit_lesson",
        "lesson_activity",
        "lesson_groups",
        "lesson_kit",
        "lesson_race_review",
        "new_lesson",
        "next_lesson",
        "odds",
        "odds_versus",
        "prepared_lesson",
        "print_kit",
        "print_game",
        "rules",
        "race_review",
        # A table's design is solved at every look, and may be a costly one
        "design_tests",
        "edit_table_design",
        "hand_in_design",
        "print_design",
        "workshop",
        # Whole files
        "export_class",
        "export_class_answers",
        "export_lesson",
        "export_lesson_answers",
        "import_list",
        "new_class",
        "preview_paste",
        # Password hashes
        "board_locked",
        "change_password",
        "first_teacher",
        "invitation",
        "reset_password",
        "sign_in",
        # The same, when they ask for the password again
        *("account", "invite", "cancel_link", "offer_reset", "switch_off", "switch_on"),
        *("delete_colleague", "delete_class", "delete_lesson", "discard_lesson"),
        *("erase_pupils", "merge_pupils", "share_class", "unshare_class", "leave_class"),
        *("hand_over_class", "hand_over_classes"),
    }
)


class Lane(Enum):
    # Saves and polls. In threads of their own, a save would wait for Python's lock at every query,
    # with the database's lock in its hand.
    LIVE = auto()
    PAGES = auto()
    HEAVY = auto()


def lane_for(method: str, path: str, query: str) -> Lane:
    route = _route(path)
    if route in HEAVY_ROUTES:
        return Lane.HEAVY
    # A poll says which version its page shows.
    is_poll = "&v=" in f"&{query}" or route == "healthz"
    return Lane.LIVE if method == "POST" or is_poll else Lane.PAGES


@lru_cache(maxsize=2048)
def _route(path: str) -> str | None:
    try:
        return resolve(path).url_name
    except Resolver404:
        return None


class Lanes:
    def __init__(self) -> None:
        self.threads = {lane: ThreadPoolExecutor(1, lane.name) for lane in Lane}

    def close(self) -> None:
        """Finish what has begun, and leave no database connection open."""
        for thread in self.threads.values():
            thread.submit(connections.close_all)
            thread.shutdown()
