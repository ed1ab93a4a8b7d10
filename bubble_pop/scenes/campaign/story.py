"""One picture of the story."""

import math
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view.campaign.story import HEIGHT, WIDTH, Page
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import Button

WORDS = 1.9  # rows


@dataclass(eq=False)
class Story(Menu):
    page: Page
    on_next: Action
    on_skip: Action

    animated = True

    def backdrop(self) -> str:
        return str(self.page.scenery)

    def rows(self) -> Rows:
        self.heading, self.first_focus = _("Story"), Button(_("Next"), self.on_next)
        return [[Button(_("Skip story"), self.on_skip), self.first_focus]]

    def lay_out(self, rows: int) -> menu_layout.MenuLayout:
        return menu_layout.along_the_edges(
            self.stage.screen.size, self.stage.screen.point, rows, menu_layout.COLUMN
        )

    def arrange(self) -> None:
        super().arrange()
        plan, width = self.card, self.stage.screen.size[0]
        self._words = Rect(0, 0, min(width - plan.row * 0.3, 12 * plan.row), WORDS * plan.row)
        self._words.midbottom = plan.prompt.midbottom
        room = Rect(0, 0, width, self._words.top)
        self._unit = unit = min(room.width / (WIDTH + 0.4), room.height / (HEIGHT + 0.2))
        self._corner = room.centerx - WIDTH * unit / 2, room.centery - HEIGHT * unit / 2
        sprite = self.stage.art.sprite
        self._actors = [
            (actor, sprite(actor.sprite, unit * actor.size)) for actor in self.page.actors
        ]

    def back(self) -> None:
        self.on_skip()

    def draw_still(self) -> None:
        art, row = self.stage.art, self.card.row
        art.draw_panel(self._words, row * 0.6)
        art.pen.paragraph(
            _(self.page.words), self._words.inflate(-row * 0.7, -row * 0.5), row * 0.44
        )

    def draw(self, blend: float) -> None:
        (left, top), now = self._corner, self.age + blend if self.moving else 0
        for index, (actor, sprite) in enumerate(self._actors):
            bob = 0.12 * math.sin(now / 14 + 2 * index) if actor.flies else 0
            sprite.draw(left + actor.x * self._unit, top + (actor.y + bob) * self._unit)
        for widget in self.widgets:
            widget.draw(self.stage.art, widget is self.focused)
