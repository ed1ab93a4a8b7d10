"""A client whose server is broken, or whose link is."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_up import World

from bubble_pop.net import limits, messages
from bubble_pop.net.client import MESSAGES_A_TICK, SAMPLES
from bubble_pop.net.client_match import STRIDE
from bubble_pop.net.messages import Begin, Goodbye, Log, Pong, Said, Welcome
from bubble_pop.rules.modes.versus.setup import FRIEND, VersusSetup
from bubble_pop.rules.replay import Replay
from tests.net.fuzz import anything, from_server
from tests.net.helpers import under_way, until, wait


@given(st.lists(from_server | anything, max_size=6), st.sampled_from([0, 0.2, 3]))
def test_whatever_a_server_says_the_client_plays_on_or_parts(said, after):
    world = World()
    bot = world.bot(
        machine=(machine := world.machine()), terms=messages.RoomSettings(computers="easy")
    )
    wait(world, after)
    for data in said:
        machine.lines[-1].arrive(data)
        wait(world, 0.1)
    assert bot.client.roster or bot.client.parting or bot.client.lost_at or not said or not after
    if following := bot.client.following:
        match = following.finish()
        assert Replay.of(match).play().result() == match.result()


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        ("<html>", "stranger"),
        ('{"type": "welcome", "protocol": 7}', "version"),
        ('{"type": "goodbye", "reason": "eclipse", "detail": "{0} too dark"}', "eclipse"),
    ],
)
def test_a_stranger_or_a_later_version_is_named(world, first, reason):
    client = world.join(machine := world.machine())
    machine.lines[0].arrive(first)
    client.tick()
    assert client.parting.reason == reason
    assert ("{0} too dark" in str(client.parting)) == (reason == "eclipse")


def test_a_server_that_never_answers_is_given_up(world):
    (machine := world.machine()).cut(99)
    wait(world, 9, client := world.join(machine))
    assert client.parting.reason == "unreachable"


def test_so_is_one_that_answers_but_lets_the_match_stand(world):
    (bot, _), _, _ = under_way(world)
    world.server.rooms["k7mq2x"].referee.run_to = lambda now: []
    until(world, lambda: bot.done, 50)
    assert bot.client.parting.reason == "gone"


def test_a_log_that_breaks_the_rules_ends_the_visit_and_keeps_what_was_good(world):
    (bot, _), (machine, _), match = under_way(world)
    twice = [[match.tick + 9, 1, "fire", 0]] * 2
    machine.lines[0].arrive(json.dumps({"type": "log", "first": 0, "moves": twice, "tick": 99}))
    until(world, lambda: bot.done, 5)
    assert bot.client.parting.reason == "nonsense"
    assert len(Replay.of(bot.following.finish()).play().moves) == 1


def test_a_flood_is_read_a_little_at_a_time(world):
    (bot, _), (machine, _), _ = under_way(world)
    line = machine.lines[0]
    for _ in range(1000):
        line.arrive(messages.write(messages.Said(1, "hello")))
    bot.tick()
    assert len(line.inbox) == 1000 - MESSAGES_A_TICK


def test_calling_off_a_try_to_rejoin_keeps_the_seat(world):
    (first, _), _, _ = under_way(world)
    first.client.hang_up()
    world.bots.remove(first)
    wait(world, 1)
    world.join(tokens=(first.client.token,)).leave()
    wait(world, 1)
    assert len(world.server.rooms["k7mq2x"].members) == 2


class Scripted:
    """A client whose server says only what the test does."""

    def __init__(self, world, *said, **hello):
        self.machine, self.sent = world.machine(), []
        self.machine.cut(999)
        self.client = world.join(self.machine, **hello)
        self.machine.lines[0].send = lambda text: self.sent.append(messages.from_client(text))
        self.hear(*said)

    def hear(self, *said):
        for message in said:
            self.machine.lines[-1].arrive(messages.write(message))
            self.client.tick()

    @property
    def reason(self):
        return self.client.parting and self.client.parting.reason


WELCOME = Welcome(1, 1, "0" * 32, 0)
PEOPLE = (1, "a"), (2, "b")
BEGIN = Begin(1, 0, VersusSetup("a", FRIEND), PEOPLE)


@pytest.mark.parametrize(
    "said",
    [
        [BEGIN],
        [WELCOME, WELCOME],
        [WELCOME, Begin(1, 7, BEGIN.setup, PEOPLE)],
        [WELCOME, Begin(1, 0, VersusSetup("a", FRIEND, rules=1), PEOPLE)],
        [WELCOME, Begin(1, 0, BEGIN.setup, PEOPLE[:1])],
        [WELCOME, BEGIN, Log(1, (), 5)],
    ],
    ids=["no welcome", "two", "much later", "old rules", "too few people", "a gap"],
)
def test_what_no_server_would_say_ends_the_visit(world, said):
    script = Scripted(world, *said[:-1])
    assert script.reason is None
    script.hear(said[-1])
    assert script.reason == "nonsense"


def test_so_does_a_log_with_no_end(world):
    script, moves = Scripted(world, WELCOME, BEGIN), ((9, 1, "fire", 0),) * 500
    script.hear(*(Log(at, moves, 0) for at in range(0, 4 * limits.MOVES_A_SEAT + 1, 500)))
    assert script.reason is None
    script.hear(Log(0, (), 0))
    assert script.reason == "nonsense"


@pytest.mark.parametrize(
    ("welcomed", "reason", "ends"),
    [
        (False, "busy", "busy"),
        (False, "no room", "no room"),
        (True, "busy", None),
        (True, "no room", "closed"),
        (True, "removed", "removed"),
    ],
)
def test_only_one_who_has_a_seat_tries_again_and_only_if_that_can_help(
    world, welcomed, reason, ends
):
    script = Scripted(world, *[WELCOME] * welcomed, Goodbye(reason))
    wait(world, 1, script.client)
    assert (script.reason, len(script.machine.lines)) == (ends, 1 if ends else 2)
    wait(world, 36, script.client)
    assert script.reason == (ends or "gone")


def test_a_refusal_keeps_its_detail_and_is_final(world):
    assert Scripted(world, Goodbye("busy", "2 rooms")).client.parting.detail == "2 rooms"
    script = Scripted(world, WELCOME, Goodbye("busy"))
    wait(world, 1, script.client)
    script.hear(Goodbye("removed"))
    wait(world, 36, script.client)
    assert script.reason == "removed"


def test_only_the_same_match_goes_on_where_it_was(world):
    script = Scripted(world, WELCOME, BEGIN)
    first = script.client.following
    script.hear(BEGIN)
    assert script.client.following is first
    script.hear(Begin(2, 0, BEGIN.setup, PEOPLE))
    assert script.client.following.begin.number == 2


def test_before_its_welcome_a_newcomer_says_only_that_it_leaves(world):
    script = Scripted(world)
    script.client.send(messages.Ready(True))
    script.client.leave()
    assert script.sent == [messages.Leave()]


def test_a_server_cannot_make_a_client_keep_more_and_more(world):
    def roster(member):
        person = messages.RoomMember(member, "a", messages.CAST[0], 0, True, False, 0, "here")
        return messages.Roster(messages.RoomSettings(), member, (person,))

    script = Scripted(world, WELCOME)
    for member in range(30):
        world.now += 0.5
        pong = Pong(script.machine.now(), 0, {})
        script.hear(roster(member), Said(member, "oops"), Said(99, "oops"), pong)
    assert (len(script.client._said), len(script.client._samples)) == (6, SAMPLES)


@pytest.mark.parametrize(("sent", "delay"), [(0, 9999), (1e9, 0)])
def test_nor_send_a_ping_that_is_out_of_range(world, sent, delay):
    script = Scripted(world, WELCOME, Pong(sent, 0, {}))
    wait(world, 1, script.client)
    assert (script.sent[-1].delay, script.reason) == (delay, None)


def test_a_long_log_is_played_a_stride_at_a_time_and_wrong_checks_rebuild_it_seldom(world, caplog):
    wrong = (Log(0, (), tick, check=0) for tick in range(100, 600, 100))
    following = Scripted(world, WELCOME, BEGIN, *wrong, Log(0, (), 1000)).client.following
    following.tick()
    assert following.fast_forwarding and following.confirmed.tick <= STRIDE
    for _ in range(3):
        following.tick()
    assert (following.confirmed.tick >= 1000, len(caplog.messages)) == (True, 1)
