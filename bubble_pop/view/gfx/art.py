"""Everything drawable in one theme, scaled once for one window size."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import Rect, Surface

from bubble_pop.rules.specials import BOMB, CREATURE, LIGHTNING, RAINBOW, SPECIALS, STAR, STONE
from bubble_pop.storage.wardrobe import USUAL
from bubble_pop.view.gfx import shapes
from bubble_pop.view.gfx.baked import Baked
from bubble_pop.view.gfx.made import Made
from bubble_pop.view.gfx.scenery import Scenery
from bubble_pop.view.gfx.screen import Screen
from bubble_pop.view.gfx.sprite import Cut, Make, Sprite
from bubble_pop.view.gfx.text import Pen
from bubble_pop.view.gfx.theme import THEMES, WHITE, Color, Tint

# The colour that lends each special its dots, bursts and shards.
LIKE = {STONE: 8, BOMB: 7, STAR: 4, LIGHTNING: 6, RAINBOW: 5, CREATURE: 6}


def plain(color: int) -> int:
    return LIKE.get(color, color)


class Art:
    def __init__(self, screen: Screen, theme: str, symbols: bool = False) -> None:
        self.screen = screen
        self.theme = THEMES[theme]
        self.symbols = symbols
        self.contrast, self.text_scale = False, 1.0
        self.hat = self.launcher = USUAL
        self.baked = Baked(theme)
        screen.window.handle.set_icon(self.baked.load("icon.png"))
        self.refit()

    def refit(self) -> None:
        self.made = Made()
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

    def color(self, color: int) -> Color:
        red, green, blue, _ = self.baked.colors[plain(color) - 1]
        return red, green, blue

    def _bubble_name(self, color: int) -> str:
        if color in SPECIALS:
            return f"special/{SPECIALS[color].name}"
        return f"{'symbol' if self.symbols else 'bubble'}/{color}"

    def bubble(self, color: int, unit: float) -> Sprite:
        return self.sprite(self._bubble_name(color), unit)

    def hanging(self, color: int, unit: float) -> Sprite:
        """A bubble and its shadow in one sprite, which halves the draws for a field."""
        name, contrast = self._bubble_name(color), self.contrast

        def make() -> Cut:
            shadow, (x, y) = self.baked.cut("shadow", unit)
            if contrast:  # a rim in its place
                shadow.fill((*WHITE, 0))
                rim = shapes.disc(round(unit * 1.04), WHITE, WHITE, 0)
                shadow.blit(rim, rim.get_rect(center=(round(x), round(y))))
            ball, (ball_x, ball_y) = self.baked.cut(name, unit * (0.92 if contrast else 1))
            left, top = max(0, round(x - ball_x)), max(0, round(y - ball_y))
            shadow.blit(ball, (left, top))
            return Cut(shadow, (left + ball_x, top + ball_y))

        return self._make(("hanging", name, unit, contrast), make)

    def grey(self, color: int, unit: float) -> Sprite:
        name = self._bubble_name(color)

        def make() -> Surface:
            ball = pygame.transform.grayscale(self.baked.cut(name, unit).surface)
            ball.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
            ball.fill((56, 54, 66), special_flags=pygame.BLEND_RGB_ADD)
            return ball

        return self._make(("grey", name, unit), make)

    def ghost(self, color: int, unit: float) -> Sprite:
        name = self._bubble_name(color)
        return self._make(
            ("ghost", name, unit),
            lambda: shapes.ghost(
                self.baked.cut(name, unit * 0.82).surface, max(2, round(unit)), self.theme.ink
            ),
        )

    def leaning_dashes(self, length: float, leans: range, color: int) -> list[Sprite]:
        """Tinted beforehand: the software renderer is slow to tint as it draws."""
        size = max(4, round(length))

        def make(degrees: int) -> Surface:
            dash = shapes.dash(size, degrees, self.theme.ink).copy()
            dash.fill(self.color(color), special_flags=pygame.BLEND_RGB_MULT)
            return dash

        return self.made.get(
            ("leaning", size, leans, plain(color)),
            lambda: [self.screen.sprite(partial(make, lean)) for lean in leans],
        )

    def tinted(self, name: str, unit: float, color: Color) -> Sprite:
        def make() -> Cut:
            cut = self.baked.cut(name, unit)
            tint = pygame.Color(color).lerp("white", 0.25)
            cut.surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            return cut

        return self._make((name, unit, color), make)

    def disc(self, size: float, fill: Color | Tint, rim: Color, rim_width: float) -> Sprite:
        key = (max(2, round(size)), fill, rim, rim_width)
        return self._make(key, lambda: shapes.disc(*key))

    def icon(self, name: str, size: float, color: Color) -> Sprite:
        key = (name, max(2, round(size)), color)
        return self._make(key, lambda: shapes.icon(*key))

    def dashes(self, width: int, height: int, count: int, color: Color) -> Sprite:
        key = (width, max(2, height), count, color)
        return self._make(key, lambda: shapes.dashes(*key))

    def rounded(self, size: tuple[int, int], color: Color | Tint, radius: float) -> Sprite:
        key = (*size, color, round(radius))
        return self._make(key, lambda: shapes.rounded(*key))

    def key(self, box: Rect, lit: bool) -> Sprite:
        """A button's plate."""
        name = "button_primary" if lit else "button"
        size, unit = box.size, min(box.size)
        return self._make((name, size), lambda: self.baked.stretched(name, size, 0.5, unit))

    def draw_panel(self, box: Rect, unit: float) -> None:
        key = ("panel", box.size, 0.6, min(unit, min(box.size) / 1.2))
        self._make(key, lambda: self.baked.stretched(*key)).draw(*box.center)

    def draw_plaque(self, box: Rect, unit: float) -> None:
        key = ("plaque", box.size, 0.5, min(unit * 1.15, *box.size))
        self._make(key, lambda: self.baked.stretched(*key)).draw_over(box)

    def draw_rounded(self, box: Rect, color: Color | Tint, radius: float) -> None:
        if box.width > 0 and box.height > 0:
            self.rounded(box.size, color, radius).draw_over(box)

    def scenery(self, variation: str) -> Scenery:
        return self.made.get(
            ("scenery", variation), lambda: Scenery(self.screen, self.baked, self.theme, variation)
        )
