"""The level map."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes.buttons import continue_buttons
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import campaign
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import trail
from bubble_pop.view.widgets.basic import Button
from bubble_pop.words import _, joined

ACROSS = 5


@dataclass(eq=False)
class LevelMap(Menu):
    on_start: Callable[[Challenge], None]
    on_continue: Callable[[str], None]
    on_my_levels: Action
    on_editor: Action

    loose = campaign.CHAPTER_LENGTH // ACROSS
    picture = (5.4, 7)
    fills_rows = True

    def __post_init__(self) -> None:
        self.progress = self.stage.profile.progress.value
        self.chapter = campaign.chapter_of(self.progress.reached)
        widgets = [widget for row in self.rows() for widget in row]
        self.focus = widgets.index(self._stops[(self.progress.reached - 1) % len(self._stops)])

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
            lambda: self.on_start(campaign.level(number)),
        )

    def rows(self) -> Rows:
        first = 1 + self.chapter * campaign.CHAPTER_LENGTH
        self.heading = joined(str(self.chapter + 1), _(campaign.CHAPTERS[self.chapter]))
        self._stops = [self._stop(first + index) for index in range(campaign.CHAPTER_LENGTH)]
        winding: Rows = [
            [*self._stops[row * ACROSS : (row + 1) * ACROSS][:: -1 if row % 2 else 1]]
            for row in range(self.loose)
        ]
        earlier = Button("", partial(self._turn, -1), icon="left", share=0.6)
        later = Button("", partial(self._turn, 1), icon="right", share=0.6)
        mine = Button(_("My levels"), self.on_my_levels)
        editor = Button(_("Editor"), self.on_editor)
        resume = continue_buttons(self.stage, self.on_continue, "campaign")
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
        stars = sum(self.progress.of(stop.number).stars for stop in self._stops)
        words = names.stars(stars, 3 * len(self._stops))
        if isinstance(self.focused, trail.Stop):
            words = joined(names.level(campaign.level(self.focused.number)), words)
        art.pen.write(words, self._caption, self.card.row * 0.34, art.theme.soft_ink)
        super().draw(blend)
