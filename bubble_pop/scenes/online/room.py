"""A room between matches."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.net import messages
from bubble_pop.net.client import Client
from bubble_pop.net.invitation import Invitation
from bubble_pop.net.messages import EMOTES, NOBODY, RoomMember, Roster
from bubble_pop.rules.modes.versus.line_up import line_up, teams
from bubble_pop.rules.modes.versus.setup import TEAMS
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.view import names
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.nearby import draw_meeting
from bubble_pop.view.widgets.qr_code import CodeTile
from bubble_pop.view.widgets.room import Place, ReadyButton, Sitter
from bubble_pop.view.widgets.seats import seat_boxes

PLAQUE, SEAT = 1.5, 2.5  # in rows: under the seats, and the least for a line of them
ADVICE = (0.8, 0.45)  # more rows of the plaque, in portrait and in landscape
CODE = (3.0, 4.2)  # the QR code's least and best side, in rows


@dataclass(eq=False)
class RoomMenu(OpenAirMenu):
    client: Client
    invitation: Callable[[], Invitation]  # for others, which a host's own is not
    site_advice: Callable[[], str]  # how to get a site, if there is none
    on_code: Action
    on_ready: Callable[[bool], None]
    on_character: Action
    on_remove: Callable[[RoomMember], None]
    on_terms: Action
    on_say: Action
    on_leave: Action

    _roster: Roster | None = None
    _drawn: object = None
    _has_code, _advice = False, ""

    @property
    def _advice_rows(self) -> float:
        return ADVICE[self.wide] if self._advice else 0

    def rows(self) -> Rows:
        client = self.client
        self._roster = roster = client.roster
        self.foot_width = 15 if roster else 4
        if not roster:
            self.heading, self.loose = _("Connecting…"), 0
            return [[Button(_("Cancel"), self.on_leave)]]
        me, seats = client.me, roster.terms.seats
        playing, ready = bool(me and me.playing), bool(me and me.ready)
        self.heading = _("Room {code}", code=self.invitation().room)
        places: list[Widget] = [
            Place(partial(self._sitter, at), partial(self._pick, at), partial(self._may_pick, at))
            for at in range(seats)
        ]
        self._across = across = 2 if seats == 4 and not self.wide else seats
        self._has_code = client.has_site
        self._advice = "" if client.has_site else self.site_advice()
        sit = partial(client.send, messages.Sit(not playing))
        tools: Rows = [
            [
                Button(_("Say…"), self.on_say),
                Button(_("Settings"), self.on_terms, enabled=lambda: client.is_host),
            ],
            [Button(_("Watch") if playing else _("Take a seat"), sit)],
        ]
        tools[1] += [] if self.stage.cabinet else [Button(_("Copy invitation"), self._copy)]
        agree = partial(self.on_ready, not ready)
        foot: list[Widget] = [
            Button(_("Leave"), self.on_leave),
            ReadyButton(
                _("Not ready") if ready else _("Ready"),
                agree,
                enabled=lambda: playing and client.lost_at is None,
                share=2,
            ),
        ]
        rows = [places[at : at + across] for at in range(0, seats, across)]
        if self._has_code:
            code = CodeTile(self._invitation, self.on_code)
            rows = [[*places, code]] if self.wide else [*rows, [code]]
        self.loose = len(rows)
        rows += [
            [*tools[0], *tools[1]] if self.wide else tools[0],
            *tools[1:] * (not self.wide),
            foot,
        ]
        self._leave, self._usual = foot[0], foot[1 if playing else 0]
        return rows

    def arrange(self) -> None:
        before = self._roster
        if before and not isinstance(self.focused, Place):
            with self.keeping_focus_at_foot():  # the same button, however many seats there are
                super().arrange()
        else:
            super().arrange()
        if self._roster and not before:
            self.focus_on(self._usual)

    def back(self) -> None:
        """To Leave: a stray Esc should not cost the seat."""
        if self._roster:
            self.focus_on(self._leave)
        else:
            self.on_leave()

    def _at(self, seat: int) -> RoomMember | None:
        members = self._roster.members if self._roster else ()
        return next((one for one in members if one.seat == seat), None)

    def _may_pick(self, seat: int) -> bool:
        person = self._at(seat)
        return bool(person and (person.id == self.client.you or self.client.is_host))

    def _pick(self, seat: int) -> None:
        if (person := self._at(seat)) and person.id != self.client.you:
            self.on_remove(person)
        else:
            self.on_character()

    def _sitter(self, seat: int) -> Sitter:
        assert self._roster
        client, terms, person = self.client, self._roster.terms, self._at(seat)
        sides = teams(terms.teams, terms.seats)
        team = (sides or TEAMS)[seat]
        empty = Sitter(team=team, letter=names.team_letter(team) if sides else "")
        if not person and terms.computers == NOBODY:
            return empty._replace(name=_("Empty seat"))
        if not person:
            chosen = {
                one.seat: one.character for one in self._roster.members if one.seat is not None
            }
            character = line_up(chosen, terms.seats)[seat]
            name, strength = names.character(character), _(names.OPPONENTS[terms.computers])
            return empty._replace(name=name, state=strength, character=character)
        delay, words = client.delay(person.id), client.saying(person.id)
        state = joined(
            _("You")
            if person.id == client.you
            else _("Hosting") * (person.id == self._roster.host),
            _("Away") if delay is None else _("{delay} ms", delay=delay),
        )
        return empty._replace(
            name=person.name,
            state=state,
            character=person.character,
            is_person=True,
            ready=person.ready,
            wins=person.wins,
            delay=delay,
            words=words and _(EMOTES[words]),
        )

    def _invitation(self) -> str:
        return self.invitation().link if self._has_code else str(self.invitation())

    def _copy(self) -> None:
        text = self._invitation()
        self.stage.tell(
            _("Copied: {text}", text=text) if self.stage.backend.system.copy(text) else text
        )

    def _status(self, roster: Roster) -> str:
        seated, me = [one for one in roster.members if one.seat is not None], self.client.me
        empty = roster.terms.seats - len(seated)
        if self.client.lost_at is not None:
            return _("The link is down. Trying again…")
        if me and me.playing and me.seat is None:
            return _("You have the next free seat")
        if empty > 0 and (roster.terms.computers == NOBODY or not seated):
            return ngettext(
                "Waiting for {count} more player", "Waiting for {count} more players", empty
            )
        return _("The match begins when all are ready")

    def _spectators(self, roster: Roster) -> str:
        watching = [one for one in roster.members if one.seat is None]
        for one in watching:
            if words := self.client.saying(one.id):
                return _("{name}: “{words}”", name=one.name, words=_(EMOTES[words]))
        if len(watching) == 1:
            return _("{name} is watching", name=watching[0].name)
        return ngettext("{count} is watching", "{count} are watching", len(watching)) * bool(
            watching
        )

    def _lines(self) -> tuple[str, ...]:
        if not (roster := self._roster):
            return ()
        about = joined(_("Chains") * roster.terms.chains, self._spectators(roster))
        return tuple(filter(None, (self._status(roster), about, self._invitation())))

    def loose_boxes(self, box: Rect) -> list[Rect]:
        if not self._roster:
            return []
        gap, row = self.gap, self.card.row
        plaque = (PLAQUE + self._advice_rows) * row
        box, code = self._make_way_for_code(box, plaque)
        seats, self._plaque = split(box, [box.height - plaque - gap, plaque], gap, down=True)
        self._plaque = self._plaque.inflate(min(0, self.foot_width * row - box.width), 0)
        return seat_boxes(seats, self._roster.terms.seats, self._across, gap) + code

    def _make_way_for_code(self, box: Rect, plaque: float) -> tuple[Rect, list[Rect]]:
        """It stands beside the rest in landscape, and under it in portrait."""
        if not (self._has_code and self._roster):
            return box, []
        gap, row = self.gap, self.card.row
        if self.wide:
            side = min(box.height, box.width * 0.34)
            rest, code = split(box, [box.width - side - gap, side], gap)
        else:
            seats = self._roster.terms.seats // self._across * (SEAT * row + gap)
            side = min(CODE[1] * row, max(CODE[0] * row, box.height - plaque - seats - gap))
            rest, code = split(box, [box.height - side - gap, side], gap, down=True)
        return rest, [Rect(0, 0, side, side).move_to(center=code.center)]

    def tick(self) -> None:
        if self.client.roster != self._roster:
            self.stage.arrange()
        seats = range(self._roster.terms.seats if self._roster else 0)
        shown = self._lines(), [self._sitter(seat) for seat in seats]
        self.stage.dirty |= shown != self._drawn
        self._drawn = shown
        super().tick()

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        if self._roster:
            art.draw_plaque(self._plaque, row * 0.55)
        else:
            draw_meeting(art, box.inflate(0, min(0, 4 * row - box.height)), row, "emblem/globe")

    def draw(self, blend: float) -> None:
        if lines := self._lines():
            pen, row = self.stage.art.pen, self.card.row
            inside, advice = self._plaque.inflate(-row * 0.4, -row * 0.26), self._advice_rows * row
            words, under = split(inside, [inside.height - advice, advice], down=True)
            boxes = split(words, [1] * len(lines), down=True)
            for at, (line, box) in enumerate(zip(lines, boxes, strict=True)):
                pen.write(line, box, row * (0.31 if at else 0.37), WHITE if at else GOLD)
            if self._advice:
                pen.paragraph(self._advice, under, row * 0.28, WHITE)
        super().draw(blend)
