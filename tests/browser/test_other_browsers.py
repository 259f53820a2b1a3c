"""One short lesson against the real command, in the engines of Safari and Firefox."""

from contextlib import ExitStack

import pytest
from django.conf import settings

from classroom.lessons import lifecycle
from tests import cast
from tests.browser import other_browsers
from tests.browser.sizes import BOARD, TABLET
from tests.server import Server, on_the_test_database

# Every roll moves two squares, so real dice take three turns.
RULES = cast.rules(length=6, wall="none", pace=",".join(["2"] * 11))
FITS = "const page = document.documentElement; return page.scrollHeight <= page.clientHeight"

pytestmark = [
    # Raised within the two drivers.
    pytest.mark.filterwarnings("ignore:.*(telnetlib|remote_server_addr)"),
    # On a busy machine, two Firefoxes take minutes to start.
    pytest.mark.timeout(600),
]


@pytest.fixture(params=other_browsers.NAMES)
def open_device(request, tmp_path_factory):
    other_browsers.require(request.param)
    launch = getattr(other_browsers, request.param)
    with ExitStack() as devices:

        def open_device(url, size):
            device = devices.enter_context(launch(tmp_path_factory.mktemp(request.param)))
            device.resize(**size)
            device.visit(url)
            return device

        yield open_device


@pytest.fixture
def server(tmp_path, transactional_db):
    with Server(tmp_path / "site", **on_the_test_database()) as server:
        yield server


def go_to(board, stage):
    board.tap("#more")
    board.tap(f"#stage-{stage}")


def test_a_lesson_with_an_offline_entry_and_a_race(open_device, server, school_class, owner_client):
    lesson = lifecycle.start(school_class, RULES)
    board = open_device(f"{server.url}/join/", BOARD)
    session = owner_client.cookies[settings.SESSION_COOKIE_NAME]
    board.driver.add_cookie({"name": session.key, "value": session.value})
    board.visit(server.url + lesson.get_absolute_url())
    board.sees("#joined", "0 of 5 here")

    tablet = open_device(f"{server.url}/join/", TABLET)
    tablet.type("[name=code]", lesson.code)
    tablet.tap("main .btn-primary")
    tablet.tap("label", "Amara")
    tablet.tap("label", "Ben")
    tablet.tap("label", "Chloé")
    tablet.tap("button", "That’s us!")
    board.sees("#joined", "3 of 5 here")

    go_to(board, "race")
    tablet.sees("#prompt", "Amara, how many turns")
    server.kill()
    tablet.tap("[data-key='3']")
    tablet.tap("#save")
    tablet.sees("#outbox", "Amara took 3 turns. Waiting to send.")
    board.sees("#reconnecting")
    assert not lesson.results.exists()
    server.start()
    tablet.sees("#done", "Saved! Amara took 3 turns.")
    board.sees("#results-in", "1 of 5 in")
    assert board.run(FITS)

    tablet.tap("button", "Next: Ben")
    tablet.tap("button", "Race on screen")
    tablet.tap("#go", "Take your marks")
    tablet.tap("#auto")
    tablet.sees("main", "Results saved")
    assert tablet.run(FITS)
    board.sees("#results-in", "3 of 5 in")

    go_to(board, "compare")
    board.tap("#next", "Reveal the exact odds")
    board.sees("#exact-average", "3.0")
    board.sees(".chart .dot")
    stored = set(lesson.results.values_list("pupil__name", "turns"))
    assert stored == {("Amara", 3), ("Ben", 3), ("Chloé", 3)}
