import re

import pytest
from django.http.request import validate_host
from django.urls import reverse

from classroom.lessons import lifecycle
from dicerace_site.hosts import OwnHosts
from races import addresses
from tests import cast
from tests.adapters import Adapters


@pytest.fixture
def plug_in(monkeypatch, settings):
    return Adapters(monkeypatch, settings).plug_in


@pytest.fixture
def board(rf):
    return rf.get("/", headers={"Host": "localhost:8000"})


@pytest.mark.parametrize(
    "other",
    [
        ("docker0", "172.17.0.1"),
        ("br-5f2a", "172.18.0.1"),
        ("utun3", "10.8.0.2"),
        ("tailscale0", "100.101.1.2"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "169.254.3.4"),
        ("eth1", "169.254.10.2"),
    ],
)
def test_the_real_network_beats_containers_vpns_and_unplugged_ports(plug_in, board, other):
    plug_in(other, ("en0", "192.168.1.20"))
    assert addresses.site_address(board) == "http://192.168.1.20:8000"
    assert addresses.site_addresses(board)[1:] == [f"http://{other[1]}:8000"]


def test_a_doubtful_address_is_better_than_none(plug_in, board):
    plug_in(("tun0", "10.8.0.2"))
    assert addresses.site_address(board) == "http://10.8.0.2:8000"


def test_with_no_network_there_is_no_address(plug_in, board):
    plug_in(("eth0", ("fe80::1", 0, 2)))
    assert addresses.site_address(board) is None


@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_a_server_bound_to_loopback_has_no_address_for_tablets(plug_in, board, settings, host):
    plug_in(("wlan0", "192.168.1.20"))
    settings.LISTEN_HOST = host
    assert addresses.site_address(board) is None


def test_a_server_bound_to_one_address_offers_only_that(plug_in, board, settings):
    plug_in(("wlan0", "192.168.1.20"), ("eth0", "10.0.0.7"))
    settings.LISTEN_HOST = "10.0.0.7"
    assert addresses.site_address(board) == "http://10.0.0.7:8000"
    assert addresses.site_addresses(board)[1:] == []


def test_the_address_that_the_board_itself_uses_comes_first(plug_in, rf):
    plug_in(("wlan0", "192.168.1.20"), ("eth0", "10.0.0.7"))
    board = rf.get("/", headers={"Host": "10.0.0.7"})
    assert addresses.site_address(board) == "http://10.0.0.7"


def test_the_public_address_wins_even_on_loopback(plug_in, board, settings):
    settings.LISTEN_HOST, settings.PUBLIC_URL = "127.0.0.1", "https://dice.example.org"
    assert addresses.site_address(board) == "https://dice.example.org"


def test_a_change_of_network_needs_no_restart(plug_in, board, settings):
    plug_in(("wlan0", "192.168.1.20"))
    assert validate_host("192.168.1.20", settings.ALLOWED_HOSTS)
    assert not validate_host("10.4.0.9", settings.ALLOWED_HOSTS)
    plug_in(("wlan0", "10.4.0.9"))
    assert addresses.site_address(board) == "http://10.4.0.9:8000"
    assert validate_host("10.4.0.9", settings.ALLOWED_HOSTS)
    assert not validate_host("192.168.1.20", settings.ALLOWED_HOSTS)


def test_only_the_sites_own_names_are_allowed(plug_in):
    plug_in()
    hosts = OwnHosts("https://dice.example.org:8443")
    assert validate_host("dice.example.org", hosts)
    assert not validate_host("other.example.org", hosts)


def test_a_disconnected_wifis_last_address_is_never_shown(plug_in, board):
    adapters = [("Intel(R) Wi-Fi 6 AX201", "192.168.1.20"), ("Realtek USB GbE", "10.0.0.7")]
    plug_in(*adapters)
    assert addresses.site_address(board) == "http://192.168.1.20:8000"
    plug_in(*adapters, down={"Intel(R) Wi-Fi 6 AX201"})
    assert addresses.site_addresses(board) == ["http://10.0.0.7:8000"]
    plug_in(*adapters, down={name for name, _ in adapters})
    assert addresses.site_address(board) is None


def test_an_address_that_moved_from_wifi_to_the_cable_is_shown_once(plug_in, board):
    plug_in(("Wi-Fi", "10.0.0.7"), ("Ethernet", "10.0.0.7"), down={"Wi-Fi"})
    assert addresses.site_addresses(board) == ["http://10.0.0.7:8000"]


THREE = [("wlan0", "192.168.1.20"), ("eth0", "10.0.0.7"), ("tun0", "10.8.0.2")]


def shown_and_offered(client, lesson):
    page = client.get(lesson.get_absolute_url(), headers={"Host": "localhost:8000"}).text
    offered = re.search(r'name="address" value="(.*?)"', page)
    return re.search(r'id="address".*>(.*?):8000/join<', page)[1], offered and offered[1]


def pick(client, lesson, address):
    path = reverse("pace", args=[lesson.pk])
    return client.post(path, {"address": address}, headers={"Host": "localhost:8000"})


def test_one_button_goes_round_every_address(plug_in, owner_client, lesson):
    plug_in(*THREE)
    seen = []
    for _ in range(4):
        shown, offered = shown_and_offered(owner_client, lesson)
        seen.append(shown)
        # A double tap.
        pick(owner_client, lesson, offered)
        pick(owner_client, lesson, offered)
    assert seen == ["192.168.1.20", "10.0.0.7", "10.8.0.2", "192.168.1.20"]


def test_with_one_address_there_is_no_button(plug_in, owner_client, lesson):
    plug_in(THREE[0])
    assert shown_and_offered(owner_client, lesson) == ("192.168.1.20", None)


def test_a_pick_holds_for_the_teachers_next_lessons_until_it_is_unplugged(
    plug_in, owner, owner_client, lesson, colleague, colleague_client
):
    plug_in(*THREE)
    pick(owner_client, lesson, "10.0.0.7")
    later, others = (lifecycle.start(cast.make_class(t), cast.rules()) for t in (owner, colleague))
    assert shown_and_offered(owner_client, later)[0] == "10.0.0.7"
    assert shown_and_offered(colleague_client, others)[0] == "192.168.1.20"
    plug_in(*THREE, down={"eth0"})
    assert shown_and_offered(owner_client, lesson) == ("192.168.1.20", "10.8.0.2")


def test_the_board_never_sends_tablets_to_another_computer(plug_in, owner_client, lesson):
    plug_in(*THREE)
    assert pick(owner_client, lesson, "elsewhere.example.org").status_code == 400
    pick(owner_client, lesson, "192.0.2.1")
    assert shown_and_offered(owner_client, lesson)[0] == "192.168.1.20"
