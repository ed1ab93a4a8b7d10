"""Lessons are found by the plain rules. Charms may bend the shot that one of them points to."""

from bubble_pop.bot.outcomes import outcomes
from bubble_pop.bot.paths import WIDE, windows
from bubble_pop.rules.modes.expedition.charmed_field import CharmedField
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import STAR


def _pop_spots(field: CharmedField) -> set[Point]:
    """Where the shots that do pop land, and where they first rebound."""
    spots: set[Point] = set()
    for aim, _width in windows(outcomes(field.board, 1, field.descents).cells, WIDE).values():
        shot = field.trace(aim)
        if shot.cell is not None and field.hit(shot, field.launcher.in_hand).pops:
            spots |= {field.bubble(shot.cell)[:2], shot.path[1]}
    return spots


def is_true(field: CharmedField, lesson: str, spot: Point | None) -> bool:
    if lesson == "star":
        return (
            field.launcher.in_hand != STAR
        )  # one from the bag works otherwise than one on the field
    if lesson == "swap":
        swapped = field.copy()
        swapped.launcher.swap()
        return bool(_pop_spots(swapped)) and not _pop_spots(field)
    return lesson not in ("match", "drop", "rebound") or spot in _pop_spots(field)
