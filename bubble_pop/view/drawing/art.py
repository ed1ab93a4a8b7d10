"""Everything drawable in one theme, scaled once for one window size."""

from collections.abc import Hashable
from functools import partial

from bubble_pop.backend.drawing import Color, Image, Tint
from bubble_pop.backend.rect import Rect
from bubble_pop.content.wardrobe import USUAL
from bubble_pop.rules.specials import (
    ANCHOR,
    BOMB,
    CREATURE,
    LIGHTNING,
    RAINBOW,
    SPECIALS,
    STAR,
    STONE,
)
from bubble_pop.view.drawing.backdrop import Scenery
from bubble_pop.view.drawing.baked_sprites import Baked
from bubble_pop.view.drawing.icons import ICONS
from bubble_pop.view.drawing.screen import Screen
from bubble_pop.view.drawing.sprite import Cut, Make, Sprite
from bubble_pop.view.drawing.sprite_cache import SpriteCache
from bubble_pop.view.drawing.text import Pen
from bubble_pop.view.drawing.theme import THEMES, WHITE

# The colour that lends each special its dots, bursts and shards.
LIKE = {STONE: 8, BOMB: 7, STAR: 4, LIGHTNING: 6, RAINBOW: 5, CREATURE: 6, ANCHOR: 4}
LARGE_MIDDLE = 50_000  # pixels, of a rounded box


def plain(color: int) -> int:
    return LIKE.get(color, color)


