"""The level map."""

from functools import partial

from pygame import Rect

from bubble_pop.scenes import launch
from bubble_pop.scenes.campaign.editor import Editor
from bubble_pop.scenes.campaign.mine import MyLevels
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage import campaign
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import trail
from bubble_pop.view.widgets.basic import Button

ACROSS = 5


class LevelMap(Menu):
    loose = campaign.CHAPTER_LENGTH // ACROSS
    picture = (5.4, 7)
    fills_rows = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.progress = stage.profile.progress.value
        self.chapter = campaign.chapter_of(self.progress.reached)
        labels = [widget.label for row in self.rows() for widget in row]
        self.focus = labels.index(str(self.progress.reached))

    @property
    def column(self) -> float:
        return 10 if self.wide else 7.4

    def backdrop(self) -> str:
        return str(self.chapter + 1)

    def _stop(self, number: int) -> trail.Stop:
        standing = self.progress.of(number)
        return trail.Stop(
            number,
            1 + (self.chapter + (number - 1) // ACROSS) % 6,
            standing.stars if standing.cleared else None,
            number <= self.progress.reached,
            lambda: launch.play(self.stage, campaign.level(number)),
        )

    def rows(self) -> Rows:
        stage, first = self.stage, 1 + self.chapter * campaign.CHAPTER_LENGTH
        self.heading = f"{self.chapter + 1} · {campaign.CHAPTERS[self.chapter]}"
        self._stops = [self._stop(first + index) for index in range(campaign.CHAPTER_LENGTH)]
        winding: Rows = [
            [*self._stops[row * ACROSS : (row + 1) * ACROSS][:: -1 if row % 2 else 1]]
            for row in range(self.loose)
        ]
        earlier = Button("", partial(self._turn, -1), icon="left", share=0.6)
        later = Button("", partial(self._turn, 1), icon="right", share=0.6)
        mine = Button("My levels", lambda: stage.push(MyLevels(stage)))
        editor = Button("Editor", lambda: stage.push(Editor(stage)))
        resume = launch.continue_buttons(stage, "campaign")
        return [*winding, [earlier, self.back_button(), later], [*resume, mine, editor]]

    def _turn(self, way: int) -> None:
        self.chapter = (self.chapter + way) % len(campaign.CHAPTERS)
        self.stage.arrange()

    def loose_boxes(self, box: Rect) -> list[Rect]:
        self._caption, *lines = split(box, [0.42, *[1] * self.loose], down=True)
        return [part.inflate(-2, -2) for line in lines for part in split(line, [1] * ACROSS)]

    def draw_picture(self, box: Rect) -> None:
        trail.draw_path(self.stage.art, self._stops)

    def draw(self, blend: float) -> None:
        art = self.stage.art
        stars = sum(self.progress.of(int(stop.label)).stars for stop in self._stops)
        words = f"{stars} of {3 * len(self._stops)} stars"
        if isinstance(self.focused, trail.Stop):
            words = f"{campaign.level(int(self.focused.label)).name} · {words}"
        art.pen.write(words, self._caption, self.card.row * 0.34, art.theme.soft_ink)
        super().draw(blend)
