"""Where things go on the play screen, for any window."""

from dataclasses import dataclass, replace

from pygame import Rect

from bubble_pop.rules.grid import WIDTH

# The well, in bubble diameters and the rules' coordinates.
WALL = 0.3
BEAM = 0.5
FLOOR = 13.9
WELL_TOP = -BEAM - WALL - 0.08
WELL_WIDTH = WIDTH + 2 * (WALL + 0.08)
WELL_HEIGHT = FLOOR + WALL + 0.08 - WELL_TOP
SMALLEST_BUTTON = 44  # points


@dataclass(frozen=True)
class Place:
    """Where a field is: the pixel at its origin, and pixels a diameter."""

    x: int
    y: int
    unit: int

    @classmethod
    def of(cls, middle: float, top: float, unit: int) -> "Place":
        return cls(round(middle - WIDTH * unit / 2), round(top - WELL_TOP * unit), unit)

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.unit, self.y + y * self.unit

    def box(self, x: float, y: float, width: float, height: float) -> Rect:
        left, top = (round(v) for v in self.at(x, y))
        right, bottom = (round(v) for v in self.at(x + width, y + height))
        return Rect(left, top, right - left, bottom - top)

    def from_canvas(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.x) / self.unit, (y - self.y) / self.unit

    @property
    def well(self) -> Rect:
        return self.box((WIDTH - WELL_WIDTH) / 2, WELL_TOP, WELL_WIDTH, WELL_HEIGHT)


def split(box: Rect, shares: list[float], gap: float = 0, down: bool = False) -> list[Rect]:
    """Parts of a box, side by side or one under the other."""
    room = (box.height if down else box.width) - gap * (len(shares) - 1)
    parts, at = [], 0.0
    for share in shares:
        size = room * share / sum(shares)
        start, length = round(at), round(size)
        if down:
            parts.append(Rect(box.x, box.y + start, box.width, length))
        else:
            parts.append(Rect(box.x + start, box.y, length, box.height))
        at += size + gap
    return parts


@dataclass(frozen=True)
class Layout:
    places: tuple[Place, ...]
    wide: bool
    pause: Rect
    keys: tuple[Rect, ...]  # left, middle, right
    cards: tuple[
        Rect, ...
    ]  # portrait: one bar; landscape: three on the left, then three on the right
    foot: Rect  # where a cabinet, which shows no buttons, counts its credits

    def without_buttons(self) -> "Layout":
        """A bar that stands beside the pause button takes its place."""
        bar = self.cards[0]
        beside = bar.top <= self.pause.centery <= bar.bottom
        return replace(self, cards=(bar.union(self.pause),)) if beside else self

    @property
    def footer(self) -> Rect:
        return self.foot.inflate(0, -self.foot.height * 0.4)


def solo(size: tuple[int, int], point: float, score_on_left: bool) -> Layout:
    width, height = size
    least = SMALLEST_BUTTON * point
    beside = min(height / (WELL_HEIGHT + 0.2), width / (WELL_WIDTH + 9))
    under = min(
        width / WELL_WIDTH,
        (height - 2.15 * least) / (WELL_HEIGHT + 0.3),
        height / (WELL_HEIGHT + 0.3 + 2.15 * 1.1),
    )
    if beside >= under:
        return _landscape(size, max(1, int(beside)), least)
    return _portrait(size, max(1, int(under)), least, score_on_left)


def _portrait(size: tuple[int, int], unit: int, least: float, score_on_left: bool) -> Layout:
    width, height = size
    spare = height - WELL_HEIGHT * unit
    key = round(max(least, min(1.5 * unit, (spare - 0.3 * unit) / 2.15)))
    bar = round(key * 1.15)
    gap = min((spare - key - bar) / 4, 0.3 * unit)
    top = (spare - key - bar - 2 * gap) / 2
    place = Place.of(width / 2, top + bar + gap, unit)
    span = min(width - 0.3 * unit, max(WELL_WIDTH * unit, 7.8 * least))
    head = Rect((width - span) / 2, top, span, bar)
    pause = Rect(0, 0, key, key)
    card = Rect(head.x, head.y, head.width - key - 0.12 * unit, bar)
    if score_on_left:
        pause.midright = head.midright
    else:
        pause.midleft, card.right = head.midleft, head.right
    foot = Rect(head.x, place.well.bottom + gap, head.width, key)
    return Layout(
        (place,), False, pause, tuple(split(foot, [1, 1.5, 1], 0.15 * unit)), (card,), foot
    )


def _landscape(size: tuple[int, int], unit: int, least: float) -> Layout:
    width, height = size
    place = Place.of(width / 2, (height - WELL_HEIGHT * unit) / 2, unit)
    well = place.well
    gap = min(0.5 * unit, (well.left - 4 * unit) / 3)
    side = round(min(5.2 * unit, well.left - 2 * gap))
    left = Rect(well.left - gap - side, well.top + 0.1 * unit, side, well.height - 0.2 * unit)
    right = left.move_to(x=well.right + gap)
    key = round(max(least, 1.25 * unit))
    rows = ((0, 2.4), (2.7, 2.4), (5.4, 3.1))
    cards = tuple(
        Rect(column.x, column.y + top * unit, side, tall * unit)
        for column in (left, right)
        for top, tall in rows
    )
    fire = Rect(right.x, right.bottom - key, side, key)
    aim_left, aim_right = split(fire.move(0, -key - 0.2 * unit), [1, 1], 0.2 * unit)
    pause = Rect(left.x, left.bottom - key, side, key)
    return Layout((place,), True, pause, (aim_left, fire, aim_right), cards, fire)
