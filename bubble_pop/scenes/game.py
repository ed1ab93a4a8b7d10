"""A match on the screen, whoever is playing it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from bubble_pop import feel
from bubble_pop.audio.cues import Cues
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Pointer
from bubble_pop.rules.events import Event, Finished
from bubble_pop.rules.match import Match
from bubble_pop.scenes import catalog
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.stage import Stage
from bubble_pop.view.field import well
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button

LIT_TICKS = 7
LINGER = 110  # ticks for the celebration, or the grey, before the results


class Game(Scene):
    is_game = True

    def __init__(self, stage: Stage, match: Match, best: int) -> None:
        super().__init__(stage)
        self.buttons: list[Button] = []
        self._lit: Button | None = None
        self._lit_until = 0
        self.load(match, best)

    def load(self, match: Match, best: int) -> None:
        self.match = match
        self.hud = catalog.modes()[match.setup.mode].hud(match, best)
        self.views = [Playfield(field, self.hud.specials) for field in match.fields]
        self.cues = Cues(self.stage.speaker, len(match.fields))
        self.over_for = 0

    def aim(self, player: int, blend: float) -> float:
        raise NotImplementedError

    def make_buttons(self) -> list[tuple[Button, Rect]]:
        return []

    def play_buttons(
        self, pause: Callable[[], None], fire: Callable[[], None], turn: Callable[[int], None]
    ) -> list[tuple[Button, Rect]]:
        keys = (
            Button("Aim", partial(turn, -1), icon="left"),
            Button("Fire bubble", fire, main=True),
            Button("Aim", partial(turn, 1), icon="right"),
        )
        corner = Button("Pause", pause, icon="pause"), self.layout.pause
        return [corner, *zip(keys, self.layout.keys, strict=False)]

    def caption(self) -> str:
        """A line of help over the field."""
        return ""

    def backdrop(self) -> str:
        return self.hud.backdrop()

    def music(self) -> tuple[str | None, bool]:
        track = self.stage.options.theme + catalog.modes()[self.match.setup.mode].track
        return (None if self.match.over else track), False

    def arrange(self) -> None:
        art, options = self.stage.art, self.stage.options
        self.layout = self.hud.lay_out(art)
        if self.stage.footer():
            self.layout = self.layout.without_buttons()
        for view, place in zip(self.views, self.layout.places, strict=True):
            view.arrange(art, place, options.reduced_motion, options.guide)
        self.hud.arrange(art, self.layout, self.views)
        placed = [] if self.stage.footer() else self.make_buttons()
        self.buttons = [button for button, _ in placed]
        for button, box in placed:
            button.place(art, box)

    def react(self, happened: list[Event]) -> None:
        if not happened:
            return
        self.stage.dirty = True
        if self.views[0].field is not self.match.field:  # a new round
            self.views = [Playfield(field, self.hud.specials) for field in self.match.fields]
            self.arrange()
        self.hud.see(happened)
        for player, view in enumerate(self.views):
            view.see([e for e in happened if e.player == player or isinstance(e, Finished)])
        for event in happened:
            self.cues.hear(event)
        self.stage.follow_scene()
        self.stage.speaker.tense = any(view.spare <= feel.NEAR_DANGER for view in self.views)

    def press_button(self, pointer: Pointer) -> bool:
        """True if the pointer is on a button or close by, where it must not swing the aim."""
        spot = (pointer.x, pointer.y)
        for button in self.buttons:
            if pointer.phase == inputs.PRESS and button.box.collidepoint(spot):
                self._lit, self._lit_until = button, self.age + LIT_TICKS
                button.activate()
                return True
        margin = self.layout.places[0].unit * 0.4
        return pointer.device == inputs.MOUSE and any(
            button.box.inflate(margin, margin).collidepoint(spot) for button in self.buttons
        )

    def tick(self) -> None:
        super().tick()
        self.over_for += self.match.over
        self.hud.tick()
        self.cues.tick()
        for view in self.views:
            view.tick()

    @property
    def moving(self) -> bool:
        for player, view in enumerate(self.views):
            if view.moving(self.aim(player, 0)):
                return True
        return self.age <= self._lit_until or self.hud.moving

    def draw_still(self) -> None:
        for place in self.layout.places:
            well.draw_well(self.stage.art, place)
        self.hud.draw_still()
        for button in self.buttons:
            button.draw(self.stage.art, False)

    def draw(self, blend: float) -> None:
        art = self.stage.art
        for player, view in enumerate(self.views):
            view.draw(self.aim(player, blend), blend)
        self.hud.draw(blend)
        if self._lit in self.buttons and self.age < self._lit_until:
            self._lit.draw(art, True)
        # Frozen confetti behind a menu would look like a fault.
        covered = self.stage.scene is not self and self.stage.under is self
        for view in () if covered else self.views:
            view.draw_effects(blend)
        footer, caption = self.stage.footer(), "" if covered else self.caption()
        if footer:
            pictures.draw_pill(art, footer, self.layout.footer)
        if caption:
            pictures.draw_pill(art, caption, self.layout.places[0].box(0.9, 10.5, 7.2, 0.66))
