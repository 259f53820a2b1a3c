"""`dicerace`, rigged so that tests of slow things need neither a long wait nor a stopwatch.

CLIENT_SECONDS shortens the wait for a client. A request with the header `Held-By: FILE` makes that
file, and stays in its thread until the test removes it.
"""

import os
import time
from pathlib import Path

from django.core.signals import request_started

from dicerace_site import gateway
from dicerace_site.command import main


def hold(environ, **_):
    if name := environ.get("HTTP_HELD_BY"):
        Path(name).touch()
        while Path(name).exists():
            time.sleep(0.02)


request_started.connect(hold)
gateway.CLIENT_SECONDS = float(os.environ.get("CLIENT_SECONDS", gateway.CLIENT_SECONDS))

if __name__ == "__main__":
    main()
