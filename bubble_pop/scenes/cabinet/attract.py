"""The attract loop: title, how to play, a game played by the bot, high scores."""

from typing import TYPE_CHECKING

from pygame import Rect

from bubble_pop.bot.pilot import Pilot
from bubble_pop.rules import start
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.scenes import catalog
from bubble_pop.scenes.game import LINGER, Game
from bubble_pop.scenes.help import Help
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Scene
from bubble_pop.seeds import random_seed
from bubble_pop.storage.cabinet import Table
from bubble_pop.view.widgets import card, pictures
from bubble_pop.view.widgets.banner import Banner
from bubble_pop.view.widgets.scores import draw_table

if TYPE_CHECKING:
    from bubble_pop.scenes.cabinet.stage import Cabinet

PULSE = 70  # ticks


class Loop:
    def __init__(self, stage: "Cabinet") -> None:
        self._stage = stage
        self._shown = 0

    def rewind(self) -> None:
        self._shown = -(-self._shown // len(SHOWS)) * len(SHOWS)

    def next(self) -> Scene:
        turn, index = divmod(self._shown, len(SHOWS))
        self._shown += 1
        return SHOWS[index](self._stage, turn)


class Show(Scene):
    """One part of the loop. `turn` counts the loops, so that each shows something else."""

    stage: "Cabinet"
    seconds = 9

    def invitation(self) -> str:
        stage = self.stage
        ready = stage.till.books.credits or not stage.operator.coins_a_credit
        return "Press start" if ready else "Insert coin"

    def tick(self) -> None:
        super().tick()
        if self.age >= self.seconds * TICKS_A_SECOND:
            self.stage.show(self.stage.attract.next())


class Marquee(Show):
    def __init__(self, stage: "Cabinet", turn: int) -> None:
        super().__init__(stage)

    def arrange(self) -> None:
        stage = self.stage
        width, height = stage.screen.size
        self._row = row = card.row_height(stage.screen.size, stage.screen.point)
        box = Rect(row * 0.3, row * 0.4, width - row * 0.6, height - row * 3.1)
        self._banner = Banner(stage.art, box, stage.options.reduced_motion)
        self._call = Rect(0, height - row * 2.5, width, row * 1.4)
        self._foot = Rect(0, height - row, width, row * 0.6)

    @property
    def moving(self) -> bool:
        return True

    def draw(self, blend: float) -> None:
        art, now = self.stage.art, self.age + blend
        self._banner.draw(now)
        if now % PULSE < PULSE * 0.75:
            art.pen.write(self.invitation(), self._call, self._row, outlined=True)
        pictures.draw_pill(art, self.stage.footer(), self._foot)


class Page(Show, Menu):
    def rows(self) -> Rows:
        return []

    def prompt(self) -> str:
        return f"{self.invitation()} · {self.stage.footer()}"


class Lessons(Page, Help):
    def __init__(self, stage: "Cabinet", turn: int) -> None:
        super().__init__(stage)


class Demo(Show, Game):
    """A real game, which is never saved and sets no record."""

    seconds = 40

    def __init__(self, stage: "Cabinet", turn: int) -> None:
        modes = list(catalog.modes().values())
        loop, index = divmod(turn, len(modes))
        offers = list(modes[index].offers(random_seed(), stage.operator.difficulty).values())
        match = start(offers[(loop + 1) % len(offers)])
        super().__init__(stage, match, stage.best(match.setup))
        self._pilots = [Pilot(match, player) for player in range(len(match.fields))]

    def aim(self, player: int, blend: float) -> float:
        return self._pilots[player].aim

    def caption(self) -> str:
        return f"Demo · {self.invitation()}"

    def tick(self) -> None:
        for pilot in self._pilots:
            for command in pilot.tick():
                self.react(self.match.send(command))
        self.react(self.match.step())
        if self.over_for >= LINGER:
            self.age = self.seconds * TICKS_A_SECOND
        super().tick()


class HighScores(Page):
    heading = "High scores"
    picture = (7, 8.4)

    def __init__(self, stage: "Cabinet", turn: int, mine: tuple[str, int] | None = None) -> None:
        super().__init__(stage)
        tables = stage.till.books.tables
        key = mine[0] if mine else sorted(tables)[turn % len(tables)] if tables else ""
        self._place = mine[1] if mine else None
        self.table = tables.get(key, Table("Be the first!"))

    def draw_picture(self, box: Rect) -> None:
        rows = [(entry.initials, entry.score) for entry in self.table.scores]
        draw_table(self.stage.art, box, self.table.label, rows, self._place)


SHOWS = (Marquee, Lessons, Demo, HighScores)
