"""Illustrations for the menus."""

from collections.abc import Sequence

from bubble_pop import lazy
from bubble_pop.backend.rect import Rect
from bubble_pop.rules.board import Board
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.rules.specials import BOSS
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.field.frame import draw_across
from bubble_pop.view.geometry import Place, split

with lazy.imports():
    from bubble_pop.rules.goals.boss_attacks import middle_of

PILL_TEXT = 0.6  # of its height


def draw_inset(art: Art, box: Rect) -> None:
    art.draw_rounded(box, (*art.theme.accent, 26), min(min(box.size) * 0.2, box.width * 0.04 + 6))


def draw_pane(art: Art, box: Rect, radius: float) -> None:
    """The field's background, darkened a little so that it shows on a card."""
    art.draw_rounded(box, art.theme.pane, radius)
    art.draw_rounded(box, (*art.theme.accent, 22), radius)


def draw_boss(
    art: Art, boss: str, unit: int, x: float, y: float, limits: Rect | None = None
) -> None:
    for sprite in (art.sprite("goal/orb", unit), art.sprite(f"face/{boss}", unit * 1.9)):
        if limits:
            sprite.draw_within(x, y, limits)
        else:
            sprite.draw(x, y)


def draw_beam(art: Art, place: Place, y: float) -> None:
    beam, at = art.sprite("ceiling", place.unit), place.at(0, y)
    if place.width == WIDTH:
        beam.draw(*at)
    else:
        draw_across(beam, place, at[1], place.box(0, y - 1, place.width, 3))


def draw_board(art: Art, board: Board, box: Rect, rows: int, boss: str = "") -> None:
    """A field's bubbles under their beam, with room for so many rows."""
    wide, tall = board.grid.width, 1.75 + (rows - 1) * ROW_HEIGHT
    unit = max(2, int(min(box.width / wide, box.height / tall)))
    top = box.centery - tall * unit / 2
    place = Place(round(box.centerx - wide * unit / 2), round(top + unit / 2), unit, wide)
    draw_pane(art, place.box(0, -0.5, wide, tall), unit * 0.2)
    draw_beam(art, place, -0.5)
    for cell in (board.cells * (board.cells != BOSS)).nonzero()[0].tolist():
        art.hanging(int(board.cells[cell]), unit).draw(*place.at(*board.grid.centre(cell)))
    if middle := middle_of(board):
        draw_boss(art, boss, unit, *place.at(*board.grid.centre(middle)))


def draw_stars(art: Art, stars: int, x: float, y: float, size: float) -> None:
    if art.pen.describing:
        art.pen.read_together(names.stars(stars, 3))
    for index in (0, 2, 1):
        star = art.sprite("prize/star" if index < stars else "prize/empty", size)
        star.draw(x + (index - 1) * size * 0.9, y - size * 0.14 * (index == 1))


def draw_mascot(art: Art, pose: str, box: Rect, who: str = "mascot") -> None:
    art.sprite(f"{who}/{pose}", max(1, min(box.height, box.width) / 2.1)).draw(*box.midbottom)


def draw_tiles(art: Art, box: Rect, figures: Sequence[tuple[str, str]]) -> None:
    """Labelled figures side by side."""
    for (label, value), tile in zip(
        figures, split(box, [1] * len(figures), box.height * 0.1), strict=True
    ):
        draw_inset(art, tile)
        head, body = split(
            tile.inflate(-tile.height * 0.16, -tile.height * 0.16), [2, 3], down=True
        )
        art.pen.write(label, head, head.height * 0.78, art.theme.soft_ink)
        art.pen.write(value, body, body.height * 0.84)
        art.pen.read_together(label, value, saying=f"{label}: {value}")


def pill_end(art: Art, box: Rect) -> Sprite:
    return art.disc(box.height, art.theme.ink, art.theme.ink, 0)


def pill_lines(art: Art, texts: list[str], box: Rect) -> list[str]:
    """Any that a pill in this box would cut short is broken into several."""
    pen, how = art.pen, (box.width - box.height, box.height * PILL_TEXT)
    broken = ([text] if pen.fits(text, *how) else pen.wrap(text, *how) for text in texts)
    return [line for lines in broken for line in lines]


def draw_pill(art: Art, text: str, box: Rect) -> None:
    """A line of help that can be read on any background."""
    size = box.height * PILL_TEXT
    room = box.inflate(-box.height, 0)
    written = art.pen.sprite(text, room.width, size, WHITE, height=room.height)
    middle = box.inflate(written.width - box.width, 0)
    for end in (middle.midleft, middle.midright):
        pill_end(art, box).draw(end[0], box.top + box.height / 2)
    art.screen.fill(middle, art.theme.ink)
    art.pen.write(text, room, size, WHITE)
