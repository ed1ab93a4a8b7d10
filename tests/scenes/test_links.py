"""A room's QR code, and Host, Join and links in a browser."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import segno
from made_up import ROOM, SERVER, SITE
from simulate_network import refereed

from bubble_pop.net import invitation
from bubble_pop.net.invitation import Invitation
from bubble_pop.rules.setup import Setup
from bubble_pop.scenes.description import describe
from bubble_pop.view.widgets.qr_code import as_typed
from tests.rig import Keys
from tests.scenes.test_descriptions import drawn_words
from tests.scenes.test_online import begin, join, nearby, versus

PAGE = "http://192.0.2.1:7654/"
LINK = f"{PAGE}#join={ROOM.room}"


def words(rig):
    return " ".join(describe(rig.scene).lines)


def follow(rig, link):
    rig.flow.online().follow_link(link)
    rig.wait(30)


def dialled(rig):
    return rig.flow.online().visitor.network.lines


def holds_code(rig, link):
    """Whether it is on the screen to the pixel, with its quiet zone."""
    rig.settle()
    rig.stack.draw(0)
    pixels = rig.stage.screen.renderer.pixels()
    down, across = np.nonzero((pixels == 0).all(axis=2))
    modules = np.array(segno.make_qr(link).matrix)
    unit = (np.ptp(across) + 1) // len(modules)
    wanted = 255 - 255 * np.pad(modules, 4).repeat(unit, 0).repeat(unit, 1)
    shown = pixels[down.min() - 4 * unit :, across.min() - 4 * unit :][: len(wanted), : len(wanted)]
    return unit >= 3 and (shown == wanted[..., None]).all()


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_room_with_a_site_shows_its_link_as_a_code_and_copies_it(boot, world, monkeypatch, size):
    rig, world.server.site = boot(size=size), SITE
    monkeypatch.setattr(rig.backend.system, "copy", (copied := []).append)
    nearby(world)
    versus(rig)
    join(rig, Keys(rig))
    assert holds_code(rig, LINK) and not holds_code(rig, LINK[:-1] + "y")
    assert {"Scan to join", LINK} <= {*describe(rig.scene).lines}
    assert ("QR code", LINK) in [(one.name, one.value) for one in describe(rig.scene).controls]
    Keys(rig).pick("QR code")
    assert holds_code(rig, LINK) and LINK in words(rig) and "camera" in words(rig)
    Keys(rig).pick("Back")
    Keys(rig).pick("Copy invitation")
    assert copied == [LINK]


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (640, 480), (1280, 720)], ids=str)
def test_the_address_that_a_room_shows_can_be_typed_and_its_delay_is_only_described(boot, size):
    rig = boot(size=size)
    rig.flow.online().host_here()
    rig.wait(60)
    (hosting,) = rig.flow.online().visitor.network.open
    said = describe(rig.scene)
    assert str(hosting.invitation) in said.lines
    assert invitation.read(as_typed(str(hosting.invitation))) == hosting.invitation
    assert " ms" in said.controls[0].value and "ms" not in drawn_words(rig.flow)


def test_a_hosts_code_follows_its_address_and_says_if_no_phone_can_reach_it(rig, world):
    world.site = SITE
    rig.flow.online().host_here()
    rig.wait(30)
    Keys(rig).pick("QR code")
    (hosting,) = rig.flow.online().visitor.network.open
    hosting.invitation = ROOM._replace(server="ws://127.0.0.1:7654")
    rig.wait(2)
    assert holds_code(rig, hosting.invitation.link) and "only on this machine" in words(rig)


@pytest.mark.parametrize(("checkout", "advice"), [(True, "host again"), (False, "source")])
def test_a_host_with_no_site_is_told_how_to_get_one(rig, monkeypatch, checkout, advice):
    monkeypatch.setattr("bubble_pop.content.assets.is_checkout", lambda: checkout)
    rig.flow.online().host_here()
    rig.wait(30)
    assert "start.py" not in words(rig)
    Keys(rig).pick("Phones?")
    assert rig.scene.focused.label == "Phones?"
    assert advice in words(rig) and "start.py web" in words(rig)
    assert "QR code" not in [widget.label for widget in rig.scene.widgets]


def test_a_link_enters_a_room_with_no_press_and_a_run_is_kept(rig, world):
    nearby(world)
    rig.flow.play(Setup("kept"), [])
    rig.wait(30)
    Keys(rig).shoot(100)
    follow(rig, LINK)
    assert rig.heading == "Room k7mq2x"
    follow(rig, LINK)
    assert len(dialled(rig)) == 1
    Keys(rig).pick("Leave")
    Keys(rig).pick("Continue")
    assert (rig.match.setup.seed, len(rig.match.moves)) == ("kept", 1)


def test_a_link_leaves_one_room_for_another_and_a_reload_gets_the_seat_back(boot, world, browser):
    rig, other = boot(), nearby(world)
    rig.flow.online()._join(Invitation(SERVER))
    rig.wait(30)
    Keys(rig).pick("Phones?")
    assert "--site" in words(rig) and len(world.server.rooms) == 2
    follow(rig, LINK)
    assert [*world.server.rooms] == [ROOM.room] and "--site" not in words(rig)
    begin(rig, Keys(rig))
    Keys(rig).shoot(300)
    rig.wait(60)
    follow(rig := boot(), LINK)
    rig.until(lambda: rig.playing and not rig.scene.runner.held)
    assert (rig.scene.runner.seat, refereed(world).sides[1].shots) == (1, 1)
    assert len(other.client.roster.members) == 2


def test_a_link_to_another_server_asks_first(rig, world):
    nearby(world)
    link = "https://pages.example/game/#join=ws%3A%2F%2F192.0.2.1%3A7654%2Fk7mq2x"
    for _twice in range(2):
        follow(rig, link)
    assert SERVER in words(rig) and rig.scene.focused.label == "Cancel"
    Keys(rig).pick("Cancel")
    assert (len(rig.stack.scenes), dialled(rig)) == (1, [])
    follow(rig, link)
    Keys(rig).pick("Join")
    rig.until(lambda: rig.heading == "Room k7mq2x")


def test_a_long_name_is_shown_to_its_end(rig):
    follow(rig, f"{PAGE}#join=wss://friend.example.{'a.' * 70}other.example/room")
    assert words(rig).replace(" · ", "").count("a.other.example") == 1


def test_a_bad_link_is_a_notice_and_stops_no_run(rig):
    rig.flow.play(Setup("kept"), [])
    follow(rig, f"{PAGE}#join=<b>{{name}}</b>")
    assert rig.stage.notices.showing == "That link does not lead to a room."
    assert rig.playing and not dialled(rig)


def test_a_browser_hosts_and_joins_on_its_own_server(rig, world, browser):
    keys, online = Keys(rig), rig.flow.online()
    online.visitor.network.home = Invitation(SERVER)
    nearby(world)
    world.games.clear()
    online.host()
    assert "this network" not in str(describe(rig.scene)) and "nearby" not in words(rig)
    keys.pick("Host on that server")
    rig.until(lambda: len(world.server.rooms) == 2 and rig.heading.startswith("Room"))
    keys.pick("Leave")
    online.look()
    assert "network" not in words(rig)
    rig.scene.address.set(" K7MQ2X ")
    keys.pick("Join")
    rig.until(lambda: rig.heading == "Room k7mq2x")


def test_what_a_browser_runs_needs_no_sockets():
    code = """
import sys
sys.modules |= dict.fromkeys("asyncio socket ssl websockets zeroconf ifaddr unittest".split())
sys.path.insert(0, "scripts")
import bubble_pop.flow.online.host_and_join, bubble_pop.view.widgets.qr_code, made_up
assert "segno" not in sys.modules
import tour_online
"""
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
