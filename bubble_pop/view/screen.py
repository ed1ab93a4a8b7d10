"""The window and its renderer: the only user of pygame._sdl2.video.

Everything is drawn upright on a canvas, in the canvas's own pixels. Usually the canvas is the
window; if the picture is turned or scaled up, it is a texture.
"""

import atexit
import gc
import os
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture
from pygame.typing import ColorLike

from bubble_pop.view import probe
from bubble_pop.view.sprite import Sprite, taping

SMALLEST_WINDOW = (360, 480)
DENSEST = 2  # pixels a point
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_RENDER_BATCHING": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_DOUBLE_BUFFER": "1",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_X11_WMCLASS": "bubble-pop",
    "SDL_VIDEO_WAYLAND_WMCLASS": "bubble-pop",
}


class NoScreen(Exception):
    """The message says why, and what to try."""


def start_video() -> None:
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    if "XDG_RUNTIME_DIR" not in os.environ:  # or libwayland prints a complaint of its own
        os.environ.setdefault("WAYLAND_DISPLAY", os.devnull)
    advice = "Run it from a desktop, or from a Raspberry Pi's own console"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoScreen(f"no display ({error}). {advice}") from None
    driver = pygame.display.get_driver()
    if driver in INVISIBLE_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
        raise NoScreen(f"no display was found. {advice}")


