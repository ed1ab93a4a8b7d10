"""Whether the room that a player dropped out of would still take them back."""

from bubble_pop.net import messages
from bubble_pop.net.client import TO_CONNECT
from bubble_pop.net.interface import Line, Network
from bubble_pop.net.invitation import Invitation
from bubble_pop.net.parting_reasons import Parting

ASK_EVERY = 3  # seconds


class Inquiry:
    """It asks again and again, without entering the room."""

    def __init__(self, network: Network, room: Invitation, tokens: tuple[str, ...]) -> None:
        self._network, self.room = network, room
        self._question = messages.write(messages.Ask(messages.PROTOCOL, tokens))
        self.can_rejoin = False
        self.is_hopeless = False  # the server has said so
        self._line: Line | None = None
        self._due = network.now()

    def tick(self) -> None:
        now = self._network.now()
        if line := self._line:
            trouble = line.trouble  # before looking, so that the answer is not missed
            arrival = line.receive()
            if arrival or trouble or now > self._due:
                self.can_rejoin = bool(arrival and self._says_yes(arrival[1]))
                self.close()
                self._due = now + ASK_EVERY
        elif now >= self._due:
            self._line = self._network.dial(self.room)
            self._line.send(self._question)
            self._due = now + TO_CONNECT

    def _says_yes(self, data: str | bytes) -> bool:
        try:
            answer = messages.from_server(data, first=True)
        except Parting:
            return False
        if isinstance(answer, messages.Answer):
            self.is_hopeless = not answer.known
            return answer.known
        # An older server does not know the question, but it is there.
        return isinstance(answer, messages.Goodbye) and answer.reason == "malformed"

    def close(self) -> None:
        if self._line:
            self._line.close()
        self._line = None
