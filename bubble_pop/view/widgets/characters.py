"""Characters on the menus: a portrait to pick, a seat in a match, and the ladder."""

import itertools
from collections.abc import Callable, Sequence

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.view.characters import CHARACTERS, Token, sprites_of
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button

STEPS = 5  # dots from one rung to the next


class Tile(Button):
    def place(self, art: Art, box: Rect) -> None:
        self.box = box

    def draw(self, art: Art, lit: bool) -> None:
        accent = art.theme.accent
        art.draw_rounded(self.box, accent if lit else (*accent, 30), min(self.box.size) * 0.16)
        self.draw_face(art, WHITE if lit else art.theme.ink)


class Portrait(Tile):
    def __init__(self, character: str, unlocked: bool, pick: Callable[[], None]) -> None:
        super().__init__(_(CHARACTERS[character].name), pick, enabled=lambda: unlocked)
        self.character = character
        self.state = lambda: "" if unlocked else _("Locked")

    def draw_face(self, art: Art, color: Color) -> None:
        size, (x, y) = min(self.box.size), self.box.center
        art.sprite(f"face/{self.character}", size * 0.88).draw_faded(
            x, y, 1 if self.enabled else 0.3
        )
        if not self.enabled:
            art.sprite("prize/lock", size * 0.42).draw(x + size * 0.24, y + size * 0.24)


class Seat(Tile):
    """Who plays one field. With no character it is empty."""

    def __init__(self, character: str, team: str, who: str, pick: Callable[[], None]) -> None:
        super().__init__(who or _("Empty seat"), pick, enabled=lambda: bool(character))
        self._character, self._team = character, team

    def draw_face(self, art: Art, color: Color) -> None:
        if not self.enabled:
            return
        inside = self.box.inflate(-self.box.width * 0.06, -self.box.height * 0.1)
        face, name, who = split(inside, [3.2, 1, 0.9], down=True)
        Token(art, self._character, self._team, min(face.size) * 0.94).draw(*face.center)
        art.pen.write(_(CHARACTERS[self._character].name), name, name.height * 0.85, color)
        art.pen.write(self.label, who, who.height * 0.8, color)


def draw_profile(art: Art, character: str, box: Rect, row: int) -> None:
    """The figure, beside its name, its temper and its attack."""
    figure, words = split(box, [min(box.height, box.width * 0.42), box.width * 0.58])
    pictures.draw_mascot(art, "look5", figure, sprites_of(character))
    words = words.inflate(0, min(0, 2.7 * row - words.height))
    name, temper, attack = split(words, [1, 1, 1], down=True)
    found = CHARACTERS[character]
    art.pen.write(_(found.name), name, name.height * 0.75, art.theme.accent)
    art.pen.paragraph(_(found.temper), temper, row * 0.33)
    art.pen.paragraph(_(found.attack), attack, row * 0.33, art.theme.soft_ink)


def draw_ladder(art: Art, rivals: Sequence[str], beaten: int, box: Rect) -> None:
    """A path that zigzags up to the last of them."""
    art.pen.read_together(_("{wins} of {count} beaten", wins=beaten, count=len(rivals)))
    size = min(box.width / len(rivals) * 1.05, box.height * 0.4)
    inner = box.inflate(-size * 1.15, -size * 1.15)
    last = len(rivals) - 1
    spots = [
        (inner.left + inner.width * at / last, inner.bottom - inner.height * height)
        for at in range(len(rivals))
        for height in [0.3 * at / last + 0.7 * ((last - at + 1) % 2)]
    ]
    for at, (here, there) in enumerate(itertools.pairwise(spots)):
        dot = art.disc(size * 0.16, GOLD if at < beaten else WHITE, art.theme.ink, size * 0.02)
        for step in range(1, 1 + STEPS):
            part = step / (1 + STEPS)
            x, y = (a * (1 - part) + b * part for a, b in zip(here, there, strict=True))
            dot.draw(x, y)
    for at, (rival, (x, y)) in enumerate(zip(rivals, spots, strict=True)):
        if at == beaten:
            art.disc(size * 1.14, GOLD, art.theme.ink, size * 0.05).draw(x, y)
        else:
            art.disc(size * 0.96, WHITE, art.theme.soft_ink, size * 0.03).draw(x, y)
        art.sprite(f"face/{rival}", size * 0.9).draw_faded(x, y, 1 if at <= beaten else 0.45)
        if at < beaten:
            art.sprite("prize/star", size * 0.46).draw(x + size * 0.3, y + size * 0.32)
