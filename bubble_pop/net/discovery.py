"""Finding games on the same network, by multicast DNS. Each call lasts until it is told to stop."""

import logging
import threading
from collections.abc import Callable
from ipaddress import IPv4Interface, ip_address

import zeroconf
from zeroconf import (  # type: ignore[attr-defined]
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    IPVersion,
    ServiceInfo,
    Zeroconf,
)

from bubble_pop.net import adapters, limits
from bubble_pop.net.interface import NearbyGame
from bubble_pop.net.invitation import ROOM, Invitation, address

SERVICE = "_bubble-pop._tcp.local."
POINTER, INTERNET = 12, 1  # DNS's numbers for that type of record, and its class
MOST_GAMES = 50
ASK_EVERY = 2  # seconds, for games and for this machine's addresses
UNHEARD = 11  # seconds until a game is taken for dead, since a killed host cannot say so
GLANCES = 8  # at the answers, from one question to the next
log = logging.getLogger(__name__)

Own = list[IPv4Interface]


def _on_each_network(
    on_move: Callable[[Own], None], work: Callable[[Zeroconf, Own], None], stop: threading.Event
) -> None:
    """Zeroconf is tied to the addresses that it began with, so it begins again when they change."""
    trouble = ""
    while not stop.is_set():
        try:
            on_move(own := adapters.interfaces())
            with Zeroconf([str(one.ip) for one in own], ip_version=IPVersion.V4Only) as dns:
                work(dns, own)
        except (OSError, RuntimeError, zeroconf.Error) as error:
            # With no network, or none that carries multicast, invitations still work.
            if repr(error) != trouble:
                trouble = repr(error)
                log.warning("games nearby cannot be found: %s", trouble)
            stop.wait(ASK_EVERY)


def announce(
    name: str, port: int, room: str, on_move: Callable[[Own], None], stop: threading.Event
) -> None:
    def work(dns: Zeroconf, own: Own) -> None:
        info = ServiceInfo(
            SERVICE,
            f"{room}.{SERVICE}",
            port,
            properties={"name": name, "room": room},
            server=f"bubble-pop-{room}.local.",
            parsed_addresses=[str(one.ip) for one in [o for o in own if not o.is_loopback] or own],
        )
        dns.register_service(info, cooperating_responders=True)  # the only rival is its old self
        while not stop.wait(ASK_EVERY) and adapters.interfaces() == own:
            pass

    _on_each_network(on_move, work, stop)


def to_game(info: ServiceInfo, own: Own) -> NearbyGame | None:
    """Anyone on the network can say anything here."""
    said = {key: (text or b"").decode(errors="replace") for key, text in info.properties.items()}
    name, room = said.get(b"name", "")[: limits.LONGEST_NAME], said.get(b"room", "")
    hosts = info.parsed_addresses(IPVersion.V4Only)
    if not (name and ROOM.fullmatch(room) and hosts and info.port):
        return None

    def far(host: str) -> tuple[bool, bool, int]:
        """Two machines can both have one address, such as that of a container's bridge."""
        at = ip_address(host)
        shared = [rank for rank, one in enumerate(own) if at in one.network]
        return not shared, any(at == one.ip for one in own), min(shared, default=0)

    return NearbyGame(name, Invitation(address(min(hosts, key=far), info.port), room))


def games_heard(dns: Zeroconf, own: Own) -> list[NearbyGame]:
    since, found = zeroconf.current_time_millis() - UNHEARD * 1000, dict[str, NearbyGame]()
    records = dns.cache.get_all_by_details(SERVICE, POINTER, INTERNET)
    fresh = [one for one in records if isinstance(one, DNSPointer) and one.created > since]
    for record in sorted(fresh, key=lambda one: -one.created)[:MOST_GAMES]:
        try:
            info = ServiceInfo(SERVICE, record.alias)
        except zeroconf.BadTypeInNameException:
            continue
        if info.load_from_cache(dns) and (game := to_game(info, own)):
            found.setdefault(game.invitation.server, game)  # an earlier room there has died
    return sorted(found.values())


def look(show: Callable[[list[NearbyGame]], None], stop: threading.Event) -> None:
    """A ServiceBrowser would believe a dead host for over an hour, so this keeps asking."""

    def work(dns: Zeroconf, own: Own) -> None:
        while adapters.interfaces() == own:
            question = DNSOutgoing(flags=0)
            question.add_question(DNSQuestion(SERVICE, POINTER, INTERNET))
            dns.send(question)
            for _each in range(GLANCES):
                if stop.wait(ASK_EVERY / GLANCES):
                    return
                show(games_heard(dns, own))

    _on_each_network(lambda own: show([]), work, stop)
