"""The title screen."""

from dataclasses import dataclass

from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view.widgets import card
from bubble_pop.view.widgets.banner import Banner
from bubble_pop.view.widgets.basic import Button
from bubble_pop.words import _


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

    picture = (3.5, 8)
    beside = fills_rows = True

    def rows(self) -> Rows:
        returning = self.stage.profile.shelf.own_names()
        return [
            [Button(_("Continue") if returning else _("Play"), self.on_play)],
            [Button(_("Choose a game"), self.on_modes)],
            [Button(_("Daily"), self.on_daily), Button(_("How to play"), self.on_help)],
            [Button(_("Records"), self.on_records), Button(_("Replays"), self.on_replays)],
            [Button(_("Editor"), self.on_editor), Button(_("My levels"), self.on_my_levels)],
            [Button(_("Options"), self.on_options), Button(_("Quit"), self.stage.quit)],
        ]

    def back(self) -> None:
        self.focus = len(self.widgets) - 1  # to Quit: a stray Esc should not close the game

    def arrange(self) -> None:
        super().arrange()
        stage, box = self.stage, self.card.picture
        if self.wide:  # the logo deserves the larger half
            right = self.card.rows[0].right
            left = max(self.card.panel.left - self.card.row * 2, self.card.row // 4)
            cut = right - min(5.6 * self.card.row, (right - left) * 0.46)
            was = self.card.rows[0]
            for widget in self.widgets:
                scale = (right - cut) / was.width
                x, width = cut + (widget.box.x - was.x) * scale, widget.box.width * scale
                widget.place(stage.art, widget.box.move_to(x=x, width=width))
            box = box.move_to(x=left, width=cut - left - 2 * card.PAD * self.card.row)
        self._banner = Banner(stage.art, box, stage.options.reduced_motion)

    @property
    def moving(self) -> bool:
        return self.stage.focused and not self.stage.options.reduced_motion

    def draw_still(self) -> None:
        pass

    def draw(self, blend: float) -> None:
        self._banner.draw(self.age + blend)
        super().draw(blend)
