"""Timing that picture and sound must agree on, in ticks."""

import math

from bubble_pop.rules.events import Popped

POP_GAP = 2
GRAVITY = 0.016  # diameters a tick, each tick
RESTING_Y = 13.4  # of a bubble on the floor
BOUNCE_TICKS = 16
RISE_TICKS = 22  # the last of its time, in which a bubble of a chain swoops up
TOP_NOTE = 10  # two octaves up the pentatonic scale
# In semitones. They keep the E and A of a charm in the keys of both themes.
CHARM_STEPS = (0, 5, 7, 12, 17, 19, 24)
HIGHEST_START = 5
BIG_DROP = 6  # bubbles
DESCENT_TICKS = 15  # the press strikes this long after it starts, in the picture and the sound
ROAR_AFTER = 26  # the hit that enrages a boss, so that the hit is seen first
RAGE_AFTER = ROAR_AFTER + 22  # when the bubbles of its rage set out
GROWTH_AFTER = 14  # likewise those that it regrows, by when the shot's own pop has been seen
CHARM_GAP = 7  # between charms that act at once
PAINT_AFTER = 12  # by when the charm has leapt there
LIFT_AFTER = DESCENT_TICKS + 3  # so that a ceiling that has just come down is seen to
NEAR_DANGER = 1  # rows to spare


def first_note(combo: int) -> int:
    return min(combo - 1, HIGHEST_START)


def ripple(count: int, combo: int) -> list[int]:
    """The step of the ripple at which each bubble pops.

    One a step while the notes last; a bigger group pops several a step, so that every step is
    higher than the last and the field is soon free for the next shot.
    """
    steps = min(count, TOP_NOTE - first_note(combo) + 1)
    return [index * steps // count for index in range(count)]


def drop_delay(count: int, combo: int) -> int:
    return POP_GAP * max(ripple(count, combo), default=0)


def fall_ticks(y: float) -> int:
    """How long a dropped bubble takes from this height to the floor."""
    return round(math.sqrt(2 * max(0.1, RESTING_Y - y) / GRAVITY))


def burst_ticks(event: Popped) -> list[int]:
    """When each falling bubble bursts, after its bounce."""
    delay = drop_delay(len(event.matched), event.combo)
    return [
        delay + index // 4 + fall_ticks(bubble.y) + BOUNCE_TICKS + index * 5 % 9
        for index, bubble in enumerate(event.falling)
    ]


def show_ticks(event: Popped) -> int:
    """How long the pops and the drop take, which a celebration waits for."""
    return max(burst_ticks(event), default=drop_delay(len(event.matched), event.combo) + 10)
