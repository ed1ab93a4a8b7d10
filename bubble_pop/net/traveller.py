"""A player who visits rooms: their name, and the tickets that outlive a crash."""

import re
import unicodedata
from dataclasses import replace

from bubble_pop.net import limits
from bubble_pop.net.client import Client
from bubble_pop.net.invitation import Invitation
from bubble_pop.net.messages import PROTOCOL, TOKEN, Hello, Role, Terms
from bubble_pop.net.wires import Network
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.seeds import random_name
from bubble_pop.storage import online
from bubble_pop.storage.folder import Folder
from bubble_pop.storage.online import Ticket

MAY_BE_KEPT = ("gone", "unreachable", "unknown host", "replaced")  # a seat, after these partings


def clean_name(text: str) -> str:
    """Empty, if nothing of it could be seen."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return name if any(letter.isprintable() and letter != " " for letter in name) else ""


class Traveller:
    def __init__(self, folder: Folder, network: Network) -> None:
        self.network, self.contacts = network, online.keep(folder)
        self.name = clean_name(self.contacts.value.name[: limits.LONGEST_NAME]) or random_name()
        self._ticket: Ticket | None = None

    def rename(self, text: str) -> None:
        self.name = name = clean_name(text)[: limits.LONGEST_NAME] or self.name
        if name != self.contacts.value.name:
            self.contacts.change("name", lambda old: replace(old, name=name))

    def remember(self, invitation: Invitation) -> None:
        self.contacts.change("invitation", lambda old: replace(old, invitation=str(invitation)))

    def knock(
        self, at: Invitation, role: Role, terms: Terms | None = None, character: str = CAST[0]
    ) -> Client:
        tickets = () if role == "watch" else self.contacts.value.tickets
        tokens = tuple(t.token for t in tickets if t.room == str(at) and re.match(TOKEN, t.token))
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
        may_be_kept = bool(client.parting and client.parting.reason in MAY_BE_KEPT)

        def drop(old: online.Contacts) -> online.Contacts:
            tickets = tuple(one for one in old.tickets if may_be_kept or one.token != client.token)
            offer = (may_be_kept and client.token) or old.rejoin != str(client.invitation)
            return replace(old, rejoin=old.rejoin if offer else "", tickets=tickets)

        if client.token or self.contacts.value.rejoin:
            self.contacts.change("parting", drop)
