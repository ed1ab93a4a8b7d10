"""What pygame does not say, asked of the SDL that it has loaded."""

import ctypes
import sys
from contextlib import suppress
from ctypes import byref, c_char_p, c_int, c_uint, c_void_p
from functools import cache

import pygame.base
from pygame import Rect

UNKNOWN = "unknown"
WINDOW_IDS = range(1, 256)  # SDL 2 cannot list its windows, but numbers them from 1
GL_RENDERER = 0x1F01
NO_GPU = ("llvmpipe", "softpipe")
OUT_OF_REACH = (OSError, AttributeError)  # in a build of pygame that hides its SDL
Box = c_int * 4


class RendererInfo(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("rest", ctypes.c_uint32 * 20))


@cache
def _library() -> ctypes.CDLL:
    # Outside Windows, a symbol is also looked for in the libraries that a module is linked to.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def renderer() -> c_void_p | None:
    """Of the open window."""
    with suppress(*OUT_OF_REACH):
        sdl = _library()
        sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetRenderer.restype = c_void_p
        for window in filter(None, map(sdl.SDL_GetWindowFromID, WINDOW_IDS)):
            if address := sdl.SDL_GetRenderer(c_void_p(window)):
                return c_void_p(address)
    return None


def renderer_name() -> str:
    """Such as "opengl", "opengles2" or "software"; or "unknown"."""
    found, info = renderer(), RendererInfo()
    if found and _library().SDL_GetRendererInfo(found, byref(info)) == 0:
        return str(info.name.decode())
    return UNKNOWN


def present(found: c_void_p) -> None:
    """pygame's own keeps the GIL while it waits for the screen, which stops every other thread."""
    _library().SDL_RenderPresent(found)


def clip(found: c_void_p, box: Rect | None) -> None:
    _library().SDL_RenderSetClipRect(found, None if box is None else Box(*box))


def gl_device() -> str:
    """What is behind an OpenGL renderer, which may be no GPU at all ("llvmpipe"); or ""."""
    if not renderer_name().startswith("opengl"):
        return ""
    sdl = _library()
    sdl.SDL_GL_GetProcAddress.restype = c_void_p
    address = sdl.SDL_GL_GetProcAddress(b"glGetString")
    name = address and ctypes.CFUNCTYPE(c_char_p, c_uint)(address)(GL_RENDERER)
    return str(name.decode(errors="replace")) if name else ""


def desktops() -> list[Rect]:
    """Each screen less its task bar or dock, in points as a window is: pygame's are pixels."""
    found = [Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]
    with suppress(*OUT_OF_REACH):
        for index, desktop in enumerate(found):
            bounds = Box()
            if _library().SDL_GetDisplayUsableBounds(index, bounds) == 0:
                desktop.update(*bounds)
    return found


def key_at(scancode: int) -> int:
    """The key code that this layout has in that place, or 0."""
    with suppress(*OUT_OF_REACH):
        return int(_library().SDL_GetKeyFromScancode(scancode))
    return 0


def open_url(url: str) -> None:
    """With whatever the system has for it: for a folder, its file manager. It may have nothing."""
    with suppress(*OUT_OF_REACH):
        _library().SDL_OpenURL(url.encode())