def first_size() -> tuple[int, int]:
    """A window that leaves room on the desktop for its title bar and a dock."""
    width, height = pygame.display.get_desktop_sizes()[0]
    tall = min(int(height * 0.85), int(width * 0.9 * 16 / 9))
    return min(int(width * 0.9), tall * 4 // 3), tall


_opened: list[tuple[pygame.Window, Renderer]] = []


def _create(size: tuple[int, int]) -> tuple[pygame.Window, Renderer]:
    window = pygame.Window("Bubble Pop", size, resizable=True, allow_high_dpi=True, hidden=True)
    return window, Renderer(window, vsync=True, target_texture=True)


def _quickest(size: tuple[int, int]) -> tuple[pygame.Window, Renderer]:
    """With no GPU, X11 offers an OpenGL that costs four times SDL's own software renderer."""
    if pygame.display.get_driver() != "x11":
        return _create(size)
    if "SDL_RENDER_DRIVER" not in os.environ:
        window, renderer = _create(size)
        if not probe.gl_device().startswith(probe.NO_GPU):
            return window, renderer
        del renderer
        window.destroy()
        os.environ["SDL_RENDER_DRIVER"] = "software"
    if os.environ["SDL_RENDER_DRIVER"] == "software":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or it presents through OpenGL
    return _create(size)


def _open(size: tuple[int, int]) -> tuple[pygame.Window, Renderer]:
    """A process keeps its one renderer: a texture that outlives its own corrupts the next one's."""
    if not _opened:
        try:
            _opened.append(_quickest(size))
            _opened[0][0].show()
        except RuntimeError as error:
            raise NoScreen(f"cannot open a window ({error})") from None
        # SDL may have remade the window to suit the renderer, which is no cause to pause.
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            pygame.event.post(pygame.Event(pygame.QUIT))
        # Runs before pygame's own exit hook frees the renderer under textures caught in cycles.
        atexit.register(gc.collect)
    window, renderer = _opened[0]
    window.minimum_size = min(SMALLEST_WINDOW[0], size[0]), min(SMALLEST_WINDOW[1], size[1])
    window.size = size
    renderer.target = None
    return window, renderer


class Screen:
    def __init__(self, size: tuple[int, int] | None = None, fullscreen: bool = False) -> None:
        start_video()
        self.window, self._renderer = _open(size or first_size())
        self._fullscreen = False
        self.set_fullscreen(fullscreen)
        self.rotation = 0  # degrees clockwise
        self.most_lines: int | None = None  # draw a smaller picture than this screen's, scaled up
        self._measured: tuple[object, ...] = ()
        self._canvas: Texture | None = None
        self._still: Texture | None = None
        self.patch_seconds = 0.0  # for the benchmark, which tells this from Python's time
        self.stills = 0  # how many have been drawn
        self.on_still = False  # whether drawing now goes straight over the still picture
        self.measure()

    def measure(self, again: bool = False) -> bool:
        """Follow the window's size. True if everything must be laid out anew."""
        self._renderer.set_viewport(None)
        self._pixels = width, height = self._renderer.get_viewport().size
        density = width / max(1, self.window.size[0])
        state = (self._pixels, density, self.rotation, self.most_lines)
        if state == self._measured and not again:
            return False
        self._measured = state
        scale = min(1, DENSEST / density, (self.most_lines or height) / min(width, height))
        width, height = round(width * scale), round(height * scale)
        self.size = (height, width) if self.rotation % 180 else (width, height)
        self.point = density * scale  # pixels a point
        self._canvas = self.target(self.size) if scale < 1 or self.rotation else None
        self._still = self.target(self.size)
        return True

    def target(self, size: tuple[int, int]) -> Texture | None:
        try:
            return Texture(self._renderer, size, target=True)
        except RuntimeError:  # larger than this device's textures
            return None

    def set_fullscreen(self, on: bool) -> None:
        if on != self._fullscreen:
            self._fullscreen = on
            if on:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def become_cabinet(self) -> None:
        """No pointer and no blanking. The mouse is held, so that a spinner never meets an edge."""
        pygame.display.set_allow_screensaver(False)
        self._hold_mouse(True)

    def _hold_mouse(self, held: bool) -> None:
        pygame.mouse.set_visible(not held)
        # pygame-ce warns that there is no set_mode window, but has no other way to ask for this.
        with warnings.catch_warnings(action="ignore"), suppress(pygame.error):
            pygame.mouse.set_relative_mode(held)

    def from_fraction(self, x: float, y: float) -> tuple[float, float]:
        """From fractions of the window's width and height to the canvas."""
        for _ in range(self.rotation // 90):
            x, y = y, 1 - x
        return x * self.size[0], y * self.size[1]

    def from_window(self, x: float, y: float) -> tuple[float, float]:
        width, height = self.window.size
        return self.from_fraction(x / width, y / height)

    def sprite(self, surface: Surface, anchor: tuple[float, float] | None = None) -> Sprite:
        centre = (surface.width / 2, surface.height / 2)
        return Sprite(Texture.from_surface(self._renderer, surface), anchor or centre)

    def window_sized(self, surface: Surface) -> Sprite:
        """Scaled once by the renderer, which is several times quicker than smoothscale."""
        source = self.sprite(surface)
        if surface.size == self.size or not (scaled := self.target(self.size)):
            return source
        before, self._renderer.target = self._renderer.target, scaled
        source.texture.draw()
        self._renderer.target = before
        return Sprite(scaled, (0, 0))

    def fill(self, box: Rect, color: ColorLike) -> None:
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self._renderer.draw_color = color
        self._renderer.fill_rect(box)
        if taping:
            taping[-1].append((self.fill, box, color))

    @contextmanager
    def shifted(self, x: int, y: int) -> Iterator[None]:
        self._renderer.set_viewport((x, y, *self.size))
        was, self.on_still = self.on_still, False
        try:
            yield
        finally:
            self._renderer.set_viewport(None)
            self.on_still = was

    @contextmanager
    def patching(self, texture: Texture, box: Rect) -> Iterator[None]:
        assert self._still
        self._switch(texture)
        try:
            with self.shifted(-box.x, -box.y):
                self._still.draw(box, box)
                yield
        finally:
            self._switch(self._canvas)

    def _switch(self, target: Texture | None) -> None:
        began = time.thread_time()
        self._renderer.target = target  # SDL carries out the waiting draws here
        self.patch_seconds += time.thread_time() - began

    def begin(self, still: Callable[[], None], changed: bool) -> None:
        """Start a frame with what does not move, which is drawn again only if it has changed."""
        self.on_still = False
        if self._still and changed:
            self.stills += 1
            self._renderer.target = self._still
            still()
        self._renderer.target = self._canvas
        if self._still:
            self._still.draw()
            self.on_still = True
        else:
            still()

    def finish(self) -> None:
        if self._canvas:
            self._renderer.target = None
            width, height = self._pixels
            box = Rect((0, 0), (height, width) if self.rotation % 180 else (width, height))
            box.center = (width // 2, height // 2)
            self._canvas.draw(None, box, self.rotation)

    def present(self) -> None:
        self._renderer.present()

    def capture(self) -> Surface:
        """The finished frame, before it is presented."""
        return self._renderer.to_surface()

    def close(self) -> None:
        self.set_fullscreen(False)
        self._hold_mouse(False)
