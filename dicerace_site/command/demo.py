"""`dicerace demo`: a throw-away site with an invented class in mid-lesson."""

import os
import secrets
import signal
from random import Random
from tempfile import TemporaryDirectory

import click

from dicerace_site.command.serve import check_port, own_address, serve, serving_options
from dicerace_site.command.startup import open_site

_USERNAME = "demo"


@click.command("demo")
@serving_options
def demo(host: str, port: int, no_browser: bool) -> None:
    """Try a lesson with an invented class.

    Its results are simulated. The site lives in a temporary folder that is removed when you
    stop it, and your real classes are not touched.
    """
    check_port(host, port)
    # Until the server takes over these signals, they would end us with the folder still there.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with TemporaryDirectory(prefix="dicerace-demo-", ignore_cleanup_errors=True) as folder:
        _forget_real_site()
        os.environ["DICERACE_DATA"] = folder
        open_site()

        from django.db import connections

        from classroom.demo.invented import entrance_path, invent
        from classroom.models import Teacher

        password = secrets.token_hex(5)
        teacher = Teacher.objects.create_superuser(_USERNAME, password=password)
        invent(teacher, Random())
        path = entrance_path(teacher)
        notes = [
            "This is a demo. The pupils are invented, their results are simulated,",
            "and everything is deleted when you stop it.",
            f"To sign in on another device: user name {_USERNAME}, password {password}",
            "",
            "This link opens the board, with no need to sign in:",
            own_address(host, port) + path,
        ]
        try:
            serve(host, port, no_browser=no_browser, path=path, notes=notes)
        finally:
            # Windows cannot remove a database that is open.
            connections.close_all()


def _forget_real_site() -> None:
    """Its database, key and public address must all stay out of the demo."""
    for name in list(os.environ):
        if name == "DATABASE_URL" or name.startswith("DICERACE_"):
            del os.environ[name]
