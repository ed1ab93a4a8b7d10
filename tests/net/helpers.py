import json

from simulate_network import refereed, seated

from bubble_pop.net import messages
from bubble_pop.net.messages import PROTOCOL, RoomSettings
from bubble_pop.runner.person import Person

CODE = "code-0123456789ab"  # a folder of the fake site
HELLO = {"type": "hello", "protocol": PROTOCOL, "name": "Raw", "terms": {}}


def wait(world, seconds, *clients):
    for _ in range(round(seconds * 60)):
        world.tick()
        for client in clients:
            client.tick()


def until(world, done, seconds=600):
    for _ in range(seconds * 60):
        if done():
            return
        world.tick()
    raise AssertionError("it never happened")


def under_way(world, people=2, skill="normal", **terms):
    """Bots in the first seconds of a match, their machines, and the server's match."""
    machines = [world.machine(0.1, 0.02) for _ in range(people)]
    bots = seated(world, RoomSettings(**{"seats": people} | terms), machines, skill)
    until(world, lambda: all(bot.following and bot.following.match.tick > 30 for bot in bots))
    return bots, machines, refereed(world)


class Raw:
    """A client that says whatever it is told to, with no delay."""

    def __init__(self, world, room="k7mq2x", address="192.0.2.99", hello=HELLO):
        self.world, self.heard, self.closed = world, [], False
        self.connection = world.server.enter(self, f"/{room}", address, world.now)
        if hello:
            self.say(**hello)

    def say(self, **message):
        self.write(json.dumps(message))

    def write(self, data):
        self.world.server.hear(self.connection, data, self.world.now)

    def send(self, text):
        assert len(text) <= messages.limits.SERVER_BYTES
        self.heard.append(messages.from_server(text))

    def close(self):
        self.closed = True

    def all(self, kind):
        return [message for message in self.heard if isinstance(message, kind)]

    @property
    def token(self):
        return self.heard[0].token

    @property
    def members(self):
        wait(self.world, 0.05)
        return self.all(messages.Roster)[-1].members

    def wait(self, seconds):
        for _ in range(seconds):
            self.say(type="ping", sent=0)
            wait(self.world, 1)

    @property
    def reason(self):
        return self.heard[-1].reason if self.closed else None


def playing(world, **terms):
    """Two raw clients, in the opening of a match."""
    pair = [Raw(world, hello=HELLO | {"terms": terms}) for _ in range(2)]
    for raw in pair:
        raw.say(type="ready", ready=True)
    for raw in pair:
        raw.wait(1)
    return *pair, world.server.rooms["k7mq2x"].referee.match


def together(world, people=2, round_trip=0.15, **terms):
    """Games in the first second of co-op with idle people, their machines, and the true match."""
    machines = [world.machine(round_trip) for _ in range(people)]
    bots = seated(world, RoomSettings(**{"seats": people, "coop": 1} | terms), machines)
    until(world, lambda: all(bot.following for bot in bots))
    for bot in bots:
        following = bot.following
        following.seats[following.seat] = bot.person = Person(following.match, following.seat)
        bot.seen = []
        following.listeners.append(bot.seen.extend)
    until(world, lambda: all(bot.following.match.tick > 30 for bot in bots))
    return bots, machines, refereed(world)


def watching(world, **more):
    return Raw(world, hello=HELLO | {"role": "watch"}, **more)


def back(world, raw, address="192.0.2.99", **more):
    """The same game, calling again."""
    hello = HELLO | {"terms": None, "tokens": [raw.token], "again": 1} | more
    return Raw(world, address=address, hello=hello)


def referee(world):
    return world.server.rooms["k7mq2x"].referee


def play_out(world):
    """At once, by the shot clocks."""
    referee(world).start -= 3600
    wait(world, 0.05)
    assert referee(world).match.over


def fake_site(folder):
    """Laid out as a built one is. Each file holds its own name."""
    names = ["index.html", "index.html.br", "index.html.gz", "sw.js", "manifest.webmanifest"]
    names += [f"{CODE}/{name}" for name in ("a.wasm", "a.wasm.gz", "a.mjs", "deep/a b.webp")]
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder
