"""The stops on the map, and what the pack holds."""

import numpy as np

from art import goals, sdf, toys
from art.emblems import BRASS
from art.expedition import stock
from art.expedition.stock import INK, WHITE, WOOD, arc, curve
from art.light import Material
from art.march import Part
from art.maths import Array, length


def field() -> list[Part]:
    cluster = ((-0.25, -0.22, 0), (0.25, -0.22, 4), (0, 0.21, 3))
    return [stock.bubble((x, y, 0), 0.26, color) for x, y, color in cluster]


def elite() -> list[Part]:
    """A bubble with horns and a scowl."""
    eye = stock.patch(curve((0.05, 0.06), (0.1, 0.16), (0.28, 0.12), (0.27, -0.07)))
    mouth = stock.line(arc((0, 0.44), 0.19, -42, 42, 6), 0.024)
    face = toys.marked(
        "#f01840",
        ("#fff060", toys.paired(eye)),
        (INK, toys.join(toys.paired(toys.spot(0.16, 0.06, 0.038)), mouth)),
    )
    horns = toys.paired(stock.horn(curve((0.22, -0.16), (0.44, -0.24), (0.4, -0.5)), 0.12, 0.02))
    return [
        Part(toys.ball((0, 0.06, 0), 0.4), toys.plastic(face, 0.5)),
        Part(horns, toys.pale("#fff0c8")),
    ]


def shop() -> list[Part]:
    awning = [
        Part(
            toys.rod((0.13 * i, -0.38, 0), (0.18 * i, -0.16, 0.2), 0.075, 0.105),
            WHITE if i % 2 else stock.RED,
        )
        for i in range(-2, 3)
    ]
    posts = toys.paired(toys.rod((0.35, -0.2, 0), (0.35, 0.2, 0), 0.035))
    counter = toys.join(posts, toys.block((0, 0.2, 0), (0.45, 0.04, 0.16)))
    front = Part(toys.block((0, 0.34, 0), (0.39, 0.13, 0.12)), stock.BLUE)
    return [*awning, Part(counter, WOOD), front, *stock.coin((0, 0.2, 0.22), 0.42)]


def rest() -> list[Part]:
    """A camp fire."""
    log = toys.lathe([(0.065, -0.42), (0.065, 0.42)])
    bark = toys.plastic(toys.marked("#b86830", ("#ffd898", lambda p: 0.43 - np.abs(p[1]))), 0.3)
    logs = [
        toys.put([Part(log, bark)], (0, 0.32, 0.1), roll=roll, pitch=25) for roll in (-106, 106)
    ]
    return [*logs[0], *logs[1], *stock.flame((0, 0.08, -0.18), 0.66)]


def event() -> list[Part]:
    """A question mark."""
    hook = [*arc((0, -0.22), 0.21, -80, 135, 12), *curve((0.1, -0.03), (0, 0.03), (0, 0.14))]
    mark = toys.join(toys.wire(hook, 0.105), toys.ball((0, 0.45, 0), 0.125))
    return toys.put([Part(mark, toys.plastic("#d080ff", 0.9))], roll=8)


def heart() -> list[Part]:
    return [Part(goals.plump_heart(), Material(goals.RED.color, glow=0.3))]


def no_heart() -> list[Part]:
    """The socket that a heart leaves."""
    solid = goals.plump_heart()

    def socket(p: Array) -> Array:
        outline = solid(np.array([p[0], p[1], 0 * p[2]]))
        return sdf.union(
            length(outline + 0.028, p[2]) - 0.028, sdf.slab(outline + 0.02, p[2] + 0.03, 0.02, 0.01)
        )

    return [Part(socket, toys.pale("#7870a8", gloss=0.25))]


def coin() -> list[Part]:
    return stock.coin((0, 0, 0), 1)


def bag() -> list[Part]:
    def gathers(p: Array) -> Array:
        folds = 0.014 * np.cos(9 * np.arctan2(p[0], p[2])) * np.exp(-14 * (p[1] + 0.14) ** 2)
        return np.asarray(0.8 * (sack(p) + folds))

    sack = toys.melt(
        0.08,
        toys.egg((0, 0.2, 0), (0.42, 0.32, 0.32)),
        toys.lathe([(0.27, -0.27), (0.14, -0.12), (0.16, 0)]),
    )
    cord = toys.join(
        toys.hoop(-0.1, 0.21, 0.038),
        toys.paired(toys.rod((0, -0.1, 0.25), (0.09, 0.08, 0.33), 0.03, 0.042)),
    )
    inside = ((-0.16, -0.35, 0.05, 0), (0.16, -0.35, 0.05, 3), (0, -0.44, -0.08, 2))
    bubbles = [stock.bubble((x, y, z), 0.135, color) for x, y, z, color in inside]
    return [Part(gathers, toys.plastic("#6890ff", 0.4)), Part(cord, BRASS), *bubbles]


def upgrade() -> list[Part]:
    arrow = stock.mirrored([(0, -0.46), (0.36, -0.04), (0.15, -0.04), (0.15, 0.42)])
    green = toys.plastic(toys.fade((-0.4, "#98f838"), (0.4, "#10b848")), 0.9)
    stars = stock.star((0.36, 0.26, 0.1), 0.17), stock.star((-0.34, -0.36, 0.1), 0.14)
    return [Part(stock.plate(lambda p: stock.patch(arrow)(p) - 0.03, 0.11), green), *stars]


def thin() -> list[Part]:
    """A bubble, crossed out."""
    cross = toys.dial(toys.rod((0, 0, 0), (0, -0.24, 0), 0.08), 4, 0.5)
    return [
        stock.bubble((-0.08, -0.08, -0.15), 0.38, 4),
        Part(toys.moved(cross, (0.22, 0.22, 0.25)), stock.RED),
    ]


TOYS = {
    **{f"stop/{toy.__name__}": toy for toy in (field, elite, shop, rest, event)},
    **{f"pack/{toy.__name__}": toy for toy in (heart, coin, bag, upgrade, thin)},
    "pack/no-heart": no_heart,
}
