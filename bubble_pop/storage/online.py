"""What is kept for play across a network: a name, the last invitation, and the seats held."""

import logging
from collections import deque
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from bubble_pop.storage import atomic
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.decoder import AtMost, Keyword, MayOmit

MOST_TICKETS, LOG_LINES = 8, 200


class Ticket(NamedTuple):
    """With it, a game that was killed gets its seat back."""

    room: Keyword  # its invitation
    token: Keyword


@dataclass(frozen=True)
class Contacts:
    name: MayOmit[str] = ""
    invitation: MayOmit[str] = ""  # as it was last typed
    rejoin: MayOmit[str] = ""  # the room that the player has dropped out of
    tickets: MayOmit[Annotated[tuple[Ticket, ...], AtMost(MOST_TICKETS)]] = ()


FILE = DataFile("online.json", Contacts)
keep = FILE.keep


class NetworkLog(logging.Handler):
    """The latest lines, in `network.log`. Like every file it is written off the frame's thread."""

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self._folder, self._lines = folder, deque[str](maxlen=LOG_LINES)
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        self._lines.append(self.format(record) + "\n")
        data = "".join(self._lines).encode(errors="backslashreplace")
        self._folder.later("log", lambda: atomic.write(self._folder.path / "network.log", data))
