"""The range of each part of a message, at its edge."""

import json

import msgspec
import pytest

from bubble_pop.net import messages
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules.modes.versus.setup import FRIEND, VersusSetup
from tests.net.helpers import HELLO

TOKEN = "0" * 32
PERSON = {"id": 1, "name": "a", "character": messages.CAST[0], "seat": 0, "playing": True}
PERSON |= {"ready": False, "wins": 0, "link": "here"}
PLAY = {"type": "play", "tick": 0, "verb": "fire", "aim": 0}
PING = {"type": "ping", "sent": 0}
LOG = {"type": "log", "first": 0, "moves": [], "tick": 0}
BEGIN = {
    "type": "begin",
    "number": 1,
    "start": 0,
    "setup": msgspec.to_builtins(VersusSetup("a", FRIEND)),
}
FROM_CLIENT = [
    (PLAY, "tick", 0, -1),
    (PLAY, "tick", 10**9, 10**9 + 1),
    (PLAY, "aim", -700, -701),
    (PLAY, "aim", 700, 701),
    (PLAY, "verb", "target", "fire\n"),
    (PING, "sent", 0, -0.1),
    (PING, "sent", 1e10, 2e10),
    (PING, "delay", 0, -1),
    (PING, "delay", 9999, 10_000),
    (HELLO, "name", "a", ""),
    (HELLO, "name", "a" * 20, "a" * 21),
    (HELLO, "tokens", [TOKEN], ["é" * 32]),
    (HELLO, "tokens", [TOKEN] * 8, [TOKEN] * 9),
    (HELLO, "terms", {"seats": 2}, {"seats": 1}),
    (HELLO, "terms", {"seats": 4}, {"seats": 5}),
    (HELLO, "terms", {}, {"unknown": 1}),
]
FROM_SERVER = [
    ({"type": "goodbye"}, "reason", "a" * 300, "a" * 301),
    (LOG, "moves", [[0, 0, "fire", 0]], [[0, -1, "fire", 0]]),
    (LOG, "moves", [[0, 3, "fire", 0]], [[0, 4, "fire", 0]]),
    (LOG, "moves", [[0, 0, "fire", 0]] * 500, [[0, 0, "fire", 0]] * 501),
    (LOG, "aims", [0] * 4, [0] * 5),
    (BEGIN, "people", [[1, "a"]] * 4, [[1, "a"]] * 5),
    ({"type": "roster", "terms": {}, "host": 1}, "members", [PERSON] * 20, [PERSON] * 21),
]
EDGES = [(messages.from_client, *edge) for edge in FROM_CLIENT]
EDGES += [(messages.from_server, *edge) for edge in FROM_SERVER]


@pytest.mark.parametrize(
    ("read", "message", "part", "inside", "outside"), EDGES, ids=[edge[2] for edge in EDGES]
)
def test_a_part_is_read_only_inside_its_range(read, message, part, inside, outside):
    assert type(read(json.dumps(message | {part: inside}))).__name__.lower() == message["type"]
    with pytest.raises(Parting):
        read(json.dumps(message | {part: outside}))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ('{"a": ' + "[" * 60_000, "stranger"),
        (b'{"type": "goodbye", "reason": "\xff"}', "stranger"),
        ('{"type": "goodbye", "reason": "\ud800"}', "stranger"),
        (json.dumps({"type": "goodbye", "a" * 900: 1}), "stranger"),
        (json.dumps({"protocol": 10**900}), "version"),
    ],
    ids=["deep", "not text", "half a letter", "long key", "long version"],
)
def test_nonsense_gets_a_reason_that_fits_in_a_goodbye(data, reason):
    with pytest.raises(Parting) as caught:
        messages.from_server(data, first=True)
    assert (caught.value.reason, len(caught.value.detail) <= 300) == (reason, True)
