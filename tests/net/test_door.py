"""What callers cost a server before they have said anything, and what they cost its log."""

import logging
from types import SimpleNamespace

import pytest

from bubble_pop.net.connection_count import Door
from bubble_pop.net.limits import SPARE, Capacity, origin
from bubble_pop.net.log_throttle import Throttle


class Caller:
    def __init__(self, door, address, speaks=False):
        self.cut_off = False
        door.accept(self, address)
        if speaks:
            door.let_in(self)

    def abort(self):
        self.cut_off = True


def cut_off(callers):
    return [at for at, caller in enumerate(callers) if caller.cut_off]


def test_one_address_loses_its_longest_silent_and_then_its_newest():
    door = Door(Capacity(from_one_address=2))
    other = Caller(door, "b")
    callers = [Caller(door, "a", speaks=at == 0) for at in range(2 + SPARE + 2)]
    assert cut_off(callers) == [1, 2]
    for caller in callers:
        door.let_in(caller)
    assert (Caller(door, "a").cut_off, other.cut_off) == (True, False)
    door.forget(callers[0])
    assert not Caller(door, "a").cut_off


def test_a_full_server_cuts_off_the_address_with_the_most_silence():
    door = Door(Capacity(connections=20, from_one_address=2))
    slow = Caller(door, "b")
    callers = [Caller(door, "127.0.0.1") for _ in range(20 + SPARE + 2)]
    assert (cut_off(callers), slow.cut_off) == ([0, 1, 2], False)
    for caller in (slow, *callers):
        door.forget(caller)
    assert not any(value for value in vars(door).values() if isinstance(value, dict))


@pytest.mark.parametrize(
    ("address", "counted"),
    [
        ("10.0.0.1", "10.0.0.1"),
        ("::ffff:127.0.0.1", "127.0.0.1"),
        ("::1", "::1"),
        ("fd00::7", "fd00::7"),
        ("2a00:1:2:3:4:5:6:7", "2a00:1:2:3::/64"),
    ],
)
def test_what_counts_as_one_address(address, counted):
    assert origin(address) == counted


def test_a_flood_of_one_line_is_thinned_and_counted_and_hides_no_other():
    clock = SimpleNamespace(now=0)
    throttle = Throttle(lambda: clock.now)

    def written(line):
        record = logging.LogRecord("", logging.INFO, "file", line, "%d came", (7,), None)
        return throttle.filter(record) and record.getMessage()

    assert [written(1) for _ in range(1000)] == ["7 came"] * 100 + [False] * 900
    assert written(2) == "7 came"
    clock.now += 1
    first, *rest = [written(1) for _ in range(6)]
    assert (first, rest) == ("7 came (900 more like this were left out)", ["7 came"] * 4 + [False])
