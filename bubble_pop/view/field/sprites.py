"""Every sprite that a field needs at one size, made before the first frame."""

from bubble_pop.backend.drawing import Color
from bubble_pop.language.words import N_, _
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.specials import ANCHOR, BOSS, MOST_COLORS
from bubble_pop.view.drawing.art import Art, plain
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import Place

COLORS = range(1, MOST_COLORS + 1)
LAUNCHER_AIMS = range(-700, 701, 200)  # baked at these, so that the light does not turn with it
DASH_LEANS = range(-70, 71, 5)  # degrees; turning so many small sprites each frame is slow
NEXT_SIZE = 0.7
SIZES = (0.3, 0.5, NEXT_SIZE, 0.85, 1.0, 1.1)  # a bubble grows and shrinks through these
PRAISE = {  # and their sizes
    **{N_("Nice!"): 1.0, N_("Great!"): 1.15, N_("Amazing!"): 1.3},
    **{N_("Winner!"): 1.9, N_("Cleared!"): 1.9},
}
BONUSES = {"time": N_("Time bonus"), "quick": N_("Quick bonus"), "clear": N_("Clear bonus")}


def dashes(art: Art, unit: int, color: Color) -> list[Sprite]:
    """A guide's, at each lean; none where it is dotted."""
    leans = DASH_LEANS if art.theme.dashed_guide and not art.contrast else range(0)
    return art.leaning_dashes(unit * 0.42, leans, color)


class FieldSprites:
    def __init__(self, art: Art, place: Place, specials: bool, shared: bool) -> None:
        # A boss is drawn whole, by its display.
        kinds = [*(range(1, BOSS) if specials else COLORS), *[ANCHOR] * shared]
        unit, across = place.unit, place.width * place.unit
        sprite, theme, pen = art.sprite, art.theme, art.pen
        self.hanging = {color: art.hanging(color, unit) for color in kinds}
        self.grey = {color: art.grey(color, unit) for color in kinds}
        self.sized = {c: [art.bubble(c, unit * size) for size in SIZES] for c in kinds}
        self.ball = {color: art.bubble(color, unit) for color in kinds}
        self.bursts = {
            c: [art.tinted(f"burst/{i}", unit, art.color(c)) for i in range(6)] for c in kinds
        }
        self.shards = {c: [sprite(f"shard/{plain(c)}/{i}", unit) for i in range(4)] for c in kinds}
        self.sparks = [
            art.tinted("spark", unit * size, theme.spark) for size in (1.0, 1.5, 1.25, 0.8, 0.4)
        ]
        self.launchers = [sprite(f"launcher/{i}", unit) for i in range(len(LAUNCHER_AIMS))]
        self.hub = sprite("launcher/hub", unit)
        self.pointers = {
            way: (art.icon(name, unit * 1.15, theme.ink), art.icon(name, unit * 0.86, GOLD))
            for way, name in ((1, "up"), (-1, "down"))
        }
        self.halo = (
            art.disc(unit * 1.42, (*theme.ink, 0), theme.ink, unit * 0.2),
            art.disc(unit * 1.33, (*GOLD, 0), GOLD, unit * 0.11),
        )
        self.beam, self.shutter = sprite("ceiling", unit), sprite("shutter", unit)

        rim = max(1.0, unit * 0.035)
        dot, edge, thick = (0.3, WHITE, 2 * rim) if art.contrast else (0.21, theme.ink, rim)
        self.dots = {c: art.disc(unit * dot, art.color(c), edge, thick) for c in kinds}
        self.ghosts = {color: art.ghost(color, unit) for color in kinds}
        # Where launchers share a field, a guide has its player's colour and not its bubble's.
        self.dashes = {c: dashes(art, unit, art.color(c)) for c in kinds if not shared}
        self.pips = [art.disc(unit * 0.27, fill, theme.ink, rim) for fill in (WHITE, theme.accent)]
        self.last_pip = art.disc(unit * 0.27, theme.danger, theme.ink, rim)

        self.line = art.dashes(
            across, round(unit * (0.14 if art.contrast else 0.08)), 2 * place.width, theme.danger
        )
        self.glow = art.rounded((across, max(2, round(unit * 0.36))), (*theme.danger, 110), 0)
        self.points = pen.digits(round(unit * 0.7))
        self.small_points = pen.digits(round(unit * 0.42))
        self.praise = [
            pen.sprite(_(word), WIDTH * unit, unit * size, GOLD, outlined=True)
            for word, size in PRAISE.items()
        ]
        self.reasons = {
            reason: pen.sprite(_(words), WIDTH * unit, unit * 0.5, GOLD, outlined=True)
            for reason, words in BONUSES.items()
        }
        self.hint_dot = art.disc(unit * 0.28, GOLD, theme.ink, rim)
        self.hint_star = sprite("prize/star", unit * 0.8)
        if specials:
            self.pierce_mark = (
                art.disc(unit * 0.94, (*theme.ink, 150), WHITE, unit * 0.07),
                art.icon("cross", unit * 0.5, WHITE),
            )
            self.blasts = [sprite(f"blast/{i}", unit * 1.2) for i in range(6)]
            self.bolts = [sprite(f"bolt/{i}", unit) for i in range(2)]