class Art:
    def __init__(self, screen: Screen, theme: str, symbols: bool = False) -> None:
        self.screen = screen
        self.theme = THEMES[theme]
        self.symbols = symbols
        self.contrast, self.text_scale = False, 1.0
        self.hat = self.launcher = USUAL
        self._images, self._shapes = screen.backend.images, screen.backend.shapes
        self.baked = Baked(self._images, theme)
        screen.window.set_icon(self.baked.load("icon.png"))
        self.refit()

    def refit(self) -> None:
        self.made = SpriteCache()
        self.new_pen()

    def new_pen(self) -> None:
        """For another language, or another size of text."""
        self.pen = Pen(self.screen, self.theme.ink, self.made, self.text_scale)

    def release(self) -> None:
        """Let go of what the present screen does not use."""
        self.made.release()
        self.baked.release()

    def _make(self, key: Hashable, make: Make) -> Sprite:
        return self.made.get(key, lambda: self.screen.sprite(make))

    def sprite(self, name: str, unit: float) -> Sprite:
        """The mascot and the launcher come as the player has dressed them."""
        family, _, member = name.partition("/")
        if family == "mascot":
            return self.mascot(member, unit, self.hat)
        if family == "launcher":
            return self.launcher_part(member, unit, self.launcher)
        return self._cut(name, unit)

    def _cut(self, name: str, unit: float) -> Sprite:
        return self._make((name, unit), lambda: self.baked.cut(name, unit))

    def launcher_part(self, part: str, unit: float, launcher: str) -> Sprite:
        return self._cut(f"launcher{'' if launcher == USUAL else '-' + launcher}/{part}", unit)

    def mascot(self, pose: str, unit: float, hat: str) -> Sprite:
        if hat == USUAL:
            return self._cut(f"mascot/{pose}", unit)
        names = f"mascot/{pose}", f"hat-{hat}/{pose}"
        return self._make((names, unit), lambda: self.baked.layered(names, unit))

    def _paste_centred(self, onto: Image, image: Image, centre: tuple[int, int]) -> None:
        self._images.paste(onto, image, Rect((0, 0), image.size).move_to(center=centre).topleft)

    def color(self, color: int) -> Color:
        return self.baked.colors[plain(color) - 1]

    def _bubble_name(self, color: int) -> str:
        if color in SPECIALS:
            return f"special/{SPECIALS[color].name}"
        return f"{'symbol' if self.symbols else 'bubble'}/{color}"

    def bubble(self, color: int, unit: float) -> Sprite:
        return self.sprite(self._bubble_name(color), unit)

    def hanging(self, color: int, unit: float) -> Sprite:
        """A bubble and its shadow in one sprite, which halves the draws for a field."""
        name, contrast = self._bubble_name(color), self.contrast
        ringed = contrast and color != ANCHOR  # which has a white edge, and must keep its corners

        def make() -> Cut:
            shadow, (x, y) = self.baked.cut("shadow", unit)
            if contrast:  # a rim in its place
                shadow = self._images.blank(shadow.size, (*WHITE, 0))
            if ringed:
                rim = self._shapes.disc(round(unit * 1.04), WHITE, WHITE, 0)
                self._paste_centred(shadow, rim, (round(x), round(y)))
            ball, (ball_x, ball_y) = self.baked.cut(name, unit * (0.92 if ringed else 1))
            left, top = max(0, round(x - ball_x)), max(0, round(y - ball_y))
            self._images.paste(shadow, ball, (left, top))
            return Cut(shadow, (left + ball_x, top + ball_y))

        return self._make(("hanging", name, unit, contrast), make)

    def rimmed(self, color: int, size: float) -> Sprite:
        """A bubble in a white ring with a dark edge, which shows on anything."""
        name, ink = self._bubble_name(color), self.theme.ink

        def make() -> Image:
            ring = self._shapes.disc(round(size), WHITE, ink, max(1, size * 0.05))
            self._paste_centred(
                ring, self.baked.cut(name, size * 0.76).image, Rect((0, 0), ring.size).center
            )
            return ring

        return self._make(("rimmed", name, size), make)

    def grey(self, color: int, unit: float) -> Sprite:
        name = self._bubble_name(color)
        return self._make(
            ("grey", name, unit), lambda: self._images.greyed(self.baked.cut(name, unit).image)
        )

    def greyed(self, name: str, unit: float) -> Sprite:
        def make() -> Cut:
            image, anchor = self.baked.cut(name, unit)
            return Cut(self._images.greyed(image), anchor)

        return self._make(("greyed", name, unit), make)

    def ghost(self, color: int, unit: float) -> Sprite:
        """The bubble in an outline."""
        name, size, ink = self._bubble_name(color), max(2, round(unit)), self.theme.ink

        def make() -> Image:
            outline = self._shapes.disc(size, (*WHITE, 0), WHITE, size * 0.1)
            rim = self._shapes.disc(size, (*ink, 0), ink, max(1, size * 0.035))
            ball = self._images.hollowed(self.baked.cut(name, unit * 0.82).image)
            for layer in (rim, ball):
                self._paste_centred(outline, layer, (size // 2, size // 2))
            return outline

        return self._make(("ghost", name, unit), make)

    def leaning_dashes(self, length: float, leans: range, color: Color) -> list[Sprite]:
        """Tinted beforehand: the software renderer is slow to tint as it draws."""
        size = max(4, round(length))

        def make(degrees: int) -> Image:
            dash = self._shapes.dash(size, degrees, self.theme.ink)
            return self._images.tinted(dash, color)

        return self.made.get(
            ("leaning", size, leans, color),
            lambda: [self.screen.sprite(partial(make, lean)) for lean in leans],
        )

    def tinted(self, name: str, unit: float, color: Color) -> Sprite:
        def make() -> Cut:
            image, anchor = self.baked.cut(name, unit)
            red, green, blue = (int(0.75 * part + 0.25 * 255 + 0.5) for part in color)  # paler
            return Cut(self._images.tinted(image, (red, green, blue)), anchor)

        return self._make((name, unit, color), make)

    def disc(self, size: float, fill: Color | Tint, rim: Color, rim_width: float) -> Sprite:
        key = (max(2, round(size)), fill, rim, rim_width)
        return self._make(key, lambda: self._shapes.disc(*key))

    def icon(self, name: str, size: float, color: Color) -> Sprite:
        key = (name, max(2, round(size)), color)
        return self._make(key, lambda: self._shapes.polygons(ICONS[name], *key[1:]))

    def dashes(self, width: int, height: int, count: int, color: Color) -> Sprite:
        height, pitch = max(2, height), width / count

        def make() -> Image:
            line = self._images.blank((width, height), (*color, 0))
            dash = self._shapes.rounded(round(pitch * 0.6), height, color, height // 2)
            for index in range(count):
                self._images.paste(line, dash, (round((index + 0.2) * pitch), 0))
            return line

        return self._make((width, height, count, color), make)

    def rounded(self, size: tuple[int, int], color: Color | Tint, radius: float) -> Sprite:
        key = (*size, color, round(radius))
        return self._make(key, lambda: self._shapes.rounded(*key))

    def key(self, box: Rect, lit: bool, unit: int = 0) -> Sprite:
        """A button's plate. `unit` keeps a tall one's corners as round as a row's."""
        name = "button_primary" if lit else "button"
        size, unit = box.size, min(unit or box.height, *box.size)
        return self._make((name, size, unit), lambda: self.baked.stretched(name, size, 0.5, unit))

    def stretched(self, name: str, size: tuple[int, int], corner: float, unit: float) -> Sprite:
        key = (name, size, corner, unit)
        return self._make(key, lambda: self.baked.stretched(*key))

    def draw_panel(self, box: Rect, unit: float) -> None:
        key = ("panel", box.size, 0.6, min(unit, min(box.size) / 1.2))
        self._make(key, lambda: self.baked.stretched(*key)).draw(*box.center)

    def draw_tile(self, box: Rect, hue: str, unit: float) -> None:
        """A coloured card, whose corners are 0.36 `unit` round."""
        key = (f"tile/{hue}", box.size, 0.45, min(unit, *box.size))
        self._make(key, lambda: self.baked.stretched(*key)).draw_over(box)

    def draw_plaque(self, box: Rect, unit: float) -> None:
        key = ("plaque", box.size, 0.5, min(unit * 1.15, *box.size))
        self._make(key, lambda: self.baked.stretched(*key)).draw_over(box)

    def draw_rounded(self, box: Rect, color: Color | Tint, radius: float) -> None:
        cap = round(radius) + 2
        if len(color) == 3 and max(0, box.width) * (box.height - 2 * cap) > LARGE_MIDDLE:
            self._draw_capped(box, color, radius, cap)
        elif box.width > 0 and box.height > 0:
            self.rounded(box.size, color, radius).draw_over(box)

    def _draw_capped(self, box: Rect, color: Color | Tint, radius: float, cap: int) -> None:
        """Only its top and its bottom are a picture, which takes far less memory."""
        ends, middle = self.rounded((box.width, 2 * cap), color, radius), box.x + box.width / 2
        ends.draw_within(middle, box.top + cap, box.move_to(height=cap))
        ends.draw_within(middle, box.bottom - cap, Rect(box.x, box.bottom - cap, box.width, cap))
        self.screen.fill(Rect(box.x, box.y + cap, box.width, box.height - 2 * cap), color)

    def scenery(self, variation: str) -> Scenery:
        return self.made.get(
            ("scenery", variation), lambda: Scenery(self.screen, self.baked, self.theme, variation)
        )
