"""Finding the laptop's address. The adapters are made up, and only loopback is listened on."""

import errno
import socket
import subprocess
import sys
from shutil import which
from types import SimpleNamespace

import ifaddr
import pytest

from game.phones import addresses, limits
from game.phones.addresses import Address, home_hosts, parse_address, vpn_hosts
from game.phones.phones import RackPlace
from tests.support.paths import ROOT
from tests.support.phones import LOOPBACK, four_people, person_in, wait_until

second_loopback = pytest.mark.skipif(sys.platform != "linux", reason="it needs 127.0.0.2")


def pretend_adapters(monkeypatch, hosts):
    def adapter(name, host):
        return SimpleNamespace(nice_name=name, ips=[ifaddr.IP(host, 24, name)])

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in hosts.items()])


@pytest.fixture
def networks(monkeypatch):
    """The laptop's home addresses, which a test may change while the server runs."""
    hosts = ["127.0.0.1"]
    monkeypatch.setattr(addresses, "home_hosts", lambda: list(hosts))
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_LOOKS", 0.02)
    return hosts


def test_the_wifi_is_used_unasked_and_vpns_and_virtual_machines_only_on_request(monkeypatch):
    hosts = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth0": "169.254.3.4",
        "wwan0": "100.70.1.9",
        "tailscale0": "100.101.1.2",
        "en1": ("fe80::1", 0, 0),
        "wlan0": "10.0.0.23",
    }
    pretend_adapters(monkeypatch, hosts)
    assert home_hosts() == ["10.0.0.23"]
    assert vpn_hosts() == ["100.101.1.2", "192.168.56.1", "172.17.0.1"]


def test_with_no_home_network_it_waits_for_one(networks, open_laptop):
    networks.clear()
    laptop = open_laptop(four_people(), address=None)
    laptop.phones.show_code()
    wait_until(laptop, lambda: laptop.phones.hosting.is_offline)
    assert laptop.phones.link is None
    networks.append("127.0.0.1")
    wait_until(laptop, lambda: laptop.phones.link)


def test_the_last_address_of_an_unplugged_adapter_is_passed_over(
    networks, open_laptop, seat_phone, monkeypatch
):
    class Unplugged(socket.socket):
        def bind(self, address):
            if address[0] == "127.0.0.9":
                raise OSError(errno.EADDRNOTAVAIL, "not available")
            super().bind(address)

    monkeypatch.setattr(socket, "socket", Unplugged)
    networks.insert(0, "127.0.0.9")
    laptop = open_laptop(four_people(), address=None)
    assert seat_phone(laptop, 0).view["type"] == "view"
    assert not laptop.phones.hosting.has_another_address


def test_a_port_in_use_gives_way_to_a_free_one(monkeypatch, open_laptop, scan):
    with addresses.listen_at(LOOPBACK) as taken:
        busy = Address(*taken.getsockname())
        monkeypatch.setattr(addresses, "USUAL_PORT", busy.port)
        laptop = open_laptop(four_people(), address=None)
        assert scan(laptop).view["type"] == "who"
        assert laptop.phones.hosting.shown != busy


@second_loopback
def test_after_a_change_of_network_it_listens_again_and_says_so(networks, open_laptop, seat_phone):
    laptop = open_laptop(four_people(), address=None)
    phone, old = seat_phone(laptop, 0), laptop.phones.hosting.shown
    networks[:] = ["127.0.0.2"]
    assert phone.receive() is None
    wait_until(laptop, lambda: laptop.phones.place_of(person_in(laptop, 0)) is RackPlace.AWAY)
    assert laptop.news[-1].key == "phones.moved"
    assert laptop.phones.hosting.shown == ("127.0.0.2", old.port)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(old)
    assert seat_phone(laptop, 0).view["your_turn"]


@second_loopback
def test_a_vpn_is_served_beside_the_wifi_once_asked_for_and_after_a_restart(
    monkeypatch, open_laptop, seat_phone
):
    monkeypatch.setattr(addresses, "vpn_hosts", lambda: ["127.0.0.2"])
    laptop = open_laptop(four_people(), address=None)
    at_home, hosting = seat_phone(laptop, 0), laptop.phones.hosting
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", hosting.shown.port))
    hosting.show_another_address()
    wait_until(laptop, lambda: hosting.shown.host == "127.0.0.2")
    far_away = seat_phone(laptop, 1)
    at_home.catch_up()
    at_home.take_turn()
    assert far_away.receive()["your_turn"]
    assert "phones.moved" not in [news.key for news in laptop.news]
    both = hosting.listening.addresses
    laptop.close()
    later = open_laptop(four_people(), address=None)
    wait_until(later, lambda: later.phones.hosting.listening)
    assert later.phones.hosting.listening.addresses == both


@pytest.mark.parametrize("text", ["", "9099", "localhost", ":80", "a:65536", "a:-1", "a b:1"])
def test_an_address_needs_a_host_and_a_port(text):
    with pytest.raises(ValueError, match="HOST:PORT"):
        parse_address(text)


IN_A_NAMESPACE = """
import subprocess, sys
from contextlib import closing
from pathlib import Path
from tests.support.phones import Laptop, four_people, seat_phone, wait_until

def ip(command):
    subprocess.run(["ip", *command.split()], check=True)

ip("link set lo up")
ip("address add 192.168.7.2/32 dev lo")
with closing(Laptop(Path(sys.argv[1]), four_people(), address=None)) as laptop:
    seat_phone(laptop, 0).close()
    print(laptop.phones.hosting.shown)
    ip("address del 192.168.7.2/32 dev lo")
    wait_until(laptop, lambda: laptop.phones.hosting.is_offline)
    ip("address add 10.0.0.23/32 dev lo")
    wait_until(laptop, lambda: laptop.phones.news)
    print(laptop.phones.news.key, laptop.phones.hosting.shown)
    with closing(seat_phone(laptop, 0)) as phone:
        print(phone.view["type"])
"""


def test_a_real_change_of_address_is_followed_in_a_network_of_its_own(tmp_path):
    apart = ["unshare", "--map-root-user", "--net"]
    if not (which("unshare") and which("ip")) or subprocess.run([*apart, "true"]).returncode:
        pytest.skip("it needs a network namespace")
    command = [*apart, sys.executable, "-c", IN_A_NAMESPACE, tmp_path]
    printed = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert printed[-3:] == ["192.168.7.2:9099", "phones.moved 10.0.0.23:9099", "view"]
