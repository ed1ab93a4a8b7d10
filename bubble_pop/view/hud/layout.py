"""Where things go on the play screen, for any window. Lengths are in bubble diameters."""

import math
from collections.abc import Callable
from dataclasses import field, replace

from bubble_pop.backend.rect import Rect
from bubble_pop.frozen import Frozen
from bubble_pop.rules.grid import WIDTH
from bubble_pop.view.geometry import SMALLEST_BUTTON, WELL_HEIGHT, WELL_WIDTH, Place, split

SIDES = 9  # the least that landscape needs beside the field
PLAQUE_HEIGHT, PLAQUE_WIDTH = 2.1, 5.0
BADGE, NOTE_HEIGHT, STARS_HEIGHT = 3.0, 0.66, 2.6
SHOTS_HEIGHT = 0.84  # what is left of the stars' card without them
SPEECH_TOP, SPEECH_HEIGHT = 8.9, 2.9
CAPTION_HEIGHT = 0.72  # in portrait
BARS = 2.15  # in portrait, the heights of the plaques and of the buttons together, in buttons
ACROSS = 7.4  # buttons in portrait's width: larger ones leave the goal's label no room
GHOST = 0.17  # of the height, for its strip in portrait


def _nowhere() -> Rect:
    return Rect(0, 0, 0, 0)


