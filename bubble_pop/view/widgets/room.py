"""The people in a room across a network, and how good their links are."""

from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.view import names
from bubble_pop.view.characters import Token
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.characters import Tile

BARS = (9999, 400, 200, 80)  # the longest round trip, in milliseconds, that lights each
GOOD, FAIR, POOR = (70, 225, 110), (255, 200, 40), (255, 90, 90)
UNLIT: Color = (120, 118, 150)


def bars(delay: int | None) -> int:
    """None is a link that is down."""
    return 0 if delay is None else sum(delay <= most for most in BARS)


def draw_link(art: Art, delay: int | None, box: Rect) -> None:
    art.draw_rounded(box, art.theme.ink, box.height * 0.3)
    inside, lit = box.inflate(-box.height * 0.45, -box.height * 0.36), bars(delay)
    color = (POOR, POOR, FAIR, GOOD, GOOD)[lit]
    for at, bar in enumerate(split(inside, [1] * len(BARS), max(1, inside.width * 0.09))):
        tall = max(2, round(bar.height * (at + 1) / len(BARS)))
        art.screen.fill(bar.move_to(height=tall, bottom=bar.bottom), color if at < lit else UNLIT)
    if not lit:
        art.icon("cross", box.height * 0.55, POOR).draw(*box.center)


class Sitter(NamedTuple):
    name: str = ""
    state: str = ""
    character: str = ""  # with none, the seat is empty
    team: str = ""
    letter: str = ""  # of the team, where there are teams
    is_person: bool = False
    ready: bool = False
    wins: int = 0
    delay: int | None = None
    words: str = ""


class Place(Tile):
    """One seat. It shows whoever is in it at the moment."""

    def __init__(
        self, sitter: Callable[[], Sitter], pick: Callable[[], None], enabled: Callable[[], bool]
    ) -> None:
        super().__init__(sitter().name, pick, enabled=enabled)
        self._sitter = sitter

    def describe_value(self, written: list[str]) -> str:
        sitter = self._sitter()
        return joined(
            names.character(sitter.character) if sitter.is_person else "",
            sitter.letter and _("Team {letter}", letter=sitter.letter),
            sitter.state,
            (_("Ready") if sitter.ready else _("Not ready")) if sitter.is_person else "",
            _("Matches won: {tally}", tally=sitter.wins) if sitter.wins else "",
            sitter.words,
        )

    def draw_face(self, art: Art, color: Color) -> None:
        sitter = self._sitter()
        inside = self.box.inflate(-self.box.width * 0.08, -self.box.height * 0.08)
        top, name, state = split(inside, [3.4, 1, 0.9], down=True)
        size = min(top.height * 0.94, top.width * 0.62)
        face = Rect(0, 0, size, size).move_to(center=top.center)
        if sitter.character:
            Token(art, sitter.character, sitter.team, size).draw(*face.center)
        else:
            art.disc(size * 0.9, (*WHITE, 110), art.theme.soft_ink, size * 0.02).draw(*face.center)
        corner = Rect(0, 0, size * 0.4, size * 0.4).move_to(bottomright=face.bottomright)
        if sitter.ready:
            art.disc(corner.width, GOOD, art.theme.ink, size * 0.03).draw(*corner.center)
            art.icon("tick", corner.width * 0.6, art.theme.ink).draw(*corner.center)
        if sitter.letter:
            art.pen.write(sitter.letter, corner.move_to(x=face.x), size * 0.36, outlined=True)
        if sitter.is_person:
            self._draw_corners(art, sitter, top, size * 0.26)
        art.pen.write(sitter.name, name, min(name.height * 0.85, name.width * 0.16), color)
        if sitter.words:
            pictures.draw_pill(art, sitter.words, state.inflate(0, state.height * 0.1))
        else:
            art.pen.write(sitter.state, state, min(state.height * 0.8, state.width * 0.13), color)

    def _draw_corners(self, art: Art, sitter: Sitter, top: Rect, tall: float) -> None:
        draw_link(art, sitter.delay, Rect(0, 0, tall * 1.35, tall).move_to(topright=top.topright))
        if sitter.wins:
            star = Rect(top.x, top.y, tall * 1.7, tall * 1.7)
            art.sprite("prize/star", star.width).draw(*star.center)
            art.pen.write(str(sitter.wins), star.move(0, tall * 0.08), tall * 0.8, outlined=True)
