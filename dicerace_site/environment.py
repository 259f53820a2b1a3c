"""Reads the settings that come from environment variables. A bad one is refused by name."""

import os
import re
import warnings
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import dj_database_url
import tzlocal
from django.core.exceptions import ImproperlyConfigured

from dicerace_site import data_folder
from dicerace_site.sqlite import files

_SITE_ADDRESS = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")


def public_url() -> str:
    """Spelled as a browser spells an origin: lower case, no default port, no closing slash."""
    text = os.environ.get("DICERACE_PUBLIC_URL", "").strip().lower()
    if not text:
        return ""
    found = _SITE_ADDRESS.fullmatch(text)
    if not found:
        raise ImproperlyConfigured(
            "DICERACE_PUBLIC_URL must be an address with no path, like https://dice.example.org."
        )
    default_port = ":443" if found[1] == "https" else ":80"
    return text.removesuffix("/").removesuffix(default_port)


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    listed = os.environ.get("DICERACE_TRUSTED_PROXIES", "").replace(",", " ").split()
    try:
        return [ip_network(item, strict=False) for item in listed]
    except ValueError as error:
        raise ImproperlyConfigured(f"DICERACE_TRUSTED_PROXIES: {error}.") from None


def time_zone() -> str:
    if chosen := os.environ.get("DICERACE_TIME_ZONE"):
        try:
            return ZoneInfo(chosen).key
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ImproperlyConfigured(
                f"DICERACE_TIME_ZONE must be a name like Europe/London, not {chosen!r}."
            ) from None
    # A machine whose own zone is missing or muddled can still teach a lesson.
    with warnings.catch_warnings(action="ignore"):
        try:
            return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
        except (LookupError, ValueError, OSError):
            return "UTC"


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return _sqlite(folder / data_folder.DATABASE, folder)
    if url.startswith("sqlite:///"):
        return _sqlite(Path(unquote(url.removeprefix("sqlite:///"))).absolute(), folder)
    return _postgresql(url)


def _sqlite(path: Path, folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "dicerace_site.sqlite",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Without IMMEDIATE, simultaneous saves fail as "database is locked".
            "transaction_mode": "IMMEDIATE",
            "timeout": files.PATIENCE,
            "init_command": f"PRAGMA journal_mode=WAL; {files.PRAGMAS}",
        },
        # A file, so that a live test server's threads each get a connection of their own.
        "TEST": {"NAME": str(folder / "test.sqlite3")},
    }


def _postgresql(url: str) -> dict[str, Any]:
    # The messages leave the URL out, because it holds a password.
    refusal = "DATABASE_URL must look like postgres://user:password@host/name."
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(refusal)
    try:
        config: dict[str, Any] = dict(dj_database_url.parse(url, conn_max_age=None))
    except ValueError:
        raise ImproperlyConfigured(refusal) from None
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured(
            "DATABASE_URL needs the postgres extra: uv run --extra postgres dicerace"
        )
    # A database that has gone quiet should give an error, not a page that never comes.
    patience = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
    config["OPTIONS"] = patience | config.get("OPTIONS", {})
    # A kept connection that was cut meanwhile is replaced, rather than failing one request.
    config["CONN_HEALTH_CHECKS"] = True
    return config
