import socket
from collections.abc import Iterator
from urllib.parse import urlsplit

from django.http.request import split_domain_port

from races.addresses import machine_addresses


class OwnHosts(list[str]):
    """ALLOWED_HOSTS that follow a laptop from one network to the next, with no wildcard."""

    def __init__(self, public_url: str) -> None:
        name = socket.gethostname().lower()
        super().__init__(["localhost", "127.0.0.1", "[::1]", name, f"{name.split('.')[0]}.local"])
        if public_url:
            self.insert(0, split_domain_port(urlsplit(public_url).netloc)[0])

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        for address in machine_addresses():
            yield address.host
