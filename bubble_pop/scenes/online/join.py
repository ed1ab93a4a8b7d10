"""The ways into a room: hosting one, picking a game nearby, or following an invitation."""

from collections.abc import Callable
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
from bubble_pop.scenes.gallery import Gallery, Placed
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import gallery_layout
from bubble_pop.view.widgets.basic import Button, Item, TextField, Widget
from bubble_pop.view.widgets.nearby import GameTile, draw_meeting
from bubble_pop.view.widgets.tile import Go

# In rows.
PICTURE = 5.4  # its height at the most
GAME = (5.0, 1.15)  # a game's tile at the least


@dataclass(eq=False)
class Form(Gallery):
    """A name and an address, under a picture or in landscape beside it."""

    visitor: Visitor
    on_go: Callable[[Invitation], None]

    asks_for = ""
    columns = (8.6, 16.0)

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

    def place_fields(self, fields: Rows, room: Rect) -> tuple[Rect, Placed]:
        """With the room that they leave for the picture."""
        row, gap = self.card.row, gallery_layout.GAP * self.card.row
        tall = len(fields) * (row + gap) - gap
        most = PICTURE * row if self.wide else 1.3 * PICTURE * row + tall
        room = room.inflate(0, min(0, most - room.height))
        if not fields:
            return room.inflate(min(0, self.columns[0] * row - room.width), 0), []
        if self.wide:
            picture, form = split(room, [0.85, 1], 2 * gap)
            form = form.inflate(0, tall - form.height)
        else:
            picture, form = split(room, [room.height - tall - 2 * gap, tall], 2 * gap, down=True)
        return picture, [
            list(zip(line, split(box, [field.share for field in line], gap), strict=True))
            for at, line in enumerate(fields)
            for box in [form.move_to(y=form.y + at * (row + gap), height=row)]
        ]


@dataclass(eq=False)
class HostMenu(Form):
    on_host: Action

    title, asks_for = N_("Host a game"), N_("Server")

    def read(self, text: str) -> Invitation:
        """With nothing typed, a page offers the server that it came from."""
        home = self.visitor.network.home
        return (home if home and not text.strip() else invitation.read(text))._replace(room="")

    def cards(self, room: Rect) -> Placed:
        fields: Rows = [[self.name], *self.address_rows(_("Host on that server"))]
        self._usual = self._go_button
        if not self.stage.backend.system.in_browser:
            self._usual = Go(_("Host on this network"), partial(self.leave_by, self.on_host))
            fields.insert(1, [self._usual])
        self._picture, placed = self.place_fields(fields, room)
        return placed

    def rows(self) -> Rows:
        rows = super().rows()
        self.first_focus = self._usual
        return rows

    def draw_picture(self, box: Rect) -> None:
        words = (
            _("A room needs a server. Make one there, and send your friends its invitation.")
            if self.stage.backend.system.in_browser
            else _("Games nearby find yours by themselves. Friends further away need a server.")
        )
        draw_meeting(self.stage.art, self._picture, self.card.row, "emblem/house", words)


@dataclass(eq=False)
class JoinMenu(Form):
    nearby: Callable[[], list[NearbyGame]]

    title, asks_for = N_("Join a game"), N_("Invitation")
    advice = N_("Looking for games on this network… One appears here when someone picks Host.")
    _touched = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.stage.backend.system.in_browser:
            self.advice = N_("Type a room's code, or paste an invitation.")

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

    def _tile(self, entry: NearbyGame) -> Widget:
        label = _("{name}'s game", name=entry.name) if entry.name else _("Rejoin your last room")
        join = partial(self.leave_by, partial(self.on_go, entry.invitation))
        return GameTile(label, entry.invitation.room, str(entry.invitation), join)

    def cards(self, room: Rect) -> Placed:
        self._games, row = self.nearby(), self.card.row
        fields: Rows = [] if self.stage.cabinet else [[self.name], *self.address_rows(_("Join"))]
        self._picture, placed = self.place_fields(fields, room)
        boxes = gallery_layout.boxes_that_fit(self._picture, row, GAME)
        if self._games:  # from the foot up, as far as they need
            boxes = boxes[-len(self._games) :]
            self._picture = self._picture.move_to(height=boxes[0][0].top - self._picture.top)
        return [*self.paged(self._games, boxes, self._tile), *placed]

    def draw_picture(self, box: Rect) -> None:
        words = "" if self._games else _(self.advice)
        draw_meeting(self.stage.art, self._picture, self.card.row, "emblem/globe", words)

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
            first = self.first_focus or self.widgets[0]
            if isinstance(was, Item):
                same = (w for w in self.widgets if isinstance(w, Item) and w.detail == was.detail)
                self.focus_on(next(same, first))
            elif not self._touched:
                self.focus_on(first)
        super().tick()
