"""Host and Join, with real devices and a made-up network."""

import inspect
import logging
import re
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pygame
import pytest
import tour_online
from driver import press
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up import ROOM, SERVER
from simulate_network import refereed

from bubble_pop.flow.cabinet.cabinet import NOBODY_CAME
from bubble_pop.language import words
from bubble_pop.net.interface import NearbyGame
from bubble_pop.net.messages import Ready, RoomSettings
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.net.server import Server
from bubble_pop.rules.modes.versus.line_up import USUAL
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.online_parts import Links
from bubble_pop.scenes.online.join import Form
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.text import Digits
from bubble_pop.view.hud.versus.attacks import Attacks
from bubble_pop.view.widgets.basic import Item
from tests.net.fuzz import from_server
from tests.net.helpers import until
from tests.rig import DEVICES, Keys, Mouse, Rig, Stick


def nearby(world, **hello):
    world.games.append(NearbyGame("Panda", ROOM))
    bot = world.bot("expert", **{"name": "Panda", "terms": RoomSettings()} | hello)
    for _ in range(20):
        world.tick()
    return bot


def versus(rig):
    rig.flow.go_home()
    rig.widget("Versus").activate()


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
    assert rig.match.sides[1].launcher.flight  # in that very frame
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
    assert (rig.heading, rig.scene.tally) == ("Bot wins!", [0, 1])
    assert re.fullmatch(r"Matches won: .+ 0 · Bot 1", describe(rig.scene).lines[-2])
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
    (name,) = profile.saves.names()
    assert profile.saves.peek(name).replay == Replay.of(match)
    assert profile.saves.peek(name).names[1] == "Bot"
    assert (profile.saves.save(), profile.records.value.totals["runs"]) == (None, 0)


def test_the_buttons_of_the_results_follow_a_change_of_language(rig, world):
    nearby(world)
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    lose(rig, refereed(world))
    english = [widget.label for widget in rig.scene.widgets]
    assert english == ["Rematch", "Back to the room", "Leave"]
    rig.stage.choose("language", "fr")
    assert [widget.label for widget in rig.scene.widgets] == [*map(words._, english)] != english


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_results_stay_when_the_room_closes_and_offer_only_the_way_out(boot, world, size):
    rig, _ = boot(size=size), nearby(world)
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    lose(rig, refereed(world))
    world.server.close()
    rig.until(lambda: rig.scene.prompt() == "The server has closed.")
    assert (rig.heading, [one.label for one in rig.scene.widgets]) == ("Panda wins!", ["Leave"])
    Keys(rig).pick("Leave")
    assert rig.heading == "Join a game"


def test_a_game_that_is_closed_in_mid_match_rejoins_its_seat(boot, world):
    rig, _ = boot(), nearby(world)
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    Keys(rig).shoot(300)
    rig.wait(60)
    rig = boot()
    assert (rig.widget("Play").label, rig.stage.profile.saves.save()) == ("Play", None)
    versus(rig)
    join(rig, Keys(rig), "Rejoin")
    rig.until(lambda: rig.playing and not rig.scene.runner.held)
    assert (rig.scene.runner.seat, rig.match.sides[1].shots) == (1, 1)
    Keys(rig).shoot(0)
    rig.until(lambda: refereed(world).sides[1].shots == 2, 100)
    assert len(rig.stage.profile.saves.names()) == 1


def dropped_out(boot, world):
    """At Versus' set-up, after the game was closed in mid-match."""
    rig, _ = boot(), nearby(world)
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    versus(rig := boot())
    return rig


def offered(rig):
    return [widget.label for widget in rig.scene.widgets if isinstance(widget, Item)]


REJOIN, PANDA = "Rejoin your last room", "Panda's game"


def test_rejoin_is_still_offered_after_a_try_is_called_off(boot, world):
    keys = Keys(rig := dropped_out(boot, world))
    keys.pick("Join")
    rig.until(lambda: offered(rig) == [REJOIN, PANDA])
    rig.flow.online_play.visitor.network.stall(3)
    keys.pick("Rejoin")
    keys.pick("Cancel")
    rig.until(lambda: offered(rig) == [REJOIN, PANDA])


