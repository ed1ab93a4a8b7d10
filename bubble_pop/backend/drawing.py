"""What a back end does for the picture: images, shapes, text, a frame's draws and the window."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from bubble_pop.backend.rect import Rect

Color = tuple[int, int, int]
Tint = tuple[int, int, int, int]
Size = tuple[int, int]
Box = tuple[int, int, int, int]  # x, y, width and height
Outline = Sequence[tuple[float, float]]

# The typefaces that every back end has, best first. The last adds Greek.
FREDOKA, NUNITO, NOTO, PLAIN = FACES = ("Fredoka One", "Nunito", "Noto Sans CJK JP", "plain")
ASCENT, HEIGHT = 0.974, 1.21  # Fredoka One's, in ems, so that every face sits on the same line
TALL_MARKS = 0.25  # ems more above and below, for the scripts of the system's fonts
NUNITO_WEIGHT = 900  # as heavy as Fredoka One


class Image(Protocol):
    """A handle. Its size is known at once, though the back end may still be making its pixels."""

    @property
    def size(self) -> Size: ...


class Images(Protocol):
    """Any background job may call these. Only `paste` changes an image that it is given."""

    def load(self, folder: str, file: str) -> Image:
        """A baked one, from sprites/. It may raise AssetError."""

    def blank(self, size: Size, color: Tint) -> Image: ...
    def paste(self, onto: Image, image: Image, corner: tuple[int, int]) -> None: ...
    def scaled(self, image: Image, size: Size) -> Image: ...
    def stretched(self, image: Image, size: Size, edge: int, flat_middle: bool) -> Image:
        """So many pixels at each edge keep their shape."""

    def tinted(self, image: Image, color: Color) -> Image: ...
    def greyed(self, image: Image) -> Image: ...
    def hollowed(self, ball: Image) -> Image:
        """Clear only in its middle, so that its colour stays true."""

    def backdrop(self, image: Image, size: Size, mist: Tint) -> tuple[Image, Image]:
        """Its middle, in the proportions of that size; and the same, blurred and misted."""


class Shapes(Protocol):
    """With smooth edges. Any background job may call these."""

    def disc(self, size: int, fill: Color | Tint, rim: Color, rim_width: float) -> Image: ...
    def rounded(self, width: int, height: int, color: Color | Tint, radius: int) -> Image: ...
    def polygons(self, outlines: Sequence[Outline], size: int, color: Color) -> Image:
        """They are given in a unit square."""

    def dash(self, length: int, degrees: int, rim: Color) -> Image:
        """A white one, leaning so far to the right, in a square two pixels longer."""


class Fonts(Hashable, Protocol):
    """Only the loop may call these. Every face is centred alike, so that all sit on one line."""

    def has(self, face: str, letter: str) -> bool: ...
    def system_face(self, letter: str) -> str | None:
        """One of the machine's own that has it."""

    def width(self, text: str, face: str, size: int) -> int: ...
    def write(self, text: str, face: str, size: int, color: Color, outline: int = 0) -> Image: ...


class Texture(Protocol):
    """An image that is ready to draw. The back end frees it once nothing refers to it."""


class Style(NamedTuple):
    """With one, the texture is stretched over the draw's box."""

    part: Box | None = None  # of the texture, in place of all of it
    alpha: int = 255
    # Its box before it is turned, the degrees clockwise, and the pivot, if not its middle.
    turn: tuple[Box, float, tuple[int, int] | None] | None = None
    fill: Color | Tint | None = None  # in place of a texture


# It paints only inside its box. With no style, that is the texture's size.
Draw = tuple[Texture | None, Box, Style | None]


class Renderer(Protocol):
    """Only the loop may call these."""

    def size(self) -> Size:
        """Of the window, in pixels. The game asks after each RESIZED."""

    def texture(self, image: Image) -> Texture: ...
    def target(self, size: Size) -> Texture | None:
        """An opaque texture to draw on, unless that is more than the device can hold."""

    def paint(self, target: Texture | None, draws: Sequence[Draw]) -> None:
        """Over what a target has. None is the window, which the draws must wholly cover."""

    def present(self) -> None: ...
    def pixels(self) -> NDArray[np.uint8]:
        """The frame before it is presented, as rows of red, green and blue."""


class NoScreen(Exception):
    """The message says why, and what to try."""


class Window(Protocol):
    def open(self, size: Size | None, last_place: Rect | None, fill: bool) -> Renderer:
        """At that size, where it last stood, or filling the desktop. It may raise NoScreen."""

    @property
    def size(self) -> Size:
        """In points."""

    @property
    def place(self) -> Rect:
        """Where it stands when it does not fill the screen."""

    def set_icon(self, image: Image) -> None: ...
    def set_fullscreen(self, on: bool) -> None: ...
    def keep_awake(self, awake: bool) -> None: ...
    def hold_mouse(self, held: bool) -> None:
        """No pointer, and no edge for a spinner to meet."""
