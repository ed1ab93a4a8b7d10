"""The people in a room across a network, and how good their links are."""

from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.qr_code import as_typed
from bubble_pop.view.widgets.seats import SeatTile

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


def draw_note(art: Art, address: str, advice: str, box: Rect, row: int) -> None:
    """The address of a room with no code to scan, and any advice that was asked for."""
    art.draw_rounded(box, (*WHITE, 200), row * 0.2)
    inside = box.inflate(-row * 0.3, -row * 0.08)
    line = inside.move_to(height=row * 0.56) if advice else inside
    art.pen.write(as_typed(address), line, row * 0.42)
    art.pen.read_together(as_typed(address), saying=address)
    if advice:
        under = inside.move_to(y=line.bottom, height=inside.bottom - line.bottom)
        art.pen.paragraph(advice, under, row * 0.25, art.theme.soft_ink)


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


class Place(SeatTile):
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
            "" if sitter.delay is None else _("{delay} ms", delay=sitter.delay),
            (_("Ready") if sitter.ready else _("Not ready")) if sitter.is_person else "",
            _("Matches won: {tally}", tally=sitter.wins) if sitter.wins else "",
            sitter.words,
        )

    def draw(self, art: Art, lit: bool) -> None:
        sitter = self._sitter()
        self.character, self.hue = sitter.character, sitter.team
        super().draw(art, lit)

    def draw_face(self, art: Art, color: Color) -> None:
        sitter, corner, top = self._sitter(), self.corner, self.top
        self.draw_character(art, "cheer0" if sitter.ready else "look3")
        if not sitter.character:
            art.sprite("emblem/globe", min(top.size) * 0.44).draw_faded(*top.center, 0.5)
        self.draw_words(art, sitter.name, "" if sitter.words else sitter.state, color)
        if sitter.words:
            pictures.draw_pill(art, sitter.words, self.line_box.inflate(0, self.unit * 0.06))
        low = top.height < 2.1 * corner.height  # so the lower marks stand beside the upper
        lower = top.inflate(-2.3 * corner.width * low, 0)
        if sitter.letter:
            self.draw_letter(art, sitter.letter, corner.move_to(x=lower.x, bottom=top.bottom))
        if sitter.ready:
            tick = corner.move_to(bottomright=lower.bottomright)
            art.disc(tick.width, GOOD, art.theme.ink, tick.width * 0.07).draw(*tick.center)
            art.icon("tick", tick.width * 0.6, art.theme.ink).draw(*tick.center)
        if sitter.is_person:
            link = Rect(0, 0, corner.width, corner.height * 0.74)
            draw_link(art, sitter.delay, link.move_to(topright=top.topright))
        if sitter.wins:
            art.sprite("prize/star", corner.width * 1.2).draw(*corner.center)
            wins = corner.move(0, corner.height * 0.06)
            art.pen.write(str(sitter.wins), wins, corner.height * 0.55, outlined=True)