@pytest.mark.parametrize("fate", ["killed", "silent", "another room"])
def test_rejoin_is_not_offered_once_the_room_has_died(boot, world, fate):
    keys = Keys(rig := dropped_out(boot, world))
    world.bots.clear()
    world.games[:] = [NearbyGame("Panda", ROOM._replace(server="ws://192.0.2.5:7654"))]
    keys.pick("Join")
    rig.until(lambda: offered(rig) == [REJOIN, PANDA])
    if fate == "silent":
        rig.flow.online_play.visitor.network.cut(99)
    else:
        world.server = None if fate == "killed" else Server()
    rig.until(lambda: offered(rig) == [PANDA], 12 * 60)
    assert rig.scene.focused.label == PANDA
    assert bool(rig.flow.online_play.visitor.contacts.value.rejoin) == (fate != "another room")


def test_an_older_server_cannot_say_so_rejoin_goes_by_what_is_nearby(boot, world, monkeypatch):
    def puzzled(server, connection, ask):
        raise Parting("malformed")

    keys = Keys(rig := dropped_out(boot, world))
    monkeypatch.setattr(Server, "_answer", puzzled, raising=False)
    keys.pick("Join")
    rig.until(lambda: offered(rig) == [REJOIN, PANDA])
    world.games[:] = [NearbyGame("Panda", ROOM._replace(room="new"))]
    rig.wait(8)
    assert offered(rig) == [PANDA]


def test_a_guest_who_wakes_after_the_end_sees_the_results_and_keeps_the_replay(rig, world):
    other = nearby(world)
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    until(world, lambda: other.done and len(other.client.roster.members) == 1)
    rig.until(lambda: not rig.scene.is_game)
    rig.wait(8)
    assert rig.scene.tally in ([1, 0], [0, 1])
    assert "has left" not in rig.scene.prompt()
    rig.close()
    saves = rig.stage.profile.saves
    assert [saves.peek(name).replay for name in saves.names()] == [Replay.of(refereed(world))]


@pytest.mark.parametrize("older_server", [False, True])
def test_two_players_called_sam_are_told_apart(rig, world, monkeypatch, older_server):
    if older_server:
        monkeypatch.setattr("bubble_pop.net.room.unlike", lambda name, others: name, raising=False)
    rig.flow.online().visitor.rename("Sam")
    versus(rig)
    Keys(rig).pick("Host")
    Keys(rig).pick("Host on this network")
    world.bot("expert", name="Sam")
    begin(rig, Keys(rig))
    lose(rig, refereed(world))
    assert rig.heading == "Sam 2 wins!"


def test_so_is_a_player_who_is_named_after_a_computer(rig, world):
    online, name = rig.flow.online(), names.character(USUAL[1])
    online.visitor.rename(name)
    online.enter(online.visitor.connect(ROOM, "play", RoomSettings(2, "easy"), USUAL[0]))
    begin(rig, Keys(rig))
    shown = [names.player(rig.match.setup, seat, rig.scene.hud.names) for seat in (0, 1)]
    assert shown == [f"{name} 2", name]


def test_a_hosts_room_shows_an_address_that_comes_late(rig, world):
    versus(rig)
    Keys(rig).pick("Host")
    Keys(rig).pick("Host on this network")
    rig.until(lambda: rig.heading.startswith("Room"))
    (hosting,) = rig.flow.online_play.visitor.network.open
    hosting.invitation = ROOM._replace(server="ws://192.0.2.5:7654")
    assert str(hosting.invitation) in describe(rig.scene).lines


def test_a_flood_is_thinned_in_the_games_own_log(rig):
    rig.flow.online()
    for at in range(1000):
        logging.getLogger("bubble_pop.net.server").info("caller %d", at)
    rig.close()
    assert "caller 0\n" in (rig.stage.profile.folder.path / "network.log").read_text()


@pytest.mark.parametrize(("size", "seats"), [((780, 560), 2), ((780, 560), 4), ((360, 640), 2)])
def test_the_links_bars_cover_no_digit_of_an_attack(boot, world, monkeypatch, size, seats):
    rig = boot(size=size)
    for _ in range(seats - 1):
        nearby(world, terms=RoomSettings(seats))
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    drawn = []  # in order

    def digits(self, text, x, y, opacity=1):
        drawn.append((text, pygame.Rect(0, 0, self.width(text), 2).move_to(center=(x, y))))

    monkeypatch.setattr(Digits, "draw", digits)
    monkeypatch.setattr(Art, "draw_rounded", lambda art, box, *look: drawn.append(("bars", box)))
    for side, count in zip(rig.match.sides, (23, 108, 23, 108), strict=False):
        side.waiting[:] = [0] * count
    monkeypatch.setattr(Attacks, "draw_news", lambda *now: drawn.append(("news", None)))
    rig.picture()
    kinds = [kind for kind, _ in drawn]
    bars = [box for kind, box in drawn if kind == "bars"]
    counts = [box for kind, box in drawn if kind in ("23", "108")]
    assert (len(counts), [box for box in counts if box.collidelist(bars) >= 0]) == (seats, [])
    assert kinds[: kinds.index("news")].count("bars") >= seats  # so one in flight goes over them


