"""Chapter 2, the spring gardens: a blossom tree, giant flowers and a toadstool house."""

from art import toys
from art.cast.shapes import directions, tube
from art.journey import props
from art.journey.land import Region
from art.light import Material
from art.march import Part
from art.maths import Triple
from art.themes import GOLD

LEAF = toys.plastic("#28b848")


def _trim() -> list[Part]:
    return [
        *props.flower((-0.78, -0.08, 0.62), 0.16, "#ffffff"),
        *props.flower((-0.97, -0.08, 0.3), 0.12, "#ff90c8"),
        *props.flower((0.86, -0.08, 0.52), 0.14, "#ff90c8"),
        *props.tuft((0.95, 0, -0.2), 0.26, "#28b848"),
    ]


def blossom() -> list[Part]:
    trunk = toys.melt(
        0.14,
        tube([(0, 0, 0), (-0.08, -0.55, 0), (0.05, -1.3, 0)], 0.2, 0.12),
        toys.rod((-0.06, -0.65, 0), (-0.55, -1.2, 0), 0.1, 0.07),
        toys.rod((0, -0.75, 0), (0.6, -1.25, 0), 0.09, 0.06),
        toys.around(toys.rod((0, -0.1, 0.1), (0, 0.02, 0.36), 0.1, 0.05), 5),
    )
    puffs = (
        ((0, -1.86, -0.1), 0.52),
        ((-0.58, -1.68, -0.05), 0.44),
        ((0.58, -1.72, -0.05), 0.44),
        ((-0.9, -1.34, 0), 0.33),
        ((0.92, -1.38, 0), 0.33),
        ((-0.34, -1.46, 0.34), 0.38),
        ((0.34, -1.5, 0.34), 0.38),
    )
    crown = toys.melt(0.05, *(toys.ball(at, radius) for at, radius in puffs))
    pink = Material(
        toys.fade((-2.3, "#ffd8ec"), (-1.1, "#ff80bc")), gloss=0.35, glow=0.2, shade="#e078c0"
    )
    parts = [Part(trunk, props.WOOD), Part(crown, pink)]
    for (x, y, z), radius in puffs:
        at = (x + 0.2 * radius * (1 if x > -0.5 else -0.5), y - 0.35 * radius, z + 0.95 * radius)
        parts += props.flower(at, 0.13, "#ffffff", pitch=20)
    return [
        *parts,
        *props.flower((0.7, -0.06, 0.5), 0.15, "#ffb0d8"),
        *props.flower((-0.6, -0.06, 0.65), 0.13, "#ffffff"),
        *props.tuft((-0.95, 0, 0.1), 0.3, "#28b848"),
    ]


def _leaf(at: Triple, roll: float, size: float) -> list[Part]:
    blade = toys.melt(
        0.2,
        toys.egg((0, -0.45, 0), (0.2, 0.4, 0.06)),
        toys.rod((0, 0, 0), (0, -0.95, 0), 0.03, 0.01),
    )
    return toys.put([Part(blade, LEAF)], at, size, roll, pitch=15)


def flowers() -> list[Part]:
    stalks = toys.join(
        tube([(0, 0, -0.2), (-0.1, -0.9, -0.2), (0.05, -1.7, -0.25)], 0.07, 0.05),
        tube([(-0.45, 0, 0.2), (-0.55, -0.5, 0.2), (-0.78, -0.95, 0.15)], 0.06, 0.045),
        tube([(0.5, 0, 0.2), (0.62, -0.5, 0.2), (0.8, -0.9, 0.2)], 0.06, 0.045),
    )
    petals = toys.around(toys.moved(toys.egg((0, 0, 0), (0.19, 0.33, 0.13)), (0, -0.26, 0.15)), 5)
    tulip = Part(petals, toys.plastic(toys.fade((-0.55, "#ff7080"), (0, "#ff2048"))))
    return [
        Part(stalks, LEAF),
        *props.flower((0.05, -1.72, -0.12), 0.66, "#ffffff", 9, 20),
        *props.flower((-0.78, -0.98, 0.26), 0.48, "#b060ff", 6, 20),
        *toys.put([tulip], (0.79, -0.86, 0.2), roll=16),
        *_leaf((-0.04, -0.3, -0.15), 38, 0.8),
        *_leaf((-0.45, 0, 0.25), -62, 0.65),
        *_leaf((0.5, 0, 0.25), 62, 0.65),
        *props.tuft((0, 0, 0.6), 0.3, "#28b848"),
    ]


def _toadstool() -> list[Part]:
    def size(i: int) -> float:
        return 0.13 + 0.035 * (i % 3)

    dome = toys.carve(toys.egg((0, -1.2, 0), (1.0, 0.88, 0.9)), lambda p: -1.17 - p[1], 0.14)
    ways = [way for way in directions(34).T.tolist() if way[1] < -0.12 and way[2] > -0.5]
    dots = toys.join(
        *(toys.ball((x, 0.88 * y - 1.2, 0.9 * z), size(i)) for i, (x, y, z) in enumerate(ways))
    )
    return [
        Part(dome, toys.pale(toys.marked("#ff2840", ("#ffffff", dots)), "#b880b0", 0.8)),
        Part(
            toys.rod((0, -0.3, 0), (0, -1.2, 0), 0.6, 0.44),
            Material("#fff0d0", gloss=0.2, glow=0.35, shade="#d89888"),
        ),
    ]


def toadstool() -> list[Part]:
    cap, stem = _toadstool()
    stem = Part(toys.carve(stem.shape, lambda p: 0.05 - p[1]), stem.material)
    door = toys.moved(
        toys.cutout([(0, -0.36), (0.01, 0), (-0.01, 0)], 0, 0.12, 0.17), (-0.14, 0, 0.5), yaw=-14
    )
    frame = toys.join(
        toys.porthole((0, 0, 0), 0.13, 0.03),
        toys.dial(toys.rod((0, 0, 0), (0, -0.12, 0), 0.015), 4),
    )
    window = [Part(frame, props.WOOD), Part(toys.egg((0, 0, 0), (0.13, 0.13, 0.01)), props.WINDOW)]
    house = [
        *toys.put([cap], (0, -0.24, -0.06), roll=-4, pitch=8),
        stem,
        Part(door, toys.plastic(toys.stripes("#2890f0", "#2078e0", 0.14, (1, 0, 0)))),
        Part(toys.ball((-0.07, -0.22, 0.66), 0.035), GOLD),
        *toys.put(window, (0.29, -0.58, 0.49), yaw=30),
        Part(
            toys.moved(
                toys.lathe([(0.12, -0.5), (0.12, -0.44), (0.08, -0.42), (0.08, 0)]),
                (0.5, -1.85, -0.1),
                12,
            ),
            toys.pale("#d8c8c0"),
        ),
    ]
    return [
        *house,
        *toys.put([cap, stem], (0.92, 0, 0.35), 0.28, 12),
        *props.flower((-0.88, -0.08, 0.42), 0.17, "#ffffff"),
        Part(
            toys.join(
                toys.egg((-0.2, 0, 0.8), (0.17, 0.04, 0.1)), toys.egg((0, 0, 1), (0.12, 0.04, 0.08))
            ),
            toys.pale("#f0e4d0"),
        ),
    ]


REGION = Region(
    ("#b0f058", "#48cc38", "#489890"),
    ("#d89050", "#b06838", "#804030"),
    "#38301c",
    _trim,
    (blossom, flowers, toadstool),
)
