"""A player who visits rooms: their name, and the tickets that outlive a crash."""

import re
import unicodedata
from dataclasses import replace

from bubble_pop.content.seeds import random_name
from bubble_pop.net import invitation, limits
from bubble_pop.net.client import Client
from bubble_pop.net.interface import Network
from bubble_pop.net.invitation import Invitation
from bubble_pop.net.messages import PROTOCOL, TOKEN, Hello, Role, RoomSettings
from bubble_pop.net.rejoin import Inquiry
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.storage import online
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.online import Ticket

# A seat, after these partings.
MAY_BE_KEPT = ("gone", "unreachable", "unknown host", "replaced", "busy", "crowd")


def clean_name(text: str) -> str:
    """Empty, if nothing of it could be seen."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return name if any(letter.isprintable() and letter != " " for letter in name) else ""


class Visitor:
    def __init__(self, folder: Folder, network: Network) -> None:
        self.network, self.contacts = network, online.keep(folder)
        self.name = clean_name(self.contacts.value.name[: limits.LONGEST_NAME]) or random_name()
        self._ticket: Ticket | None = None

    def rename(self, text: str) -> None:
        self.name = name = clean_name(text)[: limits.LONGEST_NAME] or self.name
        if name != self.contacts.value.name:
            self.contacts.change("name", lambda old: replace(old, name=name))

    def remember(self, typed: Invitation) -> None:
        self.contacts.change("invitation", lambda old: replace(old, invitation=str(typed)))

    def _tokens(self, room: Invitation) -> tuple[str, ...]:
        tickets = self.contacts.value.tickets
        return tuple(t.token for t in tickets if t.room == str(room) and re.match(TOKEN, t.token))

    def ask_about_last_room(self) -> Inquiry | None:
        room = invitation.or_none(self.contacts.value.rejoin)
        return Inquiry(self.network, room, self._tokens(room)) if room else None

    def forget(self, room: Invitation) -> None:
        """It is not offered again."""

        def drop(old: online.Contacts) -> online.Contacts:
            return replace(old, rejoin="") if invitation.or_none(old.rejoin) == room else old

        if self.contacts.value.rejoin:
            self.contacts.change("rejoin", drop)

    def connect(
        self,
        at: Invitation,
        role: Role,
        terms: RoomSettings | None = None,
        character: str = CAST[0],
    ) -> Client:
        tokens = () if role == "watch" else self._tokens(at)
        self._ticket = None
        return Client(self.network, at, Hello(PROTOCOL, self.name, role, character, terms, tokens))

    def keep_ticket(self, client: Client) -> None:
        ticket = Ticket(str(client.invitation), client.token)

        def add(old: online.Contacts) -> online.Contacts:
            tickets = (ticket, *(one for one in old.tickets if one != ticket))
            return replace(old, rejoin=ticket.room, tickets=tickets[: online.MOST_TICKETS])

        if client.token and ticket != self._ticket:
            self._ticket = ticket
            self.contacts.change("ticket", add)

    def part(self, client: Client, for_good: bool = True) -> None:
        """Otherwise the server keeps the seat for a while."""
        if not for_good:
            client.hang_up()
            return
        client.leave()
        called_off = not (client.parting or client.token)
        if called_off or (client.parting and client.parting.reason in MAY_BE_KEPT):
            return

        def drop(old: online.Contacts) -> online.Contacts:
            tickets = tuple(one for one in old.tickets if one.token != client.token)
            return replace(old, tickets=tickets)

        if client.token:
            self.contacts.change("parting", drop)
        self.forget(client.invitation)
