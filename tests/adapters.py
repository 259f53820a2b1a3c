"""Fakes the machine's network adapters. No socket is opened on any of them."""

from itertools import count
from types import SimpleNamespace

import ifaddr
import psutil

from dicerace_site.hosts import OwnHosts
from races import addresses

SECONDS = count()


class Adapters:
    def __init__(self, monkeypatch, settings):
        self._patch = monkeypatch.setattr
        settings.LISTEN_HOST = "0.0.0.0"
        settings.ALLOWED_HOSTS = OwnHosts("")

    def plug_in(self, *pairs, down=()):
        """Each pair is a name and an address. Those named in `down` keep theirs, with no link."""
        pairs = [("lo", "127.0.0.1"), *pairs]
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in pairs]
        # On Windows the two libraries have different names for one adapter.
        links = {f"My {name}": SimpleNamespace(isup=name not in down) for name, _ in pairs}
        held = {f"My {name}": [SimpleNamespace(address=ip)] for name, ip in pairs}
        now = -next(SECONDS)
        self._patch(ifaddr, "get_adapters", lambda: adapters)
        self._patch(psutil, "net_if_stats", lambda: links)
        self._patch(psutil, "net_if_addrs", lambda: held)
        self._patch(addresses, "time", SimpleNamespace(monotonic=lambda: now))
