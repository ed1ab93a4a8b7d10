"""A launcher on its island, with whoever has it. Pressing it changes who that is."""

from collections.abc import Callable
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.rules.modes.coop.crew import Crew, stands_of
from bubble_pop.view import names
from bubble_pop.view.characters import TEAM_COLORS, sprites_of
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.widgets.tile import Tile, draw_rays

WIDE, TALL = 3.9, 3.0  # its picture, in the character's units
HUDDLED = 0.72  # of that width, in a narrow box
LEFTWARD, RIGHTWARD = "launcher/2", "launcher/5"


class Stand(Tile):
    def __init__(
        self, label: str, pick: Callable[[], None], character: str = "", person: bool = False
    ) -> None:
        super().__init__(label, pick)
        self._character, self._person = character, person
        self.number, self.player, self.leans_left = 0, 0, False

    @classmethod
    def vacant(cls, fill: Callable[[], None]) -> "Stand":
        return cls(_("Add a player"), fill)

    def describe_value(self, written: list[str]) -> str:
        if not self._character:
            return ""
        where = _("Launcher {number}", number=self.number)
        return joined(where, names.character(self._character))

    def draw(self, art: Art, lit: bool) -> None:
        box, row = self.box, self.unit
        tall = min(row * 0.56 * art.pen.scale, box.height * 0.28)
        sign = box.move_to(height=tall).move_to(bottom=box.bottom)
        picture = box.move_to(height=box.height - tall * 0.6)
        spread = max(HUDDLED, min(1, picture.width / WIDE * TALL / picture.height))
        unit = max(1, round(min(picture.width / WIDE / spread, picture.height / TALL)))
        x, y = picture.centerx, picture.bottom - unit * 0.8
        if lit:
            art.draw_rounded(box, (*WHITE, 110), row * 0.36)
            draw_rays(art, (x, y - unit), unit * 2.4, box)
        island = art.sprite("map1/island", unit * 1.4 * spread)
        if self._character:
            island.draw_within(x, y - unit * 0.1, box)
            self._draw_crew(art, x, y, unit, spread)
        else:
            art.greyed("map1/island", unit * 1.1 * spread).draw_within(x, y - unit * 0.1, box)
            art.disc(unit * 1.5, WHITE, art.theme.ink, unit * 0.07).draw(x, y - unit)
            art.icon("plus", unit * 0.8, art.theme.ink).draw(x, y - unit)
        self._draw_sign(art, sign, lit)

    def _draw_crew(self, art: Art, x: float, y: float, unit: int, spread: float) -> None:
        """The launcher has its player's colour."""
        pose, aside = "cheer0" if self._person else "look3", unit * spread**2
        art.sprite(f"{sprites_of(self._character)}/{pose}", unit).draw(x + aside * 0.75, y)
        pivot, size = (x - unit * spread * 1.1, y - aside * 0.6), unit * 0.75 * spread
        art.sprite(LEFTWARD if self.leans_left else RIGHTWARD, size).draw(*pivot)
        art.sprite("launcher/hub", size).draw(*pivot)
        color = list(TEAM_COLORS.values())[self.player]
        art.disc(size * 1.1, color, WHITE, size * 0.09).draw(*pivot)

    def _draw_sign(self, art: Art, box: Rect, lit: bool) -> None:
        """A person's is light, and the computer's dark."""
        ink, size = art.theme.ink, box.height * 0.6
        wide = art.pen.width(self.label, size) + box.height * 1.2
        box = box.inflate(min(0, wide - box.width), 0)
        fill = GOLD if lit else WHITE if self._person else ink
        art.draw_rounded(box, ink, box.height / 2)
        art.draw_rounded(box.inflate(-4, -4), fill, box.height / 2 - 2)
        words, color = box.inflate(-box.height * 0.36, -2), WHITE if fill == ink else ink
        if art.pen.fits(self.label, words.width, size):
            art.pen.write(self.label, words, size, color, exact=True)
        else:
            art.pen.paragraph(self.label, words, size * 0.7, color)


def stands(crew: Crew, pick: Callable[[int], None]) -> list[Stand]:
    people, made = sum(mate.person for mate in crew), []
    for at, mate in enumerate(crew):
        player = stands_of(crew).index(at)
        made.append(stand := Stand(names.sitter(player, people), partial(pick, at), *mate))
        stand.number, stand.player, stand.leans_left = at + 1, player, at >= len(crew) / 2
    return made
