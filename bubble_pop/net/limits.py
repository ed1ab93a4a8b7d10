"""What one client may cost a server."""

from dataclasses import dataclass

LONGEST_NAME = 20
CLIENT_BYTES, SERVER_BYTES = 1024, 64 * 1024  # of one message
UNREAD_BYTES = 1024 * 1024
MOVES_A_SEAT, MOVES_WAITING, MOVES_A_MESSAGE = 5000, 64, 500
SPECTATORS = 16

# Seconds.
TO_SAY_HELLO = 10
SILENT = 2  # until nobody waits for a player
SEAT_KEPT = 30  # until the computer takes it
ROOM_KEPT = 60  # with nobody connected
ROOM_IDLE = 30 * 60
BETWEEN_EMOTES = 1


@dataclass(frozen=True)
class Capacity:
    rooms: int = 120  # about what one core carries
    connections: int = 900  # most systems let a process open 1,024 files
    from_one_address: int = 32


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
