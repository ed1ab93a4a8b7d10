"""What SDL is really drawing with. pygame does not say, so this asks the library it has loaded."""

import ctypes
import sys
from ctypes import c_char_p, c_uint, c_void_p

import pygame.base

UNKNOWN = "unknown"
WINDOW_IDS = range(1, 256)  # SDL 2 cannot list its windows, but numbers them from 1
GL_RENDERER = 0x1F01
NO_GPU = ("llvmpipe", "softpipe")


class RendererInfo(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("rest", ctypes.c_uint32 * 20))


def _sdl() -> ctypes.CDLL:
    # Outside Windows, a symbol is also looked for in the libraries that a module is linked to.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def renderer_name() -> str:
    """Of the open window: "opengl", "opengles2", "software" and so on, or "unknown"."""
    try:
        sdl = _sdl()
        sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetRenderer.restype = c_void_p
        for window in filter(None, map(sdl.SDL_GetWindowFromID, WINDOW_IDS)):
            renderer, info = sdl.SDL_GetRenderer(c_void_p(window)), RendererInfo()
            if renderer and sdl.SDL_GetRendererInfo(c_void_p(renderer), ctypes.byref(info)) == 0:
                return str(info.name.decode())
    except (OSError, AttributeError):
        pass
    return UNKNOWN


def gl_device() -> str:
    """What is behind an OpenGL renderer, which may be no GPU at all ("llvmpipe"); or ""."""
    if not renderer_name().startswith("opengl"):
        return ""
    sdl = _sdl()
    sdl.SDL_GL_GetProcAddress.restype = c_void_p
    address = sdl.SDL_GL_GetProcAddress(b"glGetString")
    name = address and ctypes.CFUNCTYPE(c_char_p, c_uint)(address)(GL_RENDERER)
    return str(name.decode(errors="replace")) if name else ""
