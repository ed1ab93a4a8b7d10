"""Host and Join, with real devices and a made-up network."""

import json
import subprocess
import sys

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up import ROOM, SERVER, World
from simulate_network import refereed

from bubble_pop.flow.cabinet import NOBODY_CAME
from bubble_pop.net.messages import Ready, Terms
from bubble_pop.net.wires import Game
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes.match.links import Links
from tests.net.fuzz import from_server
from tests.rig import DEVICES, Keys, Mouse, Rig, Stick


def nearby(world, **hello):
    world.games.append(Game("Panda", ROOM))
    bot = world.bot("expert", **{"name": "Panda", "terms": Terms()} | hello)
    for _ in range(20):
        world.tick()
    return bot


def versus(rig):
    rig.stack.push(rig.flow.mode_menu("versus"))


def join(rig, hands, label="Panda"):
    hands.pick("Join")
    hands.pick(label)
    rig.until(lambda: rig.heading.startswith("Room") or rig.scene.is_game)


def begin(rig, hands):
    hands.pick("Ready")
    rig.until(lambda: rig.playing and rig.match.tick > 0)


def lose(rig, match):
    person = rig.scene.runner.seats[rig.scene.runner.seat]
    while not match.over:
        person.fire()
        rig.wait(8)
    rig.until(lambda: not rig.scene.is_game)


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_joins_a_game_nearby_fires_speaks_and_leaves(rig, world, device):
    hands, other = device(rig), nearby(world)
    versus(rig)
    join(rig, hands)
    begin(rig, hands)
    hands.shoot(100)
    assert rig.match.sides[1].flight  # in that very frame
    assert rig.scene.layout.places[1].unit > rig.scene.layout.places[0].unit
    hands.pick("Menu") if isinstance(hands, Mouse) else hands.pause()
    tick = rig.match.tick
    hands.pick("Oops!")
    rig.wait(8)
    assert (other.client.saying(2), rig.match.tick > tick + 24) == ("oops", True)
    rig.scene.interrupt()
    hands.pick("Leave")
    hands.pick("Leave")
    rig.wait(8)
    assert (rig.heading, len(other.client.roster.members)) == ("Join a game", 1)
    assert 1 in {move.command.player for move in refereed(world).moves}


def test_a_hosted_match_is_kept_but_is_no_save_and_no_record(boot, world):
    rig = boot()
    keys = Keys(rig)
    versus(rig)
    keys.pick("Host")
    keys.pick("Host on this network")
    other = world.bot("expert")
    begin(rig, keys)
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(2)
    assert rig.playing
    match = refereed(world)
    lose(rig, match)
    assert (rig.heading, rig.scene.footnote()) == ("Bot wins!", "Matches won: 0 : 1")
    other.client.send(Ready(True))
    rig.until(lambda: rig.scene.prompt() == "Bot wants a rematch")
    other.client.send(Ready(False))
    keys.pick("Rematch")
    rig.until(lambda: other.client.roster.members[0].ready)
    keys.pick("Leave")
    keys.pick("Leave")
    rig.wait(8)
    assert (other.client.parting.reason, world.games) == ("host left", [])
    profile = boot().stage.profile
    (name,) = profile.shelf.names()
    assert profile.shelf.peek(name).replay == Replay.of(match)
    assert profile.shelf.peek(name).names[1] == "Bot"
    assert (profile.shelf.save(), profile.records.value.totals["runs"]) == (None, 0)


def test_a_game_that_is_closed_in_mid_match_rejoins_its_seat(boot, world):
    rig, _ = boot(), nearby(world)
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    Keys(rig).shoot(300)
    rig.wait(60)
    rig = boot()
    assert (rig.widget("Play").label, rig.stage.profile.shelf.save()) == ("Play", None)
    versus(rig)
    join(rig, Keys(rig), "Rejoin")
    rig.until(lambda: rig.playing and not rig.scene.runner.held)
    assert (rig.scene.runner.seat, rig.match.sides[1].shots) == (1, 1)
    Keys(rig).shoot(0)
    rig.until(lambda: refereed(world).sides[1].shots == 2, 100)
    assert len(rig.stage.profile.shelf.names()) == 1


def test_a_cut_is_shown_and_a_server_that_goes_is_told(rig, world):
    nearby(world, name="{0}\n\u202e🫧")
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    rig.flow.link.traveller.network.cut(4)
    rig.until(lambda: rig.scene.part(Links)._line(1) == "Reconnecting…")
    rig.until(lambda: not (rig.scene.part(Links)._line(1) or rig.scene.runner.held))
    world.server.close()
    rig.until(lambda: rig.heading == "Disconnected")
    shelf = rig.stage.profile.shelf
    assert shelf.peek(shelf.names()[0]).replay == Replay.of(world.bots[0].following.finish())
    rig.close()
    assert "the link is down" in (rig.stage.profile.folder.path / "network.log").read_text()


