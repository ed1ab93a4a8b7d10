"""Cards that announce a level, a round or a stage. The match's clock waits for them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bubble_pop import lazy
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.language.words import _
from bubble_pop.rules.events import Event
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.widgets.ribbon import OPENING, between, draw_garlands, draw_ribbon, draw_speech

with lazy.imports():
    from bubble_pop.view import characters

BAND_TOP, BAND_HEIGHT = 4.9, 2.9  # diameters
LEAST_BAND = 0.19  # of the window's shorter side
ON_THE_SUMMIT = 40  # ticks
BEAD = 1  # which of the small sizes of a bubble


class TitleCard(NamedTuple):
    title: str
    line: str = ""
    ticks: int = 60
    sound: str = "card"
    needs_players: bool = True  # it is not shown until every seat is filled
    skippable: bool = True
    speaker: str = ""  # a character, who says the line
    pans: bool = False  # down a tower, with no ribbon
    in_play: bool = False  # the press that skips it is also a shot


def ready_go() -> list[TitleCard]:
    return [
        TitleCard(_("Get ready"), ticks=32, sound="ready"),
        TitleCard(_("Go!"), ticks=22, sound="go"),
    ]


def round_cards(count: int, final: bool = False) -> list[TitleCard]:
    title = _("Final round") if final else _("Round {number}", number=count)
    return [TitleCard(title, ticks=45), *ready_go()]


def hello(character: str) -> TitleCard:
    found = characters.CHARACTERS[character]
    return TitleCard(_(found.name), _(found.before), 170, f"{character}-hello", speaker=character)


def greeting(duel: VersusSetup) -> TitleCard:
    return hello(duel.character(characters.rival_of(duel)))


def survey(rows: int) -> TitleCard:
    return TitleCard("", ticks=ON_THE_SUMMIT + 4 * rows, pans=True)


class TitleCards(Part):
    def __init__(
        self,
        scene: MatchScene,
        cards: Sequence[TitleCard],
        cards_for: Callable[[list[Event]], Sequence[TitleCard]] = lambda happened: (),
    ) -> None:
        super().__init__(scene)
        self._cards_for = cards_for
        self._language = self.stage.options.language
        self.announce(cards)

    def arrange(self) -> None:
        """Cards that were written in another language are skipped."""
        if self._language != self.stage.options.language:
            self._language = self.stage.options.language
            self.announce([])

    def announce(self, cards: Sequence[TitleCard]) -> None:
        self.cards, self._age = list(cards), 0
        self.holds = self.moving = bool(cards)
        self._pan()
        self.stage.dirty = True

    def _pan(self) -> None:
        card, left = self.showing, 0.0
        if card and card.pans:
            part = max(0, self._age - ON_THE_SUMMIT) / (card.ticks - ON_THE_SUMMIT)
            left = 1 if self.stage.options.reduced_motion else (1 + math.cos(part * math.pi)) / 2
        self.scene.views[0].cluster.pan = left

    @property
    def showing(self) -> TitleCard | None:
        if self.cards and not (self.cards[0].needs_players and self.scene.runner.held):
            return self.cards[0]
        return None

    def handle(self, item: Input) -> bool:
        pointed = isinstance(item, Pointer) and item.phase == inputs.PRESS
        if not (self.showing and (pointed or inputs.pressed(item) == inputs.FIRE)):
            return False
        if not self.showing.skippable:
            return True
        waiting, in_play = self.scene.runner.held, self.showing.in_play
        self.announce([card for card in self.cards if waiting and card.needs_players])
        return not (waiting or in_play)

    def see(self, happened: list[Event]) -> None:
        if cards := self._cards_for(happened):
            self.announce(cards)

    def tick(self) -> None:
        if (card := self.showing) and not self.scene.in_the_spotlight:
            if self._age == 0:
                self.stage.speaker.play(card.sound)
            self._age += 1
            self._pan()
            if self._age == card.ticks:
                self.announce(self.cards[1:])

    def draw(self) -> None:
        if (card := self.showing) and not card.pans:
            band = self.scene.view_of(self.scene.hud.first).place.box(0, BAND_TOP, 1, BAND_HEIGHT)
            width, height = self.stage.screen.size
            band = band.inflate(0, max(0, LEAST_BAND * min(width, height) - band.height))
            art, sized = self.stage.art, self.scene.views[0].kit.sized
            beads = [sized[color][BEAD] for color in range(1, 6)]
            band = between(self.scene.hud.lines(), band.move_to(x=0, width=width), beads[0].width)
            edge = (
                OPENING
                if self.stage.options.reduced_motion
                else min(self._age, card.ticks - self._age)
            )
            words, arriving = (card.title, card.line), self._age < card.ticks / 2
            opened = draw_ribbon(art, band, *(("", "") if card.speaker else words), edge, arriving)
            rolled = 0 if self.stage.options.reduced_motion else self.scene.age
            draw_garlands(beads, opened, rolled)
            if card.speaker:
                pet = characters.sprites_of(card.speaker)
                draw_speech(art, band, pet, *words, edge, arriving, rolled)
