"""Survival across a network, beside games and servers that have only the race."""

import json

from bubble_pop.net import messages
from bubble_pop.net.messages import RoomSettings
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules.commands import SWAP
from tests.net.helpers import HELLO, Raw, under_way, until, wait

SURVIVAL = {"rule": "survival"}


def new_game(world, **terms):
    return Raw(world, room="k7mq2x?site&survival", hello=HELLO | {"terms": terms})


def test_both_games_swap_and_see_rows_come_as_the_server_does(world):
    bots, _machines, match = under_way(world, skill="hard", **SURVIVAL)
    until(world, lambda: all(bot.following.confirmed.tick > 1200 for bot in bots))
    assert {move.command.player for move in match.moves if move.command.verb == SWAP} == {0, 1}
    for bot in bots:
        following = bot.following
        assert (following.late, following.refused, following._rebuilt_at < 0) == (0, 0, True)
        assert [side.pressure for side in following.match.sides] == [2, 2]


def test_an_old_game_is_told_why_it_cannot_enter(world):
    new_game(world, **SURVIVAL)
    old = Raw(world)
    assert old.reason == "update"
    assert "Update Bubble Pop" in old.heard[-1].detail


def test_an_old_game_hears_no_new_key_in_a_race_and_is_told_when_the_rule_changes(world):
    host, old = new_game(world), Raw(world)
    assert len(old.members) == 2
    welcome, roster = (json.loads(messages.write(old.heard[at])) for at in (0, -1))
    assert set(welcome) == {"type", "protocol", "you", "token", "now"}
    assert set(roster["terms"]) == {"seats", "computers", "teams", "chains"}
    host.say(type="arrange", terms=SURVIVAL)
    assert (old.reason, len(host.members)) == ("update", 1)


def test_on_an_old_server_a_new_room_is_a_race(world, monkeypatch):
    read = messages.from_client

    def as_an_old_server(data, first=False):
        if "rule" in data:
            raise Parting("malformed", "Object contains unknown field `rule`")
        return read(data, first)

    monkeypatch.setattr(messages, "from_client", as_an_old_server)
    bot = world.bot("easy", world.machine(0.1, 0), terms=RoomSettings(3, **SURVIVAL))
    wait(world, 2)
    assert bot.client.roster.terms == RoomSettings(3)
