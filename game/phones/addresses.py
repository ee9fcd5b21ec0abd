"""Where the server listens, and the address by which a phone reaches it."""

import os
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

USUAL_PORT = 9099
EVERYWHERE = "0.0.0.0"

# Home routers use the first most often. VPNs and virtual machines favour the others.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|docker|tap|tun|utun|veth|virbr|vmnet|wg|zt)|vbox|virtual|vmware|vpn|wireguard",
    re.IGNORECASE,
)


class Address(NamedTuple):
    """An IPv4 address or a host's name, and a port."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class NoNetworkError(OSError):
    """This computer is on no home network."""


def parse_address(text: str) -> Address:
    """Parse HOST:PORT. Raises `ValueError` for anything else."""
    found = re.fullmatch(r"([A-Za-z0-9.-]{1,253}):([0-9]{1,5})", text.strip())
    if not found or int(found[2]) > 65535:
        raise ValueError(f"not HOST:PORT: {text!r}")
    return Address(found[1].lower(), int(found[2]))


def home_hosts() -> list[str]:
    """Return this computer's addresses on private networks, the likeliest to be the Wi-Fi first."""
    import ifaddr  # here, so that a game without phones never loads it

    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = _VIRTUAL_ADAPTER.search(adapter.nice_name) is not None
        hosts = [str(each.ip) for each in adapter.ips if each.is_IPv4]
        for rank, network in enumerate(_HOME_NETWORKS):
            ranked += [(is_virtual, rank, host) for host in hosts if IPv4Address(host) in network]
    return [host for _, _, host in sorted(ranked)]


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


def listen_at_home(preferred: Address | None) -> socket.socket:
    """Return a socket that listens at the preferred address, or else on the home network.

    Raises `OSError` if it can do neither.
    """
    if preferred:
        with suppress(OSError):
            return listen_at(preferred)
    hosts = home_hosts()
    if not hosts:
        raise NoNetworkError
    host = preferred.host if preferred and preferred.host in hosts else hosts[0]
    with suppress(OSError):
        return listen_at(Address(host, USUAL_PORT))
    return listen_at(Address(host, 0))


def hosts_reaching(bound: str) -> list[str]:
    """Return the names by which a socket at that host is reached.

    The first is the one to give out.
    """
    if bound == EVERYWHERE:
        return [*home_hosts(), "127.0.0.1", "localhost"]
    return [bound, "localhost"] if IPv4Address(bound).is_loopback else [bound]
