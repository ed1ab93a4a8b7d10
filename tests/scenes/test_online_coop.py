"""Co-op in a room, with real devices and a made-up network."""

import pytest
from simulate_network import refereed
from simulate_network_coop import hurry

from bubble_pop.net import messages
from bubble_pop.net.messages import ENDLESS, RoomSettings
from bubble_pop.rules.commands import FIRE
from bubble_pop.rules.events import Enraged
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.boss_moments import BossMoments
from tests.rig import DEVICES, Keys
from tests.scenes.test_online import begin, join, lose, nearby, paid_for_versus, versus


def play(rig, world, hands, level):
    """Beside a friend who does nothing unless told to."""
    friend = nearby(world, terms=RoomSettings(coop=level), machine=world.machine(0.15))
    versus(rig)
    join(rig, hands)
    begin(rig, hands)
    friend.following.seats[0] = Person(friend.following.match, 0)
    return friend


def host(rig):
    keys = Keys(rig)
    versus(rig)
    keys.pick("Host")
    keys.pick("Host on this network")
    keys.pick("Settings")
    return keys


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_fires_its_own_launcher_in_that_very_frame(rig, world, device):
    hands = device(rig)
    rig.flow.online().host(coop=ENDLESS)
    hands.pick("Host on this network")
    begin(rig, hands)
    hands.shoot(100)
    assert rig.match.launcher_of(0).flight
    rig.wait(15)
    assert [move.command.verb for move in refereed(world).moves if not move.command.player] == [
        FIRE
    ]


@pytest.mark.slow
def test_a_cabinet_hosts_co_op_for_a_phone_and_counts_the_play(boot, world):
    rig = boot(cabinet=True)
    stick = paid_for_versus(rig)
    for label in ("Host", "Settings"):
        stick.pick(label)
    rig.widget("Rule").adjust(-1)
    stick.pick("Back")
    phone = world.bot("easy")
    rig.wait(8)
    begin(rig, stick)
    hurry(phone, 50)
    lose(rig, match := refereed(world))
    assert (match.setup.people, rig.flow.machine.credits.books.plays) == (2, {"coop": 1})


def test_the_screen_keeps_its_view_through_a_partners_shot(rig, world):
    friend = play(rig, world, Keys(rig), 1)
    (view,) = rig.scene.views
    friend.following.seats[0].fire()
    rig.until(lambda: view.stations[0].launcher.flight)
    rig.until(lambda: refereed(world).field.shots)
    assert rig.scene.views == [view]
    assert view.field.board.rows() == refereed(world).field.board.rows()


@pytest.mark.slow
def test_each_try_at_a_level_keeps_a_replay_of_its_own_and_sets_no_record(rig, world):
    keys, tries = Keys(rig), []
    friend = play(rig, world, keys, 1)
    for _ in range(2):
        tries.append(match := refereed(world))
        lose(rig, match)
        friend.client.send(messages.Ready(True))
        rig.until(lambda: rig.scene.prompt() == "Panda is ready")
        keys.pick("Try again")
        rig.until(lambda: rig.playing and rig.match.tick > 0)
    profile = rig.stage.profile
    profile.save_now()
    kept = [profile.saves.peek(name).replay for name in profile.saves.names()]
    assert kept == [*map(Replay.of, reversed(tries))]
    assert profile.records.value.totals["runs"] == 0


def test_a_bosss_rage_does_not_hold_the_clock(rig, world):
    play(rig, world, Keys(rig), 10)
    rig.scene.part(BossMoments).see([Enraged(0, 1, ())])
    assert not rig.scene.held


def test_the_host_turns_a_room_to_co_op_and_back(rig, world):
    host(rig)
    client = rig.flow.online_play.in_room.client
    rig.widget("Rule").adjust(-1)
    rig.widget("Level").adjust(1)
    rig.wait(8)
    assert (client.roster.terms.coop, client.roster.terms.computers) == (2, "hard")
    rig.widget("Rule").adjust(1)
    rig.wait(8)
    assert (client.roster.terms.is_coop, client.roster.terms.played_by) == (False, "survival")


def test_on_an_old_server_the_settings_say_why_there_is_no_co_op(rig, world, monkeypatch):
    monkeypatch.setattr(messages, "KNOWS", (messages.KNOWS_SITE, messages.KNOWS_SURVIVAL))
    host(rig)
    assert rig.widget("Rule").values == ("survival", "race")
    assert rig.scene.prompt() == "That server is too old for co-op."
