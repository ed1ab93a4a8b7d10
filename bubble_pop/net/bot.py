"""The computer as a client: it plays, or watches, one match."""

from bubble_pop.bot.rivals import Skill
from bubble_pop.net import messages
from bubble_pop.net.client import Client
from bubble_pop.net.client_match import ClientMatch


class Bot:
    def __init__(self, client: Client, skill: Skill | None) -> None:
        """With no skill it watches."""
        self.client, self._skill = client, skill
        self.following: ClientMatch | None = None
        self._answered: messages.Roster | None = None
        self._seen: ClientMatch | None = None

    def _sit_down(self, following: ClientMatch) -> None:
        self._seen, seat = following, following.seat
        if self._skill and seat is not None:
            following.seats[seat] = following.computer(seat, self._skill)
        same = self.following and self.following.begin == following.begin
        if same or (not self.following and (seat is not None or not self._skill)):
            self.following = following

    @property
    def done(self) -> bool:
        following, client = self.following, self.client
        return bool(
            client.parting or (following and (following.done or following != client.following))
        )

    def tick(self) -> None:
        client = self.client
        client.tick()
        if client.following:
            if client.following is not self._seen:
                self._sit_down(client.following)
            client.following.tick()
        waiting = self._skill and not self.following and client.me and not client.me.ready
        if waiting and client.roster is not self._answered:
            self._answered = client.roster
            client.send(messages.Ready(True))
