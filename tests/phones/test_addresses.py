"""Finding the laptop's address. The adapters are made up, and only loopback is listened on."""

import sys
from types import SimpleNamespace

import ifaddr
import pytest

from game.phones import addresses
from game.phones.addresses import Address, NoNetworkError, home_hosts, parse_address
from tests.support.phones import LOOPBACK, four_people, wait_until


def pretend_adapters(monkeypatch, hosts):
    def adapter(name, host):
        return SimpleNamespace(nice_name=name, ips=[ifaddr.IP(host, 24, name)])

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in hosts.items()])


def test_the_wifi_comes_before_vpns_and_virtual_machines(monkeypatch):
    hosts = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth0": "169.254.3.4",
        "wwan0": "203.0.113.9",
        "en1": ("fe80::1", 0, 0),
        "wlan0": "10.0.0.23",
    }
    pretend_adapters(monkeypatch, hosts)
    monkeypatch.setattr(addresses, "home_hosts", home_hosts)
    assert home_hosts() == ["10.0.0.23", "192.168.56.1", "172.17.0.1"]
    assert addresses.hosts_reaching(addresses.EVERYWHERE)[0] == "10.0.0.23"


def test_with_no_home_network_nothing_listens(monkeypatch, open_laptop):
    monkeypatch.setattr(addresses, "home_hosts", list)
    laptop = open_laptop(four_people(), address=None)
    laptop.phones.invite(0)
    wait_until(laptop, lambda: laptop.phones.hosting.failure)
    assert isinstance(laptop.phones.hosting.failure, NoNetworkError)
    assert not laptop.phones.hosting.is_on


def test_a_port_in_use_gives_way_to_a_free_one(monkeypatch):
    with addresses.listen_at(LOOPBACK) as taken:
        busy = Address(*taken.getsockname())
        monkeypatch.setattr(addresses, "USUAL_PORT", busy.port)
        with addresses.listen_at_home(busy) as other:
            assert other.getsockname()[0] == "127.0.0.1"
            assert other.getsockname() != busy


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
def test_another_of_the_laptops_networks_can_be_tried(monkeypatch, open_laptop, connect):
    monkeypatch.setattr(addresses, "home_hosts", lambda: ["127.0.0.1", "127.0.0.2"])
    laptop = open_laptop(four_people(), address=None)
    laptop.phones.invite(0)
    wait_until(laptop, lambda: laptop.phones.link_for(0))
    laptop.phones.hosting.try_another_network()
    assert connect(laptop).join(laptop.phones.invitation_for(0).token)["type"] == "view"
    assert laptop.phones.link_for(0) is None
    assert laptop.phones.hosting.listening.address.host == "127.0.0.2"


@pytest.mark.parametrize("text", ["", "9099", "localhost", ":80", "a:65536", "a:-1", "a b:1"])
def test_an_address_needs_a_host_and_a_port(text):
    with pytest.raises(ValueError, match="HOST:PORT"):
        parse_address(text)
