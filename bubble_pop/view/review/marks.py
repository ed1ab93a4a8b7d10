"""What stands for a moment, wherever it is shown: a star for the best, a red "!" for a costly."""

from bubble_pop.language.words import _
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE


def moment_name(is_best: bool) -> str:
    return _("Best shot") if is_best else _("Costly shot")


def moment_title(is_best: bool, shot: int) -> str:
    if is_best:
        return _("Shot {number}: the best", number=shot)
    return _("Shot {number}: costly", number=shot)


def draw_mark(art: Art, is_best: bool, x: float, y: float, size: float) -> None:
    if is_best:
        art.sprite("prize/star", size * 1.15).draw(x, y)
    else:
        art.disc(size, art.theme.danger, WHITE, max(1, size * 0.08)).draw(x, y)
        art.icon("alert", size * 0.6, WHITE).draw(x, y)
