"""Finding games on the same network, by multicast DNS. Each call lasts until it is told to stop."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Interface, ip_address

import ifaddr
import zeroconf
from zeroconf import ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from bubble_pop.net import limits
from bubble_pop.net.invitation import ROOM, Invitation, address
from bubble_pop.net.wires import Game

SERVICE = "_bubble-pop._tcp.local."
MOST_GAMES = 50
log = logging.getLogger(__name__)


def interfaces() -> list[IPv4Interface]:
    """This machine's, with those that look most like a home network first."""
    found = [
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    return sorted(found, key=lambda one: (one.is_loopback, one.is_link_local, one.packed[0] != 192))


def _open() -> Zeroconf:
    return Zeroconf(ip_version=zeroconf.IPVersion.V4Only)


def announce(name: str, port: int, room: str, stop: threading.Event) -> None:
    own = interfaces()
    info = ServiceInfo(
        SERVICE,
        f"{room}.{SERVICE}",
        port,
        properties={"name": name, "room": room},
        server=f"bubble-pop-{room}.local.",
        parsed_addresses=[str(one.ip) for one in [o for o in own if not o.is_loopback] or own],
    )
    with _tolerated(), _open() as dns:
        dns.register_service(info)
        stop.wait()


def to_game(info: ServiceInfo, own: list[IPv4Interface]) -> Game | None:
    """Anyone on the network can say anything here."""
    said = {key: (text or b"").decode(errors="replace") for key, text in info.properties.items()}
    name, room = said.get(b"name", "")[: limits.LONGEST_NAME], said.get(b"room", "")
    hosts = info.parsed_addresses(zeroconf.IPVersion.V4Only)
    if not (name and ROOM.fullmatch(room) and hosts and info.port):
        return None

    def far(host: str) -> tuple[bool, bool]:
        """Two machines can both have one address, such as that of a container's bridge."""
        at = ip_address(host)
        return all(at not in one.network for one in own), any(at == one.ip for one in own)

    return Game(name, Invitation(address(min(hosts, key=far), info.port), room))


def look(found: dict[str, Game], stop: threading.Event) -> None:
    def changed(
        zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        game = None
        if state_change is not ServiceStateChange.Removed:
            with _tolerated():
                info = zeroconf.get_service_info(service_type, name)
                game = info and to_game(info, interfaces())
        if game and (name in found or len(found) < MOST_GAMES):
            server = game.invitation.server
            for dead in [key for key, old in found.items() if old.invitation.server == server]:
                del found[dead]  # whose host was killed, and could not say so
            found[name] = game
        else:
            found.pop(name, None)

    with _tolerated(), _open() as dns, ServiceBrowser(dns, SERVICE, handlers=[changed]):
        stop.wait()


@contextmanager
def _tolerated() -> Iterator[None]:
    """With no network, or none that carries multicast, invitations still work."""
    try:
        yield
    except (OSError, RuntimeError, zeroconf.Error) as error:
        log.warning("games nearby cannot be found: %r", error)
