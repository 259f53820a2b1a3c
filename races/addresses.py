"""Where tablets can reach this site. Looked up afresh, so a change of network needs no restart."""

import re
import time
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr
import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Containers, virtual machines and VPNs: by their names on Linux and macOS, then on Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|lx[cd]br|cni|podman|bridge\d|u?tun|tap|wg|zt"
    r"|ppp|ipsec|cscotun|gpd)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|anyconnect|pangp",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    ip: IPv4Address | IPv6Address
    adapter: str

    @property
    def host(self) -> str:
        return in_url(str(self.ip))

    @property
    def doubts(self) -> tuple[bool, ...]:
        """Reasons that a tablet may not reach it, the weightiest first."""
        return (
            self.ip.is_link_local,
            bool(_VIRTUAL.search(self.adapter)),
            not self.ip.is_private,
            not _WIRELESS.search(self.adapter),
        )


def site_address(request: HttpRequest) -> str | None:
    """The base URL for tablets, with no closing slash. None when they cannot connect at all."""
    return next(iter(site_addresses(request)), None)


def site_addresses(request: HttpRequest) -> list[str]:
    """Every one worth trying, the likeliest first."""
    host = request.get_host()
    found = tablet_addresses(settings.LISTEN_HOST, int(split_domain_port(host)[1] or 80))
    # An address that this browser has reached is a better bet than any guess.
    return sorted(found, key=lambda address: address != f"http://{host}")


def tablet_addresses(listen_host: str, port: int) -> list[str]:
    """Base URLs for a server bound to `listen_host`, the likeliest first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    bound = ip_address(listen_host)
    if bound.is_unspecified:
        # Nobody can copy an IPv6 address from the board.
        own = [a for a in machine_addresses() if a.ip.version == 4 and not a.ip.is_loopback]
        own.sort(key=lambda address: address.doubts)
        stale = _disconnected(int(time.monotonic()))
        hosts = [host for host in dict.fromkeys(a.host for a in own) if host not in stale]
    else:
        hosts = [] if bound.is_loopback else [in_url(listen_host)]
    return [f"http://{host}" if port == 80 else f"http://{host}:{port}" for host in hosts]


def machine_addresses() -> tuple[Address, ...]:
    """At most a second old: every request from a tablet is checked against these."""
    return _look_up(int(time.monotonic()))


def in_url(ip: str) -> str:
    return f"[{ip}]" if ":" in ip else ip


@lru_cache(maxsize=1)
def _look_up(_second: int) -> tuple[Address, ...]:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return ()
    return tuple(
        Address(ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]), adapter.nice_name)
        for adapter in adapters
        for ip in adapter.ips
    )


@lru_cache(maxsize=1)
def _disconnected(_second: int) -> set[str]:
    """Windows keeps an unplugged adapter's last address, and ifaddr lists it like any other.

    psutil knows which are up, but not the makers' descriptions that give virtual ones away.
    """
    try:
        links, adapters = psutil.net_if_stats(), psutil.net_if_addrs()
    except OSError:
        return set()
    up, down = set[str](), set[str]()
    for name, link in links.items():
        (up if link.isup else down).update(each.address for each in adapters.get(name, []))
    return down - up
