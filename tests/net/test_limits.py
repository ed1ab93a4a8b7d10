"""Each limit on what a room, a seat or an address may cost, at its edge."""

import pytest

from bubble_pop.net import limits, messages
from bubble_pop.net.limits import Allowance, Capacity
from bubble_pop.net.server import Server
from tests.net.helpers import HELLO, Raw, playing, referee, watching


def test_an_allowance_cannot_be_saved_up():
    allowance = Allowance(2, 1, now=0)
    assert [allowance.spend(1000) for _ in range(3)] == [True, True, False]


def test_spectators_leave_the_seats_free_and_no_room_outgrows_its_roster(world):
    assert [watching(world).reason for _ in range(17)] == [None] * 16 + ["full"]
    reasons = []
    for _ in range(5):
        (raw := Raw(world)).say(type="sit", playing=False)
        reasons.append(raw.reason)
    assert reasons == [None] * 4 + ["full"]


@pytest.mark.parametrize("room", ["", "a/b", "a%0Ab", "a" * 33])
def test_a_room_needs_a_plain_name(world, room):
    assert (Raw(world, room).reason, world.server.rooms) == ("no room", {})


@pytest.mark.parametrize(("address", "rooms"), [("127.0.0.1", 12), ("192.0.2.7", 10)])
def test_only_the_servers_own_machine_makes_any_number_of_rooms(world, address, rooms):
    assert sum(not Raw(world, f"r{at}", address).closed for at in range(12)) == rooms


def test_but_it_may_not_guess(world):
    guesses = [Raw(world, "a", "127.0.0.1", HELLO | {"terms": None}) for _ in range(11)]
    assert [raw.reason for raw in guesses] == ["no room"] * 10 + ["guessing"]


def test_it_may_also_open_any_number_of_connections(world):
    world.server = Server(Capacity(from_one_address=1))
    addresses = ["127.0.0.1"] * 2 + ["192.0.2.7"] * 2
    assert [Raw(world, "a", at).reason for at in addresses] == [None, None, None, "crowd"]


def test_only_so_many_moves_wait(world):
    raw, _, _ = playing(world)
    for _ in range(limits.MOVES_WAITING + 1):
        raw.say(type="play", tick=10, verb="fire", aim=0)
    assert [amend.reason for amend in raw.all(messages.Amend)] == ["too many moves"]


def test_a_seat_makes_only_so_many_moves(world):
    raw, _, match = playing(world)
    referee(world).remotes[0].made = limits.MOVES_A_SEAT - 1
    for _ in range(2):
        raw.say(type="play", tick=0, verb="fire", aim=0)
    assert [amend.reason for amend in raw.all(messages.Amend)] == ["too many moves"]
    assert len(match.moves) == 1


def test_a_long_log_is_sent_in_parts(world, monkeypatch):
    *pair, _ = playing(world)
    for raw in pair:
        raw.say(type="play", tick=0, verb="fire", aim=0)
    monkeypatch.setattr(limits, "MOVES_A_MESSAGE", 1)
    assert [len(log.moves) for log in watching(world).all(messages.Log)] == [1, 1]
