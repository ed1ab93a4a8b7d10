"""Those who drop out of a room, and come back."""

import pytest
from simulate_network import refereed

from bubble_pop.net import limits, messages
from bubble_pop.net.messages import RoomSettings
from bubble_pop.rules.replay import Replay
from tests.net.helpers import HELLO, Raw, back, play_out, playing, referee, under_way, until, wait


@pytest.mark.parametrize(
    ("asleep", "told"), [(35, "None"), (55, "None"), (65, "The room closed while you were away.")]
)
def test_a_room_waits_a_minute_for_one_who_sleeps_alone_in_it(world, asleep, told):
    wait(world, 1, client := world.join(terms=RoomSettings()))
    wait(world, asleep)
    wait(world, 2, client)
    assert (str(client.parting), client.you, client.me.seat) == (told, 1, 0)
    assert client.parting or client.lost_at is None


def test_also_if_the_link_went_down_before_the_sleep(world):
    wait(world, 1, client := world.join(machine := world.machine(), terms=RoomSettings()))
    machine.cut(6)
    wait(world, 5, client)
    assert client.lost_at is not None
    wait(world, 40)
    wait(world, 2, client)
    assert (client.parting, client.lost_at) == (None, None)


def test_a_room_closes_at_once_when_the_last_one_leaves_it(world):
    Raw(world).say(type="leave")
    wait(world, 0.1)
    assert not world.server.rooms


@pytest.mark.parametrize("another_begins", [False, True])
def test_one_who_comes_back_after_the_end_is_the_same_member_with_the_whole_replay(
    world, another_begins
):
    (host, guest), _, match = under_way(world, skill="expert", computers="easy")
    client, following, room = guest.client, guest.following, world.server.rooms["k7mq2x"]
    room.members[1].wins = 3
    world.bots.remove(guest)  # as a laptop that sleeps
    until(world, lambda: match.over and len(host.client.roster.members) == 1)
    if another_begins:
        host.client.send(messages.Ready(True))
        until(world, lambda: refereed(world) is not match, 5)
    wait(world, 3, client)
    assert (client.you, client.me.wins >= 3, client.me.playing) == (2, True, True)
    assert (client.following is following) != another_begins
    assert Replay.of(following.finish()) == Replay.of(match)


def test_a_host_who_comes_back_is_the_host_and_a_spectator_a_spectator(world):
    host, watcher, guest = Raw(world), Raw(world), Raw(world)
    host.say(type="ready", ready=True)
    watcher.say(type="sit", playing=False)
    guest.wait(31)
    assert [one.id for one in guest.members] == [3]
    back(world, watcher), back(world, host)
    assert [(one.id, one.seat, one.ready) for one in guest.members] == [
        (1, 1, False),
        (2, None, False),
        (3, 0, False),
    ]


def test_namesakes_are_told_apart_and_keep_their_names(world):
    names = ["Sam", "Sam", "SAM\u200b", "Sam 2", "x" * 20, "x" * 20]
    first, second, *_, last = [Raw(world, hello=HELLO | {"name": name}) for name in names]
    told = ["Sam", "Sam 2", "SAM\u200b 3", "Sam 2 2", "x" * 20, "x" * 18 + " 2"]
    assert [one.name for one in last.members] == told
    first.say(type="leave")
    last.wait(31)
    assert back(world, second, name="Sam").members[0].name == "Sam 2"


def test_nobody_takes_the_name_of_one_who_has_left_the_match(world):
    (leaver, _), _, _ = under_way(world)
    leaver.client.leave()
    wait(world, 1)
    assert Raw(world, hello=HELLO | {"name": "Bot 1"}).members[-1].name == "Bot 1 2"


def test_a_room_says_whether_it_knows_a_token_and_nothing_else(world):
    member = Raw(world)

    def ask(room, token):
        raw = Raw(world, room, hello={"type": "ask", "protocol": 1, "tokens": [token]})
        assert raw.closed
        return [answer.known for answer in raw.heard]

    assert ask("k7mq2x", member.token) == [True]
    assert ask("k7mq2x", "0" * 32) == ask("other", member.token) == [False]
    assert (len(member.members), member.closed) == (1, False)


@pytest.mark.parametrize(
    ("was", "role", "again", "plays"),
    [(True, "watch", 0, False), (False, "either", 0, True), (True, "play", 0, True)],
)
def test_a_game_that_is_started_again_says_afresh_whether_it_plays(world, was, role, again, plays):
    (dropped := Raw(world)).say(type="sit", playing=was)
    wait(world, 31)
    Raw(world), Raw(world)  # who have the seats
    me = back(world, dropped, role=role, again=again).members[0]
    assert (me.id, me.playing) == (1, plays)


def test_a_token_from_disk_takes_the_seat_of_a_window_that_has_closed_or_gone_quiet(world):
    closed, quiet = Raw(world), Raw(world)
    world.server.lose(closed.connection)
    assert back(world, closed, again=0).heard[0].you == 1
    wait(world, 2.1)
    assert back(world, quiet, again=0).heard[0].you == 2


def test_the_end_of_a_replaced_connection_leaves_the_new_one_alone(world):
    new = back(world, old := Raw(world))
    world.server.lose(old.connection)
    new.say(type="ping", sent=0)
    assert new.all(messages.Pong)


def test_a_room_remembers_only_so_many(world):
    host, dropped = Raw(world), []
    for _ in range(3):
        dropped += [Raw(world) for _ in range(limits.ABSENT // 2)]
        host.wait(31)
    assert [back(world, dropped[at], "192.0.2.7").heard[0].you for at in (9, 10)] == [32, 12]


def begun(raw):
    return [begin.number for begin in raw.all(messages.Begin)]


def test_an_ended_match_is_owed_until_the_player_has_shown_that_they_saw_it(world):
    one, other, _ = playing(world)
    play_out(world)
    one.say(type="ready", ready=False)
    other.say(type="ping", sent=0)  # which may have been sent before the end
    one, other = back(world, one), back(world, other)
    assert (begun(one), begun(other)) == ([], [1])
    other.wait(8)
    assert (begun(back(world, other, again=2)), begun(back(world, one, again=2, unfinished=1))) == (
        [],
        [1],
    )


def test_nobody_is_sent_a_match_that_they_were_never_in(world):
    one, dropped, _ = playing(world, computers="easy")
    play_out(world)
    one.wait(31)
    one.say(type="ready", ready=True)
    assert one.members and begun(Raw(world)) == [2]
    play_out(world)
    assert begun(back(world, dropped)) == []


@pytest.mark.parametrize("way", ["calls again", "leaves"])
def test_moves_that_wait_go_with_their_connection(world, way):
    one, _, _ = playing(world)
    one.say(type="play", tick=10, verb="fire", aim=0)
    assert referee(world).remotes[0].waiting
    back(world, one) if way == "calls again" else one.say(type="leave")
    wait(world, 0.05)
    assert not referee(world).remotes[0].waiting
