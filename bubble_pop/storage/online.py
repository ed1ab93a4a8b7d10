"""What is kept for play across a network: a name, the last invitation, and the seats held."""

import dataclasses
import logging
from collections import deque
from dataclasses import dataclass
from typing import Any, NamedTuple

from bubble_pop.storage import atomic
from bubble_pop.storage.data_folder import Folder, SavedValue
from bubble_pop.storage.json_reading import Entry

FORMAT = 1
MOST_TICKETS, LOG_LINES = 8, 200


class Ticket(NamedTuple):
    """With it, a game that was killed gets its seat back."""

    room: str  # its invitation
    token: str


@dataclass(frozen=True)
class Contacts:
    name: str = ""
    invitation: str = ""  # as it was last typed
    rejoin: str = ""  # the room that the player has dropped out of
    tickets: tuple[Ticket, ...] = ()


def keep(folder: Folder) -> SavedValue[Contacts]:
    return SavedValue(folder, "online.json", Contacts(), from_document, to_document)


def to_document(contacts: Contacts) -> dict[str, Any]:
    tickets = [ticket._asdict() for ticket in contacts.tickets]
    return {"format": FORMAT} | dataclasses.asdict(contacts) | {"tickets": tickets}


def from_document(top: Entry) -> Contacts:
    top["format"].version(FORMAT)
    texts = (
        top[key].text().strip() if top[key] else "" for key in ("name", "invitation", "rejoin")
    )
    name, invitation, rejoin = texts
    tickets = tuple(
        Ticket(item["room"].text().strip().lower(), item["token"].text().strip().lower())
        for item in (top["tickets"].items(MOST_TICKETS) if top["tickets"] else ())
    )
    return Contacts(name, invitation, rejoin, tickets)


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
