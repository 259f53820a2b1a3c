"""`dicerace` with no subcommand: serve the site and say where it is."""

import errno
import os
import socket
import sys
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import click

from dicerace_site.command.startup import open_site


def _resolve(context: click.Context, option: click.Parameter, host: str) -> str:
    with suppress(ValueError):
        return str(ip_address(host))
    try:
        return socket.gethostbyname(host)
    except (OSError, UnicodeError):
        raise click.BadParameter(f"{host!r} is not an address of this computer.") from None


def serving_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the parameters `host`, `port` and `no_browser`."""
    host = click.option(
        "--host",
        default="0.0.0.0",
        metavar="ADDRESS",
        callback=_resolve,
        help="Where to listen. By default, on every network that this computer is on; "
        "127.0.0.1 keeps the site to this computer.",
    )
    port = click.option(
        "--port",
        default=8000,
        show_default=True,
        metavar="PORT",
        type=click.IntRange(1, 65535),
        help="The port to listen on.",
    )
    no_browser = click.option("--no-browser", is_flag=True, help="Do not open a browser.")
    return host(port(no_browser(command)))


def check_port(host: str, port: int) -> None:
    from dicerace_site import server

    try:
        server.listen(host, port).close()
    except OSError as error:
        other = 8001 if port == 8000 else 8000
        reasons: dict[int | None, str] = {
            errno.EADDRINUSE: f"Port {port} is in use. Is Dice Races already running? "
            f"If not, try --port {other}.",
            errno.EACCES: f"You are not allowed to use port {port}. Try --port {other}.",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this computer.",
        }
        fallback = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise click.ClickException(reasons.get(error.errno, fallback)) from None


def serve(
    host: str,
    port: int,
    *,
    no_browser: bool,
    workers: int = 1,
    path: str = "/",
    notes: Sequence[str] = (),
) -> None:
    """Serve until Ctrl-C. The browser opens at `path`, and `notes` go under the addresses."""
    check_port(host, port)
    open_site()

    from django.conf import settings

    from classroom.accounts.staff import first_teacher_path
    from dicerace_site import data_folder, housekeeping, server
    from races.addresses import tablet_addresses

    here = own_address(host, port)
    for_tablets = tablet_addresses(host, port)
    lines = [
        f"On this computer:  {here}/",
        f"On the tablets:    {for_tablets[0]}/join/" if for_tablets else _why_no_tablets(host),
        f"Data folder:       {settings.DATA_FOLDER}",
    ]
    if first_visit := first_teacher_path():
        path = first_visit
        lines += ["", "Make the first teacher's account with this link. It works once:"]
        lines += [f"{here}{path}"]
    if notes:
        lines += ["", *notes]

    def when_started() -> None:
        body = "\n".join(f"  {line}".rstrip() for line in lines)
        click.echo(f"Dice Races is running.\n\n{body}\n\nKeep this window open. Ctrl-C stops it.")
        if not no_browser and _has_screen():
            webbrowser.open(here + path)

    with (
        data_folder.lock(settings.DATA_FOLDER, "serving", shared=True),
        housekeeping.keeping_tidy(),
    ):
        server.run(host, port, workers, when_started)


def own_address(host: str, port: int) -> str:
    """The base URL for a browser on this computer. Django must be loaded."""
    from django.conf import settings

    from races.addresses import in_url

    if settings.SECURE_SSL_REDIRECT:
        return settings.PUBLIC_URL
    return f"http://{in_url(_own_ip(host))}:{port}"


def _own_ip(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def _why_no_tablets(host: str) -> str:
    if ip_address(host).is_loopback:
        return f"Tablets cannot connect, because --host is {host}."
    return "Tablets cannot connect until this computer joins a network."


def _has_screen() -> bool:
    """Without one, Python would start a text browser on top of our own terminal."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))
