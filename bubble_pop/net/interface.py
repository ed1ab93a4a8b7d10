"""What the server, the client and the game need of a network. See `real_network.py`."""

from typing import NamedTuple, Protocol

from bubble_pop.net.invitation import Invitation


class Wire(Protocol):
    """The server's end of a connection. Neither call waits."""

    def send(self, text: str) -> None: ...
    def close(self) -> None: ...


class Line(Wire, Protocol):
    """A client's end. What is sent before it has opened goes out afterwards."""

    trouble: str  # a key of REASONS, once nothing more will come

    def receive(self) -> tuple[float, str | bytes] | None:
        """The next message, and when it came."""


class NearbyGame(NamedTuple):
    """One that was found nearby."""

    name: str
    invitation: Invitation


class Lookout(Protocol):
    def games(self) -> list[NearbyGame]: ...
    def close(self) -> None: ...


class Hosting(Protocol):
    here: Invitation  # for the host itself
    invitation: Invitation  # for others; it follows the machine's address

    def close(self) -> None: ...


class Network(Protocol):
    home: Invitation | None  # in a browser, the server that the page came from; it names no room

    def now(self) -> float: ...
    def dial(self, invitation: Invitation) -> Line: ...
    def look(self) -> Lookout: ...
    def host(self, name: str) -> Hosting:
        """A server for one room, which games nearby can find. It may raise OSError."""

    def close(self) -> None:
        """Wait a moment for what has been closed to say goodbye."""
