"""The title screen."""

from bubble_pop.scenes import launch
from bubble_pop.scenes.help import Help
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.modes import ModeMenu
from bubble_pop.scenes.options import OptionsMenu
from bubble_pop.scenes.records import RecordsMenu
from bubble_pop.scenes.replays import Replays
from bubble_pop.storage import recording, records
from bubble_pop.view.widgets import card
from bubble_pop.view.widgets.banner import Banner
from bubble_pop.view.widgets.basic import Button


class Showcase(Menu):
    """Buttons straight on the backdrop, with the logo and the mascot."""

    picture = (3.5, 8)
    beside = fills_rows = True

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


class Title(Showcase):
    def rows(self) -> Rows:
        stage = self.stage

        def opens(label: str, menu: type[Menu]) -> Button:
            return Button(label, lambda: stage.push(menu(stage)))

        resume: Rows = [[button] for button in launch.continue_buttons(stage)]
        return [
            *resume,
            [opens("Play", ModeMenu)],
            [Button("Daily", self._daily), opens("How to play", Help)],
            [opens("Records", RecordsMenu), opens("Replays", Replays)],
            [opens("Options", OptionsMenu), Button("Quit", stage.quit)],
        ]

    def _daily(self) -> None:
        stage, setup = self.stage, records.daily(recording.today())
        name = stage.profile.shelf.save(setup.mode)
        if name and (saved := stage.profile.shelf.peek(name)) and saved.replay.setup == setup:
            launch.resume(stage, name)
        else:
            launch.play(stage, setup)

    def back(self) -> None:
        self.focus = len(self.widgets) - 1  # to Quit: a stray Esc should not close the game
