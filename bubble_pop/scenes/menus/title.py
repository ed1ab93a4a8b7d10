"""The title screen."""

import math
from dataclasses import dataclass

from bubble_pop.controls.inputs import Input, Plugged
from bubble_pop.language.words import _
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.title_logo import Banner

FIRST_RUNS = 5  # since whoever has one switch will try it before waiting
OFFER_AFTER, OFFER_EVERY = 600, 300  # ticks


@dataclass(eq=False)
class Title(Menu):
    """Buttons straight on the backdrop, with the logo and the mascot."""

    on_play: Action  # the first level, or wherever the player was
    on_modes: Action
    on_daily: Action
    on_help: Action
    on_records: Action
    on_replays: Action
    on_editor: Action
    on_my_levels: Action
    on_options: Action
    on_assists: Action
    on_quit: Action | None

    unseen_heading = "Bubble Pop"
    picture = (3.5, 8)
    animated = beside = fills_rows = True

    def rows(self) -> Rows:
        returning = self.stage.profile.saves.own_names()
        self._assists = Button(_("Assists"), self.on_assists)
        leave: Rows = [[Button(_("Quit"), self.on_quit)]] if self.on_quit else []
        return [
            [Button(_("Continue") if returning else _("Play"), self.on_play)],
            [Button(_("Choose a game"), self.on_modes)],
            [Button(_("Daily"), self.on_daily), Button(_("How to play"), self.on_help)],
            [Button(_("Records"), self.on_records), Button(_("Replays"), self.on_replays)],
            [Button(_("Editor"), self.on_editor), Button(_("My levels"), self.on_my_levels)],
            [Button(_("Options"), self.on_options), self._assists],
            *leave,
        ]

    def __post_init__(self) -> None:
        profile = self.stage.profile
        self._is_new = not profile.options.exists and len(profile.saves.names()) < FIRST_RUNS
        self._untouched = self._is_new

    def handle(self, item: Input) -> None:
        self._untouched &= isinstance(item, Plugged)
        super().handle(item)

    def tick(self) -> None:
        """Someone with one switch has no other way to get there."""
        super().tick()
        if self._untouched and self.age >= OFFER_AFTER and self.age % OFFER_EVERY == 0:
            play = self.widgets[0]
            self.focus_on(self._assists if self.focused is play else play)
            self.stage.dirty = True

    def prompt(self) -> str:
        offered = self._is_new and self.focused is self._assists
        return _("Slower, larger, or with one switch") if offered else super().prompt()

    def back(self) -> None:
        if self.on_quit:
            self.focus_on(self.widgets[-1])  # to Quit: a stray Esc should not close the game

    def arrange(self) -> None:
        super().arrange()
        stage, box = self.stage, self.card.picture
        if self.wide:  # the logo deserves the larger half
            right = self.card.rows[0].right
            left = max(self.card.panel.left - self.card.row * 2, self.card.row // 4)
            cut = right - min(5.6 * stage.art.pen.scale * self.card.row, (right - left) * 0.46)
            was = self.card.rows[0]
            for widget in self.widgets:
                scale = (right - cut) / was.width
                x, width = cut + (widget.box.x - was.x) * scale, widget.box.width * scale
                widget.place(stage.art, widget.box.move_to(x=x, width=width))
            box = box.move_to(x=left, width=cut - left - 2 * menu_layout.PAD * self.card.row)
        self._banner = Banner(stage.art, box, stage.options.reduced_motion)

    def draw_still(self) -> None:
        pass

    def draw(self, blend: float) -> None:
        self._banner.draw(self.age + blend)
        super().draw(blend)
        if self._is_new:
            self._point_to_assists(self.age + blend if self.moving else 0)

    def _point_to_assists(self, now: float) -> None:
        art, box = self.stage.art, self._assists.box
        y = box.bottom + box.height * (0.12 + 0.07 * math.sin(now / 9))
        for size, color in ((0.66, art.theme.ink), (0.48, GOLD)):
            art.icon("up", box.height * size, color).draw(box.right - box.height * 0.6, y)
