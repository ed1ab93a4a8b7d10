"""A menu that depends on the day."""

from bubble_pop.scenes.menu import Menu
from bubble_pop.storage import recording


class Dated(Menu):
    """It is laid out anew at midnight."""

    today = ""

    def arrange(self) -> None:
        self.today = recording.today()
        super().arrange()

    def tick(self) -> None:
        super().tick()
        if self.today != recording.today():
            self.stage.arrange()
