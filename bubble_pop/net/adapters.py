"""This machine's IPv4 addresses, and which of them a neighbour is likeliest to reach."""

import re
import socket
from ipaddress import IPv4Interface

import ifaddr

ELSEWHERE = "203.0.113.1"  # kept for examples, so only the default route leads there
# By an adapter's name, or on Windows its description.
TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|wireguard|wintun|tailscale|zerotier", re.I)
VIRTUAL = re.compile(r"^(docker|podman|br-|bridge|virbr|veth|lx[cd]|vbox|vm)|virtual", re.I)


def source_for(destination: str) -> str:
    """The address that the system would send from, if any. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((destination, 9))
            return str(probe.getsockname()[0])
    except OSError:
        return ""


def _is_up(own: IPv4Interface, everyone: list[IPv4Interface]) -> bool:
    """An adapter that is down keeps its address, but loses the route to its neighbours."""
    neighbour = next((one for one in own.network.hosts() if one != own.ip), own.ip)
    on_that_network = {str(one.ip) for one in everyone if neighbour in one.network}
    return own.is_loopback or source_for(str(neighbour)) in on_that_network


def interfaces() -> list[IPv4Interface]:
    """Those that are up, best first."""
    names = {
        IPv4Interface((ip.ip, ip.network_prefix)): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    }
    default = source_for(ELSEWHERE)

    def doubts(own: IPv4Interface) -> tuple[bool, ...]:
        is_default, is_tunnel = str(own.ip) == default, bool(TUNNEL.search(names[own]))
        return (
            own.is_loopback,
            not is_default or is_tunnel,  # a VPN takes the default route, but is not the way here
            is_tunnel or bool(VIRTUAL.search(names[own])),
            own.is_link_local,
            not is_default,
            own.packed[0] != 192,
        )

    up = (own for own in names if str(own.ip) == default or _is_up(own, [*names]))
    return sorted(up, key=doubts)
