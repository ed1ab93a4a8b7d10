"""What a client cannot do, and that the others never notice."""

import json
import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_up import World

from bubble_pop.net import limits, messages
from bubble_pop.net.limits import Capacity
from bubble_pop.net.parting_reasons import REASONS
from bubble_pop.net.server import Server
from tests.net.fuzz import anything, from_client
from tests.net.helpers import HELLO, Raw, playing, under_way, wait


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("", "malformed"),
        ("[" * 1000, "malformed"),
        (b"\xff\xfe", "malformed"),
        ('{"type": "ready", "ready": true}', "malformed"),
        (json.dumps(HELLO | {"name": "x" * 21}), "malformed"),
        (json.dumps(HELLO | {"name": "\ud800"}), "malformed"),
        (json.dumps(HELLO | {"terms": {"seats": 5}}), "malformed"),
        (json.dumps(HELLO | {"terms": None}), "no room"),
        ('{"protocol": 2, "laid": ["out", "differently"]}', "version"),
    ],
    ids=range(9),
)
def test_a_bad_first_message_gets_its_reason(world, data, reason):
    raw = Raw(world, hello=None)
    raw.write(data)
    assert (raw.reason, world.server.rooms) == (reason, {})


@pytest.mark.parametrize(
    "message",
    [
        {"type": "play", "tick": 0, "verb": "fire", "aim": 0, "seat": 1},
        {"type": "play", "tick": 0, "verb": "end", "aim": 0},
        {"type": "play", "tick": 0, "verb": "fire", "aim": 701},
        {"type": "play", "tick": -1, "verb": "fire", "aim": 0},
        {"type": "log", "first": 0, "moves": [[0, 1, "fire", 0]], "tick": 9},
        {"type": "emote", "words": "free chat"},
        HELLO,
    ],
    ids=str,
)
def test_nothing_can_be_invented_or_done_for_another_seat(world, message):
    cheat, other, match = playing(world)
    cheat.say(**message)
    assert (cheat.reason, other.closed, match.moves) == ("malformed", False, [])


def test_the_rules_and_the_clock_refuse_a_move(world):
    raw, _, match = playing(world)
    for tick, verb in ((0, "target"), (0, "fire"), (0, "fire"), (500, "fire")):
        raw.say(type="play", tick=tick, verb=verb, aim=0)
    assert [(amend.tick, amend.reason) for amend in raw.all(messages.Amend)] == [
        (None, "player 1 cannot target in this mode"),
        (None, "a shot is still in flight"),
        (None, "its tick has not come yet"),
    ]
    assert len(match.moves) == 1


def test_nobody_can_hurry_the_match_or_hold_it_up(world):
    one, other, match = playing(world)
    for raw in (one, other):
        raw.say(type="reach", tick=10**6, aim=0)
    assert match.tick == 0
    other.say(type="reach", tick=0, aim=0)
    other.wait(4)
    assert 160 < match.tick < 175  # five seconds, less the round's opening and the grace


def test_a_token_from_disk_leaves_a_live_window_its_seat(world):
    first = Raw(world)
    tokens = {"tokens": [first.heard[0].token]}
    assert (Raw(world, hello=HELLO | tokens).heard[0].you, first.closed) == (2, False)
    later = Raw(world, hello=HELLO | tokens | {"again": 2})
    assert (later.heard[0].you, first.reason) == (1, "replaced")
    assert (Raw(world, hello=HELLO | tokens | {"again": 1}).reason, later.closed) == (
        "replaced",
        False,
    )


def test_a_flood_ends_only_its_own_connection(world):
    bots, _, _ = under_way(world)
    flood = Raw(world, hello=HELLO | {"role": "watch"})
    for _ in range(limits.MESSAGES[0]):
        flood.say(type="emote", words="hello")
    wait(world, 2)
    assert (flood.reason, len(flood.all(messages.Said))) == ("too fast", 1)
    assert [(bot.client.parting, bot.following.late) for bot in bots] == [(None, 0)] * 2


def test_rooms_connections_seats_and_spectators_are_limited(world):
    world.server = Server(Capacity(rooms=2, connections=30, from_one_address=25))
    assert [Raw(world, room).reason for room in "abc"] == [None, None, "busy"]
    assert [Raw(world, "a", hello=HELLO | {"role": "play"}).reason for _ in "12"] == [None, "full"]
    watchers = [Raw(world, "a").reason for _ in range(21)]
    assert watchers == [None] * limits.SPECTATORS + ["full"] * 4 + ["crowd"]
    assert [Raw(world, "b", "192.0.2.7").reason for _ in range(5)] == [None] * 4 + ["busy"]


def test_guessing_is_stopped_for_that_address_for_a_while(world):
    owner, guess = Raw(world), HELLO | {"terms": None}
    reasons = [Raw(world, f"r{at}", hello=guess).reason for at in range(10)]
    assert (reasons, Raw(world, hello=guess).reason) == (["no room"] * 9 + ["guessing"], "guessing")
    assert not Raw(world, address="192.0.2.7", hello=guess).closed
    owner = Raw(world, hello=guess | {"tokens": [owner.heard[0].token], "again": 1})
    owner.wait(7)
    assert (owner.closed, Raw(world, hello=guess).closed) == (False, False)


def test_the_silent_and_the_idle_are_sent_away_and_nothing_is_left(world):
    mute, silent, idle = Raw(world, hello=None), Raw(world), Raw(world, "other")
    idle.wait(11)
    assert (mute.reason, silent.closed) == ("silent", False)
    idle.wait(20)
    assert (silent.reason, [*world.server.rooms]) == ("silent", ["k7mq2x", "other"])
    idle.wait(30)
    assert [*world.server.rooms] == ["other"]
    while not idle.closed and world.now < 3600:
        world.now += 20
        idle.say(type="ping", sent=0)
        world.server.tick(world.now)
    assert (idle.reason, round(world.now / 60)) == ("idle", 30)
    for raw in (mute, silent, idle):
        world.server.lose(raw.connection)
    assert not any(value for value in vars(world.server).values() if isinstance(value, dict | set))


def test_a_fault_in_one_room_closes_only_that_room(world):
    raw, _, match = playing(world)
    elsewhere = Raw(world, "other")
    match.sides = None
    raw.say(type="play", tick=0, verb="fire", aim=0)
    assert (raw.reason, elsewhere.closed, [*world.server.rooms]) == ("fault", False, ["other"])


def test_a_name_stays_text_in_the_log(world, caplog):
    name = "a\n\x1b[2J%s{0}\u202e"
    with caplog.at_level(logging.INFO):
        raw = Raw(world, hello=HELLO | {"name": name})
        raw.say(type="leave")
    assert raw.all(messages.Roster)[0].members[0].name == name
    assert [line.isprintable() and repr(name) in line for line in caplog.messages] == [True] * 2


@given(st.lists(st.tuples(st.integers(0, 2), from_client | anything), max_size=12), st.booleans())
def test_whatever_clients_say_the_server_has_no_fault(said, in_play):
    world = World()
    raws = [*playing(world)[:2]] if in_play else [Raw(world), Raw(world)]
    raws.append(Raw(world, hello=None))
    bystander = Raw(world, "other", "192.0.2.7")
    for who, data in said:
        raws[who].write(data)
        wait(world, 0.1)
    goodbyes = {goodbye.reason for raw in raws for goodbye in raw.all(messages.Goodbye)}
    assert goodbyes <= set(REASONS) - {"fault"}
    assert not bystander.closed
