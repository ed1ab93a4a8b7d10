"""Timing that picture and sound must agree on, in ticks."""

POP_GAP = 2
TOP_NOTE = 10  # two octaves up the pentatonic scale
HIGHEST_START = 5
BIG_DROP = 6  # bubbles
DESCENT_TICKS = 15  # the press strikes this long after it starts, in the picture and the sound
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
