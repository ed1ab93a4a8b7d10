"""Every sprite's name, and the recipe that makes it."""

from collections.abc import Callable
from functools import partial

from art import (
    awards,
    backdrop_aero,
    backdrop_candy,
    blasts,
    bubbles,
    chapters_aero,
    chapters_candy,
    effects,
    emblems,
    expedition,
    firefly,
    frames,
    frames_aero,
    frames_candy,
    goals,
    hats,
    hud,
    kit,
    kit_aero,
    kit_candy,
    launchers,
    logo,
    mascot,
    prizes,
    specials,
    wheel,
    widgets,
)
from art.cast import CAST, camera
from art.files import BACKDROPS, CAST_SCALE
from art.journey import REGIONS, land, mainland
from art.maths import Array
from art.poses import CHORES, POSES
from art.sprite import SCALE, Sprite
from art.themes import Theme

# The cast is drawn large in these poses only.
CLOSE_UPS = ("look3", "blink", "cheer0", "cheer1", "worry0", "worry1", "slump")
KITS = {"aero": kit_aero.KIT, "candy": kit_candy.KIT}
FRAMES = {"aero": frames_aero.FRAMES, "candy": frames_candy.FRAMES}
SCENERY = {"aero": backdrop_aero.backdrop, "candy": backdrop_candy.backdrop}
CHAPTERS = {"aero": chapters_aero.backdrop, "candy": chapters_candy.backdrop}


def backdrop(theme: Theme, name: str) -> Array:
    """The name is "wide" or "tall", followed by a chapter's number if it is not the theme's own."""
    size = BACKDROPS[name]
    if name[-1].isdigit():
        return CHAPTERS[theme.name](int(name[-1]), *size)
    return SCENERY[theme.name](*size)


def cast_recipes() -> dict[str, Callable[[], Sprite]]:
    """The rivals, and whatever else looks the same in every theme."""
    book: dict[str, Callable[[], Sprite]] = {
        f"{key}/{name}": partial(
            camera.figure, who, pose, CAST_SCALE * (2 if name in CLOSE_UPS else 1)
        )
        for key, who in CAST.items()
        for name, pose in (POSES | CHORES).items()
    }
    for chapter, region in enumerate(REGIONS, 1):
        book[f"map{chapter}/island"] = partial(land.island, region)
        for i in range(len(region.sights)):
            book[f"map{chapter}/sight{i}"] = partial(land.sight, region, i)
            book[f"map{chapter}/landmark{i}"] = partial(mainland.landmark, region, i)
        book[f"map{chapter}/coast"] = partial(mainland.coast, region)
        book[f"map{chapter}/patch"] = partial(mainland.patch, region)
        for side in range(2):
            book[f"map{chapter}/trim{side}"] = partial(mainland.trim, region, side)
    for key, hat in hats.HATS.items():
        for name, pose in (POSES | CHORES).items():
            book[f"hat-{key}/{name}"] = partial(hats.worn, hat, pose)
    for key, design in launchers.LAUNCHERS.items():
        for i, aim in enumerate(kit.AIMS):
            book[f"launcher-{key}/{i}"] = partial(launchers.barrel, design, aim)
        book[f"launcher-{key}/hub"] = partial(launchers.hub, design)
    for key, toy in awards.TOYS.items():
        book[f"award/{key}"] = partial(awards.trophy, toy)
    for name in expedition.TOYS:
        book[name] = partial(expedition.picture, name)
    return book


def recipes(theme: Theme) -> dict[str, Callable[[], Sprite]]:
    """Slow ones come first, so that the workers finish together."""
    parts, ink = KITS[theme.name], theme.ink
    book: dict[str, Callable[[], Sprite]] = {}
    for name, pose in POSES.items():
        book[f"mascot/{name}"] = partial(mascot.mascot, theme.coat, pose, mascot.MASCOT_SCALE)
    for name, pose in CHORES.items():
        book[f"mascot/{name}"] = partial(mascot.mascot, theme.coat, pose, SCALE)
    book["face/lottie"] = partial(camera.mascot_portrait, theme.coat)
    for key, who in CAST.items():
        book[f"face/{key}"] = partial(camera.portrait, who)
    for quarter in range(4):
        book[f"wheel/{quarter}"] = partial(wheel.wheel, theme, quarter)
    for i, aim in enumerate(kit.AIMS):
        book[f"launcher/{i}"] = partial(kit.launcher, parts, aim, ink)
    for i in range(len(logo.LETTERS)):
        book[f"logo/{i}"] = partial(logo.letter, theme, i)
    book |= {
        "launcher/hub": partial(kit.hub, parts, ink),
        "base": partial(kit.base, parts, ink),
        "cup": partial(kit.cup, parts, ink),
        "corner": partial(kit.corner, parts, ink),
        "ceiling": partial(kit.tile, parts.ceiling, 9, 0.5),
        "shutter": partial(kit.tile, parts.shutter, 9, kit.ROW),
        "wall": partial(kit.tile, parts.bar(1), 0.3, 1),
        "rail": partial(kit.tile, parts.bar(0), 9, 0.3),
        "button": partial(widgets.button, theme.button),
        "button_primary": partial(widgets.button, theme.button_primary),
        "panel": partial(widgets.panel, theme),
        "plaque": partial(hud.plaque, theme),
        "badge": partial(hud.badge, theme),
        "shadow": partial(bubbles.shadow, theme),
        "spark": effects.spark,
        "prize/star": prizes.star,
        "prize/empty": partial(prizes.empty, theme),
        "prize/lock": partial(prizes.lock, theme),
    }
    for chapter, design in enumerate(FRAMES[theme.name], 1):
        for piece in (frames.wall, frames.rail, frames.corner):
            book[f"frame{chapter}/{piece.__name__}"] = partial(piece, design)
    for name, special in specials.SPECIALS.items():
        book[f"special/{name}"] = partial(special, theme)
    book["special/creature"] = firefly.creature
    for frame in range(2):
        book[f"goal/firefly{frame}"] = partial(firefly.flying, frame)
    for name, icon in goals.ICONS.items():
        book[f"goal/{name}"] = partial(icon, ink)
    book["goal/orb"] = goals.orb
    for name, emblem in emblems.EMBLEMS.items():
        book[f"emblem/{name}"] = partial(emblem, ink)
    book["emblem/rays"] = emblems.rays
    for hue, colors in theme.tiles.items():
        book[f"tile/{hue}"] = partial(widgets.tile, colors)
    for frame in range(blasts.BLAST_FRAMES):
        book[f"blast/{frame}"] = partial(blasts.blast, theme, frame)
    for frame in range(blasts.BOLT_FRAMES):
        book[f"bolt/{frame}"] = partial(blasts.bolt, theme, frame)
    for frame in range(effects.BURST_FRAMES):
        book[f"burst/{frame}"] = partial(effects.burst, frame)
    for i in range(len(theme.colors)):
        book[f"bubble/{i + 1}"] = partial(bubbles.bubble, theme, i)
        book[f"symbol/{i + 1}"] = partial(bubbles.symbol, theme, i)
        for frame in range(effects.SHARD_FRAMES):
            book[f"shard/{i + 1}/{frame}"] = partial(effects.shard, theme, i, frame)
    return book
