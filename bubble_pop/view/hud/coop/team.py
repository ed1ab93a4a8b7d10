"""Who plays: each player's colour, number, face and name."""

from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.language.words import _
from bubble_pop.rules.modes.coop.setup import Team
from bubble_pop.view import names
from bubble_pop.view.characters import TEAM_COLORS, Token
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.hud.classic import Seating


class Member(NamedTuple):
    player: int
    character: str
    name: str
    leads: bool  # a person, whose guide is bold

    @property
    def color(self) -> Color:
        return list(TEAM_COLORS.values())[self.player]

    def token(self, art: Art, size: float) -> Token:
        return Token(art, self.character, list(TEAM_COLORS)[self.player], size)

    def number(self, art: Art, size: float) -> tuple[Sprite, Sprite]:
        """In layers. It is dark on white, so it does not need the colour around it."""
        digit = art.pen.sprite(str(self.player + 1), round(2 * size), size * 0.74)
        return art.disc(size, WHITE, self.color, max(1, size * 0.13)), digit


def members(setup: Team, seating: Seating) -> list[Member]:
    def name(player: int) -> str:
        if list(seating.here) == [player]:
            return _("You")
        given = seating.names[player] if player < len(seating.names) else ""
        return given or names.character(setup.cast[player])

    return [
        Member(player, character, name(player), player < setup.people)
        for player, character in enumerate(setup.cast)
    ]
