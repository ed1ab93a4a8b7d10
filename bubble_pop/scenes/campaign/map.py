"""The world map, a chapter at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.content import campaign_route
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.language.words import _, joined, ngettext, number
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.buttons import arrows, continue_buttons
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import campaign_levels
from bubble_pop.view import names
from bubble_pop.view.campaign.map_chapter import Trail
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import Button

ONWARD = {True: {inputs.RIGHT: 1, inputs.LEFT: -1}, False: {inputs.UP: 1, inputs.DOWN: -1}}
SHORTEST_DRAG = 0.25  # rows


@dataclass(eq=False)
class WorldMap(Menu):
    on_start: Callable[[Level], None]
    on_continue: Callable[[str], None]
    on_wardrobe: Action
    on_story: Callable[[int], None]
    coming_from: int | None = None  # a level, from which the mascot walks on

    loose = 1
    fills_rows = True

    def __post_init__(self) -> None:
        self.progress = self.stage.profile.progress.value
        here = self.coming_from or self.progress.reached
        won = self.coming_from and self.progress.of(here).cleared
        later = self.progress.after(here) if won else None
        if later and campaign_route.chapter_of(later) != campaign_route.chapter_of(here):
            here, later = later, None
        self._show(here)
        self._walk_on = later
        self._pressed_at: Pointer | None = None
        self._dragged = self._play_on_arrival = False

    def _show(self, at: int) -> None:
        self.trail = Trail(campaign_route.chapter_of(at), self.progress, at, self._play)

    def backdrop(self) -> str:
        return str(self.trail.chapter + 1)

    def rows(self) -> Rows:
        chapter = self.trail.chapter
        begun = campaign_route.CHAPTERS[chapter].path[0] in self.progress.open
        self.heading = joined(str(chapter + 1), _(campaign_route.CHAPTERS[chapter].name))
        earlier, later = arrows(_("Previous chapter"), _("Next chapter"), self._turn_page)
        more = [
            *continue_buttons(self.stage, self.on_continue, "campaign"),
            Button(_("Wardrobe"), self.on_wardrobe),
            Button(_("Story"), partial(self.on_story, chapter), enabled=lambda: begun),
        ]
        rows: Rows = [[self.trail]]
        if self.stage.options.has_switch:  # which cannot walk
            steps = ((_("Earlier level"), -1), (_("Later level"), 1))
            rows.append([Button(label, partial(self.turn, way)) for label, way in steps])
        if self.wide:
            return [*rows, [earlier, self.back_button(), *more, later]]
        return [*rows, [*more], [earlier, self.back_button(), later]]

    def lay_out(self, rows: int) -> menu_layout.MenuLayout:
        return menu_layout.along_the_edges(
            self.stage.screen.size, self.stage.screen.point, rows, 14
        )

    def arrange(self) -> None:
        self.trail.calm = self.stage.options.reduced_motion
        super().arrange()
        for way in (1, -1):  # so that turning the page does not wait for them
            self.stage.art.scenery(
                str((self.trail.chapter + way) % len(campaign_route.CHAPTERS) + 1)
            )
        if self._walk_on:
            self.trail.walk_to(self._walk_on)
            self._walk_on = None

    def _open_page(self, at: int) -> None:
        self._show(at)
        self._play_on_arrival = False
        self.stage.arrange()

    def _turn_page(self, way: int) -> None:
        path = campaign_route.CHAPTERS[
            (self.trail.chapter + way) % len(campaign_route.CHAPTERS)
        ].path
        self._open_page(self.progress.reached if self.progress.reached in path else path[0])

    def turn(self, way: int) -> None:
        """To the next stop, past a side path that is still shut."""
        chosen = self.trail.cursor
        walkable = {*campaign_route.PATH, *self.progress.open, chosen}
        stops = [stop for stop in campaign_route.NUMBERS if stop in walkable]
        if (at := stops.index(chosen) + way) in range(len(stops)):
            self.stage.speaker.play("menu")
            self._play_on_arrival, stop = False, stops[at]
            if campaign_route.chapter_of(stop) == self.trail.chapter:
                self.trail.walk_to(stop)
            else:
                self._open_page(stop)

    def _play(self) -> None:
        if locked := self.trail.why_locked(self.trail.cursor):
            self.stage.tell(locked)
        else:
            self.on_start(campaign_levels.level(self.trail.cursor))

    def press(self, press: Press) -> None:
        """Along the path the stick walks, and across it the stick leaves for the buttons."""
        if self.focused is not self.trail or press.action not in inputs.DIRECTIONS:
            super().press(press)
        elif way := ONWARD[self.wide].get(press.action):
            self.turn(way)
        else:
            self._move_row(1)

    def handle(self, item: Input) -> None:
        on_trail = isinstance(item, Pointer) and self.trail.box.collidepoint(item.x, item.y)
        if isinstance(item, Pointer) and (on_trail or self._pressed_at):
            self._point_at_trail(item)
        else:
            super().handle(item)

    def _point_at_trail(self, pointer: Pointer) -> None:
        self.focus_on(self.trail)
        before = self._pressed_at
        if pointer.phase == inputs.PRESS:
            self._pressed_at, self._dragged = pointer, False
        elif before and pointer.phase == inputs.MOVE:
            moved = pointer.x - before.x, pointer.y - before.y
            if self._dragged or math.hypot(*moved) > SHORTEST_DRAG * self.card.row:
                self._pressed_at, self._dragged = pointer, True
                self.trail.drag(*moved)
        elif before:
            self._pressed_at = None
            if not self._dragged and (stop := self.trail.stop_at(pointer.x, pointer.y)):
                self.stage.speaker.play("select")
                self.trail.walk_to(stop)
                self._play_on_arrival = True

    def tick(self) -> None:
        super().tick()
        self.trail.tick()
        if self._play_on_arrival and not self.trail.walking:
            self._play_on_arrival = False
            self._play()

    @property
    def moving(self) -> bool:
        return self.trail.moving

    def prompt(self) -> str:
        level = campaign_levels.level(self.trail.cursor)
        return joined(*names.details(level), self.trail.why_locked(level.number))

    def draw_still(self) -> None:
        """The path runs under everything else."""

    def draw(self, blend: float) -> None:
        super().draw(blend)
        art, plaque, stars = self.stage.art, self.card.heading, self.progress.stars
        art.draw_plaque(plaque, plaque.height)
        title, star, count = split(plaque.inflate(-plaque.height * 0.6, 0), [5, 0.7, 1.1])
        size = plaque.height * 0.44
        art.pen.write(self.heading, title, size, GOLD, -1)
        art.sprite("prize/star", size * 1.25).draw(*star.center)
        art.pen.write(number(stars), count, size, WHITE)
        if art.pen.describing:
            owned = ngettext("You have {count} star", "You have {count} stars", stars)
            art.pen.read_together(number(stars), saying=owned)
