"""Who may do what in a room, and when."""

import pytest

from bubble_pop.net import messages
from bubble_pop.net.messages import RoomSettings
from tests.net.helpers import HELLO, Raw, back, play_out, playing, referee, wait, watching

THERE = "192.0.2.98"


def roster(raw):
    wait(raw.world, 0.05)
    return raw.all(messages.Roster)[-1]


def test_only_the_host_removes_a_player_and_only_the_one_named(world):
    host, guest, third = Raw(world), Raw(world), Raw(world)
    for member in (1, 2, 3):
        guest.say(type="remove", member=member)
    host.say(type="remove", member=1)
    assert [one.id for one in host.members] == [1, 2, 3]
    host.say(type="remove", member=3)
    assert ([one.id for one in host.members], third.reason) == ([1, 2], "removed")


def test_a_removed_players_address_is_barred_unless_it_is_the_hosts(world):
    host, near, far = Raw(world), Raw(world), Raw(world, address="192.0.2.97")
    far = back(world, far, THERE)  # which has moved
    for member in (2, 3):
        host.say(type="remove", member=member)
    assert (back(world, far, THERE).reason, back(world, near).heard[0].you) == ("removed", 4)


def test_the_bar_also_holds_for_one_who_had_dropped_out(world):
    host, dropped = Raw(world), Raw(world, address=THERE)
    host.wait(31)
    Raw(world, address=THERE)
    host.say(type="remove", member=3)
    assert back(world, dropped, THERE).reason == "removed"


def test_only_the_host_sets_the_terms(world):
    host, guest = Raw(world), Raw(world)
    guest.say(type="arrange", terms={"seats": 4})
    assert roster(host).terms == RoomSettings()
    host.say(type="arrange", terms={"seats": 3})
    assert roster(host).terms == RoomSettings(3)


def test_new_terms_need_a_new_yes(world):
    host, guest = Raw(world), Raw(world)
    guest.say(type="ready", ready=True)
    host.say(type="arrange", terms={"chains": True})
    assert [one.ready for one in host.members] == [False, False]


@pytest.mark.parametrize(
    "message",
    [
        {"type": "arrange", "terms": {"seats": 4}},
        {"type": "ready", "ready": True},
        {"type": "pick", "character": messages.CAST[-1]},
        {"type": "sit", "playing": False},
    ],
    ids=lambda message: message["type"],
)
def test_a_player_changes_nothing_in_mid_match_but_can_afterwards(world, message):
    host, guest, _ = playing(world)
    for raw in (host, guest):
        raw.say(type="ping", sent=0)
    before = roster(host)
    host.say(**message)
    assert roster(host) == before
    play_out(world)
    before = roster(host)
    host.say(**message)
    assert roster(host) != before


def test_a_spectator_cannot_play(world):
    _, _, match = playing(world)
    (watcher := watching(world)).say(type="play", tick=0, verb="fire", aim=0)
    assert (match.moves, watcher.closed) == ([], False)


def test_nobody_holds_two_seats_or_is_ready_for_a_seat_just_taken(world):
    (raw := Raw(world)).say(type="sit", playing=True)
    raw.say(type="ready", ready=True)
    assert raw.members[0].ready and not referee(world)
    for sits in (False, False, True):
        raw.say(type="sit", playing=sits)
    assert [(one.seat, one.ready) for one in raw.members] == [(0, False)]


def test_a_newcomer_gets_a_character_that_is_free(world):
    Raw(world), Raw(world)
    assert len({one.character for one in Raw(world).members}) == 3


def test_a_match_waits_until_every_player_is_ready_and_there(world):
    one, other = Raw(world), Raw(world)
    one.say(type="ready", ready=True)
    other.wait(3)
    assert not referee(world)
    other.say(type="ready", ready=True)
    assert (other.members[0].link, referee(world)) == ("away", None)
    one.say(type="ping", sent=0)
    assert [one.ready for one in other.members] == [False, False] and referee(world)


def test_computers_do_not_play_alone(world):
    Raw(world, hello=HELLO | {"role": "watch", "terms": {"computers": "easy"}}).wait(1)
    assert not referee(world)


def test_a_move_is_made_at_its_tick_and_never_after_the_end(world):
    raw, _, match = playing(world)
    raw.say(type="play", tick=15, verb="fire", aim=0)
    raw.wait(2)
    assert [move.tick for move in match.moves] == [15]
    play_out(world)
    raw.say(type="play", tick=match.tick, verb="fire", aim=0)
    assert raw.all(messages.Amend)[-1].reason == "the match is over"


def test_the_match_waits_for_a_player_who_is_there_and_for_no_other(world):
    one, other, match = playing(world)
    one.say(type="reach", tick=10**6, aim=0)
    for _ in range(2):
        other.say(type="ping", sent=0)
        one.wait(1)
    due = round((world.now - referee(world).start) * 60) - 99
    assert due - match.tick in range(29, 34)
    one.wait(2)
    assert due + 120 - match.tick in range(-7, 0)


def test_a_player_who_is_silent_for_long_is_hung_up_on_but_keeps_the_seat(world):
    silent, other, _ = playing(world)
    other.wait(31)
    assert (silent.reason, other.members[0].link, other.members[0].seat) == ("silent", "gone", 0)


@pytest.mark.parametrize("again", [HELLO, {"type": "ask", "protocol": 1, "tokens": []}], ids=len)
def test_a_first_message_cannot_come_second(world, again):
    (raw := Raw(world)).say(**again)
    assert raw.reason == "malformed"


def test_one_who_has_been_sent_away_is_neither_heard_nor_told_more(world):
    raw = Raw(world, hello={"type": "ping", "sent": 0})
    raw.say(**HELLO)
    raw.closed = False
    raw.connection.send(messages.write(messages.Said(1, "hello")))
    raw.connection.close()
    assert (world.server.rooms, len(raw.heard), raw.closed) == ({}, 1, False)


def test_a_room_whose_match_is_broken_closes_without_reading_it(world):
    raw, _, match = playing(world)
    match.sides = None
    wait(world, 1)
    assert raw.reason == "fault"
