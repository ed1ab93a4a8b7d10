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
from bubble_pop.rules.modes.versus.line_up import teams
from bubble_pop.rules.modes.versus.setup import TEAMS
from bubble_pop.scenes import room_words
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.view import names
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import room_layout
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.nearby import draw_meeting
from bubble_pop.view.widgets.qr_code import CodeTile
from bubble_pop.view.widgets.room import Place, Sitter, draw_note
from bubble_pop.view.widgets.tile import Go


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

    foot_width = 20.0
    _roster: Roster | None = None
    _code: CodeTile | None = None
    _drawn: object = None
    _has_code, _asked, _advice = False, False, ""

    def rows(self) -> Rows:
        client = self.client
        self._roster = roster = client.roster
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
        advice = "" if client.has_site else self.site_advice()
        self._advice = advice if self._asked else ""
        sit = partial(client.send, messages.Sit(not playing))
        tools: Rows = [
            [
                Button(_("Say…"), self.on_say),
                Button(_("Settings"), self.on_terms, enabled=lambda: client.is_host),
            ],
            [Button(_("Watch") if playing else _("Take a seat"), sit)],
        ]
        tools[0] += [Button(_("Phones?"), self._toggle_advice)] if advice else []
        copy = Button(_("Copy invitation"), self._copy)
        copy.share = 1.35 if advice and self.wide else 1  # the longest of five in a row
        tools[1] += [] if self.stage.cabinet else [copy]
        agree = partial(self.on_ready, not ready)
        foot: list[Widget] = [
            Button(_("Leave"), self.on_leave),
            Go(
                _("Not ready") if ready else _("Ready"),
                agree,
                enabled=lambda: playing and client.lost_at is None,
                share=2,
            ),
        ]
        rows = [places[at : at + across] for at in range(0, seats, across)]
        self._code = code = CodeTile(self._invitation, self.on_code) if self._has_code else None
        if code:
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
        sides = () if terms.is_coop else teams(terms.teams, terms.seats)
        team = (sides or TEAMS)[seat]
        empty = Sitter(team=team, letter=names.team_letter(team) if sides else "")
        if not person and terms.computers == NOBODY:
            return empty._replace(name=_("Empty seat"))
        if not person:
            chosen = {
                one.seat: one.character for one in self._roster.members if one.seat is not None
            }
            character = terms.cast(chosen)[seat]
            name, strength = names.character(character), _(names.OPPONENTS[terms.computers])
            return empty._replace(name=name, state=strength, character=character)
        delay, words = client.delay(person.id), client.saying(person.id)
        state = joined(
            _("You")
            if person.id == client.you
            else _("Hosting") * (person.id == self._roster.host),
            _("Away") * (delay is None),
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

    def _toggle_advice(self) -> None:
        self._asked = not self._asked
        self.stage.arrange()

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
        about = joined(room_words.game(roster.terms), self._spectators(roster))
        return tuple(filter(None, (self._status(roster), about)))

    def loose_boxes(self, box: Rect) -> list[Rect]:
        if not self._roster:
            return []
        seats, lines = self._roster.terms.seats, len(self._lines())
        needs = room_layout.Needs(seats, self._across, lines, self._has_code, bool(self._advice))
        self._plan = plan = room_layout.lay_out(box, self.card.row, self.gap, self.wide, needs)
        if not self._code:
            return plan.seats
        self._code.side = plan.code_side
        return [*plan.seats, plan.code]

    def tick(self) -> None:
        if self.client.roster and not self._roster:
            self.stage.turn_page(None, 1)
        elif self.client.roster != self._roster:
            self.stage.arrange()
        seats = range(self._roster.terms.seats if self._roster else 0)
        shown = self._lines(), self._invitation(), [self._sitter(seat) for seat in seats]
        self.stage.dirty |= shown != self._drawn
        self._drawn = shown
        super().tick()

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        if self._roster:
            art.draw_plaque(self._plan.plaque, row * 0.5)
        else:
            draw_meeting(art, box.inflate(0, min(0, 4 * row - box.height)), row, "emblem/globe")

    def draw(self, blend: float) -> None:
        art, row = self.stage.art, self.card.row
        if lines := self._lines():
            inside = self._plan.plaque.inflate(-row * 0.4, -row * 0.26)
            boxes = split(inside, [1] * len(lines), down=True)
            for at, (line, box) in enumerate(zip(lines, boxes, strict=True)):
                art.pen.write(line, box, row * (0.31 if at else 0.4), WHITE if at else GOLD)
            if self._plan.note:
                draw_note(art, self._invitation(), self._advice, self._plan.note, row)
        super().draw(blend)
        if lines and self._code:
            self._code.draw_words(art)
