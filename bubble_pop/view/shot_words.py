"""A shot and a cell in words, for someone who cannot see them."""

from bubble_pop.language.words import _
from bubble_pop.rules.field import Field
from bubble_pop.rules.shot import Shot


def place(field: Field, cell: int) -> str:
    """Rows count down from the ceiling, wherever that is, and columns from the left."""
    row, column = field.board.grid.places[cell]
    return _("row {row}, column {column}", row=row + 1, column=column + 1)


def path(shot: Shot) -> str:
    """By the first wall that it meets."""
    if not shot.rebounds:
        return _("Direct")
    if shot.rebounds > 1:
        return _("{count} banks", count=shot.rebounds)
    return _("Left bank") if shot.aim < 0 else _("Right bank")
