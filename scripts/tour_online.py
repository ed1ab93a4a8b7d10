"""The part of the tour that goes across a network, which is a made-up one."""

import random
from collections.abc import Callable, Iterator

from driver import pick, press
from made_up import ROOM, SITE, World

from bubble_pop.bot.rivals import SKILLS
from bubble_pop.flow.cabinet.cabinet import Cabinet
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.net import messages
from bubble_pop.net.client_match import ClientMatch
from bubble_pop.net.interface import NearbyGame
from bubble_pop.net.messages import RoomSettings
from bubble_pop.runner.computer import Computer
from bubble_pop.scenes.match.scene import MatchScene


class Trip:
    def __init__(self, flow: Laptop | Cabinet) -> None:
        random.seed(1)  # from which a room draws its seeds
        self.world = World()
        self._flow: Flow = flow
        system = flow.stage.backend.system
        real, system.network = system.network, self.world.machine  # type: ignore[method-assign]
        try:
            self.online = flow.online()
        finally:
            system.network = real  # type: ignore[method-assign]
        self.online.visitor.rename("Otter")

    def wait(self, ticks: int = 25) -> None:
        for _each in range(ticks):
            self.world.tick()
            self._flow.tick()

    def until(self, done: Callable[[], object]) -> None:
        for _each in range(20_000):
            if done():
                return
            self.wait(1)
        raise TimeoutError

    def pick(self, label: str) -> None:
        pick(self._flow, label)
        self.wait()

    def host(self) -> None:
        """A browser has no button for it, but a made-up network can host from anywhere."""
        self.online.host_here()
        self.wait(60)

    def following(self) -> ClientMatch:
        self.until(lambda: self._flow.stack.scene.is_game)
        scene = self._flow.stack.scene
        assert isinstance(scene, MatchScene) and isinstance(scene.runner, ClientMatch)
        return scene.runner


def online(flow: Laptop) -> Iterator[str]:
    trip = Trip(flow)
    world = trip.world
    flow.go_home()
    trip.online.follow_link(f"https://example.org/#join={ROOM}")
    trip.wait()
    yield "online-link"
    flow.go_home()
    trip.pick("Versus")
    trip.pick("Join online")
    yield "online-looking"
    host = world.bot("hard", world.machine(0.05), name="Panda", terms=RoomSettings(3, chains=True))
    world.games += [NearbyGame("Panda", ROOM), NearbyGame("Waffle", ROOM._replace(room="p4wx9d"))]
    trip.wait()
    yield "online-join"
    press(flow, "fire")
    yield "online-connecting"
    trip.wait(60)
    yield "online-room"
    trip.pick("Say…")
    yield "online-say"
    trip.pick("Hello!")
    far = world.machine(0.3)
    world.bot("normal", far, name="Gecko")
    trip.pick("Ready")
    following = trip.following()
    trip.wait(40)
    yield "online-round"
    following.seats[1] = Computer(following.match, 1, SKILLS["expert"])
    trip.wait(300)
    far.cut(20)
    host.client.send(messages.Emote("nice"))
    trip.wait(150)
    yield "online-match"
    press(flow, "pause")
    yield "online-menu"
    trip.pick("Leave")
    yield "online-leave"
    flow.stack.pop()
    flow.stack.pop()
    assert world.server
    world.server.close()
    trip.wait(60)
    yield "online-gone"
    yield from _hosting(flow, trip)
    yield from _together(flow, trip)


def _hosting(flow: Laptop, trip: Trip) -> Iterator[str]:
    world = trip.world
    world.bots.clear()
    flow.go_home()
    flow.stage.choose("players", 2)
    trip.pick("Versus")
    trip.pick("Host online")
    yield "online-host"
    trip.host()
    yield "online-room-without-site"
    trip.pick("Phones?")
    yield "online-room-site-advice"
    trip.pick("Leave")
    world.site = SITE
    trip.host()
    yield "online-room-with-code"
    trip.pick("QR code")
    yield "online-code"
    flow.stack.pop()
    world.bot("easy", name="Panda")
    world.bot("", name="Waffle")
    trip.pick("Ready")
    following = trip.following()
    following.seats[0] = Computer(following.match, 0, SKILLS["expert"])
    trip.until(lambda: not flow.stack.scene.is_game)
    trip.wait(130)
    yield "online-results"
    trip.pick("Back to the room")
    trip.pick("Settings")
    for label in ("Players", "Players", "Computers", "Teams"):
        trip.pick(label)
    yield "online-settings"
    trip.pick("Remove someone")
    yield "online-people"
    flow.stack.pop()
    flow.stack.pop()
    trip.wait()
    yield "online-room-of-four"
    trip.pick("Watch")
    world.bots[0].client.send(messages.Ready(True))
    trip.following()
    trip.wait(500)
    yield "online-watching"
    flow.go_home()
    trip.wait(2)


def _together(flow: Laptop, trip: Trip) -> Iterator[str]:
    world = trip.world
    world.bots.clear()
    trip.online.host(coop=1)
    trip.host()
    trip.pick("Settings")
    trip.pick("Players")
    yield "online-coop-settings"
    flow.stack.pop()
    friend = world.bot("hard", world.machine(0.15), name="Panda")
    trip.wait(60)
    yield "online-coop-room"
    trip.pick("Ready")
    following = trip.following()
    trip.wait(45)
    yield "online-coop-title"
    following.seats[0] = following.computer(0, SKILLS["hard"])
    trip.until(lambda: following.match.tick > 30)
    friend.client.send(messages.Emote("hello"))
    trip.until(lambda: following.match.launcher_of(1).flight)
    yield "online-coop-match"
    trip.until(lambda: not flow.stack.scene.is_game)
    trip.wait(200)
    yield "online-coop-results"
    flow.go_home()
    trip.wait(2)


def linked(flow: Cabinet) -> Iterator[str]:
    trip = Trip(flow)
    flow.go_home()
    for action in ("coin", "coin", "start"):
        press(flow, action)
    pick(flow, "Versus")
    assert trip.world.server
    trip.world.server.site = SITE
    trip.world.games.append(NearbyGame("Panda", ROOM))
    trip.world.bot("easy", name="Panda", terms=RoomSettings())
    trip.pick("Join")
    yield "cabinet-online-join"
    press(flow, "fire")
    trip.wait(60)
    yield "cabinet-online-room"
    trip.pick("Ready")
    trip.following()
    trip.wait(420)
    yield "cabinet-online-match"
    flow.go_home()
    trip.wait(2)
