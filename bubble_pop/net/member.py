"""Someone in a room, as its server knows them."""

import secrets
from dataclasses import dataclass, field

from bubble_pop.net import limits, messages
from bubble_pop.net.interface import Wire
from bubble_pop.net.messages import Message
from bubble_pop.net.parting_reasons import Parting


@dataclass(eq=False)
class Member:
    id: int
    character: str
    name: str = ""  # unlike any other in the room
    own_name: str = ""
    address: str = ""
    heard: float = 0
    wire: Wire | None = None
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    ready: bool = False
    wins: int = 0
    delay: int = 0
    again: int = 0
    owed: bool = False  # the end of the latest match, which it may not have heard
    may_speak: float = 0
    was_watching: bool = False  # by choice, when it dropped out
    knows: frozenset[str] = frozenset()

    def tell(self, message: Message) -> None:
        if self.wire:
            self.wire.send(messages.write(message))

    def dismiss(self, parting: Parting) -> None:
        self.tell(messages.Goodbye(parting.reason, parting.detail))
        if wire := self.wire:
            self.wire = None
            wire.close()

    def is_here(self, now: float) -> bool:
        return self.wire is not None and now - self.heard < limits.SILENT

    def is_gone(self, now: float) -> bool:
        return now - self.heard > limits.SEAT_KEPT
