"""The ways into a room: hosting one, picking a game nearby, or following an invitation."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import N_, _
from bubble_pop.net import invitation, limits
from bubble_pop.net.interface import NearbyGame
from bubble_pop.net.invitation import BadInvitation, Invitation
from bubble_pop.net.visitor import Visitor
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.paged_list import Listing
from bubble_pop.scenes.scene import Action
from bubble_pop.view.widgets.basic import Button, Item, TextField, Widget
from bubble_pop.view.widgets.nearby import GameTile, draw_meeting


@dataclass(eq=False)
class Form(Menu):
    """A name and an address."""

    visitor: Visitor
    on_go: Callable[[Invitation], None]

    asks_for = ""

    def __post_init__(self) -> None:
        self.name = TextField(_("Your name"), self.visitor.name, limits.LONGEST_NAME)
        self.address = TextField(_(self.asks_for), "", invitation.LONGEST)
        with suppress(BadInvitation):
            self.address.set(str(self.read(self.visitor.contacts.value.invitation)))

    def read(self, text: str) -> Invitation:
        raise NotImplementedError

    def address_rows(self, go: str) -> Rows:
        self._go_button = Button(go, self._go, share=1.6)
        return [[self.address], [Button(_("Paste"), self._paste), self._go_button]]

    def _read(self, text: str) -> Invitation | None:
        try:
            return self.read(text)
        except BadInvitation as error:
            self.stage.tell(str(error))
            return None

    def _paste(self) -> None:
        if read := self._read(self.stage.backend.system.paste()):
            self.address.set(str(read))
            self.focus_on(self._go_button)

    def _go(self) -> None:
        if read := self._read(self.address.text):
            self.visitor.remember(read)
            self.leave_by(partial(self.on_go, read))

    def leave_by(self, way: Action) -> None:
        self.visitor.rename(self.name.text)
        self.name.set(self.visitor.name)
        way()

    def enter(self) -> None:
        if self.focused is self.address:
            self._go()
        else:
            super().enter()

    def back(self) -> None:
        self.leave_by(super().back)

    def draw_still(self) -> None:
        """With no card."""
        plan = self.card
        self.stage.art.pen.write(self.heading, plan.heading, plan.row * 0.72, outlined=True)
        self.draw_picture(plan.picture)


@dataclass(eq=False)
class HostMenu(Form):
    on_host: Action

    asks_for = N_("Server")
    picture = (2, 4.6)
    beside = True

    def read(self, text: str) -> Invitation:
        """With nothing typed, a page offers the server that it came from."""
        home = self.visitor.network.home
        return (home if home and not text.strip() else invitation.read(text))._replace(room="")

    def rows(self) -> Rows:
        self.heading = _("Host a game")
        server = self.address_rows(_("Host on that server"))
        if self.stage.backend.system.in_browser:
            self.first_focus = self._go_button
            return [[self.name], *server, [self.back_button()]]
        self.first_focus = Button(_("Host on this network"), partial(self.leave_by, self.on_host))
        return [[self.name], [self.first_focus], *server, [self.back_button()]]

    def draw_picture(self, box: Rect) -> None:
        words = (
            _("A room needs a server. Make one there, and send your friends its invitation.")
            if self.stage.backend.system.in_browser
            else _("Games nearby find yours by themselves. Friends further away need a server.")
        )
        draw_meeting(self.stage.art, box, self.card.row, "emblem/house", words)


@dataclass(eq=False)
class JoinMenu(Form, Listing[NearbyGame]):
    nearby: Callable[[], list[NearbyGame]]

    title, asks_for = N_("Join a game"), N_("Invitation")
    nothing = N_("Looking for games on this network… One appears here when someone picks Host.")
    _touched = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.stage.backend.system.in_browser:
            self.nothing = N_("Type a room's code, or paste an invitation.")

    def entries(self) -> Sequence[NearbyGame]:
        self._games = self.nearby()
        return self._games

    def read(self, text: str) -> Invitation:
        """The code of a room is enough, if that is nearby or on the page's own server."""
        rooms = {game.invitation.room: game.invitation for game in self.nearby()}
        code, home = invitation.code_in(text), self.visitor.network.home
        if home and invitation.ROOM.fullmatch(code):
            return home._replace(room=code)
        found = rooms.get(code) or invitation.read(text)
        if not found.room:
            raise BadInvitation(invitation.looks_like())
        return found

    def item(self, entry: NearbyGame) -> Widget:
        label = _("{name}'s game", name=entry.name) if entry.name else _("Rejoin your last room")
        join = partial(self.leave_by, partial(self.on_go, entry.invitation))
        return GameTile(label, str(entry.invitation), join)

    def rows(self) -> Rows:
        rows = super().rows()
        self.picture = (0, 2.6) if self._games else (2, 4.6)
        self.beside = not self._games
        return rows

    def draw_picture(self, box: Rect) -> None:
        words = "" if self._games else _(self.nothing)
        draw_meeting(self.stage.art, box, self.card.row, "emblem/globe", words)

    def tools(self) -> Rows:
        return [] if self.stage.cabinet else [[self.name], *self.address_rows(_("Join"))]

    def handle(self, item: Input) -> None:
        before = self._focus, self.name.text
        super().handle(item)
        self._touched |= (self._focus, self.name.text) != before

    def tick(self) -> None:
        """A game that turns up takes the focus, unless the player has moved it."""
        if self.nearby() != self._games:
            was = self.focused
            with self.keeping_focus_at_foot():
                self.stage.arrange()
            if isinstance(was, Item):
                same = (w for w in self.widgets if isinstance(w, Item) and w.detail == was.detail)
                self.focus_on(next(same, self.widgets[0]))
            elif not self._touched:
                self.focus_on(self.widgets[0])
        super().tick()
