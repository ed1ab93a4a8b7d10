"""What one client may cost a server."""

from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

LONGEST_NAME = 20
CLIENT_BYTES, SERVER_BYTES = 1024, 64 * 1024  # of one message
UNREAD_BYTES = 1024 * 1024
REQUEST_BYTES, PIECE_BYTES = 16 * 1024, 64 * 1024  # of a request for a file, and of the file
MOVES_A_SEAT, MOVES_WAITING, MOVES_A_MESSAGE = 5000, 64, 500
SPECTATORS = 16
ABSENT = 20  # members who have dropped out of a room, and whom it would know again
SPARE = 8  # connections over a limit, which stay just long enough to be told why
OWN_MACHINE = ("127.0.0.1", "::1")  # which may fill the server, as a test of its strength does

# Seconds.
TO_SAY_HELLO = 10
SILENT = 2  # until nobody waits for a player
SEAT_KEPT = 30  # until the computer takes it
ROOM_KEPT = 60  # with nobody connected
ROOM_IDLE = 30 * 60
BETWEEN_EMOTES = 1
TO_READ_A_PIECE = 30


@dataclass(frozen=True)
class Capacity:
    rooms: int = 120  # about what one core carries
    connections: int = 900  # most systems let a process open 1,024 files
    from_one_address: int = 32


# Beside the players'. A browser opens six, and a Mac lets a hosting game open 256 files.
DOWNLOADS = Capacity(connections=120, from_one_address=60)


def origin(address: str) -> str:
    """What counts as one address. In IPv6 a home has a whole /64 to choose from."""
    try:
        ip = IPv6Address(address)
    except ValueError:
        return address
    if ip.ipv4_mapped:  # as a listener of both families names it
        return str(ip.ipv4_mapped)
    return str(IPv6Network((int(ip), 64), strict=False) if ip.is_global else ip)


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, most: float, a_second: float, now: float) -> None:
        self._most, self._a_second = most, a_second
        self._left, self._at = most, now

    def left(self, now: float) -> float:
        return min(self._most, self._left + (now - self._at) * self._a_second)

    def is_full(self, now: float) -> bool:
        return self.left(now) == self._most

    def spend(self, now: float, amount: float = 1) -> bool:
        self._left, self._at = self.left(now) - amount, now
        return self._left >= 0


MESSAGES = (200, 50)  # at once, and a second
BYTES = (256 * 1024, 16 * 1024)  # which also counts what WebSocket sends for itself
UNKNOWN_ROOMS = (10, 10 / 60)  # from one address
PIECES = (2000, 1000)  # of all downloads together; more of them wait
LOG_LINES = (100, 5)  # of one kind
