"""Hats and launchers. The one with the focus is tried on, and a press wears an unlocked one."""

from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, ngettext, number
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.campaign.outfits import HAT, LAUNCHER, PRICES, OutfitTile, draw_outfit
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import menu_layout, pictures
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.tile import draw_rays

GAP, TILE, BACK = 0.2, 2.0, 2.2  # rows
SCENERY = "2"


@dataclass(eq=False)
class Wardrobe(Menu):
    loose = 4

    def __post_init__(self) -> None:
        self.heading = _("Wardrobe")
        self._stars = self.stage.profile.progress.value.stars

    def backdrop(self) -> str:
        return SCENERY

    def rows(self) -> Rows:
        def tiles(kind: str) -> list[Widget]:
            worn = getattr(self.stage.options, kind)
            return [
                OutfitTile(kind, name, self._stars, name == worn, partial(self._wear, kind, name))
                for name in PRICES[kind]
            ]

        hats = tiles(HAT)
        self.first_focus = hats[[*PRICES[HAT]].index(self.stage.options.hat)]
        half = len(hats) // 2
        return [hats[:half], hats[half:], tiles(LAUNCHER), [self.back_button()]]

    def _wear(self, kind: str, name: str) -> None:
        if PRICES[kind][name] <= self._stars:
            self.stage.choose(kind, name)

    def lay_out(self, rows: int) -> menu_layout.MenuLayout:
        screen = self.stage.screen
        row = menu_layout.row_height(screen.size, screen.point)
        gap, window = round(GAP * row), Rect((0, 0), screen.size)
        inside = window.inflate(min(-2 * gap, 24 * row - window.width), -2 * gap)
        if self.wide:
            show, shelves = split(inside, [1, 1], gap)
            self._shelves = shelves.inflate(0, min(0, shelves.width * 1.05 - shelves.height))
            self._back = Rect(show.x, show.y, BACK * row, row)  # where the map has it
            bar = Rect(self._back.right + gap, show.y, show.width - self._back.width - gap, row)
        else:
            foot = inside.move_to(height=row).move_to(bottom=inside.bottom)
            self._shelves = inside.move_to(height=min(3 * TILE * row + 2 * gap, inside.height / 2))
            self._shelves.bottom = foot.top - gap
            show = inside.move_to(height=self._shelves.top - gap - inside.top)
            self._back, bar = foot.move_to(width=BACK * row), show.move_to(height=row)
        heading = bar.inflate(min(0, 7 * row - bar.width), 0)
        caption = show.move_to(height=0.6 * row).move_to(bottom=show.bottom)
        picture = Rect(show.x, heading.bottom, show.width, caption.top - heading.bottom)
        return menu_layout.MenuLayout(row, window, heading, picture, [], caption)

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap = round(GAP * self.card.row)
        shelves = zip(split(self._shelves, [1] * 3, gap, down=True), self._rows, strict=False)
        tiles = [box for shelf, row in shelves for box in split(shelf, [1] * len(row), gap)]
        return [*tiles, self._back]

    def _stands(self) -> tuple[float, dict[str, tuple[float, float]]]:
        """The size of a bubble, and where the mascot and the launcher stand."""
        box = self.card.picture
        unit = min(box.height / 3.7, box.width / 5.3)
        floor = box.centery + 0.75 * unit
        sides = ((HAT, -1), (LAUNCHER, 1))
        return unit, {kind: (box.centerx + side * 1.32 * unit, floor) for kind, side in sides}

    def draw_still(self) -> None:
        art, plaque, row = self.stage.art, self.card.heading, self.card.row
        unit, stands = self._stands()
        draw_rays(art, self.card.picture.center, unit * 2.8, self.card.panel)
        for x, floor in stands.values():
            art.sprite(f"map{SCENERY}/island", unit * 1.05).draw(x, floor - 0.1 * unit)
        art.draw_plaque(plaque, row)
        inside = plaque.inflate(-row * 0.7, -row * 0.3)
        title, star, count = split(inside, [inside.width / row - 1.6, 0.6, 1])
        art.pen.write(self.heading, title, row * 0.48, GOLD, -1)
        art.sprite("prize/star", row * 0.5).draw(*star.center)
        art.pen.write(number(self._stars), count, row * 0.42, WHITE)
        owned = ngettext("You have {count} star", "You have {count} stars", self._stars)
        art.pen.read_together(number(self._stars), saying=owned)

    def draw(self, blend: float) -> None:
        art, tile = self.stage.art, self.focused
        shown = {kind: getattr(self.stage.options, kind) for kind in PRICES}
        if isinstance(tile, OutfitTile):
            shown[tile.kind] = tile.thing
        unit, stands = self._stands()
        for kind, stand in stands.items():
            draw_outfit(art, kind, shown[kind], unit, *stand)
        if isinstance(tile, OutfitTile):
            pictures.draw_pill(art, joined(tile.label, tile.standing), self.card.prompt)
        for widget in self.widgets:
            widget.draw(art, widget is tile)
