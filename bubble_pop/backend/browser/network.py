"""Rooms on a server, by the browser's WebSocket. It can neither host nor discover a game."""

import errno
import time
from typing import Any

from bubble_pop.net.interface import Hosting, NearbyGame
from bubble_pop.net.invitation import Invitation, home_of


class Line:
    def __init__(self, line: Any) -> None:
        self._line, self.trouble = line, ""

    def send(self, text: str) -> None:
        self._line.send(text)

    def close(self) -> None:
        self._line.close()

    def receive(self) -> tuple[float, str | bytes] | None:
        if arrival := self._line.receive():
            age, text = arrival
            return time.perf_counter() - age, text
        self.trouble = self._line.trouble
        return None


class NoLookout:
    def games(self) -> list[NearbyGame]:
        return []

    def close(self) -> None:
        pass


class Network:
    def __init__(self, page: Any) -> None:
        self._page = page
        self.home = home_of(page.address())

    def now(self) -> float:
        return time.perf_counter()

    def dial(self, invitation: Invitation) -> Line:
        return Line(self._page.dial(str(invitation)))

    def look(self) -> NoLookout:
        return NoLookout()

    def host(self, name: str) -> Hosting:
        raise OSError(errno.ENOTSUP, "A browser cannot listen")

    def close(self) -> None:
        """The browser sends what is left."""
