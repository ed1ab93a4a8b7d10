"""Everything drawable in one theme, scaled once for one window size."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Rect, Surface

from bubble_pop.rules.specials import BOMB, CREATURE, LIGHTNING, RAINBOW, SPECIALS, STAR, STONE
from bubble_pop.storage.wardrobe import USUAL
from bubble_pop.view.gfx import shapes
from bubble_pop.view.gfx.made import Made
from bubble_pop.view.gfx.screen import Screen
from bubble_pop.view.gfx.sheets import Cut, Sheets
from bubble_pop.view.gfx.sprite import Sprite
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
        self.sheets = Sheets(theme)
        screen.window.handle.set_icon(self.sheets.load("icon.png"))
        self._variation = ""
        self.refit()

    def refit(self) -> None:
        self.made = Made()
        self._backdrop: Sprite | None = None
        self._frosts: dict[str, Sprite] = {}
        self.new_pen()

    def new_pen(self) -> None:
        """For another language, or another size of text."""
        self.pen = Pen(self.screen, self.theme.ink, self.made, self.text_scale)

    def release(self) -> None:
        """Let go of what the present screen does not use."""
        self.made.release()
        self.sheets.release()

    def _make(self, key: Hashable, make: Callable[[], Cut | Surface]) -> Sprite:
        def sprite() -> Sprite:
            picture = make()
            return self.screen.sprite(*picture if isinstance(picture, Cut) else (picture, None))

        return self.made.get(key, sprite)

    def sprite(self, name: str, unit: float) -> Sprite:
        """The mascot and the launcher come as the player has dressed them."""
        family, _, member = name.partition("/")
        if family == "mascot":
            return self.mascot(member, unit, self.hat)
        if family == "launcher":
            return self.launcher_part(member, unit, self.launcher)
        return self._baked(name, unit)

    def _baked(self, name: str, unit: float) -> Sprite:
        return self._make((name, unit), lambda: self.sheets.cut(name, unit))

    def launcher_part(self, part: str, unit: float, launcher: str) -> Sprite:
        return self._baked(f"launcher{'' if launcher == USUAL else '-' + launcher}/{part}", unit)

    def mascot(self, pose: str, unit: float, hat: str) -> Sprite:
        if hat == USUAL:
            return self._baked(f"mascot/{pose}", unit)
        names = f"mascot/{pose}", f"hat-{hat}/{pose}"
        return self._make((names, unit), lambda: self.sheets.layered(names, unit))

    def color(self, color: int) -> Color:
        red, green, blue, _ = self.sheets.colors[plain(color) - 1]
        return red, green, blue

    def _bubble_name(self, color: int) -> str:
        if color in SPECIALS:
            return f"special/{SPECIALS[color].name}"
        return f"{'symbol' if self.symbols else 'bubble'}/{color}"

    def bubble(self, color: int, unit: float) -> Sprite:
        return self.sprite(self._bubble_name(color), unit)

    def hanging(self, color: int, unit: float) -> Sprite:
        """A bubble and its shadow in one sprite, which halves the draws for a field."""
        name = self._bubble_name(color)

        def make() -> Cut:
            shadow, (x, y) = self.sheets.cut("shadow", unit)
            if self.contrast:  # a rim in its place
                shadow.fill((*WHITE, 0))
                rim = shapes.disc(round(unit * 1.04), WHITE, WHITE, 0)
                shadow.blit(rim, rim.get_rect(center=(round(x), round(y))))
            ball, (ball_x, ball_y) = self.sheets.cut(name, unit * (0.92 if self.contrast else 1))
            left, top = max(0, round(x - ball_x)), max(0, round(y - ball_y))
            shadow.blit(ball, (left, top))
            return Cut(shadow, (left + ball_x, top + ball_y))

        return self._make(("hanging", name, unit, self.contrast), make)

    def grey(self, color: int, unit: float) -> Sprite:
        name = self._bubble_name(color)

        def make() -> Surface:
            ball = pygame.transform.grayscale(self.sheets.cut(name, unit).surface)
            ball.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
            ball.fill((56, 54, 66), special_flags=pygame.BLEND_RGB_ADD)
            return ball

        return self._make(("grey", name, unit), make)

    def ghost(self, color: int, unit: float) -> Sprite:
        name = self._bubble_name(color)
        return self._make(
            ("ghost", name, unit),
            lambda: shapes.ghost(
                self.sheets.cut(name, unit * 0.82).surface, max(2, round(unit)), self.theme.ink
            ),
        )

    def dash(self, length: float, degrees: int, color: int) -> Sprite:
        """Tinted beforehand: the software renderer is slow to tint as it draws."""
        size = max(4, round(length))

        def make() -> Surface:
            dash = shapes.dash(size, degrees, self.theme.ink).copy()
            dash.fill(self.color(color), special_flags=pygame.BLEND_RGB_MULT)
            return dash

        return self._make(("dash", size, degrees, color), make)

    def tinted(self, name: str, unit: float, color: Color) -> Sprite:
        def make() -> Cut:
            cut = self.sheets.cut(name, unit)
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
        return self._make((name, size), lambda: self.sheets.stretched(name, size, 0.5, unit))

    def draw_panel(self, box: Rect, unit: float) -> None:
        key = ("panel", box.size, 0.6, min(unit, min(box.size) / 1.2))
        self._make(key, lambda: self.sheets.stretched(*key)).draw(*box.center)

    def draw_plaque(self, box: Rect, unit: float) -> None:
        key = ("plaque", box.size, 0.5, min(unit * 1.15, *box.size))
        self._make(key, lambda: self.sheets.stretched(*key)).draw_over(box)

    def draw_rounded(self, box: Rect, color: Color | Tint, radius: float) -> None:
        if box.width > 0 and box.height > 0:
            self.rounded(box.size, color, radius).draw_over(box)

    def _load_backdrop(self, variation: str) -> Sprite:
        if variation == self._variation and self._backdrop:
            return self._backdrop
        self._variation = variation
        self._backdrop = None  # each is as large as the window, so only one is kept
        window = Rect((0, 0), self.screen.size)
        image = self.sheets.backdrop(
            ("wide" if window.width > window.height else "tall") + variation
        )
        part = image.subsurface(window.fit(image.get_rect()).clip(image.get_rect()))
        if part.width > 1.5 * window.width:  # the renderer's own scaling would look jagged
            part = pygame.transform.smoothscale(part, window.size)
        self._backdrop = self.screen.window_sized(part)
        self._frosts[variation] = self.screen.sprite(shapes.frosted(part, self.theme.pane))
        return self._backdrop

    def draw_backdrop(self, variation: str = "") -> None:
        self._load_backdrop(variation).draw_over(Rect((0, 0), self.screen.size))

    def draw_frosted(self, box: Rect, variation: str) -> None:
        """That part of the backdrop, as through frosted glass."""
        if variation not in self._frosts:
            self._load_backdrop(variation)
        self._frosts[variation].draw_part(box, self.screen.size)
