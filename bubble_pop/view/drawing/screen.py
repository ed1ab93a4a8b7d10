"""The picture in the window.

Everything is drawn upright on a canvas, in the canvas's own pixels. Usually the canvas is the
window; if the picture is turned or scaled, it is a texture.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bubble_pop.backend.drawing import Box, Color, Draw, Renderer, Style, Texture, Tint
from bubble_pop.backend.interface import Backend
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.sprite import DrawList, Make, Sprite

DENSEST = 2  # pixels a point
SMALLEST_CANVAS = 200  # points a side; a smaller window shows it squeezed
ROOM_NEEDED = (320, 480)  # points, either way up; with less they shrink, so that layouts fit


def _around(box: Rect, whole: Rect) -> list[Rect]:
    above = Rect(0, 0, whole.width, box.top)
    below = Rect(0, box.bottom, whole.width, whole.height - box.bottom)
    left = Rect(0, box.top, box.left, box.height)
    right = Rect(box.right, box.top, whole.width - box.right, box.height)
    return [part for part in (above, below, left, right) if part]


class Screen:
    def __init__(self, backend: Backend, renderer: Renderer, rotation: int = 0) -> None:
        self.backend, self.window, self.renderer = backend, backend.window, renderer
        self.rotation = rotation  # degrees clockwise
        self.most_lines: int | None = None  # draw a smaller picture than this screen's, scaled up
        self.frame = DrawList(renderer)
        self._measured: tuple[object, ...] = ()
        self._canvas: Texture | None = None
        self._still: Texture | None = None
        self.stills = 0  # how many have been drawn
        self.on_still = False  # whether drawing now goes straight over the still picture
        self.measure()

    def measure(self, again: bool = False) -> bool:
        """Follow the window's size. True if everything must be laid out anew."""
        width, height = (max(1, side) for side in self.renderer.size())
        self._pixels = width, height
        density = width / max(1, self.window.size[0])
        state = (self._pixels, density, self.rotation, self.most_lines)
        if state == self._measured and not again:
            return False
        self._measured = state
        scale = min(1, DENSEST / density, (self.most_lines or height) / min(width, height))
        self.point = density * scale  # pixels a point
        least = SMALLEST_CANVAS * max(1, self.point)
        width, height = round(max(least, width * scale)), round(max(least, height * scale))
        short, long = ROOM_NEEDED
        self.point = min(self.point, min(width, height) / short, max(width, height) / long)
        self.size = (height, width) if self.rotation % 180 else (width, height)
        direct = (width, height) == self._pixels and not self.rotation
        self._canvas = None if direct else self.renderer.target(self.size)
        self._still = self.renderer.target(self.size)
        return True

    def from_fraction(self, x: float, y: float) -> tuple[float, float]:
        """From fractions of the window's width and height to the canvas."""
        for _ in range(self.rotation // 90):
            x, y = y, 1 - x
        return x * self.size[0], y * self.size[1]

    def to_window(self, box: Rect) -> Rect:
        """If the picture is not turned."""
        scale = self.window.size[0] / self.size[0]
        return Rect([round(value * scale) for value in box])

    def sprite(self, make: Make) -> Sprite:
        return Sprite(make, self.frame, self.backend.work.background)

    def fill(self, box: Rect, color: Color | Tint) -> None:
        if box:  # SDL's software renderer would make an empty one a line
            self.frame.draws.append((None, self.frame.moved(box), Style(fill=color)))

    def dim(self, box: Rect, inside: Tint, outside: Tint) -> None:
        """Veil what has been drawn so far: in one way within the box, and another around it."""
        self.on_still = False  # a cached picture would bring its own, unveiled background
        draws, whole = self.frame.draws, Rect((0, 0), self.size)
        rest = _around(box.clip(whole), whole)
        opaque = inside[3] == 255
        if opaque and draws and draws[0][1:] == ((0, 0, *self.size), None):
            back = draws[0][0]  # of which what is hidden is not painted
            draws[:1] = [(back, part, Style(part)) for part in map(self.frame.moved, rest)]
        for part in rest:
            self.fill(part, outside)
        self.fill(box, inside[:3] if opaque else inside)

    def magnify(self, window: Rect, first: int = 0) -> None:
        """Stretch the draws from this one on, so that this part of them fills the canvas."""
        if window.size == self.size:
            return
        across, down = self.size[0] / window.width, self.size[1] / window.height

        def stretched(box: Box) -> Box:
            """By its edges, so that tiles still meet."""
            x, y = box[0] - window.x, box[1] - window.y
            left, top = round(x * across), round(y * down)
            return left, top, round((x + box[2]) * across) - left, round((y + box[3]) * down) - top

        draws = self.frame.draws[:first]
        for texture, box, style in self.frame.draws[first:]:
            if not (seen := window.clip(Rect(box))):
                continue
            style = style or Style()
            if style.turn:
                upright, degrees, pivot = style.turn
                pivot = pivot and (round(pivot[0] * across), round(pivot[1] * down))
                style = style._replace(turn=(stretched(upright), degrees, pivot))
            elif style.fill or texture is self._still:  # these are large, so only what shows
                box = seen.x, seen.y, seen.width, seen.height
                style = style if style.fill else Style(box)
            draws.append((texture, stretched(box), style))
        self.frame.draws = draws

    def remembering(self, paint: Callable[..., None]) -> Callable[..., None]:
        """For drawing that depends only on its arguments: while they stay, its draws are reused."""
        key: object = None
        kept: list[Draw] = []

        def draw(*arguments: object) -> None:
            nonlocal key, kept
            draws = self.frame.draws
            if not self.on_still:
                paint(*arguments)
            elif (now := (arguments, self.stills)) == key:
                draws += kept
            else:
                first = len(draws)
                paint(*arguments)
                key, kept = now, draws[first:]

        return draw

    @contextmanager
    def shifted(self, x: int, y: int) -> Iterator[None]:
        self.frame.x, self.frame.y = x, y
        was, self.on_still = self.on_still, False
        try:
            yield
        finally:
            self.frame.x = self.frame.y = 0
            self.on_still = was

    @contextmanager
    def rehearsing(self) -> Iterator[None]:
        """Nothing shows, and no sprite is waited for, but those that are drawn are made first."""
        self.frame.rehearsing = True
        try:
            yield
        finally:
            self.frame.rehearsing, self.frame.draws = False, []

    def words_of(self, draw: Callable[[], None]) -> list[str]:
        """What it writes, in order. Nothing shows."""
        self.frame.words = []
        try:
            with self.rehearsing():
                draw()
            return list(filter(None, self.frame.words))
        finally:
            self.frame.words = None

    @contextmanager
    def _painting(self, target: Texture) -> Iterator[None]:
        """What is drawn meanwhile goes there."""
        others, self.frame.draws = self.frame.draws, []
        yield
        self.renderer.paint(target, self.frame.draws)
        self.frame.draws = others

    @contextmanager
    def patching(self, texture: Texture, box: Rect) -> Iterator[None]:
        with self._painting(texture), self.shifted(-box.x, -box.y):
            self.frame.add_part(self._still, box, box)
            yield

    def begin(self, still: Callable[[], None], changed: bool) -> None:
        """Start a frame with what does not move, which is drawn again only if it has changed."""
        self.frame.draws = []
        if not self._still:
            still()
            return
        if changed:
            self.add_to_still(still)
        self.frame.draws.append((self._still, (0, 0, *self.size), None))
        self.on_still = True

    def add_to_still(self, more: Callable[[], None]) -> None:
        """Before `begin`, which is then spared drawing again all that lies behind."""
        if self._still:
            self.stills += 1
            with self._painting(self._still):
                more()

    def finish(self) -> None:
        draws, self.frame.draws, self.on_still = self.frame.draws, [], False
        self.renderer.paint(self._canvas, draws)
        if self._canvas:
            width, height = self._pixels
            box = Rect((0, 0), (height, width) if self.rotation % 180 else (width, height))
            box.center = (width // 2, height // 2)
            turned = Style(turn=(self.frame.moved(box), self.rotation, None))
            self.renderer.paint(None, [(self._canvas, (0, 0, width, height), turned)])
