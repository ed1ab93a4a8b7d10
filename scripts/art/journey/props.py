"""Small things that turn up in more than one region."""

from art import toys
from art.light import Material
from art.march import Part
from art.maths import Triple

WOOD = toys.plastic("#b86a34", 0.3)
WINDOW = toys.lamp("#ffe060")


def stones(color: str, *places: tuple[float, float, float]) -> Part:
    """Each at (x, z, radius)."""
    heap = (toys.boulder((x, -0.4 * r, z), r, i) for i, (x, z, r) in enumerate(places))
    return Part(toys.join(*heap), toys.pale(color, "#8878b0"))


def tuft(at: Triple, size: float, color: str) -> list[Part]:
    blades = toys.join(
        toys.rod((0, 0, 0), (0, -1, 0), 0.2, 0.07),
        toys.paired(toys.rod((0.12, 0, 0.1), (0.55, -0.7, 0.1), 0.18, 0.06)),
    )
    return toys.put([Part(blades, toys.plastic(color))], at, size)


def flower(at: Triple, size: float, color: str, petals: int = 5, pitch: float = 35) -> list[Part]:
    """Its head alone, `size` from the middle to a petal's tip."""
    ring = toys.dial(toys.egg((0, -0.58, 0), (1.75 / petals, 0.44, 0.16)), petals)
    parts = [
        Part(ring, Material(color, gloss=0.4, glow=0.35, shade="#d898c8")),
        Part(toys.egg((0, 0, 0.1), (0.33, 0.33, 0.22)), toys.plastic("#ffc818")),
    ]
    return toys.put(parts, at, size, roll=40 * at[0], pitch=pitch)


def crystals(at: Triple, size: float, foot: str, tip: str) -> list[Part]:
    gem = Material(toys.fade((-0.95, tip), (-0.1, foot)), gloss=0.7, glow=0.15, shade="#7878e0")
    cluster = toys.join(
        toys.moved(toys.crystal(1, 0.24), (0, 0, 0), 4),
        toys.moved(toys.crystal(0.68, 0.18), (-0.12, 0, 0.1), -28, 20),
        toys.moved(toys.crystal(0.56, 0.17), (0.14, 0, 0.14), 33, -15),
    )
    return toys.put([Part(cluster, gem)], at, size)


def star(at: Triple, size: float, roll: float = 0) -> Part:
    gold = Material("#ffe040", gloss=0.7, glow=0.55)
    return Part(toys.moved(toys.star(size), at, roll, pitch=22), gold)
