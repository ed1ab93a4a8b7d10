"""Co-op's own screen: a chapter's levels hang over the launchers, in that chapter's scenery."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

from bubble_pop.backend.rect import Rect
from bubble_pop.content.coop_route import CHAPTERS, chapter_of
from bubble_pop.language.words import _, joined
from bubble_pop.rules.modes.coop.setup import CoopLevel
from bubble_pop.scenes.buttons import arrows
from bubble_pop.scenes.coop.launchers import AtTheLaunchers
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import coop_levels
from bubble_pop.view import names
from bubble_pop.view.coop.level_tile import LevelTile
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.tile import Go

WAYS = ((10,), (5, 5), (3, 3, 4))  # to put a chapter's tiles in lines
TILE = 1.0  # times as high as it is wide, at most
HEADING = 11  # its width with the arrows, in rows


@dataclass(eq=False)
class CoopMenu(AtTheLaunchers):
    on_level: Callable[[int], None]
    on_play: Callable[[CoopLevel], None]
    on_continue: Callable[[str], None]
    on_endless: Action
    on_host: Action
    on_join: Action
    load_online: Action

    def __post_init__(self) -> None:
        self._chapter = chapter_of(self.progress.reached)

    def backdrop(self) -> str:
        return CHAPTERS[self._chapter].scenery

    def rows(self) -> Rows:
        chapter, foot = CHAPTERS[self._chapter], self._foot()
        self.heading = joined(_("Chapter {number}", number=self._chapter + 1), _(chapter.name))
        stands, self.card = self.stands(), self.frame(foot)
        room, places = self.share_out(self.card.picture, 0.4 if self.wide else 0.3)
        self._lines = self._tile_boxes(room.inflate(0, -self.gap).move(0, self.gap // 2))
        tiles = [*map(self._tile, chapter.numbers)]
        ends = pairwise(accumulate(map(len, self._lines), initial=0))
        loose: Rows = [
            [*arrows(_("Previous chapter"), _("Next chapter"), self._turn)],
            *(tiles[start:end] for start, end in ends),
            stands,
        ]
        self._boxes = [
            *self._arrow_boxes(),
            *(box for line in self._lines for box in line),
            *places,
        ]
        self.loose = len(loose)
        return loose + foot

    def _foot(self) -> Rows:
        host, join = Button(_("Host"), self.on_host), Button(_("Join"), self.on_join)
        host.prepare = join.prepare = self.load_online
        ways: list[Widget] = [Button(_("Endless"), self.on_endless, share=1.2), host, join]
        self.first_focus = go = self._go()
        go.share = 2.4
        return [[self.back_button(), *ways, go]] if self.wide else [ways, [self.back_button(), go]]

    def _go(self) -> Go:
        """Into the unfinished run if these players left it, or else to the next level."""
        saves = self.stage.profile.saves
        name = saves.save_of(CoopLevel.mode)
        saved = saves.peek(name) if name else None
        levels = map(self.progress.level, coop_levels.NUMBERS) if saved else ()
        if name and saved and saved.replay.setup in levels:
            setup, go = saved.replay.setup, Go(_("Continue"), partial(self.on_continue, name))
        else:
            setup = level = self.progress.level(self.progress.reached)
            go = Go(_("Play"), partial(self.on_play, level))
        go.line = names.details(setup)[0]
        return go

    def _tile(self, number: int) -> Widget:
        level, standing = coop_levels.level(number), self.progress.of(number)
        best = self.stage.profile.records.value.best(level) * standing.cleared
        pick, is_open = partial(self.on_level, number), self.progress.is_open(number)
        return LevelTile(level, pick, is_open, standing.stars, best)

    def _tile_boxes(self, room: Rect) -> list[list[Rect]]:
        gap = self.gap

        def size(way: tuple[int, ...]) -> tuple[float, float]:
            return (room.width + gap) / max(way) - gap, (room.height + gap) / len(way) - gap

        way = max(WAYS, key=lambda way: min(size(way)))
        tall = min(size(way)[1], ((room.width + gap) / min(way) - gap) * TILE)
        room = room.inflate(0, len(way) * (tall + gap) - gap - room.height)
        lines = split(room, [1] * len(way), gap, down=True)
        return [split(line, [1] * count, gap) for line, count in zip(lines, way, strict=True)]

    def _arrow_boxes(self) -> list[Rect]:
        row, heading = self.card.row, self.card.heading
        heading = heading.inflate(min(0, HEADING * row - heading.width), 0)
        self._heading_box, key = heading.inflate(-2.3 * row, 0), heading.move_to(width=row)
        return [key, key.move_to(right=heading.right)]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return self._boxes

    def _turn(self, way: int) -> None:
        self._chapter = (self._chapter + way) % len(CHAPTERS)
        self.stage.arrange()

    def draw_still(self) -> None:
        art, row, chapter = self.stage.art, self.card.row, CHAPTERS[self._chapter]
        over, name = split(self._heading_box, [2, 3], down=True)
        earned = sum(self.progress.of(number).stars for number in chapter.numbers)
        count = _("Chapter {number}", number=self._chapter + 1)
        line = joined(count, names.stars(earned, 3 * len(chapter.numbers)))
        art.pen.write(line, over, row * 0.3, GOLD, outlined=True, exact=True)
        art.pen.write(_(chapter.name), name, row * 0.54, outlined=True, exact=True)
        for first, *_between, last in self._lines:  # the road that joins them
            road = first.union(last).inflate(-row, row * 0.24 - first.height)
            art.draw_rounded(road, art.theme.ink, 0)
            art.draw_rounded(road.inflate(0, -row * 0.1), GOLD, 0)
