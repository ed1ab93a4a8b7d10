"""The characters as players meet them: names, sceneries and what they say."""

from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.language.words import N_
from bubble_pop.rules.modes.versus.setup import HERO, RIVALS, VersusSetup
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite


class Character(NamedTuple):
    name: str
    scenery: str
    temper: str  # how the computer plays it
    attack: str  # its pattern
    before: str
    won: str
    lost: str


CHARACTERS = {
    "lottie": Character(
        N_("Lottie"),
        "",
        N_("Good at a bit of everything"),
        N_("Attacks land anywhere"),
        N_("My gills are tingling. Let's play!"),
        N_("Popped! Shall we go again?"),
        N_("Ooh, show me how you did that."),
    ),
    "dawdle": Character(
        N_("Dawdle"),
        "1",
        N_("Slow, with a steady aim"),
        N_("Attacks creep from left to right"),
        N_("Is it morning? I only just set out…"),
        N_("I won? Wake me for the prize."),
        N_("Over already? I was warming up."),
    ),
    "skip": Character(
        N_("Skip"),
        "2",
        N_("Fires first and aims later"),
        N_("Attacks hop across and back"),
        N_("Ready? Ready? Too slow, I started!"),
        N_("Blink and you missed it!"),
        N_("Wait, we were meant to aim?"),
    ),
    "pinch": Character(
        N_("Pinch"),
        "3",
        N_("Banks shots off the walls"),
        N_("Attacks close in from both walls"),
        N_("Straight shots are for shrimps."),
        N_("Off the wall, and snip! You're done."),
        N_("I never saw that angle coming."),
    ),
    "prickle": Character(
        N_("Prickle"),
        "",
        N_("Saves up for one big drop"),
        N_("Attacks swell from the middle"),
        N_("Don't make me lose my temper."),
        N_("I did warn you. Puff!"),
        N_("Pfffff… how deflating."),
    ),
    "tuck": Character(
        N_("Tuck"),
        "4",
        N_("Keeps well clear of the line"),
        N_("Attacks plate one side, then the other"),
        N_("Ninety years, and never once hurried."),
        N_("Patience, youngster. Patience."),
        N_("Well! You found the crack in my shell."),
    ),
    "inka": Character(
        N_("Inka"),
        "5",
        N_("Builds chain reactions"),
        N_("Attacks dangle in three arms"),
        N_("What falls can rise again. Watch."),
        N_("Eight arms, eight moves ahead."),
        N_("That was not in my notes."),
    ),
    "gulp": Character(
        N_("King Gulp"),
        "6",
        N_("Big drops, long chains, no mercy"),
        N_("Attacks bite like two fangs"),
        N_("Every bubble in the sea is MINE."),
        N_("Delicious. Who is for pudding?"),
        N_("Oh, have them back. They gave me hiccups."),
    ),
}
TEAM_COLORS: dict[str, Color] = {
    "blue": (30, 120, 255),
    "red": (240, 40, 70),
    "green": (20, 180, 90),
    "gold": (255, 170, 0),
}


def sprites_of(character: str) -> str:
    """The family that has its poses."""
    return "mascot" if character == HERO else character


def rival_of(duel: VersusSetup, own: int = 0) -> int:
    """The seat that speaks before and after the match, and in whose scenery it is played."""
    foes = [seat for seat in range(duel.players) if duel.team(seat) != duel.team(own)]
    return foes[-1]


def scenery(duel: VersusSetup) -> str:
    if duel.rung:  # the rung's own, whoever stands in on it
        return CHARACTERS[RIVALS[duel.rung - 1]].scenery
    return CHARACTERS[duel.character(rival_of(duel))].scenery if duel.characters else ""


class Token:
    """A face on its team's colour, which stands for a player everywhere."""

    def __init__(self, art: Art, character: str, team: str, size: float) -> None:
        self._layers: tuple[Sprite, ...] = (
            art.disc(size, TEAM_COLORS[team], art.theme.ink, max(1, size * 0.05)),
            art.sprite(f"face/{character}", size * 0.82),
        )

    @classmethod
    def of(cls, art: Art, duel: VersusSetup, player: int, size: float) -> "Token":
        return cls(art, duel.character(player), duel.team(player), size)

    def draw(self, x: float, y: float) -> None:
        for layer in self._layers:
            layer.draw(x, y)