def test_an_invitation_is_typed_and_a_server_alone_makes_a_room(rig, world):
    keys = Keys(rig)
    versus(rig)
    keys.pick("Join")
    keys.type("  Żaba ")
    keys.tap("down")
    for typed, heading in (("two words", "Join a game"), (f"{SERVER}/nowhere", "Cannot join")):
        rig.scene.address.set("")
        keys.type(typed)
        keys.tap("return")
        rig.wait(24)
        assert rig.heading == heading
    keys.pick("OK")
    keys.tap("back")
    keys.pick("Host")
    keys.tap("down")
    keys.type(SERVER)
    keys.tap("return")
    rig.wait(24)
    ((code, room),) = world.server.rooms.items()
    assert (rig.heading, room.members[0].name) == (f"Room {code}", "Żaba")


def test_it_looks_only_while_that_screen_is_open(rig):
    versus(rig)
    Keys(rig).pick("Join")
    machine = rig.flow.link.traveller.network
    assert (len(machine.open), machine.lines) == (1, [])
    Keys(rig).tap("back")
    assert machine.open == []


def test_until_then_nothing_of_the_network_is_even_imported():
    code = "import sys, bubble_pop.flow.laptop, bubble_pop.flow.cabinet; print([*sys.modules])"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert [name for name in ("bubble_pop.net", "websockets", "zeroconf") if name in modules] == []


def paid_for_versus(rig):
    rig.flow.machine.configure("coins_a_credit", 1)
    stick = Stick(rig)
    for action in ("coin", "start"):
        stick.tap(action)
    stick.pick("Versus")
    return stick


def test_a_cabinet_links_with_a_stick_and_each_match_costs_a_credit(boot, world):
    rig, _ = boot(cabinet=True), nearby(world)
    stick, books = paid_for_versus(rig), lambda: rig.flow.machine.credits.books
    join(rig, stick)
    begin(rig, stick)
    lose(rig, refereed(world))
    stick.pick("Rematch")
    rig.wait(16)
    assert (rig.stage.notices.showing, rig.flow.link.visit.client.me.ready) == (
        "Insert coin",
        False,
    )
    stick.tap("coin")
    stick.pick("Ready")
    rig.wait(16)
    assert (books().credits, books().plays, rig.flow.link.visit.client.me.ready) == (
        0,
        {"versus": 1},
        True,
    )


def test_a_match_that_others_cut_short_costs_no_credit_nor_counts_as_idle(boot, world):
    rig, _ = boot(cabinet=True), nearby(world)
    stick = paid_for_versus(rig)
    join(rig, stick)
    begin(rig, stick)
    rig.wait(60)
    assert rig.flow._idle_for == 0
    world.server.close()
    rig.until(lambda: rig.heading == "Disconnected")
    stick.pick("OK")
    assert (rig.heading, rig.flow.machine.credits.books.in_play) == ("Join a game", True)


def test_esc_in_a_room_only_goes_to_leave_and_a_nearby_code_is_an_invitation(rig, world):
    keys, _ = Keys(rig), nearby(world)
    versus(rig)
    keys.pick("Join")
    rig.scene.address.set(f" {ROOM.room.upper()}")
    Mouse(rig).pick("Join")
    rig.until(lambda: rig.heading.startswith("Room"))
    keys.tap("back")
    assert rig.scene.focused.label == "Leave"


def test_if_nobody_comes_the_credit_is_not_lost(boot, world):
    rig = boot(cabinet=True)
    paid_for_versus(rig).pick("Host")
    rig.flow._idle_for = NOBODY_CAME - 60
    rig.until(lambda: rig.heading == "Choose a game")
    assert (rig.flow.machine.credits.books.in_play, world.games) == (True, [])


def test_the_operator_can_turn_it_off(boot):
    rig = boot(cabinet=True)
    rig.flow.machine.configure("linked_play", False)
    paid_for_versus(rig)
    assert not {"Host", "Join"} & {widget.label for widget in rig.scene.widgets}


@settings(max_examples=settings().max_examples // 50)
@given(st.lists(from_server, min_size=4, max_size=8), st.sampled_from([8, 200]))
def test_a_broken_server_cannot_crash_the_screens(tmp_path_factory, monkeypatch, said, after):
    monkeypatch.setattr("bubble_pop.net.real.Network", (world := World()).machine)
    rig = Rig(tmp_path_factory.mktemp("data"))
    try:
        nearby(world)
        rig.flow.online()._join(ROOM)
        Keys(rig).pick("Ready")
        rig.wait(after)
        for data in said:
            rig.flow.link.traveller.network.lines[-1].arrive(data)
            rig.wait(8)
        for name in rig.stage.profile.shelf.names():
            assert rig.stage.profile.shelf.open(name), json.dumps(said)
    finally:
        rig.close()
