"""Every socket that a server holds, counted from its accept, whether or not it ever speaks."""

from collections import Counter
from typing import Protocol

from bubble_pop.net.limits import OWN_MACHINE, SPARE, Capacity


class Caller(Protocol):
    def abort(self) -> None: ...


class Door:
    """Over a limit, whoever has been silent longest makes way, so silence keeps nobody out."""

    def __init__(self, capacity: Capacity) -> None:
        self._capacity = capacity
        self._addresses: dict[Caller, str] = {}
        self._silent: dict[Caller, str] = {}  # oldest first
        self._counts: Counter[str] = Counter()

    def accept(self, caller: Caller, address: str) -> None:
        self._addresses[caller] = self._silent[caller] = address
        self._counts[address] += 1
        capacity = self._capacity
        if self._counts[address] > capacity.from_one_address + SPARE and address not in OWN_MACHINE:
            self._cut_off(address)
        elif len(self._addresses) > capacity.connections + SPARE:
            ((most_silent, _count),) = Counter(self._silent.values()).most_common(1)
            self._cut_off(most_silent)

    def _cut_off(self, address: str) -> None:
        oldest = next(caller for caller, its in self._silent.items() if its == address)
        self.forget(oldest)
        oldest.abort()

    def let_in(self, caller: Caller) -> None:
        """It has finished WebSocket's handshake, or asked for a file."""
        self._silent.pop(caller, None)

    def fall_silent(self, caller: Caller) -> None:
        """It has had its file, and may or may not ask for another."""
        if caller in self._addresses:
            self._silent[caller] = self._addresses[caller]

    def cut_off_the_silent(self) -> None:
        for caller in [*self._silent]:
            caller.abort()

    def cut_off_everyone(self) -> None:
        for caller in [*self._addresses]:
            caller.abort()

    def forget(self, caller: Caller) -> None:
        self._silent.pop(caller, None)
        if (address := self._addresses.pop(caller, None)) is not None:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]
