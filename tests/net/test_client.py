"""A client whose server is broken, or whose link is."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_up import World

from bubble_pop.net import messages
from bubble_pop.net.client import MESSAGES_A_TICK
from bubble_pop.rules.replay import Replay
from tests.net.fuzz import anything, from_server
from tests.net.helpers import under_way, until, wait


@given(st.lists(from_server | anything, max_size=6), st.sampled_from([0, 0.2, 3]))
def test_whatever_a_server_says_the_client_plays_on_or_parts(said, after):
    world = World()
    bot = world.bot(machine=(machine := world.machine()), terms=messages.Terms(computers="easy"))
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
