"""The world map: a chapter at a glance, and the card of the level that is chosen."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.match import ASSISTED
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.buttons import arrows
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.slide import HEAD_START, SLIDE_TICKS
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.records import Best
from bubble_pop.view import names
from bubble_pop.view.campaign import map_layout
from bubble_pop.view.campaign.level_card import BestTile, LevelCard, PlayTile
from bubble_pop.view.campaign.map_chapter import Trail, why_locked
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import Button, Widget

ONWARD = {True: {inputs.RIGHT: 1, inputs.LEFT: -1}, False: {inputs.UP: 1, inputs.DOWN: -1}}
SHORTEST_SWIPE = 1.5  # rows
SETTLED = HEAD_START + SLIDE_TICKS  # ticks
LOOKS_AHEAD = {0: 1, 2: -1}  # the way of the card that is prepared, by the tick: one at a time


@dataclass(eq=False)
class WorldMap(Menu):
    on_start: Callable[[Level], None]
    on_watch: Callable[[str], None]
    on_wardrobe: Action
    on_story: Callable[[int], None]

    focus_is_read_first = True

    def __post_init__(self) -> None:
        self.progress, saves = self.stage.profile.progress.value, self.stage.profile.saves
        saved = saves.peek(name) if (name := saves.save_of(Level.mode)) else None
        levels = (campaign_levels.level(number) for number in self.progress.open)
        self._unfinished = saved and next((at for at in levels if at == saved.replay.setup), None)
        self._show(self._unfinished.number if self._unfinished else self.progress.reached)
        self._pressed_at: Pointer | None = None

    def _show(self, at: int) -> None:
        self.trail = Trail(self.progress, at, self.choose, self._play)

    @property
    def level(self) -> Level:
        return campaign_levels.level(self.trail.cursor)

    def backdrop(self) -> str:
        return str(self.trail.chapter + 1)

    def rows(self) -> Rows:
        """Each widget's box is noted as it is made, since none stands in a plain row."""
        chapter, level, screen = self.trail.chapter, self.level, self.stage.screen
        route, has_switch = campaign_route.CHAPTERS[chapter], self.stage.options.has_switch
        self.heading = joined(str(chapter + 1), _(route.name))
        self._row = map_layout.row_height(screen.size, screen.point)
        self._plan = plan = map_layout.plan(screen.size, self._row, has_switch)

        ways = ((_("Earlier level"), -1), (_("Later level"), 1)) if has_switch else ()
        steps: list[Widget] = [Button(label, partial(self._walk, way)) for label, way in ways]
        found = self._bests(level)
        bests: list[Widget] = [BestTile(one, partial(self.on_watch, one.replay)) for one in found]
        label = _("Continue") if level == self._unfinished else _("Play")
        play = PlayTile(label, self._play, why_locked(self.progress, level.number))
        begun = route.path[0] in self.progress.open
        back, wardrobe = self.back_button(), Button(_("Wardrobe"), self.on_wardrobe)
        story = Button(_("Story"), partial(self.on_story, chapter), enabled=lambda: begun)
        earlier, later = arrows(_("Previous chapter"), _("Next chapter"), self._turn_page)

        self._level_card = self._card_of(level)
        widgets = [self.trail, *steps, *bests, play, back, wardrobe, story, earlier, later]
        boxes = [plan.land, *plan.steps, *self._level_card.buttons, *plan.doors, *plan.arrows]
        self._boxes = dict(zip(widgets, boxes, strict=True))
        rows: Rows = [[self.trail], steps]
        if self.wide:
            rows += [bests, [play], [back, earlier, later, wardrobe, story]]
        else:
            rows += [[*bests, play], [back, wardrobe, story], [earlier, later]]
        self.loose = len(rows)
        return rows

    def _bests(self, level: Level) -> list[Best]:
        kept = self.stage.profile.records.value.bests
        return [*filter(None, (kept.get(level.key), kept.get(level.key + ASSISTED)))]

    def _card_of(self, level: Level) -> LevelCard:
        return LevelCard(level, self._plan.card, self._row, self.wide, len(self._bests(level)))

    def prepare_card(self, stop: int) -> None:
        """So that a step there does not wait for its level's pictures."""
        with self.stage.screen.rehearsing():
            self._card_of(campaign_levels.level(stop)).draw(self.stage.art)

    def lay_out(self, rows: int) -> menu_layout.MenuLayout:
        plan, window = self._plan, Rect((0, 0), self.stage.screen.size)
        return menu_layout.MenuLayout(self._row, window, plan.title, plan.land, [], plan.card)

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return [self._boxes[widget] for widget in self.widgets]

    def arrange(self) -> None:
        self.trail.calm = self.stage.options.reduced_motion
        self._look_ahead_at = self.age + SETTLED
        super().arrange()

    def choose(self, stop: int) -> None:
        if campaign_route.chapter_of(stop) == self.trail.chapter:
            self.trail.walk_to(stop)
            self._look_ahead_at = self.age + 2
            super().arrange()  # for the card's buttons; the still picture stays
        else:
            last_page, way = copy(self), 1 if stop > self.trail.cursor else -1
            self._show(stop)
            self.stage.turn_page(last_page, way)

    def _turn_page(self, way: int) -> None:
        chapters, reached = campaign_route.CHAPTERS, self.progress.reached
        path = chapters[(self.trail.chapter + way) % len(chapters)].path
        from_end, on_trail = len(self.widgets) - self.widgets.index(self.focused), self._on_trail
        self.choose(reached if reached in path else path[0])
        self.focus_on(self.trail if on_trail else self.widgets[-from_end])

    @property
    def _on_trail(self) -> bool:
        return self.focused is self.trail

    def turn(self, way: int) -> None:
        self.focus_on(self.trail)
        self._walk(way)

    def _next_stop(self, way: int) -> int | None:
        """Past a side path that is still shut."""
        chosen = self.trail.cursor
        walkable = {*campaign_route.PATH, *self.progress.open, chosen}
        stops = [stop for stop in campaign_route.NUMBERS if stop in walkable]
        return stops[at] if (at := stops.index(chosen) + way) in range(len(stops)) else None

    def _walk(self, way: int) -> None:
        if stop := self._next_stop(way):
            self.stage.speaker.play("menu")
            self.choose(stop)

    def _play(self) -> None:
        if locked := why_locked(self.progress, self.trail.cursor):
            self.stage.tell(locked)
        else:
            self.on_start(self.level)

    def press(self, press: Press) -> None:
        """The way that the chapter runs, the stick walks. Across it, it leaves for the buttons."""
        if not self._on_trail or press.action not in inputs.DIRECTIONS:
            super().press(press)
        elif way := ONWARD[self.wide or self.stage.by_ear].get(press.action):
            self.turn(way)
        else:
            self._move_row(1 if press.action in (inputs.RIGHT, inputs.DOWN) else -1)

    def handle(self, item: Input) -> None:
        on_land = isinstance(item, Pointer) and self.trail.box.collidepoint(item.x, item.y)
        if isinstance(item, Pointer) and (self._pressed_at or (on_land and self._pressed is None)):
            self._point_at_land(item)
        else:
            super().handle(item)

    def _point_at_land(self, pointer: Pointer) -> None:
        """A tap chooses a stop, a second tap plays it, and a swipe turns to another chapter."""
        self.focus_on(self.trail)
        if pointer.phase == inputs.PRESS:
            self._pressed_at = pointer
        elif pointer.phase == inputs.RELEASE and (start := self._pressed_at):
            self._pressed_at, stop = None, self.trail.stop_at(pointer.x, pointer.y)
            if abs(swipe := pointer.x - start.x) > SHORTEST_SWIPE * self._row:
                self.stage.speaker.play("menu")
                self._turn_page(1 if swipe < 0 else -1)
            elif stop and stop == self.trail.stop_at(start.x, start.y):
                again = stop == self.trail.cursor
                self.stage.speaker.play("select" if again else "menu")
                self._play() if again else self.choose(stop)

    def tick(self) -> None:
        super().tick()
        self.trail.tick()
        way = LOOKS_AHEAD.get(self.age - self._look_ahead_at)
        if way and (stop := self._next_stop(way)):
            self.prepare_card(stop)

    @property
    def moving(self) -> bool:
        return self.trail.moving

    def draw_still(self) -> None:
        art, plaque, row = self.stage.art, self._plan.title, self._row
        self.trail.draw_land(art)
        art.draw_plaque(self._plan.card, row)
        art.draw_plaque(plaque, row)
        levels = campaign_route.CHAPTERS[self.trail.chapter].numbers
        won, most = sum(self.progress.of(level).stars for level in levels), 3 * len(levels)
        inside = plaque.inflate(-row * 0.6, -row * 0.3)
        title, _gap, star, count = split(inside, [inside.width / row - 1.73, 0.18, 0.5, 1.05])
        art.pen.write(self.heading, title, row * 0.42, GOLD, -1)
        art.sprite("prize/star", row * 0.45).draw(*star.center)
        tally = f"{number(won)}/{number(most)}"
        art.pen.write(tally, count, row * 0.34, WHITE)
        if art.pen.describing:
            art.pen.read_together(tally, saying=names.stars(won, most))

    def draw(self, blend: float) -> None:
        self._level_card.draw(self.stage.art)
        for widget in self.widgets:
            widget.draw(self.stage.art, widget is self.focused)
