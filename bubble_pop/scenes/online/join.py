"""Finding a game: those nearby, and for one further away, its invitation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bubble_pop.controls.inputs import Input
from bubble_pop.controls.keyboard import paste
from bubble_pop.net import invitation, limits
from bubble_pop.net.invitation import BadInvitation, Invitation
from bubble_pop.net.traveller import Traveller
from bubble_pop.net.wires import Game
from bubble_pop.scenes.listing import Listing
from bubble_pop.scenes.menu import Rows
from bubble_pop.view.widgets.basic import Button, Item, TextField, Widget
from bubble_pop.words import N_, _


@dataclass(eq=False)
class JoinMenu(Listing[Game]):
    traveller: Traveller
    nearby: Callable[[], list[Game]]
    on_join: Callable[[Invitation], None]

    title = N_("Join a game")
    nothing = N_("Looking for games on this network… They appear here when someone picks Host.")

    def __post_init__(self) -> None:
        self._games: list[Game] = []
        self._touched = False
        self.name = TextField(_("Your name"), self.traveller.name, limits.LONGEST_NAME)
        typed = self.traveller.contacts.value.invitation[: invitation.LONGEST]
        self.address = TextField(_("Invitation"), typed, invitation.LONGEST)

    def _found(self) -> list[Game]:
        try:
            last = [Game("", invitation.read(self.traveller.contacts.value.rejoin))]
        except BadInvitation:
            last = []
        return last + self.nearby()

    def entries(self) -> Sequence[Game]:
        self._games = self._found()
        return self._games

    def item(self, entry: Game) -> Widget:
        label = _("{name}'s game", name=entry.name) if entry.name else _("Rejoin your last room")
        return Item(label, str(entry.invitation), "", partial(self._join, entry.invitation))

    def tools(self) -> Rows:
        if self.stage.cabinet:
            return []
        return [
            [self.name],
            [self.address],
            [Button(_("Paste"), self._paste), Button(_("Go there"), self._go)],
        ]

    def _paste(self) -> None:
        if read := self._read(paste()):
            self.address.set(str(read))
            self.focus += 1

    def _read(self, text: str) -> Invitation | None:
        try:
            return invitation.read(text)
        except BadInvitation as error:
            self.stage.tell(str(error))
            return None

    def _go(self) -> None:
        if read := self._read(self.address.text):
            self.traveller.remember(read)
            self._join(read)

    def _join(self, where: Invitation) -> None:
        self.traveller.rename(self.name.text)
        self.on_join(where)

    def enter(self) -> None:
        if self.focused is self.address:
            self._go()
        else:
            super().enter()

    def back(self) -> None:
        self.traveller.rename(self.name.text)
        super().back()

    def handle(self, item: Input) -> None:
        before = self.focus, self.name.text
        super().handle(item)
        self._touched |= (self.focus, self.name.text) != before

    def tick(self) -> None:
        if self._found() != self._games:
            was, from_end = self.focused, len(self.widgets) - self.focus
            self.stage.arrange()
            if isinstance(was, Item):
                same = (
                    at
                    for at, w in enumerate(self.widgets)
                    if getattr(w, "detail", "") == was.detail
                )
                self.focus = next(same, 0)
            else:  # a game that turns up takes the focus, unless the player is busy
                self.focus = max(0, len(self.widgets) - from_end) if self._touched else 0
        super().tick()