class Layout(Frozen):
    places: tuple[Place, ...]
    wide: bool
    pause: Rect
    keys: tuple[Rect, ...]  # left, middle, right
    plaques: tuple[Rect, ...]  # the score and the goal; in Versus, each player's
    caption: Rect  # the mascot's speech in landscape, and a line under the field in portrait
    foot: Rect  # where a cabinet, which shows no buttons, counts its credits
    badge: Rect = field(default_factory=_nowhere)
    stands: dict[int, Rect] = field(default_factory=dict)  # room for players to stand large
    # Lines of quiet figures, for which only landscape has room.
    under_score: tuple[Rect, ...] = ()
    under_goal: tuple[Rect, ...] = ()
    stars: Rect = field(default_factory=_nowhere)  # a level's, in landscape
    bonus: Rect = field(default_factory=_nowhere)
    hint: Rect = field(default_factory=_nowhere)
    ghost: Rect = field(default_factory=_nowhere)  # a challenge's, in portrait
    strip: Rect = field(default_factory=_nowhere)  # under all the rest
    # In co-op.
    gauge: Rect = field(default_factory=_nowhere)
    roster: Rect = field(default_factory=_nowhere)
    passing: Rect = field(default_factory=_nowhere)  # the button

    def for_a_level(self, has_bonus: bool, has_stars: bool = True) -> "Layout":
        """In landscape, its stars and name hang under the goal, and its bonus under the score."""
        if not self.wide:
            return self
        (score, goal), unit = self.plaques, self.places[0].unit
        height = STARS_HEIGHT if has_stars else SHOTS_HEIGHT
        stars = goal.move_to(y=goal.bottom, height=round(height * unit))
        lower = round(NOTE_HEIGHT * unit) * has_bonus
        return replace(
            self,
            stars=stars,
            under_goal=tuple(line.move(0, stars.height) for line in self.under_goal),
            bonus=score.move_to(y=score.bottom, height=lower),
            under_score=tuple(line.move(0, lower) for line in self.under_score),
            badge=self.badge.move(0, lower),
        )

    def with_hint(self) -> "Layout":
        """Its button stands beside Pause in landscape, and after the keys in portrait."""
        gap = 0.15 * self.places[0].unit
        if self.wide:
            width = self.foot.width - self.pause.width - gap
            return replace(self, hint=self.pause.move_to(width=width, right=self.pause.left - gap))
        hint = self.foot.move_to(width=self.foot.height, right=self.foot.right)
        rest = self.foot.move_to(width=self.foot.width - hint.width - gap)
        return replace(self, keys=tuple(split(rest, [1, 1.7, 1], gap)), hint=hint)

    def without_buttons(self) -> "Layout":
        """A plaque that stands beside the pause button takes its place."""
        near = self.pause.inflate(self.pause.width, -self.pause.height // 2)
        wider = (box.union(self.pause) if box.clip(near) else box for box in self.plaques)
        return replace(self, plaques=tuple(wider))

    @property
    def footer(self) -> Rect:
        foot = self.foot
        return foot.inflate(0, min(foot.height * 0.6, foot.width / 6) - foot.height)


def solo(
    size: tuple[int, int], point: float, score_on_left: bool, ghost: bool = False, tray: int = 0
) -> Layout:
    """In portrait, `tray` more pixels are left free over the plaques, as part of `ghost`."""
    width, height = size
    least, tall = SMALLEST_BUTTON * point, WELL_HEIGHT + CAPTION_HEIGHT + 0.3
    beside = min(height / (WELL_HEIGHT + 0.2), width / (WELL_WIDTH + SIDES))
    strip = tray + (round(GHOST * height) if ghost else 0)
    rest = height - strip
    under = min(width / WELL_WIDTH, (rest - BARS * least) / tall, rest / (tall + BARS * 1.1))
    if beside >= under:
        plan = landscape(size, max(1, int(beside)), least, score_on_left)
        return replace(plan, under_score=plan.under_score[:1]) if ghost else plan  # for its room
    return _portrait(size, max(1, int(under)), least, score_on_left, strip)


def over_a_strip(size: tuple[int, int], point: float, score_on_left: bool, tray: int = 0) -> Layout:
    return with_a_strip(size, point, lambda rest: solo(rest, point, score_on_left, tray=tray))


def with_a_strip(
    size: tuple[int, int], point: float, lay_out: Callable[[tuple[int, int]], Layout]
) -> Layout:
    width, height = size
    tall = math.ceil(max(SMALLEST_BUTTON * point, min(width / 9, height / 17)))
    gap = round(0.08 * tall)
    plan = lay_out((width, height - tall - gap))
    above = plan.foot.union(plan.plaques[0]).union(plan.plaques[1]).union(plan.places[0].well)
    top = min(above.bottom + 2 * gap, height - tall - gap)
    return replace(plan, strip=Rect(above.x, top, above.width, tall))


def _portrait(
    size: tuple[int, int], unit: int, least: float, score_on_left: bool, strip: int
) -> Layout:
    width, height = size
    line = round(CAPTION_HEIGHT * unit)
    spare = height - strip - WELL_HEIGHT * unit - line
    key = round(max(least, min(1.5 * unit, width / ACROSS, (spare - 0.3 * unit) / BARS)))
    bar = round(key * (BARS - 1))
    gap = min((spare - key - bar) / 3, 0.3 * unit)
    place = Place.of(width / 2, (spare - key - bar - gap) / 2 + strip + bar, unit)
    span = min(width - 0.3 * unit, max(WELL_WIDTH * unit, 7.8 * least))
    head = Rect((width - span) / 2, place.well.top - bar, span, bar)
    rest = span - key - bar
    shares = [key, rest * 0.42, bar, rest * 0.58]
    parts = split(head, shares[::-1] if score_on_left else shares)
    corner, goal, badge, score = parts[::-1] if score_on_left else parts
    pause = Rect(0, 0, key, key).move_to(center=corner.center)
    goal = goal.inflate(-0.2 * unit, 0)
    caption = Rect(head.x, place.well.bottom + 0.06 * unit, head.width, line - 0.06 * unit)
    foot = Rect(head.x, caption.bottom + gap, head.width, key)
    keys = tuple(split(foot, [1, 1.5, 1], 0.15 * unit))
    ghost = Rect(head.x, head.y - strip, span, strip * 0.96)
    return Layout((place,), False, pause, keys, (score, goal), caption, foot, badge, ghost=ghost)


def landscape(
    size: tuple[int, int], unit: int, least: float, score_on_left: bool, across: int = WIDTH
) -> Layout:
    """For a field that is so many bubbles across."""
    width, height = size
    place = Place.of(width / 2, (height - WELL_HEIGHT * unit) / 2, unit, across)
    well = place.well
    side = round(min(5.2 * unit, well.left - 0.4 * unit))
    left = Rect(
        well.left - 0.2 * unit - side, well.top + 0.1 * unit, side, well.height - 0.2 * unit
    )
    right = left.move_to(x=well.right + 0.2 * unit)

    def plaque(on_left: bool) -> Rect:
        wide = min(side, PLAQUE_WIDTH * unit)
        box = Rect(well.right, well.top + 0.5 * unit, wide, PLAQUE_HEIGHT * unit)
        return box.move_to(right=well.left) if on_left else box

    def lines(plaque: Rect, tops: tuple[float, ...]) -> tuple[Rect, ...]:
        line = plaque.inflate(-0.3 * unit, 0).move_to(height=NOTE_HEIGHT * unit)
        return tuple(line.move_to(y=plaque.bottom + top * unit) for top in tops)

    score, goal = plaque(score_on_left), plaque(not score_on_left)
    badge = Rect(0, score.bottom + 0.88 * unit, BADGE * unit, BADGE * unit)
    key = round(max(least, 1.25 * unit))
    fire = Rect(right.x, right.bottom - key, side, key)
    aim_left, aim_right = split(fire.move(0, -key - 0.2 * unit), [1, 1], 0.2 * unit)
    wide = goal.width - 0.5 * unit  # so that it ends in line with the plaque over it
    speech = Rect(right.x + 0.3 * unit, well.top + SPEECH_TOP * unit, wide, SPEECH_HEIGHT * unit)
    speech = speech.move_to(bottom=min(speech.bottom, aim_left.top - 0.1 * unit))
    return Layout(
        places=(place,),
        wide=True,
        pause=Rect(left.right - key, left.bottom - key, key, key),
        keys=(aim_left, fire, aim_right),
        plaques=(score, goal),
        caption=speech,
        foot=fire,
        badge=badge.move_to(centerx=score.centerx),
        under_score=lines(score, (0.15, 3.95, 4.61, 5.27)),
        under_goal=lines(goal, (0.15, 0.81)),
    )
