"""One visit to a room: from its lobby to each match and its results, until the player leaves."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bubble_pop.flow import match_scenes
from bubble_pop.flow.flow import LONGEST_GUARD, Flow
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.online import site_advice
from bubble_pop.flow.online.match_kinds import kind_of
from bubble_pop.language.words import N_, _
from bubble_pop.net import messages
from bubble_pop.net.client import Client
from bubble_pop.net.client_match import ClientMatch
from bubble_pop.net.interface import Hosting
from bubble_pop.net.invitation import Invitation
from bubble_pop.net.messages import EMOTES, RoomMember
from bubble_pop.net.namesakes import told_apart
from bubble_pop.net.visitor import Visitor
from bubble_pop.rules.modes.versus.line_up import USUAL
from bubble_pop.runner.person import Person
from bubble_pop.scenes.button_menus import Pause
from bubble_pop.scenes.match.controls import Controls
from bubble_pop.scenes.match.goal_alerts import Alerts
from bubble_pop.scenes.match.launcher_taps import LauncherTaps
from bubble_pop.scenes.match.online_parts import Intro, Onlooking
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.online.large_code import LargeCode
from bubble_pop.scenes.online.leaving import Farewell
from bubble_pop.scenes.online.people import People
from bubble_pop.scenes.online.room import RoomMenu
from bubble_pop.scenes.online.room_settings import TermsMenu
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.versus.character_choice import CastMenu
from bubble_pop.storage.profile import OnlineRun
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.names import character as character_name
from bubble_pop.view.widgets.basic import Button, LastingButton, Widget


@dataclass(frozen=True)
class Payment:
    """What a match costs. On a laptop, nothing."""

    pay: Callable[[], bool] = lambda: True
    played: Callable[[str], None] = lambda mode: None


class ShownMatch(NamedTuple):
    runner: ClientMatch
    scene: MatchScene
    run: OnlineRun
    seating: Seating


def _names(begin: messages.AnyBegin) -> tuple[str, ...]:
    """Only here is it known what the computers are called, and an older server allows namesakes."""
    computers = map(character_name, begin.setup.cast[begin.setup.people :])
    return told_apart((name for _member, name in begin.people), computers)


class InRoom:
    def __init__(
        self,
        flow: Flow,
        visitor: Visitor,
        client: Client,
        hosting: Hosting | None,
        payment: Payment,
        on_out: Action,
    ) -> None:
        self._stage, self._stack = flow.stage, flow.stack
        self._visitor, self.client, self._hosting = visitor, client, hosting
        self._payment, self._on_out = payment, on_out
        self._latest: ClientMatch | None = None
        self._game: ShownMatch | None = None  # until its results show
        self._results: Results | None = None
        self._members = 0
        self._wins: dict[int, int] = {}  # also of those who have left
        self._news = ""
        self.is_over = False
        self._room = RoomMenu(
            flow.stage,
            client,
            self._invitation,
            self._site_advice,
            on_code=lambda: self._stack.push(LargeCode(flow.stage, self._invitation)),
            on_ready=self._ready,
            on_character=self._pick_character,
            on_remove=self._ask_to_remove,
            on_terms=self._terms,
            on_say=lambda: self._stack.push(Pause(flow.stage, _("Say…"), self._saying)),
            on_leave=self._ask_to_leave,
        )
        self._below = [*flow.stack.scenes, self._room]
        self._stack.show(*self._below)
        self._stack.guard(longest=LONGEST_GUARD)  # or a second press would cancel

    @property
    def in_match(self) -> bool:
        return self._game is not None

    def _invitation(self) -> Invitation:
        return self._hosting.invitation if self._hosting else self.client.invitation

    def _site_advice(self) -> str:
        if self._hosting:
            return site_advice.for_a_hosted_game(self._stage.cabinet)
        return site_advice.for_a_server() if self.client.is_host else ""

    def tick(self) -> None:
        client, stack = self.client, self._stack
        if self._room not in stack.scenes or (self._game and self._game.scene not in stack.scenes):
            self.end()
            return
        client.tick()
        if not self._hosting:  # whose room would die with it
            self._visitor.keep_ticket(client)
        self._wins |= {one.id: one.wins for one in (client.roster.members if client.roster else ())}
        if client.following and client.following is not self._latest:
            self._show_match(client.following)
        if self._game:
            self._keep_playing(self._game)
        elif self._results and stack.scene is self._results:
            self._keep_results(self._results)
        elif client.parting:
            self._say_farewell(str(client.parting))
        elif client.roster:
            if len(client.roster.members) > self._members > 0:
                self._stage.speaker.play("earn")
            self._members = len(client.roster.members)

    def _keep_playing(self, game: ShownMatch) -> None:
        runner = game.runner
        if self.client.parting and not runner.finish().over:
            kept = runner.confirmed.begun and not self._stage.cabinet
            self._say_farewell(
                str(self.client.parting), _("The replay so far is kept.") if kept else ""
            )
        elif not runner.fast_forwarding:
            game.run.follow(runner.confirmed)

    def _keep_results(self, results: Results) -> None:
        """They can still be read after a parting, but there is no room to go back to."""
        was, self._news = self._news, self._news_of_the_others()
        self._stage.dirty |= self._news != was
        if self.client.parting and results.others:
            results.offer(LastingButton(N_("Leave"), self.leave), [])
            results.on_back = self.leave
            self._stack.arrange()

    def _show_match(self, runner: ClientMatch) -> None:
        self._put_away()
        stage, seat, kind = self._stage, runner.seat, kind_of(runner.begin)
        seating = Seating(() if seat is None else (seat,), _names(runner.begin))
        scene = match_scenes.shown(stage, runner, Stakes(), self._show_results, seating)
        scene.plays_on = True  # nobody can pause the others
        Intro(scene, runner, partial(kind.opening, runner.match))
        kind.links(scene, self.client, runner)  # over the ribbon, which reaches small fields' own
        if MODES[runner.begin.setup.mode].has_goals:
            Alerts(scene)
        if seat is None:
            Onlooking(scene, self._menu)
        else:
            runner.seats[seat] = player = Person(runner.match, seat)
            LauncherTaps(scene, player)
            Controls(scene, [player], self._menu, pauses=False)
        run = stage.profile.begin_online(runner.confirmed, seating.names, not runner.intro)
        self._latest, self._game = runner, ShownMatch(runner, scene, run, seating)
        self._stack.show(*self._below, scene)

    def _put_away(self, by_choice: bool = False) -> None:
        """Keep whatever there is of the match. One that others cut short costs nothing."""
        if game := self._game:
            self._game, game.scene.plays_on = None, False
            game.run.follow(game.runner.finish())
            game.run.save()
            if game.runner.seat is not None and (game.runner.done or by_choice):
                self._payment.played(game.runner.begin.setup.mode)

    def _show_results(self) -> None:
        game, me = self._game, self.client.me
        assert game
        self._put_away()
        kind = kind_of(game.runner.begin)

        def to_room() -> None:
            self._stack.show(*self._below, backwards=True)

        def rematch() -> None:
            to_room()
            self._ready(True)

        others: list[Widget] = [LastingButton(N_("Leave"), self._ask_to_leave)]
        large = LastingButton(N_("Back to the room"), to_room)
        if me and me.playing:
            large, others = LastingButton(kind.again(game.run.match), rematch), [large, *others]
        tally = [self._wins.get(member, 0) for member, _name in game.runner.begin.people]
        self._results = results = kind.results(
            self._stage, game.run, Stakes(), large, [others], game.seating, tally
        )
        results.on_back, usual = to_room, results.prompt()
        results.prompt_line = lambda: self._news or usual
        self._stack.show(*self._below, game.scene, results)
        self._stack.guard(longest=LONGEST_GUARD)

    def _news_of_the_others(self) -> str:
        client, runner = self.client, self._latest
        if client.parting or not (client.roster and runner):
            return str(client.parting or "")
        people = runner.begin.people
        for (member, _name), name in zip(people, _names(runner.begin), strict=True):
            person = client.roster.member(member)
            if words := client.saying(member):
                return _("{name}: “{words}”", name=name, words=_(EMOTES[words]))
            if not person:
                return _("{name} has left", name=name)
            if person.ready and member != client.you:
                return _(kind_of(runner.begin).wants_more, name=name)
        return ""

    def _ready(self, ready: bool) -> None:
        if not ready or self.client.parting or self._payment.pay():
            self.client.send(messages.Ready(ready))

    def _emotes(self) -> Rows:
        def say(words: str) -> None:
            self.client.send(messages.Emote(words))
            self._stack.pop()

        buttons: list[Widget] = [Button(_(text), partial(say, key)) for key, text in EMOTES.items()]
        return [buttons[at : at + 2] for at in range(0, len(buttons), 2)]

    def _saying(self) -> Rows:
        return [*self._emotes(), [Button(_("Back"), self._stack.pop)]]

    def _menu(self) -> None:
        def rows() -> Rows:
            remove = [Button(_("Remove someone"), self._people)] if self.client.is_host else []
            return [
                [Button(_("Back to the match"), self._stack.pop), *moves],
                *self._emotes(),
                [*remove, Button(_("Leave"), self._ask_to_leave)],
            ]

        if self._game and self._stack.scene is self._game.scene:
            plays = self._game.runner.seat is not None
            moves = match_scenes.move_buttons(self._game.scene, self._stack.pop) if plays else []
            self._stack.push(Pause(self._stage, _("The match goes on"), rows))

    def _pick_character(self) -> None:
        def picked(character: str) -> None:
            self.client.send(messages.Pick(character))
            self._stack.pop()

        if me := self.client.me:
            choices = {*self._stage.profile.ladders.value.unlocked, *USUAL, me.character}
            self._stack.push(
                CastMenu(self._stage, _("Who are you?"), me.character, choices, picked)
            )

    def _terms(self) -> None:
        if roster := self.client.roster:
            self._stack.push(TermsMenu(self._stage, self.client, roster.terms, self._people))

    def _people(self) -> None:
        def picked(person: RoomMember) -> None:
            self._stack.pop()
            self._ask_to_remove(person)

        self._stack.push(People(self._stage, self.client, picked))

    def _ask(self, question: str, words: str, yes: str, action: Action) -> None:
        buttons: list[Widget] = [Button(_("Cancel"), self._stack.pop), Button(yes, action)]
        self._stack.push(Farewell(self._stage, question, words, buttons, "worry0"))

    def _ask_to_remove(self, person: RoomMember) -> None:
        def remove() -> None:
            self.client.send(messages.Remove(person.id))
            self._stack.pop()

        words = _("{name} will have to leave this room.", name=person.name)
        self._ask(_("Remove them?"), words, _("Remove"), remove)

    def _ask_to_leave(self) -> None:
        roster = self.client.roster
        if self._hosting and roster and len(roster.members) > 1:
            words = _("You are the host, so the room closes for everyone.")
        elif self._game and self._game.runner.seat is not None:
            words = _("The computer will take your place.")
        else:
            self.leave()
            return
        self._ask(_("Leave?"), words, _("Leave"), self.leave)

    def leave(self) -> None:
        self._put_away(by_choice=True)
        self.end()
        self._on_out()

    def _say_farewell(self, *sentences: str) -> None:
        words = "\n".join(filter(None, sentences))
        heading = _("Disconnected") if self.client.roster else _("Cannot join")
        self.end()
        farewell = Farewell(self._stage, heading, words, [Button(_("OK"), self._on_out)])
        farewell.on_back = self._on_out
        self._stack.show(*self._below[:-1], farewell)
        self._stack.guard(longest=LONGEST_GUARD)

    def end(self, quitting: bool = False) -> None:
        """Quitting in mid-match is like a crash: the seat is kept for a while."""
        if not self.is_over:
            self.is_over = True
            keeps_seat = quitting and self.in_match and not self._hosting
            if self._hosting:  # first, so that the match ends with the host still in it
                self._hosting.close()
            self._visitor.part(self.client, for_good=not keeps_seat)
            self._put_away()
