"""The ladder: who is next, and how far the player has been."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content.seeds import random_seed
from bubble_pop.language.words import _
from bubble_pop.rules.modes.versus.ladder import LadderSetup, climb, rival
from bubble_pop.rules.modes.versus.setup import RUNGS, SURVIVAL
from bubble_pop.rules.setup import DIFFICULTIES, AnySetup
from bubble_pop.scenes.buttons import continue_buttons
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import GAP, OpenAirMenu
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.versus.character_choice import CastMenu
from bubble_pop.scenes.versus.seating import own_character
from bubble_pop.view import characters, names
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.characters import PlayAs, draw_profile
from bubble_pop.view.widgets.explained_choice import ExplainedChoice
from bubble_pop.view.widgets.ladder import LadderPicture
from bubble_pop.view.widgets.tile import Go

STEP_BEGINS, STEP_ENDS = 25, 65  # ticks, the first of which pass as the screen slides in


def next_climb(stage: Stage, difficulty: str, seed: str = "") -> LadderSetup:
    rung = stage.profile.ladders.value.climb(difficulty).rung
    return climb(seed or random_seed(), difficulty, rung, own_character(stage), SURVIVAL)


@dataclass(eq=False)
class LadderMenu(OpenAirMenu):
    on_start: Callable[[AnySetup], None]
    on_continue: Callable[[str], None]
    on_open: Callable[[CastMenu], None]
    just_won: bool = False

    columns = (9.6, 17.5)
    loose = 2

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
        face = _("Face {name}", name=names.character(setup.character(1)))
        self.first_focus = Go(face, lambda: self.on_start(self._next))
        small: list[Widget] = [self.back_button()]
        if setup.rung > 1:
            again = _("Sure? Start over") if self._doubting else _("Start over")
            small.append(Button(again, self._start_over, share=1.6))
        small += continue_buttons(stage, self.on_continue, LadderSetup.mode)
        choose = partial(stage.choose, "difficulty")
        return [
            [ExplainedChoice(_("Difficulty"), "", DIFFICULTIES, setup.opponent, choose)],
            [PlayAs(setup.character(0), self._pick)],
            *self.foot_with(small, self.first_focus, beside=1),
        ]

    def arrange(self) -> None:
        super().arrange()
        setup = self._next
        rivals = [rival(rung, setup.character(0)) for rung in RUNGS]
        self._ladder = LadderPicture(self.stage.art, self._ladder_box, rivals, setup.rung - 1)
        self._climber = setup.character(0)
        self.just_won &= setup.rung > 1 and not self.stage.options.reduced_motion

    def make_way(self, area: Rect, row: int) -> Rect:
        if self.wide:  # where the ladder takes the whole height
            self._ladder_box, area = split(area, [1, 1.75], GAP * row)
        return area

    def loose_boxes(self, box: Rect) -> list[Rect]:
        row, gap, wide = self.card.row, self.gap, self.wide
        if not wide:
            self._ladder_box, box = split(box, [1.1, 1], gap / 2)
        choices = row * 1.25 if wide else row * 2.5 + gap
        card, below = split(box, [box.height - choices - gap, choices], gap, down=True)
        if not any(self._score_lines()):
            self._profile = card
        elif card.width > 2.2 * card.height:
            self._profile, self._scores = split(card, [2.2, 1], gap * 0.7)
        else:
            tall = row * (1.25 if wide else 1.7)
            shares = [card.height - tall - gap, tall]
            self._profile, self._scores = split(card, shares, gap, down=True)
        return split(below, [1, 1], gap * 0.7, down=not wide)

    def _start_over(self) -> None:
        difficulty, sure = self.stage.options.difficulty, self._doubting
        self._doubting = not sure
        if sure:
            self.stage.profile.ladders.change(difficulty, lambda old: old.restarted(difficulty))
        self.stage.arrange()
        if sure:
            self.focus_on(self.widgets[-1])

    def _pick(self) -> None:
        def picked(character: str) -> None:
            stage.choose("character", character)
            menu.back()

        stage = self.stage
        unlocked = stage.profile.ladders.value.unlocked
        menu = CastMenu(stage, _("Who are you?"), own_character(stage), unlocked, picked)
        self.on_open(menu)

    def _score_lines(self) -> tuple[str, str]:
        ladders, options = self.stage.profile.ladders.value, self.stage.options
        bests = ladders.assisted_bests if options.speed < 100 else ladders.bests
        best, total = bests.get(options.difficulty), ladders.climb(options.difficulty).score
        words = _("Best: {climb}", climb=names.ascent(best)) if best and best.wins else ""
        return names.total(total) if total or words else "", words

    def tick(self) -> None:
        super().tick()
        if self.just_won:
            self.just_won, self.stage.dirty = self.age < STEP_ENDS, True

    def draw_picture(self, box: Rect) -> None:
        art, setup, row = self.stage.art, self._next, self.card.row
        self._ladder.draw()
        title = _("The final rival") if setup.rung == RUNGS[-1] else names.rung(setup.rung)
        draw_profile(art, setup.character(1), self._profile, row, title)
        total, best = self._score_lines()
        if total:
            art.draw_plaque(self._scores, row * 0.6)
            inside = self._scores.inflate(-row * 0.4, -row * 0.3)
            inside = inside.inflate(0, min(0, 1.8 * row - inside.height))
            shares = [row * 0.5, (inside.height - row * 0.5) * bool(best)]
            top, under = split(inside, shares, down=True)
            art.pen.paragraph(total, top, row * 0.38, GOLD)
            if best:
                art.pen.paragraph(best, under, row * 0.28, WHITE)

    def draw(self, blend: float) -> None:
        to_go = (STEP_ENDS - self.age - blend) / (STEP_ENDS - STEP_BEGINS)
        self._ladder.draw_climber(self._climber, min(1, max(0, to_go)) * self.just_won)
        super().draw(blend)