def test_a_cut_is_shown_and_a_server_that_goes_is_told(rig, world):
    nearby(world, name="{0}\n\u202e🫧")
    versus(rig)
    join(rig, Keys(rig))
    begin(rig, Keys(rig))
    rig.flow.online_play.visitor.network.cut(4)
    rig.until(lambda: rig.scene.part(Links)._line(1) == "Reconnecting…")
    rig.until(lambda: not (rig.scene.part(Links)._line(1) or rig.scene.runner.held))
    world.server.close()
    rig.until(lambda: rig.heading == "Disconnected")
    saves = rig.stage.profile.saves
    assert saves.peek(saves.names()[0]).replay == Replay.of(world.bots[0].following.finish())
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
    machine = rig.flow.online_play.visitor.network
    assert (len(machine.open), machine.lines) == (1, [])
    Keys(rig).tap("back")
    assert machine.open == []


def test_until_then_nothing_of_the_network_is_even_imported():
    code = "import sys, bubble_pop.flow.laptop.laptop, bubble_pop.flow.cabinet.cabinet"
    code += "; print([*sys.modules])"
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
    assert (rig.stage.notices.showing, rig.flow.online_play.in_room.client.me.ready) == (
        "Insert coin",
        False,
    )
    stick.tap("coin")
    stick.pick("Ready")
    rig.wait(16)
    assert (books().credits, books().plays, rig.flow.online_play.in_room.client.me.ready) == (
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
    rig.scene.address.set(f" `{ROOM.room.upper()}`")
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


# Each is a stop of the tour, and then what to pick to reach a screen that the tour leaves out.
SCREENS = [
    *re.findall(r'yield "(.*)"', inspect.getsource(tour_online)),
    "online-room/Otter",
    "online-people/Panda",
    "cabinet-online-join/Back/Versus/Host",
    "cabinet-online-room/Say…",
    "cabinet-online-room/Otter",
    "cabinet-online-match/pause",
    "cabinet-online-match/pause/Leave",
    "cabinet-online-match/lose",
]
# What the server says, and what the player presses then.
TALK = st.lists(
    st.tuples(from_server, st.sampled_from(["", "", "fire", "down", "right"])),
    min_size=4,
    max_size=8,
)


def go_to(rig, screen):
    stop, *steps = screen.split("/")
    tour = tour_online.linked if rig.stage.cabinet else tour_online.online
    assert stop in tour(rig.flow)  # which goes no further than it must
    for step in steps:
        if step == "lose":
            lose(rig, refereed(rig.flow.online_play.visitor.network.world))
        elif step == "pause":
            press(rig.flow, step)
        else:
            rig.widget(step).activate()
        rig.wait(24)


def hear_a_broken_server(folder, screen, talk):
    with closing(Rig(folder, cabinet=screen.startswith("cabinet"))) as rig:
        go_to(rig, screen)
        online, saves = rig.flow.online_play, rig.stage.profile.saves
        online.visitor.contacts.change("", lambda old: replace(old, rejoin=str(ROOM)))
        for data, action in talk:
            online._keep_looking(False)  # so that Join asks about that room again
            rig.wait()
            for line in online.visitor.network.lines[-1:]:
                line.arrive(data)
            rig.wait(8)
            if action and (online.in_room or isinstance(rig.scene, Form)):
                Keys(rig).tap(action)
    assert [name for name in saves.names() if not saves.open(name)] == []


@settings(max_examples=6)
@given(st.sampled_from(["online-room", "online-round"]), TALK)
def test_a_broken_server_cannot_crash_a_room_or_a_match(tmp_path_factory, screen, talk):
    hear_a_broken_server(tmp_path_factory.mktemp("data"), screen, talk)


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
@settings(max_examples=8)
@given(talk=TALK)
def test_a_broken_server_cannot_crash_any_screen(tmp_path_factory, screen, talk):
    hear_a_broken_server(tmp_path_factory.mktemp("data"), screen, talk)
