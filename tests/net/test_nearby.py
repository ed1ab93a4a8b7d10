"""Which address a host gives, and how games are found. Multicast stays on loopback."""

import logging
import sys
import threading
from contextlib import contextmanager
from ipaddress import IPv4Interface, ip_address
from types import SimpleNamespace

import ifaddr
import pytest
import zeroconf
from zeroconf import DNSCache, ServiceInfo

from bubble_pop.net import adapters, discovery
from bubble_pop.net.invitation import new_code
from bubble_pop.net.real_network import Hosting
from tests.waiting import wait_for

LOOPBACK = IPv4Interface("127.0.0.1/8")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs multicast on loopback")


def plug_in(monkeypatch, default, *described):
    """Each is `name=address`, with `!` in front if it is down."""
    found, routes = [], []
    for text in ("lo=127.0.0.1/8", *described):
        name, own = text.lstrip("!").split("=")
        own = IPv4Interface(own)
        ip = ifaddr.IP(str(own.ip), own.network.prefixlen, name)
        found.append(ifaddr.Adapter(name, name, [ip]))
        routes += [own] * (text[0] != "!")

    def source_for(to):
        return next((str(own.ip) for own in routes if ip_address(to) in own.network), default)

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(adapters, "source_for", source_for)


@pytest.mark.parametrize(
    ("default", "other"),
    [
        ("10.0.0.1", "eth1=192.168.56.1/24"),
        ("10.0.0.1", "vboxnet0=192.168.56.1/24"),
        ("", "!eth1=192.168.56.1/24"),
        ("", "virbr0=192.168.122.1/24"),
        ("", "docker0=172.17.0.1/16"),
        ("", "VirtualBox Host-Only Ethernet Adapter=192.168.56.1/24"),
        ("", "eth1=169.254.3.4/16"),
        ("10.8.0.2", "tun0=10.8.0.2/24"),
        ("192.168.9.2", "WireGuard Tunnel=192.168.9.2/32"),
    ],
)
def test_the_invitation_names_the_address_that_neighbours_reach(monkeypatch, default, other):
    plug_in(monkeypatch, default, other, "wlan0=10.0.0.1/24")
    found = [str(own.ip) for own in adapters.interfaces()]
    assert (found[0], found[-1], len(found)) == ("10.0.0.1", "127.0.0.1", 2 + (other[0] != "!"))


def test_the_system_says_which_address_it_would_send_from():
    assert (adapters.source_for("127.0.0.1"), adapters.source_for("::1")) == ("127.0.0.1", "")


def test_a_game_nearby_is_reached_by_the_address_that_is_near():
    def game(**said):
        hosts = ["10.8.0.1", "172.17.0.1", "192.168.1.9"]
        info = ServiceInfo(
            discovery.SERVICE, f"a.{discovery.SERVICE}", 9, 0, 0, said, parsed_addresses=hosts
        )
        return discovery.to_game(info, [*map(IPv4Interface, ("192.168.1.5/24", "172.17.0.1/16"))])

    assert game(name="Żaba", room="a") == ("Żaba", ("ws://192.168.1.9:9", "a"))
    assert game(name=b"\xff" * 99, room="a").name == "\ufffd" * 20
    assert (game(name="a", room="../b"), game(name=None, room="a"), game()) == (None,) * 3


@pytest.mark.parametrize(("port", "hosts"), [(0, ["10.0.0.1"]), (9, ["fd00::1"])])
def test_one_that_cannot_be_called_is_not_listed(port, hosts):
    name, said = f"a.{discovery.SERVICE}", {"name": "Sam", "room": "a"}
    info = ServiceInfo(discovery.SERVICE, name, port, 0, 0, said, parsed_addresses=hosts)
    assert discovery.to_game(info, []) is None


def heard(*announced):
    """The games in a cache of (room, port, seconds ago), and with a pointer that is nonsense."""
    cache, now = DNSCache(), zeroconf.current_time_millis()

    def point(name, ago):
        kind = discovery.SERVICE, discovery.POINTER, discovery.INTERNET
        cache.async_add_records([zeroconf.DNSPointer(*kind, 4500, name, now - 1000 * ago)])

    point("printer._ipp._tcp.local.", 5)
    for room, port, ago in announced:
        name, said = f"{room}.{discovery.SERVICE}", {"name": "Sam", "room": room}
        info = ServiceInfo(
            discovery.SERVICE,
            name,
            port,
            0,
            0,
            said,
            f"{room}.local.",
            parsed_addresses=["10.0.0.1"],
        )
        cache.async_add_records([info.dns_service(), info.dns_text(), *info.dns_addresses()])
        point(name, ago)
    return [
        game.invitation.room for game in discovery.games_heard(SimpleNamespace(cache=cache), [])
    ]


def test_a_game_is_listed_only_while_it_answers():
    assert heard(("lives", 1, 5), ("killed", 2, 14), ("old", 3, 4), ("new", 3, 1)) == [
        "lives",
        "new",
    ]


def test_a_crowd_of_games_is_cut_short():
    assert len(heard(*((f"r{at}", 1 + at, 0) for at in range(80)))) == 50


@contextmanager
def going(work, *args):
    thread = threading.Thread(target=work, args=[*args, stop := threading.Event()])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@pytest.fixture
def own(monkeypatch):
    """This machine's addresses, of which it has none yet."""
    monkeypatch.setattr(adapters, "interfaces", (own := []).copy)
    monkeypatch.setattr(discovery, "ASK_EVERY", 0.3)
    return own


@on_linux
def test_a_host_and_a_guest_that_get_their_addresses_late_find_each_other(own):
    room, moves, shown = new_code(), [], []

    def servers():
        return [game.invitation.server for game in shown[-1] if game.invitation.room == room]

    with going(discovery.look, shown.append):
        with going(discovery.announce, "Sam", 9, room, moves.append):
            wait_for(lambda: moves and shown)
            own.append(LOOPBACK)
            assert wait_for(servers) == ["ws://127.0.0.1:9"]
            own[:] = [IPv4Interface("127.0.0.2/8")]
            wait_for(lambda: servers() == ["ws://127.0.0.2:9"])
            assert (moves[0], moves[-1]) == ([], own)
        wait_for(lambda: not servers())


def test_a_hosts_invitation_follows_its_address(own, monkeypatch):
    monkeypatch.setattr("socket.create_server", lambda at: SimpleNamespace(getsockname=lambda: at))
    monkeypatch.setattr(discovery, "Zeroconf", no_multicast)
    hosting = Hosting((jobs := []).append, "Sam")
    assert hosting.invitation.server == "ws://127.0.0.1:7654"
    with going(lambda stop: jobs[-1]()):
        try:
            own.append(IPv4Interface("10.0.0.1/24"))
            wait_for(lambda: hosting.invitation.server == "ws://10.0.0.1:7654")
        finally:
            hosting.close()
    assert hosting.here == ("ws://127.0.0.1:7654", hosting.invitation.room)


def no_multicast(*args, **settings):
    raise OSError("no multicast")


def test_with_no_multicast_it_keeps_trying_and_says_so_once(own, monkeypatch, caplog):
    monkeypatch.setattr(discovery, "Zeroconf", no_multicast)
    monkeypatch.setattr(discovery, "ASK_EVERY", 0.001)
    with caplog.at_level(logging.WARNING), going(discovery.look, (shown := []).append):
        wait_for(lambda: len(shown) > 3)
    assert len(caplog.messages) == 1
