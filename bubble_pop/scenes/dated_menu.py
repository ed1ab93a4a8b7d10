"""A menu that depends on the day."""

from bubble_pop.scenes.menu import Menu
from bubble_pop.storage import replay_file


class Dated(Menu):
    """It is laid out anew at midnight."""

    today = ""

    def arrange(self) -> None:
        self.today = replay_file.today()
        super().arrange()

    def tick(self) -> None:
        super().tick()
        if self.today != replay_file.today():
            self.stage.arrange()
