"""Where things go on the play screen, for any window."""

from dataclasses import dataclass, replace

from pygame import Rect

from bubble_pop.view.geometry import SMALLEST_BUTTON, WELL_HEIGHT, WELL_WIDTH, Place, split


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
