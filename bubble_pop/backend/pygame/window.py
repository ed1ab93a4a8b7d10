"""The window: opening it, where it stands, full screen, and keeping the display awake."""

import atexit
import os
import warnings
from contextlib import suppress
from typing import Any

import pygame
from pygame import Rect
from pygame._sdl2 import controller, video

from bubble_pop.backend.drawing import NoScreen, Size
from bubble_pop.backend.pygame import memory, sdl
from bubble_pop.backend.pygame.renderer import Renderer

SMALLEST = (360, 480)
TITLE_BAR = 32  # points
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_RENDER_BATCHING": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_DOUBLE_BUFFER": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}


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


def has_screen() -> bool:
    try:
        start_video()
    except NoScreen:
        pygame.display.quit()
        return False
    return True


def first_place(size: Size | None, last: Rect | None, desktops: list[Rect]) -> Rect:
    """The size that was asked for; or as it last stood, if that is on a screen; or a large one."""
    rooms = [Rect(x, y + TITLE_BAR, width, height - TITLE_BAR) for x, y, width, height in desktops]
    if last and not size:
        for room in rooms:
            if room.collidepoint(last.center):
                width = min(room.width, max(SMALLEST[0], last.width))
                height = min(room.height, max(SMALLEST[1], last.height))
                return Rect(last.topleft, (width, height)).clamp(room)
    width, height = desktops[0].size
    tall = min(int(height * 0.85), int(width * 0.9 * 16 / 9))
    size = size or (min(int(width * 0.9), tall * 4 // 3), tall)
    return Rect((0, 0), size).move_to(center=desktops[0].center)


_opened: list[tuple[pygame.Window, video.Renderer]] = []


def _create(place: Rect) -> tuple[pygame.Window, video.Renderer]:
    window = pygame.Window(
        "Bubble Pop", place.size, place.topleft, resizable=True, allow_high_dpi=True, hidden=True
    )
    return window, video.Renderer(window, vsync=True, target_texture=True)


def _quickest(place: Rect) -> tuple[pygame.Window, video.Renderer]:
    """With no GPU, X11 offers an OpenGL that costs four times SDL's own software renderer."""
    if pygame.display.get_driver() == "dummy":  # or Windows tries each Direct3D, with no window
        os.environ.setdefault("SDL_RENDER_DRIVER", "software")
    if pygame.display.get_driver() != "x11":
        return _create(place)
    if "SDL_RENDER_DRIVER" not in os.environ:
        window, renderer = _create(place)
        if not sdl.gl_device().startswith(sdl.NO_GPU):
            return window, renderer
        del renderer
        window.destroy()
        os.environ["SDL_RENDER_DRIVER"] = "software"
    if os.environ["SDL_RENDER_DRIVER"] == "software":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or it presents through OpenGL
    return _create(place)


def _open(place: Rect) -> tuple[pygame.Window, video.Renderer]:
    """A process keeps its one renderer: a texture that outlives its own corrupts the next one's."""
    if _opened:
        _opened[0][0].position = place.topleft
        return _opened[0]
    try:
        _opened.append(_quickest(place))
        _opened[0][0].show()
    except RuntimeError as error:
        raise NoScreen(f"cannot open a window ({error})") from None
    # SDL may have remade the window to suit the renderer, which is no cause to pause.
    if any(event.type == pygame.QUIT for event in pygame.event.get()):
        pygame.event.post(pygame.Event(pygame.QUIT))
    # Runs before pygame's own exit hook frees the renderer under textures caught in cycles.
    atexit.register(memory.collect)
    return _opened[0]


class Window:
    def open(self, size: Size | None, last_place: Rect | None, fill: bool) -> Renderer:
        """`fill` is for X11 with no window manager, where full screen does not enlarge a window."""
        start_video()
        desktops = sdl.desktops()
        self._windowed = place = desktops[0] if fill else first_place(size, last_place, desktops)
        self.handle, renderer = _open(place)
        self.handle.minimum_size = min(SMALLEST[0], place.width), min(SMALLEST[1], place.height)
        self.size = place.size
        self._fullscreen = False
        self._awake: bool | None = None
        pygame.joystick.init()
        controller.init()
        return Renderer(renderer)

    @property
    def size(self) -> Size:
        return self.handle.size

    @size.setter
    def size(self, size: Size) -> None:
        self.handle.size = size

    @property
    def place(self) -> Rect:
        if self._fullscreen:
            return self._windowed
        position = self.handle.position
        assert isinstance(position, tuple)
        return Rect(position, self.size)

    def set_icon(self, image: Any) -> None:
        self.handle.set_icon(image)

    def set_fullscreen(self, on: bool) -> None:
        if on != self._fullscreen:
            self._windowed, self._fullscreen = self.place, on
            if on:
                self.handle.set_fullscreen(desktop=True)
            else:
                self.handle.set_windowed()

    def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            pygame.display.set_allow_screensaver(not awake)

    def hold_mouse(self, held: bool) -> None:
        pygame.mouse.set_visible(not held)
        # pygame-ce warns that there is no set_mode window, but has no other way to ask for this.
        with warnings.catch_warnings(action="ignore"), suppress(pygame.error):
            pygame.mouse.set_relative_mode(held)
