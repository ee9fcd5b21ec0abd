"""Where the server listens, and the address by which a phone reaches it."""

import os
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

USUAL_PORT = 9099
EVERYWHERE = "0.0.0.0"

# Home routers use the first most often. VPNs and virtual machines favour the others.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_SHARED_NETWORK = IPv4Network("100.64.0.0/10")  # Tailscale's, but also a mobile carrier's
_VPN = re.compile(r"^(tap|tun|utun|wg|zt)|tailscale|vpn|wireguard|zerotier", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(br-|bridge|docker|veth|virbr|vmnet)|vbox|virtual|vmware", re.IGNORECASE)


class Address(NamedTuple):
    """An IPv4 address or a host's name, and a port."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    """Parse HOST:PORT. Raises `ValueError` for anything else."""
    found = re.fullmatch(r"([A-Za-z0-9.-]{1,253}):([0-9]{1,5})", text.strip())
    if not found or int(found[2]) > 65535:
        raise ValueError(f"not HOST:PORT: {text!r}")
    return Address(found[1].lower(), int(found[2]))


def home_hosts() -> list[str]:
    """Return this computer's addresses on private networks, the likeliest to be the Wi-Fi first."""
    real = [host for name, host in _adapters() if not (_VPN.search(name) or _VIRTUAL.search(name))]
    return _within(_HOME_NETWORKS, real)


def vpn_hosts() -> list[str]:
    """Return its addresses on VPNs and then on virtual networks, which are used only on request."""
    adapters = _adapters()
    vpns = [host for name, host in adapters if _VPN.search(name)]
    virtual = [host for name, host in adapters if _VIRTUAL.search(name) and host not in vpns]
    return _within((_SHARED_NETWORK, *_HOME_NETWORKS), vpns) + _within(_HOME_NETWORKS, virtual)


def usable(hosts: Iterable[str]) -> list[str]:
    """Return those that can be listened at. Windows lists an unplugged adapter's last address."""
    found = []
    for host in hosts:
        with socket.socket() as trial, suppress(OSError):
            trial.bind((host, 0))
            found.append(host)
    return found


def _adapters() -> list[tuple[str, str]]:
    import ifaddr  # here, so that a game without phones never loads it

    adapters = ifaddr.get_adapters()
    return [(each.nice_name, str(ip.ip)) for each in adapters for ip in each.ips if ip.is_IPv4]


def _within(networks: Iterable[IPv4Network], hosts: list[str]) -> list[str]:
    return [host for network in networks for host in sorted(hosts) if IPv4Address(host) in network]


def listen_at(address: Address) -> socket.socket:
    """Return a socket that listens at that address only. Raises `OSError` if it can't."""
    listener = socket.socket()
    try:
        # So that a restarted game gets its port back at once. Windows does that unasked, and
        # there the option would let two programs share a port.
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except (OSError, TypeError, UnicodeError) as error:  # the last two, for an impossible name
        listener.close()
        raise error if isinstance(error, OSError) else OSError(0, str(error)) from None
    return listener


def hosts_reaching(bound: str) -> list[str]:
    """Return the names by which a socket at that host is reached.

    The first is the one to give out.
    """
    if bound == EVERYWHERE:
        return [*home_hosts(), *vpn_hosts(), "127.0.0.1", "localhost"]
    return [bound, "localhost"] if IPv4Address(bound).is_loopback else [bound]
