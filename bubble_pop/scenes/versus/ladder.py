"""The ladder: who is next, and how far the player has been."""

from collections.abc import Callable
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.content.seeds import random_seed
from bubble_pop.language.words import _
from bubble_pop.rules.modes.versus.ladder import RUNGS, LadderSetup, climb, rival
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.buttons import continue_buttons, option
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.versus.character_choice import CastMenu
from bubble_pop.scenes.versus.setup import own_character
from bubble_pop.view import characters, names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.characters import draw_ladder, draw_profile


def next_climb(stage: Stage, difficulty: str, seed: str = "") -> LadderSetup:
    rung = stage.profile.ladders.value.climb(difficulty).rung
    return climb(seed or random_seed(), difficulty, rung, own_character(stage))


@dataclass(eq=False)
class LadderMenu(Menu):
    on_start: Callable[[AnySetup], None]
    on_continue: Callable[[str], None]
    on_open: Callable[[CastMenu], None]

    picture = (5.4, 6.4)
    picture_share = 1.1
    beside = fills_rows = True

    def __post_init__(self) -> None:
        self.heading = names.mode(LadderSetup.mode)
        self._doubting = False  # whether Start over has been pressed once

    @property
    def _next(self) -> LadderSetup:
        return next_climb(self.stage, self.stage.options.difficulty)

    def backdrop(self) -> str:
        return characters.scenery(self._next)

    def rows(self) -> Rows:
        stage, setup = self.stage, self._next
        own, other = (names.character(character) for character in setup.characters)
        again = _("Sure? Start over") if self._doubting else _("Start over")
        face = _("Face {name}", name=other)
        self._face = Button(face, lambda: self.on_start(self._next), share=1.3)
        onward = [self._face, *continue_buttons(stage, self.on_continue, LadderSetup.mode)]
        self.first_focus = onward[-1]
        return [
            [option(stage, _("Difficulty"), "difficulty")],
            [Button(_("Play as {name}", name=own), self._pick)],
            [self.back_button(), Button(again, self._start_over, enabled=lambda: setup.rung > 1)],
            onward,
        ]

    def _start_over(self) -> None:
        difficulty, sure = self.stage.options.difficulty, self._doubting
        self._doubting = not sure
        if sure:
            self.stage.profile.ladders.change(difficulty, lambda old: old.restarted(difficulty))
            self.focus_on(self._face)
        self.stage.arrange()

    def _pick(self) -> None:
        def picked(character: str) -> None:
            stage.choose("character", character)
            menu.back()

        stage = self.stage
        unlocked = stage.profile.ladders.value.unlocked
        menu = CastMenu(stage, _("Who are you?"), own_character(stage), unlocked, picked)
        self.on_open(menu)

    def draw_picture(self, box: Rect) -> None:
        art, setup, row = self.stage.art, self._next, self.card.row
        path, profile, line = split(box, [2.7, 2.6, 0.55], row * 0.08, down=True)
        rivals = [rival(rung, setup.character(0)) for rung in RUNGS]
        draw_ladder(art, rivals, setup.rung - 1, path)
        draw_profile(art, setup.character(1), profile, row)
        ladders = self.stage.profile.ladders.value
        assisted = self.stage.options.speed < 100
        best = (ladders.assisted_bests if assisted else ladders.bests).get(setup.opponent)
        words = _("Best: {climb}", climb=names.ascent(best)) if best and best.wins else ""
        art.pen.write(words, line, row * 0.32, art.theme.soft_ink)
