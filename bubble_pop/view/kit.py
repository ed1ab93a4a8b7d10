"""Every sprite that a field needs at one size, made before the first frame."""

from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.specials import MOST_COLORS
from bubble_pop.view import shapes
from bubble_pop.view.art import Art
from bubble_pop.view.mascot import POSES
from bubble_pop.view.theme import GOLD, WHITE

COLORS = range(1, MOST_COLORS + 1)
LAUNCHER_AIMS = range(-700, 701, 200)  # baked at these, so that the light does not turn with it
NEXT_SIZE = 0.7
SIZES = (0.3, 0.5, NEXT_SIZE, 0.85, 1.0, 1.1)  # a bubble grows and shrinks through these
PRAISE = {"Nice!": 1.0, "Great!": 1.15, "Amazing!": 1.3, "Cleared!": 1.9}  # and their sizes


class Kit:
    def __init__(self, art: Art, unit: int) -> None:
        sprite, theme, pen = art.sprite, art.theme, art.pen
        self.hanging = {color: art.hanging(color, unit) for color in COLORS}
        self.grey = {color: art.grey(color, unit) for color in COLORS}
        self.sized = {c: [art.bubble(c, unit * size) for size in SIZES] for c in COLORS}
        self.ball = {color: art.bubble(color, unit) for color in COLORS}
        self.bursts = {
            c: [art.tinted(f"burst/{i}", unit, art.color(c)) for i in range(6)] for c in COLORS
        }
        self.shards = {c: [sprite(f"shard/{c}/{i}", unit) for i in range(4)] for c in COLORS}
        self.sparks = [
            art.tinted("spark", unit * size, theme.spark) for size in (1.0, 1.7, 1.3, 0.8, 0.4)
        ]
        self.launchers = [sprite(f"launcher/{i}", unit) for i in range(len(LAUNCHER_AIMS))]
        self.mascot = {pose: sprite(f"mascot/{pose}", unit) for pose in POSES}
        self.beam, self.shutter = sprite("ceiling", unit), sprite("shutter", unit)

        rim = max(1.0, unit * 0.035)
        self.dots = {c: art.disc(unit * 0.21, art.color(c), theme.ink, rim) for c in COLORS}
        self.rings = {
            c: art.disc(unit * 0.94, (*art.color(c), 70), theme.ink, rim * 1.5) for c in COLORS
        }
        self.pips = [art.disc(unit * 0.27, fill, theme.ink, rim) for fill in (WHITE, theme.accent)]
        self.last_pip = art.disc(unit * 0.27, theme.danger, theme.ink, rim)

        line = (WIDTH * unit, max(2, round(unit * 0.08)), 18, theme.danger)
        self.line = art.made(line, lambda: shapes.dashes(*line))
        glow = (WIDTH * unit, max(2, round(unit * 0.36)), (*theme.danger, 110), 0)
        self.glow = art.made(glow, lambda: shapes.rounded(*glow))
        self.points = pen.digits(round(unit * 0.7))
        self.praise = [
            pen.sprite(word, WIDTH * unit, unit * size, GOLD, outlined=True)
            for word, size in PRAISE.items()
        ]
