"""The fireflies whom Lottie sets out to free: one shut in a bubble, and one on the wing."""

from scipy import ndimage

from art import sdf, toys
from art.bubbles import BUBBLE_SCALE
from art.cast import features
from art.cast.shapes import tube
from art.color import paint, ramp, rgb
from art.light import Material
from art.march import Model, Part, pixel_grid, render
from art.maths import Array, Triple, clamp, length, smooth
from art.poses import Pose
from art.specials import BOX, in_glass
from art.sprite import Sprite, finish, flat, outlined, over

FACE = features.Face(
    skin="#ffe2c0",
    belly="#fff6e8",
    shade="#f0b0a0",
    line="#241058",
    iris="#20c060",
    lids="#ffe2c0",
    eye=(0.235, 0.04),
    cheek=(0.38, 0.28),
    mouth_y=0.27,
    eye_size=1.1,
    mouth_size=(0.95, 0.95),
)
HOOD = "#5a38e0"
GLOW = "#d4ff40"
WORRIED = Pose(eyes="open", mouth="frown", brows=1.5, gaze=(0, -0.5))
HAPPY = Pose(mouth="laugh", gaze=(0, -0.2))


def _head(pose: Pose, droop: float) -> list[Part]:
    def markings(q: Array) -> Array:
        mask = sdf.blend(
            length(abs(q[0]) - 0.2, q[1] + 0.02) - 0.33, length(0.6 * q[0], q[1] - 0.28) - 0.32, 0.1
        )
        return paint(rgb(HOOD), features.bib(q, FACE, 0.25), mask, 0.008)

    tip = (0.42 + 0.02 * droop, -0.76 + 0.17 * droop, 0.1)
    stalk = tube([(0.13, -0.45, 0.1), (0.22, -0.7 + 0.06 * droop, 0.1), tip], 0.04, 0.03)
    return [
        *features.head(toys.egg((0, 0, 0), (0.62, 0.54, 0.5)), markings, FACE, pose),
        Part(toys.paired(stalk), toys.plastic(HOOD)),
        Part(toys.paired(toys.ball(tip, 0.1)), toys.lamp(GLOW)),
    ]


def _lantern(at: Triple, size: float, roll: float) -> list[Part]:
    def color(p: Array) -> Array:
        light = ramp(length(p[0], p[1] - 0.1), ((0.1, "#ffffe0"), (0.28, GLOW), (0.5, "#58e010")))
        bands = abs(abs(p[1] + 0.1 - 0.35 * p[2]) - 0.11) - 0.016
        return paint(light, 0.6 * light + 0.4 * rgb("#40c010"), bands, 0.01)

    bulb = Part(toys.egg((0, 0, 0), (0.44, 0.5, 0.42)), toys.lamp(color))
    return toys.put([bulb], at, size, roll)


def _wings(root: Triple, lift: float, size: float) -> list[Part]:
    def color(p: Array) -> Array:
        return ramp(p[0], ((0.2, "#58c8ff"), (0.8, "#f4ffff")))

    skin = Material(color, gloss=0.6, glow=0.6, shade="#a0c0f0")
    blade = Part(toys.egg((0.5, 0, 0), (0.5, 0.23, 0.08)), skin)
    right = toys.put([blade], root, size, -lift) + toys.put([blade], root, 0.75 * size, 34 - lift)
    return [
        Part(toys.paired(wing.shape), Material(toys.paired(wing.material.albedo), glow=0.6))
        for wing in right
    ]


def creature() -> Sprite:
    """Night-blue inside its bubble, so that it is no kin of the star or the lightning."""
    parts = [
        *toys.put(_head(WORRIED, 1), (0, -0.05, 0.2), 1.06, roll=-7),
        *_lantern((0.17, 0.53, 0), 0.8, -35),
        *_wings((0.2, 0.3, -0.3), 14, 0.68),
        Part(
            toys.join(toys.ball((-0.26, 0.53, 0.55), 0.1), toys.ball((0.36, 0.44, 0.6), 0.1)),
            toys.plastic(HOOD),
        ),
    ]
    size = 0.5
    image = render(Model(parts, (-0.5 / size,) * 2 + (0.5 / size,) * 2, 0.9), BUBBLE_SCALE * size)
    x, y = pixel_grid(BOX, BUBBLE_SCALE)
    dusk = ramp(
        length(x - 0.1, y - 0.26).ravel(), ((0.15, "#b0ff50"), (0.42, "#0890d0"), (0.7, "#1428b0"))
    )
    alpha = 0.68 * smooth(0.465, 0.41, length(x, y))
    air = flat(rgb("#ffffff"), alpha)
    air[:3] *= dusk.reshape(3, *x.shape)
    return in_glass(over(outlined(image, FACE.line, 0.016 * BUBBLE_SCALE), air), shine=0.4)


def flying(frame: int) -> Sprite:
    arm = toys.rod((0.2, 0.32, 0.25), (0.44, 0.42 + 0.06 * frame, 0.45), 0.07, 0.085)
    parts = [
        *toys.put(_head(HAPPY, 0.4 * frame), (0, -0.26, 0.15), 1.06, roll=-5),
        Part(
            toys.melt(0.05, toys.egg((0, 0.34, 0.05), (0.32, 0.26, 0.32)), toys.paired(arm)),
            toys.plastic(HOOD),
        ),
        *_lantern((0.06, 0.64, 0), 0.98, -12),
        *_wings((0.3, 0.22, -0.3), (48, -12)[frame], (1.15, 0.9)[frame]),
    ]
    size, box = 0.39, (-0.7, -0.7, 0.7, 0.7)
    model = Model(toys.put(parts, size=size), box, 0.4)
    image = outlined(render(model, 200), FACE.line, 3)
    x, y = pixel_grid(box, 200)
    halo = 0.75 * smooth(0.42, 0.1, length(x - 0.02, y - 0.26))
    halo = clamp(halo + 0.55 * ndimage.gaussian_filter(image[3], 10) - 0.02)
    return finish(over(image, flat(rgb("#e4ff70"), halo)), box, 200)
